import { DEFAULT_TURNS, scoresAfter } from '../../engine/scenario/mission.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';

/** A side's units, against the points still to be won. It was settled by self-play. */
const ARMY = 1.8;

/** What there is still to play for in some turn, in the mission's points. */
export interface Stakes {
  /** What a whole side's units are worth, for all that they might yet do. */
  readonly army: number;
  /** The points for destroying a unit. */
  readonly bounty: number;
  readonly turnsLeft: number;
  /** How often objectives are scored: as this turn ends, and after that. */
  readonly scorings: { readonly now: number; readonly later: number };
}

export function stakesIn({ mission, units }: Scenario, turn: number): Stakes {
  const turnsLeft = Math.max(0, (mission?.turns ?? DEFAULT_TURNS) - turn);
  const scores = (when: number) => mission !== undefined && scoresAfter(mission, when);
  const now = Number(scores(turn));
  const later = Array.from({ length: turnsLeft }, (_, ahead) => turn + ahead + 1).filter(scores).length;
  const bounty = mission?.scoring['per-unit-destroyed'] ?? 0;
  const objectives = (mission?.objectives ?? []).reduce((sum, { points }) => sum + points, 0);
  const bounties = (Math.max(1, bounty) * units.length) / 2;
  const army = ARMY * (objectives * (later + now / 4) + bounties * Math.min(1, 0.1 + turnsLeft / 3));
  return { army, bounty, turnsLeft, scorings: { now, later } };
}
