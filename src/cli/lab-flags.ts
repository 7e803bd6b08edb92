import { InvalidArgumentError, Option } from '@commander-js/extra-typings';
import { plainKey } from '../engine/wording.ts';
import { repeated, seedNumber, wholeNumber } from './arguments.ts';
import { jobCommand } from './job-flags.ts';

export const FORMATS = ['table', 'csv', 'json', 'html'] as const;

function precisionOf(typed: string): number {
  const [, figure, percent] = /^\s*±?(\d*\.?\d+)\s*(%)?\s*$/.exec(typed) ?? [];
  const precision = Number(figure) / (percent ? 100 : 1);
  if (precision >= 0.0001 && precision <= 0.5) return precision;
  throw new InvalidArgumentError('Expected a share from 0.01% to 50%, such as 1% or 0.01.');
}

export const CONDITION = 'an outcome, a measure that is not 0, or such as ending=fled, rounds=20.. or rounds=..3';

export const SAMPLING = {
  sample: () =>
    new Option('--sample <n>', 'play each fight n times, even where it could be exact').argParser(wholeNumber(1, 1e9)),
  precision: () =>
    new Option('--precision <p>', 'sample until each 95% interval is within this, such as 1%').argParser(precisionOf),
  seed: () => new Option('--seed <s>', 'the seed for sampling (default: 1)').argParser(seedNumber),
};

/** A command that runs a study, with the flags that they all have. */
export const labCommand = (name: string, description: string) =>
  jobCommand(name, description)
    .option(
      '--vary <path=values>',
      'such as units.NAME.models=1..10, options.KEY=1,2,3 or fight.distance=0..12:2',
      repeated,
    )
    .option('--when <condition>', `also count the fights in which this holds: ${CONDITION}`, repeated)
    .addOption(SAMPLING.sample())
    .addOption(SAMPLING.precision())
    .addOption(SAMPLING.seed())
    .addOption(
      new Option('--format <format>', "how to write it (default: by --out's ending, or a table)").choices(FORMATS),
    )
    .option('--measures <names>', 'the measures to show, such as rounds,attacker-losses', (typed) =>
      typed.split(',').map(plainKey),
    )
    .option('--out <file>', 'write it to this file, such as report.html or rows.csv')
    .option('--row <n>', 'print only the scenario of this row, to play one of its seeds', wholeNumber(1, 1e9));

export type LabFlags = ReturnType<ReturnType<typeof labCommand>['opts']> & {
  readonly set?: readonly string[];
  readonly houseRules?: readonly string[];
  readonly attacker?: readonly string[];
  readonly defender?: readonly string[];
};
