import { Command, InvalidArgumentError } from '@commander-js/extra-typings';
import { HIGHEST_SEED } from '../dice/generator.ts';
import { LIMITS } from '../engine/limits.ts';
import { parseScenario, type ReadOptions, type Scenario } from '../index.ts';
import { pathOf } from '../node/examples.ts';
import { readBytes } from '../node/files.ts';

/** A command with the options that all of them have. */
export const command = (name: string, description: string) =>
  new Command(name).description(description).option('--json', 'print one JSON value');

export const FILE = 'a scenario in YAML or JSON, example:NAME, or - for standard input';

export function wholeNumber(least: number, most: number): (typed: string) => number {
  return (typed) => {
    if (/^\d+$/.test(typed) && Number(typed) >= least && Number(typed) <= most) return Number(typed);
    throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
  };
}

export const seedNumber = wholeNumber(0, HIGHEST_SEED);

/** The games of the user's own that this run has loaded. */
export const reading: { rulesets: NonNullable<ReadOptions['rulesets']> } = { rulesets: [] };

export function loadScenario(file: string): Scenario {
  return parseScenario(readBytes(pathOf(file), LIMITS.scenarioBytes), { ...reading, file });
}
