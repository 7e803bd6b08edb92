import type { Point } from '../../space/point.ts';
import { keyed, list, record } from './field-groups.ts';
import { type Field, inches, oneOf, text, whole } from './fields.ts';

/** The rule id shown for scoring. Missions are our own, and no part of any published game. */
export const BY_THE_MISSION = 'HOUSE-MISSION';

export const DEFAULT_TURNS = 6;

/** Points, by side. */
export type Score = Readonly<Record<string, number>>;

/** A marker `at` a point, or a piece of `terrain`. */
export interface Objective {
  readonly name?: string;
  readonly at?: Point;
  readonly terrain?: string;
  readonly within?: number;
  readonly points: number;
  /** The only side that it scores for. */
  readonly for?: string;
}

export interface Mission {
  readonly name?: string;
  readonly turns: number;
  /** The outline of each side's zone; on a hex map, its hexes. */
  readonly deployment?: Readonly<Record<string, readonly Point[]>>;
  readonly objectives: readonly Objective[];
  readonly scoring: {
    readonly objectives: 'each-turn' | 'at-end';
    readonly 'from-turn': number;
    readonly 'per-unit-destroyed': number;
  };
  /** Points for objectives so far. It marks a game as under way, and so as past its deployment. */
  readonly scored?: Score;
}

export function missionField(point: Field<Point | undefined>): Field<Mission | undefined> {
  const objective = record({
    name: text({ help: "The terrain's, if left out." }),
    at: point,
    terrain: text({ help: 'The piece of terrain to hold, in place of a marker "at" a point.' }),
    within: inches({
      help: 'How near a model must be: 3 inches or 1 hex of a marker, or inside terrain, if left out.',
    }),
    points: whole({ min: 1, default: 1, help: 'What it scores each time.' }),
    for: text({ help: 'The only side that it scores for. The other can still deny it.' }),
  });
  const scoring = {
    objectives: oneOf(['each-turn', 'at-end'], {
      default: 'each-turn',
      help: 'As each turn ends, or only after the last.',
    }),
    'from-turn': whole({ min: 1, max: 100, default: 1, help: 'The first turn whose end scores objectives.' }),
    'per-unit-destroyed': whole({ default: 1, help: 'Points for each enemy unit that has died or fled.' }),
  };
  return record({
    name: text(),
    turns: whole({ min: 1, max: 100, default: DEFAULT_TURNS, help: 'A round is a turn.' }),
    deployment: keyed(list(point, { min: 1, max: 1000 }), {
      help: 'The outline of each side\'s zone, or its hexes. Units with no "at" are placed in it.',
    }),
    objectives: list(objective, { default: [], max: 100 }),
    scoring: record(scoring, { default: {} }),
    scored: keyed(whole({ max: 100_000_000 }), {
      help: 'Points for objectives so far, in a game that is under way. The zones then no longer apply.',
    }),
  });
}

/** Whether objectives are scored as this turn ends. */
export function scoresAfter({ turns, scoring }: Mission, turn: number): boolean {
  return scoring.objectives === 'at-end' ? turn === turns : turn >= scoring['from-turn'] && turn <= turns;
}
