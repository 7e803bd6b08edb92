import { repeated } from '../arguments.ts';
import { jobCommand } from '../job-flags.ts';
import { SAMPLING } from '../lab-flags.ts';

const command = jobCommand('rank', 'my units and loadouts against theirs, best value for their points first')
  .argument('<mine>', 'an army file; or a scenario, for its units')
  .option('--against <theirs>', "another (default: the same army, or the scenario's other side)")
  .option('--no-loadouts', 'take each unit only as it is listed, which is far quicker')
  .option('--all', 'show every loadout, and not only the best of each unit')
  .option('--attacker <name>', 'rank only this unit of mine, and list its targets; may be repeated', repeated)
  .option('--defender <name>', 'against only this unit of theirs; may be repeated', repeated)
  .option('--set <key=value>', 'the same for every pair, such as distance=8, cover or attacker.take=NAME', repeated)
  .option('--house-rules <file>', 'fight under these house rules', repeated)
  .addOption(SAMPLING.sample())
  .addOption(SAMPLING.seed())
  .configureOutput({
    outputError: (error, write) =>
      write(
        error +
          (error.includes('too many arguments')
            ? 'Their army goes after --against, and a name with spaces in quotes.\n'
            : ''),
      ),
  });

export type RankFlags = ReturnType<typeof command.opts>;

export const rankCommand = command.action(async (mine, flags) =>
  (await import('../ranking.ts')).runRanking(mine, flags),
);
