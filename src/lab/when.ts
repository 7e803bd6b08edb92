import { InputError } from '../engine/errors.ts';
import type { Setting } from '../engine/ruleset.ts';
import { UNFINISHED } from '../engine/steps.ts';
import { listed, plainKey, quoted } from '../engine/wording.ts';
import type { Measures } from '../odds/figures.ts';
import { openingOf } from '../odds/query.ts';
import { Sampler } from '../odds/sampler.ts';
import type { PointOdds, Replay } from './study.ts';

/** Something that may be true of a fight once it is over. A name alone is an outcome, or a measure that is not 0. */
export interface Condition {
  readonly name: string;
  readonly word?: string;
  /** A measure's least and most. One of them may be left open. */
  readonly range?: readonly [least: number | undefined, most: number | undefined];
}

const END = String.raw`\s*(-?\d+(?:\.\d+)?)?\s*`;
const RANGE = new RegExp(String.raw`^${END}(\.\.${END})?$`);
const figure = (typed: string | undefined) => (typed === undefined ? undefined : Number(typed));

export function parseCondition(typed: string): Condition {
  const wrong = new InputError(
    `cannot look for ${quoted(typed)}: expected NAME, NAME=VALUE, or a range such as rounds=5..8, rounds=20.. or rounds=..3`,
  );
  const [, key, value] = /^\s*([^=<>!\s][^=<>!]*)(?:=([^=<>!]*))?$/.exec(typed) ?? [];
  if (key === undefined) throw wrong;
  const name = plainKey(key);
  if (value === undefined) return { name };
  const [isRange, from, dots, to] = RANGE.exec(value) ?? [];
  if (isRange === undefined && !value.includes('..')) return { name, word: plainKey(value) };
  const [least, most] = [figure(from), figure(dots ? to : from)];
  if ((least ?? most) === undefined || (least ?? -Infinity) > (most ?? Infinity)) throw wrong;
  return { name, range: [least, most] };
}

/** A measure's name may hold a side's, as that was typed. */
export const measureCalled = <Value>(name: string, measures: Readonly<Record<string, Value>>): Value | undefined =>
  Object.entries(measures).find(([key]) => plainKey(key) === name)?.[1];

export function meets(when: readonly Condition[], outcome: string, measures: Measures): boolean {
  return when.every(({ name, word, range }) => {
    const value = measureCalled(name, measures);
    if (word !== undefined) return typeof value === 'string' && plainKey(value) === word;
    if (range) return typeof value === 'number' && value >= (range[0] ?? value) && value <= (range[1] ?? value);
    return plainKey(outcome) === name || (typeof value === 'number' && value !== 0);
  });
}

/** Why a condition could hold of no fight like this one, if that is so. A game's measures are known only by their values. */
export function whyNeverMet(
  { name, word, range }: Condition,
  { ruleset }: Setting,
  measures: Measures,
): string | undefined {
  const outcomes = Object.keys(ruleset.question.outcomes);
  const value = measureCalled(name, measures);
  const isOutcome = [...outcomes, UNFINISHED].some((outcome) => plainKey(outcome) === name);
  if (isOutcome && word === undefined && !range) return undefined;
  if (typeof value === 'string')
    return word === undefined ? `${name} is a word, so say which, as in ${name}=${value}` : undefined;
  if (value !== undefined) return word === undefined ? undefined : `${name} is a number, not ${quoted(word)}`;
  if (isOutcome) return `${name} is an outcome, and takes no value`;
  const known = [...outcomes, ...Object.keys(measures)];
  return `this fight has no outcome or measure called ${quoted(name)}; it has ${listed(known)}`;
}

/** A thing that is rarer than once in this many fights is not looked for. */
export const MOST_SEARCHED = 100_000;
/** Once one fight is found, more are worth only this much of a wait. */
const SEARCHED_FOR_MORE = 2000;

/** The first few fights of a point in which the conditions hold: of those that were sampled, or of enough to meet an exact chance. */
export function fightsWhere(
  when: readonly Condition[],
  setting: Setting,
  odds: Pick<PointOdds, 'when' | 'trials'>,
  seed: number,
  most: number,
): Replay[] {
  const [chance, trials] = [odds.when?.chance ?? 0, odds.trials ?? MOST_SEARCHED];
  if (chance * Math.max(trials, MOST_SEARCHED) < 0.5) return [];
  const [sampler, query, found] = [new Sampler(setting), openingOf(setting), [] as Replay[]];
  for (let index = 0; index < trials && found.length < (index < SEARCHED_FOR_MORE ? most : 1); index++) {
    const trial = sampler.trial(query, seed, index);
    if (meets(when, trial.outcome, trial.measures)) found.push(trial);
  }
  return found;
}
