import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { HIGHEST_SEED } from '../dice/generator.ts';
import { games } from '../index.ts';

/** A command with the options that all of them have. */
export const command = (name: string, description: string) =>
  new Command(name).description(description).option('--json', 'print one JSON value');

/** A command that can write a file. */
export const writingCommand = (name: string, description: string) =>
  command(name, description).option(
    '--force',
    'let an output replace an input, a file of another kind or an unfinished game',
  );

export const FILE = 'a scenario in YAML or JSON, an army file, a link, example:NAME, or - for standard input';

export const GAME = `one of ${games.map(({ id }) => id).join(', ')}`;

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const seedNumber = wholeNumber(0, HIGHEST_SEED);

export const repeated = (typed: string, earlier: string[] = []): string[] => [...earlier, typed];
