import { DEFAULT_TURNS, scoresAfter } from '../../engine/scenario/mission.ts';
import type { Scenario } from '../../engine/scenario/scenario.ts';
import { WEIGHTS } from '../weights.ts';

/** What there is still to play for in some turn, in the mission's points. */
export interface Stakes {
  /** What a whole side's units are worth for all that they might yet do: during the turn, and as it ends. */
  readonly army: number;
  readonly left: number;
  /** The points for destroying a unit. */
  readonly bounty: number;
  readonly turnsLeft: number;
  /** How often objectives are scored: as this turn ends, and after that. */
  readonly now: number;
  readonly later: number;
  /** All that the objectives have yet to give. */
  readonly unscored: number;
  /** For each number of turns from now, what an objective is good for if it is reached then. Later scorings are less sure. */
  readonly arriving: readonly number[];
}

export function stakesIn({ mission, units }: Scenario, turn: number): Stakes {
  const turnsLeft = Math.max(0, (mission?.turns ?? DEFAULT_TURNS) - turn);
  const scorings = Array.from({ length: turnsLeft + 1 }, (_, ahead) =>
    Number(mission !== undefined && scoresAfter(mission, turn + ahead)),
  );
  const from = (ahead: number) => scorings.slice(Math.max(1, ahead)).reduce((a, b) => a + b, 0);
  const [now, later] = [scorings[0]!, from(1)];
  const bounty = mission?.scoring['per-unit-destroyed'] ?? 0;
  const objectives = (mission?.objectives ?? []).reduce((sum, { points }) => sum + points, 0);
  const bounties = (Math.max(1, bounty) * units.length) / 2;
  const left = WEIGHTS.army * (objectives * later + bounties * Math.min(1, turnsLeft / 3));
  const army = left + WEIGHTS.army * ((objectives * now) / 4 + bounties / 10);
  const arriving = scorings.map((_, ahead) => (ahead === 0 ? now : 0) + WEIGHTS.heading * from(ahead));
  return { army, left, bounty, turnsLeft, now, later, unscored: objectives * (now + later), arriving };
}
