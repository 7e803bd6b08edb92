import type { Point } from '../../space/point.ts';
import { InputError } from '../errors.ts';
import type { TraitRule } from '../traits.ts';
import { quoted, suggestion } from '../wording.ts';
import type { Fields, Values } from './fields.ts';
import type { Mission } from './mission.ts';
import type { LimitText, UpgradeText } from './upgrades.ts';

/** The keys that a game adds to each part of a scenario. */
export interface GameFields {
  readonly stats: Fields;
  readonly weapon: Fields;
  readonly state: Fields;
  readonly options: Fields;
  /** Must include `attacker` and `defender`. */
  readonly fight: Fields;
  /** Must include `kind`. */
  readonly terrain: Fields;
  /** Must include `do`. */
  readonly action: Fields;
  /** What a whole side holds, under `sides`. */
  readonly side: Fields;
}

export const NO_FIELDS: GameFields = {
  stats: {},
  weapon: {},
  state: {},
  options: {},
  fight: {},
  terrain: {},
  action: {},
  side: {},
};

/** A place on the table. A game may read a third figure, such as a level. */
export type Spot = readonly [x: number, y: number, up?: number];

/** A trait as written, with its rule's text where that came with it. */
export type TraitText = string | { readonly name: string; readonly text?: string };

export type WeaponText<G extends GameFields = GameFields> = Values<G['weapon']> & {
  readonly name: string;
  readonly count?: number;
  readonly 'mode-of'?: string;
  readonly traits: readonly TraitText[];
};

/** Models that differ from the rest of their unit. They take its first places, in order. */
export interface MemberText<G extends GameFields = GameFields> {
  readonly name: string;
  readonly count: number;
  readonly base?: string;
  readonly stats: Partial<Values<G['stats']>>;
  /** In place of the unit's weapons, if given. */
  readonly weapons?: readonly WeaponText<G>[];
  readonly traits: readonly TraitText[];
}

export interface UnitText<G extends GameFields = GameFields> {
  readonly name: string;
  readonly side: string;
  readonly models: number;
  readonly base: string;
  readonly points?: number;
  /** It is an option of these units, and cannot be bought alone. */
  readonly 'bought-with'?: readonly string[];
  /** The files that its catalogue was imported without. Every answer about it begins with a warning. */
  readonly 'imported-without'?: string;
  readonly stats: Values<G['stats']>;
  readonly weapons: readonly WeaponText<G>[];
  readonly traits: readonly TraitText[];
  readonly members: readonly MemberText<G>[];
  /** What it may take, within these `limits`, and what it does take. Its other keys describe it with none taken. */
  readonly upgrades?: readonly UpgradeText<G>[];
  readonly limits?: readonly LimitText[];
  readonly take?: readonly string[];
  readonly state: Values<G['state']>;
  /** The models already removed, counted from 1. They keep their places in `at`. */
  readonly lost?: readonly number[];
  readonly at?: readonly Spot[];
  /** One facing for the unit, or one for each model. */
  readonly facing?: readonly number[];
}

export type TerrainText<G extends GameFields = GameFields> = Values<G['terrain']> & {
  readonly name: string;
  readonly kind: string;
  readonly height: number;
  /** The corners on a table in inches; on a hex map, the hexes. */
  readonly outline: readonly Point[];
};

/** One action of a unit, as a scenario or a player gives it. */
export type Action<G extends GameFields = GameFields> = Partial<Values<G['action']>> & {
  readonly unit: string;
  readonly do: string;
  readonly target?: string;
  /** For each living model, the points that it passes through after its start. */
  readonly paths?: readonly (readonly Spot[])[];
  readonly facing?: number;
  /** In place of `paths`: the point that it goes as near to as it can. */
  readonly towards?: Point;
};

/** One fight of a question, with the game's own keys. */
export type Fight<G extends GameFields = GameFields> = Values<G['fight']>;

/** A scenario that has been checked, with its defaults filled in. It is plain JSON, and reads back as itself. */
export interface Scenario<G extends GameFields = GameFields> {
  readonly version: 1;
  readonly game: string;
  /** The dice system that it is played by, where that is the user's own. */
  readonly system?: object;
  readonly title?: string;
  readonly description?: string;
  readonly options: Values<G['options']>;
  readonly traits: readonly TraitRule[];
  readonly table?: { readonly size?: Point; readonly terrain: readonly TerrainText<G>[] };
  readonly units: readonly UnitText<G>[];
  readonly sides?: Readonly<Record<string, Values<G['side']>>>;
  readonly turn?: Turn;
  readonly mission?: Mission;
  readonly fight?: readonly Fight<G>[];
  readonly actions?: readonly Action<G>[];
}

export interface Turn {
  readonly number: number;
  /** Who acts next. */
  readonly side?: string;
}

export const onTable = (scenario: Pick<Scenario, 'units'>): boolean =>
  scenario.units.some((unit) => unit.at !== undefined);

export const sidesOf = (scenario: Pick<Scenario, 'units'>): string[] => [
  ...new Set(scenario.units.map(({ side }) => side)),
];

/** These sides in their order, starting from one of them. */
export function sidesFrom(sides: readonly string[], first: string): string[] {
  const distinct = [...new Set(sides)];
  const start = distinct.indexOf(first);
  return [...distinct.slice(start), ...distinct.slice(0, start)];
}

/** The turn that a scenario opens in. Unless it says, its first action's side begins, or else its first unit's. */
export function openingTurn({ units, actions, turn }: Pick<Scenario, 'units' | 'actions' | 'turn'>): Required<Turn> {
  const first = units.find(({ name }) => name === actions?.[0]?.unit) ?? units[0]!;
  return { number: turn?.number ?? 1, side: turn?.side ?? first.side };
}

/** The unit or units that a fight names in one role. */
export function namesIn(fight: Fight, role: 'attacker' | 'defender'): readonly string[] {
  const names = fight[role] as string | readonly string[] | undefined;
  return typeof names === 'string' ? [names] : (names ?? []);
}

export const ROLES = ['attacker', 'defender'] as const;

export function checkSide(side: string, sides: readonly string[]): void {
  if (!sides.includes(side))
    throw new InputError(`there is no side called ${quoted(side)}; ${suggestion(side, sides)}`);
}
