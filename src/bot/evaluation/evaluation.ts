import type { Threat } from '../../engine/ruleset.ts';
import { dot, heading, minus } from '../../space/point.ts';
import type { Board, GameFacts, Piece } from './game-facts.ts';
import { foughtOut } from './pending-fights.ts';
import { type Stakes, stakesIn } from './stakes.ts';
import { conditionOf } from './standings.ts';

/** How much each consideration weighs. These were settled by self-play. */
const WEIGHTS = {
  /** An attack that a unit is placed to make this turn, and next turn. */
  now: 0.45,
  next: 0.25,
  /** The enemy's attacks, against a side's own. */
  fear: 1,
  /** Shots at a unit in cover, and attacks from behind. */
  cover: 0.7,
  rear: 1.25,
  /** A model that could yet reach an objective this turn, against one that is there. */
  claim: 0.4,
  /** Objectives in turns to come, and the share of an average unit that half wins an empty one. */
  future: 0.8,
  crowd: 0.35,
  /** A unit that is at an objective already, against one that is nearly there. */
  possession: 1.5,
};

/** A position's worth to one side, in the mission's points. The parts add up. */
export interface Appraisal {
  readonly forces: number;
  readonly objectives: readonly number[];
  /** What its units are placed to do to the enemy, and, as a negative figure, the enemy to them. */
  readonly menace: number;
  readonly danger: number;
}

export const totalOf = ({ forces, objectives, menace, danger }: Appraisal): number =>
  objectives.reduce((a, b) => a + b, forces + menace + danger);

/** Damage, less what is likely to be wasted on a unit with only so much left. */
const upTo = (left: number, damage: number) => (left * damage) / Math.sqrt(left * left + damage * damage + 1e-12);

const isBehind = ({ middle }: Piece, { middle: from, standing: { facing } }: Piece) =>
  facing !== undefined && dot(minus(middle, from), heading(facing)) < 0;

/** Judges positions for one side in one turn. It knows units only by their standings and their duels. */
export class Evaluation<World> {
  readonly facts: GameFacts<World>;
  readonly side: string;
  /** What a whole side's units are worth, for all that they might yet do. */
  readonly army: number;
  readonly #bounty: number;
  readonly #turnsLeft: number;
  readonly #scorings: Stakes['scorings'];
  /** What it is worth to be the last side on the table, which wins whatever the score. */
  readonly #wholeGame: number;

  constructor(facts: GameFacts<World>, side: string, turn: number) {
    const { scenario } = facts.setting;
    const { army, bounty, turnsLeft, scorings } = stakesIn(scenario, turn);
    [this.facts, this.side, this.army, this.#wholeGame] = [facts, side, army, stakesIn(scenario, 1).army];
    [this.#bounty, this.#turnsLeft, this.#scorings] = [bounty, turnsLeft, scorings];
  }

  /** The points at stake in a whole unit. */
  priceOf({ unit }: Piece): number {
    return this.army * this.facts.worth[unit]! + this.#bounty;
  }

  #worthOf({ unit, standing, survival }: Piece): number {
    if (standing.strength <= 0) return 0;
    // In the last turn a unit's bounty is safe unless a combat destroys it.
    const kept = this.#turnsLeft > 0 ? 0.5 + standing.strength / 2 : 0.85 * survival + 0.15 * standing.strength;
    return this.army * this.facts.worth[unit]! * conditionOf(standing) + this.#bounty * kept;
  }

  /** What one attack of `a` would gain, less what it would cost, if it reached. */
  gainOf(a: Piece, b: Piece, threat: Threat): number {
    const [{ harm, cost }, { times = 1 }] = [this.facts.duels.between(a.unit, b.unit, threat), threat];
    const edge = (threat.ranged && b.standing.cover ? WEIGHTS.cover : 1) * (isBehind(a, b) ? WEIGHTS.rear : 1);
    const dealt = upTo(b.standing.strength, harm * times * edge * this.facts.vigourOf(a));
    return dealt * this.priceOf(b) - upTo(a.standing.strength, cost * this.facts.vigourOf(b)) * this.priceOf(a);
  }

  /** The best attack that a unit is placed to make. One that is out of reach counts for less, the further it is. */
  #menaceOf(a: Piece, board: Board): number {
    const { threats, engaged, pace, ready } = a.standing;
    if (!ready && this.#turnsLeft === 0) return 0;
    let best = engaged.length > 0 ? -Infinity : 0;
    for (const b of board) {
      if (b.side === a.side || b.standing.strength <= 0 || (engaged.length > 0 && !engaged.includes(b.unit))) continue;
      const gap = this.facts.gap(a, b);
      for (const threat of threats) {
        const moves = (gap - threat.reach) / Math.max(1, pace);
        if (moves > this.#turnsLeft || (threat.ranged && engaged.length + b.standing.engaged.length > 0)) continue;
        const likely = moves > 0 ? 0.5 / (1 + 2 * moves) : 1 - (0.15 * gap) / Math.max(1, threat.reach);
        best = Math.max(best, likely * this.gainOf(a, b, threat));
      }
    }
    return best === -Infinity ? 0 : best * (ready ? WEIGHTS.now : WEIGHTS.next);
  }

  /** Each objective's worth: who would score it as this turn ends, and who is placed to in the turns after. */
  #objectives(board: Board): number[] {
    const { sites } = this.facts;
    const tallies = sites.map(() => ({ now: [0, 0], later: [0, 0] }));
    for (const { side, standing, models, there, away } of board) {
      const { pace, ready, holds, fitness, engaged } = standing;
      if (models === 0) continue;
      const [camp, mobile] = [side === this.side ? 0 : 1, engaged.length === 0 && holds];
      const moves = away.map((distance) => distance / Math.max(1, pace * (0.4 + 0.6 * fitness)));
      const pulls = moves.map((each) => (each > this.#turnsLeft + (ready ? 1 : 0) ? 0 : 1 / ((1 + each) * (1 + each))));
      // A unit can only be in one place, so its pull goes mostly to the objective that it is nearest.
      const [most, sum] = [Math.max(...pulls), pulls.reduce((total, pull) => total + pull * pull, 0)];
      const posted = there.some((count) => count > 0);
      tallies.forEach(({ now, later }, site) => {
        const share = sum > 0 ? (pulls[site]! * pulls[site]!) / sum : 0;
        const could = ready && mobile && !posted && moves[site]! <= 1 ? WEIGHTS.claim * share * models : 0;
        now[camp]! += holds ? there[site]! + could : 0;
        later[camp]! += models * (0.3 + 0.7 * fitness) * most * share * (there[site]! > 0 ? WEIGHTS.possession : 1);
      });
    }
    return tallies.map(({ now, later }, site) => {
      const { points, for: only } = sites[site]!.objective;
      const lead = now[0]! - now[1]!;
      const held = lead / (Math.abs(lead) + 0.25 + (now[0]! + now[1]!) / 20);
      const hoped = (later[0]! - later[1]!) / (later[0]! + later[1]! + WEIGHTS.crowd * this.facts.crowd);
      const counted = (grip: number) => (only === undefined ? grip : (grip + (only === this.side ? 1 : -1)) / 2);
      return points * (this.#scorings.now * counted(held) + WEIGHTS.future * this.#scorings.later * counted(hoped));
    });
  }

  /** By the chance that each side is left with nothing. */
  #wipeOuts(board: Board): number {
    let [ours, theirs] = [1, 1];
    for (const { side, standing, survival } of board) {
      if (standing.strength <= 0) continue;
      if (side === this.side) ours *= 1 - survival;
      else theirs *= 1 - survival;
    }
    return this.#wholeGame * (theirs - ours);
  }

  appraise(now: Board): Appraisal {
    const board = foughtOut(this.facts, now);
    let [forces, menace, danger] = [0, 0, 0];
    for (const piece of board) {
      if (piece.standing.strength <= 0) continue;
      const [worth, threat] = [this.#worthOf(piece), this.#menaceOf(piece, board)];
      if (piece.side === this.side) [forces, menace] = [forces + worth, menace + threat];
      else [forces, danger] = [forces - worth, danger - WEIGHTS.fear * threat];
    }
    forces += this.#wipeOuts(board);
    return { forces, objectives: this.#objectives(board), menace, danger };
  }
}
