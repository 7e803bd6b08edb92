import { sidesOf } from '../../engine/scenario/scenario.ts';
import type { Board, Piece } from '../evaluation/game-facts.ts';
import { stakesIn } from '../evaluation/stakes.ts';
import { type Block, blockOf, shareOf } from '../forecast/blocks.ts';
import { Forecast } from '../forecast/forecast.ts';
import { Ground } from '../forecast/ground.ts';
import type { Intent } from '../forecast/intents.ts';
import { goalOf, Sketch, type Terms } from '../forecast/sketch.ts';
import type { View } from '../situation.ts';
import { WEIGHTS, type Weights, weightsAt } from '../weights.ts';
import { breadthAt } from '../work.ts';
import type { Decision } from './decision.ts';

/** What a point counts for once the game is as good as won or lost, against one that decides it. */
const REGARDLESS = 0.08;
/** What a game that is over counts for, against an ending that is only foreseen. A forecast misses the rarer upsets. */
const CERTAIN = 1.25;
const TRIALS_OF_NOW = 4;
/** So few trials may well show a game as settled that is not. */
const LEAST_SLOPE = 0.45;
/** A forecast's work grows as the square of its units, so past this many there are fewer forecasts. */
const MOST_IN_FULL = 18;

/** Judges positions for one side in one decision, by the chance of winning that forecasts from them show. */
export class Forecaster<World> {
  readonly decision: Decision<World>;
  readonly side: string;
  readonly turn: number;
  /** The position as it stands. */
  readonly sketch: Sketch;
  readonly weights: Weights;
  /** How many times more work a forecast is than in a battle of the usual size. */
  readonly #cost: number;
  readonly #findsWays: boolean;
  readonly #terms: Terms;
  readonly #ground: Ground<World>;
  readonly #blocks = new Map<Piece, Block>();
  /** The side's lead, but for the bounties on units that are still on the table. */
  readonly #lead: number;
  /** A lead of this many points is likely to be kept. */
  readonly #spread: number;
  #slope: number | undefined;

  constructor(view: View<World>, decision: Decision<World>, strength: number, changes?: Partial<Weights>) {
    const [{ world, scored, side }, { ruleset, scenario }] = [view, view.setting];
    const [{ facts, board }, turn] = [decision, ruleset.snapshot(world).turn.number];
    const size = Math.max(1, board.filter(({ standing }) => standing.strength > 0).length / MOST_IN_FULL);
    this.#cost = size * size;
    this.#findsWays = breadthAt(strength).findsWays;
    const weights = (this.weights = { ...weightsAt(Math.max(1, strength / this.#cost)), ...changes });
    const now = stakesIn(scenario, turn);
    const stakes = Array.from({ length: 1 + Math.min(1, now.turnsLeft) }, (_, ahead) =>
      stakesIn(scenario, turn + ahead),
    );
    const holders = facts.duels.kinds.map((kind) => !facts.duels.unheld.has(kind));
    const goals = facts.sites.map((site) => goalOf(site, side));
    [this.decision, this.side, this.turn] = [decision, side, turn];
    const { apart, worth, crowd } = facts;
    const spend = (milliseconds: number) => decision.spend(milliseconds);
    this.#terms = { apart, table: scenario.table?.size, goals, stakes, worth, holders, crowd, weights, spend };
    this.#ground = new Ground(facts, world, board, this.#findsWays);
    this.sketch = this.sketchOf(board, this.#ground);
    const banked = new Map(Object.entries(scored));
    const theirs = Math.max(0, ...sidesOf(scenario).map((each) => (each === side ? 0 : (banked.get(each) ?? 0))));
    const more = this.sketch.blocks.reduce((sum, { sign }) => sum + sign, 0);
    this.#lead = (banked.get(side) ?? 0) - theirs - now.bounty * more + weights.edge * now.left;
    this.#spread = 0.5 + WEIGHTS.doubtful * now.army;
  }

  /** How many forecasts to make where so many are usual: an even number, and fewer or none in a great battle. */
  trials(usual: number): number {
    return 2 * Math.round(usual / (2 * this.#cost));
  }

  groundIn(world: World, board: Board): Ground<World> {
    return new Ground(this.decision.facts, world, board, this.#findsWays, this.#ground);
  }

  sketchOf(board: Board, ground: Ground<World>): Sketch {
    const fresh: Block[] = [];
    const blocks = board.map((piece) => {
      if (!this.#blocks.has(piece))
        this.#blocks.set(piece, fresh[fresh.push(blockOf(this.decision.facts, this.side, piece)) - 1]!);
      return this.#blocks.get(piece)!;
    });
    const sketch = new Sketch(this.#terms, ground as Ground, blocks);
    for (const block of fresh) sketch.post(block);
    return sketch;
  }

  #priceOf({ unit, standing }: Piece): number {
    const { sketch } = this;
    if (standing.strength <= 0) return 0;
    return shareOf(standing) * sketch.priceOf(sketch.blocks[unit]!) + WEIGHTS.finishing * sketch.stakes.bounty;
  }

  /** What the last side on the table is counted as keeping. A win is no worse for what it has cost. */
  #unharmed(sign: number): number {
    const { ours, theirs } = this.sketch;
    return sign * (sign > 0 ? ours : theirs).reduce((sum, { piece }) => sum + this.#priceOf(piece), 0);
  }

  /** What the units are worth, at the prices that they have now. */
  forcesOn(board: Board): number {
    let [ours, theirs] = [0, 0];
    for (const piece of board) {
      if (piece.side === this.side) ours += this.#priceOf(piece);
      else theirs += this.#priceOf(piece);
    }
    const winner = Math.sign(ours) - Math.sign(theirs);
    return winner === 0 ? ours - theirs : this.#unharmed(winner);
  }

  /** What the two sides have left to spend is worth, while they have units to spend it on. */
  stockIn(world: World): number {
    const [{ ruleset, scenario }, { ours, theirs, stakes }] = [this.decision.facts.setting, this.sketch];
    const price = (WEIGHTS.stock * (stakes.army + stakes.bounty * ours.length) * 2) / scenario.units.length;
    const waiting = Math.min(1, [...ours, ...theirs].filter(({ ready }) => ready).length / 6);
    return (
      sidesOf(scenario).reduce(
        (sum, side) => sum + (side === this.side ? 1 : -1) * ruleset.battle.stock(world, side),
        0,
      ) *
      price *
      waiting
    );
  }

  #play(sketch: Sketch, trial: number, next: number, intent?: Intent): { lead: number; gamble: number } {
    const { spent } = this.#ground;
    const { points, gamble, wipeOut, activations } = new Forecast(sketch, trial, next, intent);
    this.decision.spend(activations * (0.001 + 0.0002 * sketch.blocks.length) + this.#ground.spent - spent);
    const { winner, stakes } = sketch;
    // A game that is over gives all that any other could, so a win is never put off for a cheaper or a richer one.
    const lead = this.#lead + (winner === 0 ? points : this.#unharmed(winner) + winner * stakes.unscored);
    // The last side on the table wins, however far behind it was.
    return { lead: lead + wipeOut * (this.#spread + Math.max(0, -Math.sign(wipeOut) * lead)), gamble };
  }

  /** How much a point is worth to the chance of winning, as the game stands. */
  #slopeNow(): number {
    let sum = 0;
    for (let trial = 0; trial < TRIALS_OF_NOW; trial++) {
      const share = this.#play(this.sketch, trial, 1).lead / this.#spread;
      const square = 1 + share * share;
      sum += 1 / (square * Math.sqrt(square));
    }
    return Math.max(LEAST_SLOPE, sum / TRIALS_OF_NOW + REGARDLESS);
  }

  /**
   * One forecast's worth, in points. A lead counts for less the more it passes what is needed, so a side that is ahead
   * shuns risks and one that is behind takes them. The luck of the forecast's dice is taken off, which leaves the mean as it is.
   */
  trial(sketch: Sketch, trial: number, next: number, intent?: Intent): number {
    const { lead, gamble } = this.#play(sketch, trial, next, intent);
    const share = lead / this.#spread;
    const worth = (sketch.isContested ? 1 : CERTAIN) * (lead / Math.sqrt(1 + share * share) + REGARDLESS * lead);
    return worth / (this.#slope ??= this.#slopeNow()) - gamble;
  }
}
