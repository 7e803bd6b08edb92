import { Option } from '@commander-js/extra-typings';
import { FILE, repeated, writingCommand } from '../arguments.ts';
import { CONDITION, labCommand, SAMPLING } from '../lab-flags.ts';

const studies = () => import('../studies.ts');

export const sweepCommand = labCommand('sweep', 'the odds over a grid of stats, counts, options or fight keys')
  .argument('<file...>', FILE)
  .action(async (files, flags) => (await studies()).runSweep(files, flags, false));

export const matchupsCommand = labCommand('matchups', 'every unit of one list against every unit of another')
  .argument('<attackers>', 'an army file; or a scenario, for its units')
  .argument('[defenders]', "another (default: the same army, or the scenario's other side)")
  .option('--set <key=value>', 'the same for every pair, such as distance=8 or defender.activated', repeated)
  .option('--house-rules <file>', 'fight under these house rules', repeated)
  .action(async (attackers, defenders, flags) =>
    (await studies()).runSweep(defenders === undefined ? [attackers] : [attackers, defenders], flags, true),
  );

export const compareCommand = labCommand(
  'compare',
  'what two drafts of house rules do to some fights, biggest change first',
)
  .argument('<before>', 'a house-rules file; "default" for none; or options, such as "marker-count=6; round-limit=20"')
  .argument('<after>', 'the same')
  .argument('<file...>', `${FILE}; one or two army files stand for every pair of their units`)
  .addOption(
    new Option('--draft <draft>', 'with --row, under which draft (default: after)').choices([
      'before',
      'after',
    ] as const),
  )
  .action(async (before, after, files, flags) => (await studies()).runComparison({ before, after }, files, flags));

export const findCommand = writingCommand(
  'find',
  'how often something happens in a fight, and one such fight to watch or share',
)
  .argument('<file>', FILE)
  .requiredOption('--when <condition>', `${CONDITION}; repeat it for all of several`, repeated)
  .addOption(SAMPLING.sample())
  .addOption(SAMPLING.precision())
  .addOption(SAMPLING.seed())
  .option('--save <game>', 'keep that fight in this file')
  .option('--link', 'print a link that holds that fight')
  .addOption(
    new Option('--address <url>', 'where the browser app is served, to put before the link').implies({ link: true }),
  )
  .action(async (file, flags) => (await import('../find.ts')).runFind(file, flags));
