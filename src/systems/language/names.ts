// What a system's phrases may name, and what each part of it does name.
import { plainKey } from '../../engine/wording.ts';
import type { Key, Keys, StepText, System } from './system.ts';

/** The names that every system has. */
export const BUILT_IN = {
  models: 'The models that the unit has left.',
  'starting-models': 'Its models at full strength.',
  'health-left': 'The points of damage that it can still take.',
  'health-lost': 'All the points that it has lost, before this fight too.',
  'damage-taken': 'The points that it has lost this round.',
  ahead: 'It has lost fewer points this round than its enemy, and both are left.',
  behind: 'It has lost more, and both are left.',
  gone: 'It has no models left, or has fled.',
  attacking: "It is the fight's attacker. In an attack, this is said of the striker.",
  defending: 'The opposite.',
  striking: 'This is part of an attack, and not another step of the round.',
  'first-round': 'It is the first round.',
  'last-round': 'It is the last round that the fight asks for.',
  deadlock: 'For an outcome: the fight was to the finish, but nothing more can happen.',
} as const;

/** The names that a step's roll gives values to. */
export function resultsOf({ roll, as: name = roll, pool, pairs, needs }: StepText): string[] {
  if (name === undefined) return [];
  const also = pairs
    ? ['ties']
    : pool !== undefined
      ? ['plain', 'critical']
      : needs !== undefined
        ? ['dice', 'total']
        : [];
  return [name, ...also.map((each) => `${name}-${each}`)];
}

export interface Vocabulary {
  readonly names: readonly string[];
  /** The words that a key may be, where it is a word. */
  readonly words: ReadonlyMap<string, readonly string[]>;
  readonly traits: readonly string[];
  /** Every roll that a trait may bend. */
  readonly rolls: readonly string[];
  /** The rolls of an attack in their order, and those of them whose successes go on. */
  readonly order: readonly string[];
  readonly leading: readonly string[];
  /** The stats and weapon keys that a trait may change. */
  readonly changeable: readonly string[];
  /** The conditions that a form offers. */
  readonly circumstances: readonly string[];
  readonly results: readonly string[];
}

const isFigure = ([, { kind, words }]: [string, Key]) => kind !== 'flag' && !words;

const conditionsOf = (keys: Keys) =>
  Object.entries(keys).flatMap(([name, { kind, words = [] }]) =>
    kind === 'flag' ? [name] : words.map((word) => `${name} is ${word}`),
  );

export function vocabularyOf(system: System): Vocabulary {
  const { stats, weapon, state, fight, figures, circumstances, attack, damage, round } = system;
  const keys = [stats, weapon, state, fight].flatMap((group) => Object.entries(group));
  const results = round.flatMap(resultsOf);
  const strikes = round.some(({ strike }) => strike);
  const order = [...(strikes ? attack.rolls.map(({ roll }) => roll) : []), 'damage'];
  order.push(...damage['each-point'].map(({ roll }) => roll));
  const defined = [BUILT_IN, figures, circumstances].flatMap((group) => Object.keys(group));
  const changeable = Object.entries({ ...stats, ...weapon }).filter(isFigure);
  const offered = ['attacking', 'defending', ...Object.keys(circumstances), ...conditionsOf({ ...fight, ...state })];
  return {
    names: [...new Set([...keys.map(([name]) => name), ...defined, ...results])],
    words: new Map(keys.flatMap(([name, { words }]) => (words ? [[name, words]] : []))),
    traits: [...system.labels, ...system.traits.map(({ name }) => name)],
    rolls: [...order, ...round.flatMap(({ roll }) => roll ?? [])],
    order,
    leading: attack.rolls.flatMap(({ roll, by }) => (by === 'target' ? [] : roll)),
    changeable: changeable.flatMap(([name]) => (name === damage.health ? [] : name)),
    circumstances: [...new Set(offered)],
    results,
  };
}

/** The keys that hold no phrase. */
const NO_PHRASE = new Set([
  'text',
  'label',
  'name',
  'rule',
  'roll',
  'as',
  'against',
  'move',
  'change',
  'by',
  'skip-to',
]);

function wordsOf(value: unknown): string[] {
  if (typeof value === 'string') return value.split(/[\s×]+/).map((word) => plainKey(word.replace(/^[+−–-]/, '')));
  if (typeof value !== 'object' || value === null) return [];
  if (Array.isArray(value)) return value.flatMap((item) => (typeof item === 'object' ? wordsIn(item) : wordsOf(item)));
  return Object.entries(value).flatMap((row) => row.flatMap(wordsOf));
}

/** The words of all the phrases in a part of a system. */
export const wordsIn = (part: object): string[] =>
  Object.entries(part).flatMap(([key, value]) => (NO_PHRASE.has(key) ? [] : wordsOf(value)));

/** The words of a figure's or a circumstance's definition; none, for any other name. */
export const definitionOf = ({ figures, circumstances }: System, name: string): string[] =>
  [figures, circumstances].flatMap((group) => (Object.hasOwn(group, name) ? wordsOf(group[name]) : []));

/** Every word that these parts use, directly or through a definition. */
export function mentionedBy(system: System, parts: readonly object[]): Set<string> {
  const words = new Set(parts.flatMap(wordsIn));
  for (const word of words) for (const each of definitionOf(system, word)) words.add(each);
  if (words.has('all')) words.add('models');
  if (words.has('behind')) words.add('ahead');
  return words;
}
