import type { Board, GameFacts } from '../evaluation/game-facts.ts';

const SIGHTS = { clear: 1, partial: 2, blocked: 3 };
export const { clear: CLEAR, partial: PARTIAL, blocked: BLOCKED } = SIGHTS;

/** Further apart than this, or with more pairs of models than this, two units are measured as circles. */
const [FAR, MOST_PAIRS] = [30, 150];

/** The game's own gaps and lines of sight between the units of one position. Each is asked for when it is first needed. */
export class Ground<World = unknown> {
  /** How many times the game has been asked. */
  asked = 0;
  readonly #facts: GameFacts<World>;
  readonly #world: World;
  readonly #board: Board;
  readonly #before: Ground<World> | undefined;
  readonly #depths: Float64Array;
  readonly #sights: Uint8Array;

  /** What holds `before` is kept for the units that have not moved. */
  constructor(facts: GameFacts<World>, world: World, board: Board, before?: Ground<World>) {
    [this.#facts, this.#world, this.#board, this.#before] = [facts, world, board, before];
    this.#depths = new Float64Array(board.length * board.length).fill(NaN);
    this.#sights = new Uint8Array(board.length * board.length);
  }

  /** The ground that knows of two units: an earlier one, unless either has moved since. */
  #keeperOf(a: number, b: number): Ground<World> {
    const [now, before] = [this.#board, this.#before];
    if (!before) return this;
    const stays = (unit: number) =>
      now[unit]!.models === 0 ||
      (this.#facts.apart(now[unit]!.middle, before.#board[unit]!.middle) < 0.5 &&
        now[unit]!.standing.facing === before.#board[unit]!.standing.facing);
    return stays(a) && stays(b) ? before : this;
  }

  /** How much less the gap between two units is than the distance between their middles. */
  depth(a: number, b: number): number {
    const depth = this.#depths[a * this.#board.length + b]!;
    return depth === depth ? depth : this.#measure(a, b);
  }

  #measure(a: number, b: number): number {
    const [facts, { length }, own, other] = [this.#facts, this.#board, this.#board[a]!, this.#board[b]!];
    const [keeper, apart, pairs] = [
      this.#keeperOf(a, b),
      facts.apart(own.middle, other.middle),
      own.models * other.models,
    ];
    let depth = own.spread + other.spread;
    if (keeper !== this) depth = keeper.depth(a, b);
    else if (apart < FAR && pairs > 0 && pairs <= MOST_PAIRS)
      depth = apart - facts.setting.ruleset.battle.gap(this.#world, a, b);
    return (this.#depths[a * length + b] = this.#depths[b * length + a] = depth);
  }

  sight(a: number, b: number): number {
    return (this.#sights[a * this.#board.length + b] ||= this.#look(a, b));
  }

  #look(a: number, b: number): number {
    const [keeper, pairs] = [this.#keeperOf(a, b), this.#board[a]!.models * this.#board[b]!.models];
    if (keeper !== this) return keeper.sight(a, b);
    if (pairs === 0 || pairs > MOST_PAIRS) return CLEAR;
    this.asked++;
    return SIGHTS[this.#facts.setting.ruleset.battle.sight(this.#world, a, b)];
  }
}
