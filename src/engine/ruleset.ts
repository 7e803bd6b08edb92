import type { Point } from '../space/point.ts';
import type { KeyPath } from './errors.ts';
import type { Guides } from './guides.ts';
import type { Asked } from './house-rulings.ts';
import type { Option, Replacements, Rule } from './referee.ts';
import type { RosterMapping } from './scenario/dialect.ts';
import type { Field, Values } from './scenario/fields.ts';
import type { Action, Fight, GameFields, Scenario, Spot, Turn } from './scenario/scenario.ts';
import type { Next } from './steps.ts';
import type { TraitLanguage } from './trait-language.ts';
import type { TraitEffect, TraitRule } from './traits.ts';
import type { Worth } from './worth.ts';

/** `core` and `sourced` rules are the publisher's; `house` rules are ours. */
export type Basis = 'core' | 'sourced' | 'house';

export interface RuleText {
  readonly id: string;
  readonly basis: Basis;
  /** A clause after "House:" is our own ruling, whatever the basis of the rest. */
  readonly text: string;
}

/** The chance of each outcome, or of each value of a measure. */
export type Chances = Readonly<Record<string, number>>;

/** How one outcome of a fight is worded, and whom it favours. */
export interface OutcomeText {
  /** For bars and logs. `{attacker}` and `{defender}` stand for the names, and `{target}` for the first defender. */
  readonly label: string;
  /** For the verdict, as in "67% to win". */
  readonly phrase: string;
  readonly favours: 'attacker' | 'defender' | 'neither';
  /** The rules call the fight off with no result. The lab counts it with those that never end. */
  readonly unending?: true;
  /** Whether this kind of fight can end so; any can, if left out. It tells whose outcome stands when a later fight is skipped. */
  of?(fight: Fight): boolean;
}

/** A decision in a fight that was left to whatever is best. */
export interface Contest<G extends GameFields> {
  /** The fight's key that it settles. */
  readonly key: string;
  readonly options: readonly { readonly name: string; readonly fight: Fight<G> }[];
  /** The highest score is chosen, and the first on a tie. It is given the chance of each outcome, and of each `detail`. */
  score(outcomes: Chances): number;
}

/** Variants of a question that a player would want side by side. */
export interface Comparison<World, G extends GameFields> {
  readonly key: string;
  readonly title: string;
  readonly options: readonly {
    readonly name: string;
    readonly fights: readonly Fight<G>[];
    /** Where it starts from a different position. */
    readonly world?: World;
    /** Whether it is the question as asked. */
    readonly asked?: boolean;
    /** What it comes to, in a line, where its name does not say. */
    readonly note?: string;
  }[];
  /** Measures that are 0 or 1, such as whether a unit fled, to show as chances beside the outcomes. */
  readonly rates?: readonly string[];
}

export interface Figures {
  readonly outcomes: Chances;
  readonly measures: Readonly<Record<string, Chances>>;
}

/** An answer so far, for a ruleset to comment on. */
export interface Answered extends Figures {
  /** What each contest settled on, by its key. */
  readonly chosen: Readonly<Record<string, string>>;
  /** The outcomes and details of each option of each comparison that was made, by key and then by name. */
  readonly compared: Readonly<Record<string, Readonly<Record<string, Chances>>>>;
  /** One chance among any of these, in words that are no surer than its trials allow. */
  readonly shown: (chances: Chances, key: string) => string;
  /** How far sampling alone could set one chance apart in these two; 0 if both are exact. */
  readonly noise: (a: Chances, b: Chances) => number;
}

/** How a game answers a scenario's `fight`. */
export interface Question<World, G extends GameFields> {
  readonly outcomes: Readonly<Record<string, OutcomeText>>;
  /** As in "Reavers charging Wardens". */
  title(fight: Fight<G>): string;
  /**
   * The first step of a fight, or nothing if it is skipped as its attacker or target is gone. It may refuse the
   * first fight of a list, but must make the best of a later one, which finds the world as the dice left it: see `foiled`.
   */
  begin(world: World, fight: Fight<G>, earlier: readonly Fight<G>[]): Next<World> | undefined;
  /** The measures once these fights are over, as running totals since `start`. */
  measure(start: World, world: World, fights: readonly Fight<G>[]): Readonly<Record<string, number | string>>;
  assumptions(world: World, fights: readonly Fight<G>[]): string[];
  /** The house rulings that no step cites, each with whether this answer rests on it. */
  restsOn?(asked: Asked<G>): Readonly<Record<string, boolean>>;
  /** A further name that an end is counted under, where a contest or advice must know more than its outcome. */
  detail?(world: World, fight: Fight<G>, outcome: string): string | undefined;
  contest?(world: World, fight: Fight<G>, earlier: readonly Fight<G>[]): Contest<G> | undefined;
  comparisons?(world: World, fights: readonly Fight<G>[]): Comparison<World, G>[];
  advice?(world: World, fights: readonly Fight<G>[], answer: Answered): string[];
  /**
   * The world without whatever cannot bear on these, the last fights of a list. For odds alone, which carry on as a
   * running total whatever this takes off a measure, such as the losses of a unit that fights no more.
   */
  gist?(world: World, fights: readonly Fight<G>[]): World;
  /** True where exact odds are hopeless, to save trying. */
  mustSample?(world: World, fights: readonly Fight<G>[]): boolean;
}

/** An action that might be legal. */
export interface Idea<G extends GameFields = GameFields> extends Option<Action<G>> {
  /** About where the middle of the unit would end, for a move that gives no `paths`. */
  readonly to?: Point;
  /** Those of lower rank are offered first, whichever unit they are for; 0, if left out. */
  readonly rank?: number;
}

/** A way in which a unit can hurt an enemy. */
export interface Threat<G extends GameFields = GameFields> {
  /** The widest gap across which it can do so in one activation, counting any move that may come first. */
  readonly reach: number;
  /** How much of that is the move; none, if left out. */
  readonly moves?: number;
  readonly ranged: boolean;
  /** Whether it is fought as the turn ends, by all who are then within its reach with no move. */
  readonly pending?: boolean;
  /** The actions that make it, and how many times it is made in the activation, if more than once. */
  readonly by?: readonly string[];
  readonly times?: number;
  /** Whether it leaves the unit `tired`. */
  readonly tires?: boolean;
  /** The keys, besides the two names, of a `fight` with no table that shows what it does. */
  readonly fight?: Partial<Fight<G>>;
}

/** What a unit could do in one activation. */
export interface Abilities<G extends GameFields = GameFields> {
  /** The furthest that it can go. */
  readonly pace: number;
  readonly threats: readonly Threat<G>[];
}

/** What a unit amounts to as it now stands. Missions and computer players know no more of it than this. */
export interface Standing<G extends GameFields = GameFields> extends Abilities<G> {
  /** The share that is left of the damage that it could take at full strength; 0 once it is gone. */
  readonly strength: number;
  /** From 1, unhindered, to 0, so shaken that it can do nothing. */
  readonly fitness: number;
  /** The chance that it would pass any test that it must take before it acts. */
  readonly obeys: number;
  /** Whether its models count towards holding an objective. */
  readonly holds: boolean;
  /** Whether it can still act this turn. */
  readonly ready: boolean;
  /** The enemy units that it is locked in a fight with, by their places in the scenario. */
  readonly engaged: readonly number[];
  /** The attacks that it is to make before the turn ends with no further action, each with the `fight` of one of its threats. */
  readonly pending?: readonly { readonly enemy: number; readonly fight: Threat<G>['fight'] }[];
  /** Its place, from 1, among the units that have begun such an attack in this turn. */
  readonly started?: number | undefined;
  /** Whether it has cover, from whichever side it is shot at. */
  readonly cover: boolean;
  /** What it could do while it bears the flags that its hardest efforts leave on it, if they leave any. */
  readonly tired?: Abilities<G> & { readonly by: readonly string[] };
  /** Where its living models stand, and which way it faces if that matters. */
  readonly at: readonly Point[];
  readonly facing?: number;
  /** Its `state`, as a scenario would give it. */
  readonly marks: Readonly<Record<string, unknown>>;
}

/** How a game is played on a table, action by action. `defineGame` makes it from the game's table of actions. */
export interface Battle<World, G extends GameFields> {
  /** Whose action is next, or the rules' own business that must come first, such as the end of a turn. */
  next(world: World): { readonly side: string } | { readonly upkeep: Next<World> };
  /** The first step of an action. Throws a `Refusal` if it is illegal; nothing may be refused after that. */
  act(world: World, action: Action<G>): Next<World>;
  /** An action that a script leaves unsaid before this one, such as ending another unit's activation. */
  prelude(world: World, action: Action<G>): Action<G> | undefined;
  /**
   * What the side to act might do. The engine sifts out the illegal; one at least must be left, and the first is the default.
   * `all` adds those that a person may want and a bot never would.
   */
  ideas(world: World, all?: boolean): Idea<G>[];
  /** For each `do`, the keys that may go with it. One that is listed for no action may go with any. */
  readonly takes: Readonly<Record<string, readonly string[]>>;
  /** The unit at this place in the scenario. It is asked for very often, so keep it cheap. */
  standing(world: World, unit: number): Standing<G>;
  /** The same without what it could do, which is costly to find for each new scenario. */
  condition(world: World, unit: number): Omit<Standing<G>, keyof Abilities | 'tired'>;
  /** What a threat's reach is held against, between the units at two places in the scenario; and how well one sees the other. */
  gap(world: World, unit: number, enemy: number): number;
  sight(world: World, unit: number, enemy: number): 'clear' | 'partial' | 'blocked';
  /** Whether the one has a way to close with the other, whoever's turn it is; nothing, if no one action goes so far. */
  canClose(world: World, unit: number, enemy: number): boolean | undefined;
  /** How much a side has left to spend, such as Power. */
  stock(world: World, side: string): number;
  /** The question that an action amounts to, if it is an attack. Keys that are left out take their defaults. */
  fightOf(world: World, action: Action<G>): Partial<Fight<G>> | undefined;
}

export interface UnitPosition<G extends GameFields = GameFields> {
  /** The models removed, counted from 1. */
  readonly lost: readonly number[];
  readonly at?: readonly Spot[];
  readonly facing?: readonly number[];
  readonly state: Partial<Values<G['state']>>;
}

/** All that has changed since the set-up, in a scenario's own terms. */
export interface Snapshot<G extends GameFields = GameFields> {
  /** In the scenario's order. */
  readonly units: readonly UnitPosition<G>[];
  readonly turn: Turn;
  readonly sides?: Readonly<Record<string, Values<G['side']>>>;
}

/** A game. `World` is its own record of the table, which the engine never looks into and nobody ever changes. */
export interface Ruleset<World = unknown, G extends GameFields = GameFields> {
  /** As a scenario's `game` names it. */
  readonly id: string;
  readonly name: string;
  readonly edition: string;
  /** As in "d6". */
  readonly die: string;
  readonly credit: string;
  /** What its dice do, in a line. */
  readonly summary?: string;
  /** How a unit's models are to be counted, where a form must say. */
  readonly sizeHelp?: string;
  /** A game with no map answers fights, and has no battles. */
  readonly map: 'inches' | 'hexes' | 'none';
  /**
   * `single` reads a unit of several models as that many units, and `square` a round base as the square of its size.
   * With `stacked`, a base may stand over another that is on a different level. With `cleared`, the dead keep no place.
   */
  readonly basing?: {
    readonly single?: boolean;
    readonly square?: boolean;
    readonly stacked?: boolean;
    readonly cleared?: boolean;
  };
  readonly rules: readonly RuleText[];
  readonly fields: G;
  readonly traits: readonly TraitRule[];
  /** The rolls that traits may bend, and the circumstances that they may ask for. */
  readonly rolls: readonly string[];
  readonly circumstances: readonly string[];
  /** What else its traits may say, in a game whose position the engine keeps. */
  readonly language?: TraitLanguage;
  /** @internal What reads a trait's effect, where that may say more than how it bends a roll. */
  readonly effect?: Field<TraitEffect>;
  /** @internal A user's own system, as its scenarios carry it. */
  readonly system?: object;
  /** @internal How a system reads rosters. */
  readonly rosters?: RosterMapping;
  /** @internal Makes a game of the system that a scenario carries. Only a game that is itself a system has it. */
  readonly fromSystem?: (raw: unknown, path?: KeyPath) => Ruleset;
  /** The steps and sub-rules that a variant may replace, by name. */
  readonly steps: Readonly<Record<string, Rule<never, unknown>>>;
  /** @internal What `extendGame` has replaced. */
  readonly replacements?: Replacements;
  /** Throws an `InputError` if the position cannot be. */
  setUp(scenario: Scenario<G>): World;
  snapshot(world: World): Snapshot<G>;
  /** The world with one unit's state changed by the referee. */
  amend(world: World, unit: string, state: Partial<Values<G['state']>>): World;
  readonly question: Question<World, G>;
  readonly battle: Battle<World, G>;
  readonly guides?: Guides<World, G>;
  readonly worth?: Worth<World, G>;
}

/** A checked scenario with the game that it is for. */
export interface Setting<World = unknown> {
  readonly ruleset: Ruleset<World>;
  readonly scenario: Scenario;
  readonly world: World;
}

export const isHouseRule = ({ basis, text }: RuleText): boolean => basis === 'house' || /\bhouse[:,)]/i.test(text);

/** Rules written as the rows of a table. */
export function ruleTexts(rows: readonly (readonly [id: string, basis: Basis, text: string])[]): RuleText[] {
  return rows.map(([id, basis, text]) => ({ id, basis, text }));
}
