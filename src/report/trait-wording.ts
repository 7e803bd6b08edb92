// A trait as a player would read it out.
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import type { TraitRule } from '../engine/traits.ts';
import { capital, listed } from '../engine/wording.ts';
import { describeTrait } from './table-trait-wording.ts';

type Values = Readonly<Record<string, unknown>>;

/** A figure, a phrase or a chart. */
function figure(value: unknown): string {
  if (!isRecord(value)) return String(value).replace(/^-/, '−');
  const rows = Object.entries(value).map(
    ([when, each]) => `${figure(each)} ${when === 'otherwise' ? when : `if ${when}`}`,
  );
  return `(${rows.join(', ')})`;
}

const signed = (value: unknown) => figure(value).replace(/^(?!−)/, '+');
const all = (values: unknown, last?: string) => listed([values].flat().map(String), last);
const faces = (value: unknown) => all(value, 'or');
const counted = (value: unknown, one: string, many: string) => (Math.abs(Number(value)) === 1 ? one : many);

/** Each key's part of the sentence. `each` names the successes that it is for. */
const CHANGES: Readonly<Record<string, (value: unknown, each: string) => string>> = {
  dice: (value) => `${signed(value)} ${counted(value, 'die', 'dice')}`,
  modify: (value) => `${signed(value)} to the score`,
  reroll: (value) => `re-roll ${value === 'failures' || value === 'successes' ? value : `any ${faces(value)}`}`,
  'best-of': (value) => `the best of ${figure(value)} throws stands`,
  'worst-of': (value) => `the worst of ${figure(value)} throws stands`,
  cap: (value) => `modifiers count for ${figure(value)} at most`,
  'bonus-cap': (value) => `modifiers help by ${figure(value)} at most`,
  fails: (value) => `a natural ${faces(value)} always fails`,
  succeeds: (value) => `a natural ${faces(value)} always succeeds`,
  critical: (value) => `a natural ${faces(value)} succeeds, and is critical`,
  explode: (value) => `each ${faces(value)} adds a die, which may add more`,
  'explode-once': (value) => `each ${faces(value)} adds a die, which adds no more`,
  outright: (value) => `each ${faces(value)} skips the next roll`,
  automatic: (value) =>
    value === 'all'
      ? 'all succeed without a roll'
      : `${figure(value)} more ${counted(value, 'succeeds', 'succeed')} without a roll`,
  ignore: (value) => `${figure(value)} ${counted(value, 'success is', 'successes are')} ignored`,
  bonus: (value, each) => `${each} adds ${figure(value)} more ${counted(value, 'success', 'successes')}`,
  multiply: (value, each) => `${each} counts ${figure(value)} times`,
  'skip-to': (value, each) => `${each} goes straight to ${figure(value)}`,
  inflict: (value, each) => `${each} also does ${figure(value)} damage at once`,
  later: (value, each) =>
    (value as Values[])
      .map((later) => `${each} changes its ${all(later['roll'])} roll (${changesOf(later)})`)
      .join('; '),
  'dice-times': (value) => `its dice are thrown ${figure(value)} times over`,
  'at-least': (value) => `it comes to at least ${figure(value)}`,
  'at-most': (value) => `it comes to at most ${figure(value)}`,
  set: (value) => `it becomes ${figure(value)}`,
  add: signed,
};

function changesOf(effect: Values): string {
  const each = `each ${effect['on'] ? faces(effect['on']) : 'success'}`;
  return Object.entries(CHANGES)
    .flatMap(([key, words]) => (effect[key] === undefined ? [] : words(effect[key], each)))
    .join('; ');
}

function effectInWords(effect: Values): string {
  const { roll, change, whose, when = [], unless = [], against } = effect;
  const limits = [
    all(when) && `when ${all(when)}`,
    all(unless) && `unless ${all(unless, 'or')}`,
    against && `against ${figure(against)}`,
  ];
  const what = `${whose === 'enemy' ? 'its enemy’s' : 'its'} ${change ? figure(change) : `${all(roll)} rolls`}`;
  return capital(`${[what, ...limits.filter(Boolean)].join(', ')}: ${changesOf(effect)}.`);
}

/** A game with a `language` has its own words for what its traits may say. */
export function traitInWords(trait: TraitRule, ruleset: Ruleset): string {
  const { effects = [], everyone } = trait;
  const lines = ruleset.language
    ? [describeTrait(trait, ruleset)]
    : effects.map((effect) => effectInWords({ ...effect }));
  return [lines.join(' ') || 'It changes nothing.', ...(everyone ? ['Every model has it.'] : [])].join(' ');
}
