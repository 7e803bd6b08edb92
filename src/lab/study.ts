// What the lab is asked, and what it answers. All but `Lab` is plain JSON, so it can cross to a worker or wait on disk.
import type { Chances, Ruleset, Setting } from '../engine/ruleset.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import type { HouseRules } from '../formats/house-rules.ts';
import type { Axis } from './axes.ts';
import type { Change } from './change.ts';
import type { Plan, RunOptions } from './job.ts';
import type { Condition } from './when.ts';

/** Every unit of one list against every unit of another. */
export interface Lists {
  readonly game: string;
  /** As a scenario has it. */
  readonly system?: object;
  readonly attackers: readonly object[];
  readonly defenders: readonly object[];
  readonly houseRules?: Partial<HouseRules>;
  /** The same for every pair, such as `{ distance: 8, 'defender.activated': true }`. */
  readonly set?: Readonly<Record<string, unknown>>;
}

/** Some scenarios or two lists, at every combination of what is varied. */
export interface Study {
  readonly scenarios?: readonly { readonly name: string; readonly scenario: object }[];
  readonly lists?: Lists;
  /** Each `PATH=VALUES`, such as `units.Reavers.models=1..10`. */
  readonly vary?: readonly string[];
  /** Counts the fights in which all of these hold, such as `defender-wins` and `rounds=..3`. */
  readonly when?: readonly string[];
  /** Play every point this many times, and do not try for exact odds. With `precision`, it is the most to play. */
  readonly sample?: number;
  /** Sample until every chance's 95% interval reaches no further than this to either side, such as 0.01. */
  readonly precision?: number;
  readonly seed?: number;
}

/** The same fights under two sets of house rules, each laid over the scenarios' own. `{}` changes nothing. */
export interface DraftStudy extends Study {
  readonly before: Partial<HouseRules>;
  readonly after: Partial<HouseRules>;
}

export const DRAFTS = ['before', 'after'] as const;
export type Draft = (typeof DRAFTS)[number];

/** A fight to watch. Playing the point's scenario with this seed plays it again. */
export interface Replay {
  readonly seed: number;
  readonly outcome: string;
  readonly measures: Readonly<Record<string, number | string>>;
}

/** The odds at one point. With neither `sample` nor `precision`, they are those that `odds` gives. */
export interface PointOdds {
  /** A point is `skipped` if it cannot be set up, or the rules refuse it. It then has a `reason`, and no figures. */
  readonly method: 'exact' | 'sampled' | 'skipped';
  readonly reason?: string;
  readonly outcomes: Chances;
  readonly measures: Readonly<Record<string, Chances>>;
  readonly means: Readonly<Record<string, number>>;
  /** The chance of what the study's `when` asks for. */
  readonly when?: { readonly chance: number; readonly interval?: readonly [low: number, high: number] };
  /** The chance of a fight that never ends, or that its rules call off. */
  readonly unending?: number;
  readonly trials?: number;
  readonly intervals?: Readonly<Record<string, readonly [low: number, high: number]>>;
  readonly replays?: {
    /** It has the likeliest outcome, and the measures nearest to their means. */
    readonly typical: Replay;
    /** The furthest from the usual, by its measures and the rarity of its outcome. */
    readonly extreme: Replay;
    /** The first that never ended, if any. */
    readonly unending?: Replay;
    /** The first of those that `when` asks for, if any. */
    readonly when?: Replay;
  };
  /** What was settled on for each key of the fight that was left to be `best`. */
  readonly chosen?: Readonly<Record<string, string>>;
  readonly 'house-rules'?: readonly string[];
}

export interface SweepRow extends PointOdds {
  /** Counted from 1, in the order of the grid. */
  readonly row: number;
  /** Its value on each axis. */
  readonly values: Readonly<Record<string, unknown>>;
}

export interface CompareRow extends Pick<SweepRow, 'row' | 'values'> {
  /** Missing where either draft's point was skipped. */
  readonly change?: Change;
  readonly before: PointOdds;
  readonly after: PointOdds;
}

/** A study that has been checked, and is ready to run. */
export interface Lab<Row> {
  /** How many rows there will be. */
  readonly count: number;
  rows(options?: RunOptions): AsyncIterable<Row>;
  /** The scenario of the row with this number, as for playing one of its seeds. In a comparison, say under which draft. */
  scenarioOf(row: number, draft?: 'before' | 'after'): Scenario;
  /** @internal */
  readonly row: Plan<Row>['row'];
  /** @internal */
  readonly split: Plan<Row>['split'];
  /** @internal */
  readonly axes: readonly Axis[];
  /** @internal The games that it is about. */
  readonly rulesets: readonly Ruleset[];
  /** @internal */
  readonly seed: number;
  /** @internal */
  readonly when: readonly Condition[];
  /** @internal By the row's index, from 0. */
  readonly settingAt: (index: number, draft?: Draft) => Setting;
}
