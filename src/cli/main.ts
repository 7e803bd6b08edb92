import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command, CommanderError } from '@commander-js/extra-typings';
import { describeProblem, InputError, Refusal } from '../engine/errors.ts';
import { packageFolder } from '../node/examples.ts';
import { takingChanges } from './changes.ts';
import { adviseCommand } from './commands/advise.ts';
import { appCommand } from './commands/app.ts';
import { checkCommand } from './commands/check.ts';
import { examplesCommand } from './commands/examples.ts';
import { importCommand } from './commands/import.ts';
import { compareCommand, findCommand, matchupsCommand, sweepCommand } from './commands/lab.ts';
import { linkCommand } from './commands/link.ts';
import { oddsCommand } from './commands/odds.ts';
import { playCommand } from './commands/play.ts';
import { rankCommand } from './commands/rank.ts';
import { replayCommand } from './commands/replay.ts';
import { reviewCommand } from './commands/review.ts';
import { rulesCommand } from './commands/rules.ts';
import { selfplayCommand } from './commands/selfplay.ts';
import { systemCommand } from './commands/system.ts';
import { templateCommand } from './commands/template.ts';
import { upgradesCommand } from './commands/upgrades.ts';
import { workerCommand } from './commands/worker.ts';
import { EXIT, report, warn } from './output.ts';
import { takingRulesets } from './own-games.ts';

const COMMANDS = [
  oddsCommand,
  checkCommand,
  playCommand,
  replayCommand,
  adviseCommand,
  reviewCommand,
  selfplayCommand,
  rulesCommand,
  examplesCommand,
  systemCommand,
  importCommand,
  templateCommand,
  upgradesCommand,
  linkCommand,
  findCommand,
  sweepCommand,
  compareCommand,
  matchupsCommand,
  rankCommand,
  workerCommand,
];
const MOST_PROBLEMS = 100;

const { version } = JSON.parse(readFileSync(join(packageFolder(), 'package.json'), 'utf8')) as { version: string };
const program = new Command('affray')
  .description('A referee for movement, charges, close combat and morale in tabletop games.')
  .version(version)
  .addHelpText(
    'after',
    '\nTry: affray odds example:charge\nExit status: 0 done; 1 the rules refuse it; 2 the input or the call is wrong.',
  )
  .exitOverride();
for (const command of COMMANDS) program.addCommand(takingRulesets(takingChanges(command)).exitOverride());
program.addCommand(appCommand.exitOverride());
for (const command of program.commands) command.showHelpAfterError(`See "affray ${command.name()} --help".`);

function failure(error: unknown): number {
  const json = process.argv.includes('--json');
  if (error instanceof CommanderError) {
    if (json && error.exitCode !== 0) report(json, { errors: [{ message: error.message }] }, String);
    return error.exitCode === 0 ? EXIT.done : EXIT.wrong;
  }
  if (error instanceof Refusal) {
    const { rule, reason, measurement } = error;
    warn(`Refused by ${rule}: ${reason}.`);
    if (json) report(json, { legal: false, rule, reason, measurement }, String);
    return EXIT.refused;
  }
  const problems =
    error instanceof InputError ? error.problems : [{ message: `a fault in Affray or in a ruleset: ${String(error)}` }];
  for (const problem of problems.slice(0, MOST_PROBLEMS)) warn(describeProblem(problem));
  if (problems.length > MOST_PROBLEMS) warn(`… and ${problems.length - MOST_PROBLEMS} more.`);
  if (process.env['AFFRAY_DEBUG'] && error instanceof Error) warn(error.stack ?? '');
  if (json) report(json, { errors: problems }, String);
  return EXIT.wrong;
}

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? EXIT.done : EXIT.wrong),
);
// A terminal that has closed cannot be warned, and a run must still tidy up.
process.stderr.on('error', () => {});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = failure(error);
}
