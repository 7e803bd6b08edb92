// What a trait may say in a game on a table, besides how it bends a roll.
import type { Fields } from './scenario/fields.ts';
import type { GameFields } from './scenario/scenario.ts';

/** `X` stands for the figure in the trait's brackets. */
export type Amount = number | 'X' | '-X';

export const WHO = {
  self: 'it',
  unit: 'its unit',
  target: 'the other',
  friends: 'other friends',
  side: 'it and its friends',
  enemies: 'enemies',
  others: 'all others',
};

/** Some units, as seen from whoever has a trait. */
export interface Scope {
  readonly who: keyof typeof WHO;
  readonly within?: number;
  /** They are one of these kinds, and none of those. `X` stands for the kinds in the trait's brackets. */
  readonly having?: readonly string[];
  readonly lacking?: readonly string[];
  /** States that must all hold of each of them, and ones that must not. */
  readonly when?: readonly string[];
  readonly unless?: readonly string[];
  /** States that must all hold of whoever has the trait. */
  readonly while?: readonly string[];
}

/** The keys of an effect that bend no roll. */
export interface TableEffect {
  /** The value that it changes. */
  readonly change?: string;
  readonly add?: Amount;
  readonly set?: Amount;
  /** Traits that it gives, and takes away. A figure such as `(+1)` adds to one that is there. */
  readonly grant?: readonly string[];
  readonly remove?: readonly string[];
  /** The moment at which it happens. A trait that is granted then lasts for the round. */
  readonly event?: string;
  readonly do?: readonly string[];
  readonly amount?: Amount;
  /** The traits of any hits that it does. */
  readonly with?: readonly string[];
  /** What a die must show for it to happen; or a test, which each one that it reaches must fail. */
  readonly needs?: Amount;
  readonly test?: string;
  /** Something counted, by which its amount and the figure of what it grants are multiplied. */
  readonly 'for-each'?: string;
  /** Whom it reaches, if not whoever has the trait; and somebody who must be there for it to count. */
  readonly to?: Scope;
  readonly near?: Scope;
  /** The weapon that must be in use; `own` for the one that has the trait. */
  readonly weapon?: string;
}

/** How often a trait works, and at what price. One with a cost or an action is optional too. */
export interface TraitUses {
  readonly optional?: boolean;
  readonly cost?: Amount;
  readonly uses?: Amount;
  readonly per?: 'round' | 'game';
  /** The action that using it is, and whom that is aimed at. */
  readonly action?: string;
  readonly target?: Scope;
}

type Worded = Readonly<Record<string, string>>;

/** The names that a game's traits may use, each with the words that describe it. */
export interface TraitLanguage {
  /** What its rules ask `changed` for. Any other stat or key of a weapon is changed once, as the game is set up. */
  readonly values?: Worded;
  /** What may hold of a unit, for a scope. */
  readonly states?: Worded;
  readonly events?: Worded;
  /** What an event may lead to. `#` stands for the amount, and `(s)` follows it. */
  readonly deeds?: Worded;
  readonly tests?: Worded;
  readonly counts?: Worded;
  readonly actions?: Worded;
  /** The built-in traits that may be granted or removed, if not all: the rest are read only from a unit's card. */
  readonly passing?: readonly string[];
  /** What a cost is paid in. */
  readonly currency?: string;
}

export const isOptional = ({ optional, cost, action }: TraitUses): boolean =>
  optional === true || cost !== undefined || action !== undefined;

const NUMERIC = new Set(['whole', 'number', 'inches', 'target']);

/** The stats, and the keys of a weapon, that a trait changes once and for all. */
export function fixedValues({ stats, weapon }: GameFields, { values = {} }: TraitLanguage): [Fields, Fields] {
  const among = (fields: Fields) =>
    Object.fromEntries(Object.entries(fields).filter(([key, { kind }]) => NUMERIC.has(kind) && !(key in values)));
  return [among(stats), among(weapon)];
}
