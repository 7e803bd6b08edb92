import { Budget } from '../../dice/budget.ts';
import type { Board, GameFacts } from '../evaluation/game-facts.ts';
import { MILLISECOND } from '../work.ts';

const SIGHTS = { clear: 1, partial: 2, blocked: 3 };
export const { clear: CLEAR, partial: PARTIAL, blocked: BLOCKED } = SIGHTS;

/** Further apart than this, or with more pairs of models than this, two units are measured as circles. */
const [FAR, MOST_PAIRS] = [30, 150];
const [SIGHT_WORK, WAY_WORK] = [0.03, 0.3];
/** A search for a way that takes more work than this is given up. */
const HARDEST_WAY = 1.5 * MILLISECOND;

/** The game's own gaps, lines of sight and ways through between the units of one position. Each is asked for when it is first needed. */
export class Ground<World = unknown> {
  /** The milliseconds of work in what the game has been asked. */
  spent = 0;
  /** Whether charges are checked. */
  readonly #findsWays: boolean;
  readonly #facts: GameFacts<World>;
  readonly #world: World;
  readonly #board: Board;
  readonly #before: Ground<World> | undefined;
  readonly #depths: Float64Array;
  readonly #sights: Uint8Array;
  readonly #ways = new Map<number, boolean | undefined>();

  /** What holds `before` is kept for the units that have not moved. */
  constructor(facts: GameFacts<World>, world: World, board: Board, findsWays: boolean, before?: Ground<World>) {
    this.#findsWays = findsWays;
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
    (this.#before ?? this).spent += SIGHT_WORK;
    return SIGHTS[this.#facts.setting.ruleset.battle.sight(this.#world, a, b)];
  }

  /** Whether one unit has a way to close with another; nothing, if that is not known. */
  canClose(a: number, b: number): boolean | undefined {
    if (!this.#findsWays) return undefined;
    const key = a * this.#board.length + b;
    if (!this.#ways.has(key)) this.#ways.set(key, this.#findWay(a, b));
    return this.#ways.get(key);
  }

  #findWay(a: number, b: number): boolean | undefined {
    const [keeper, pairs] = [this.#keeperOf(a, b), this.#board[a]!.models * this.#board[b]!.models];
    if (keeper !== this) return keeper.canClose(a, b);
    if (pairs === 0 || pairs > MOST_PAIRS) return undefined;
    const [{ battle }, budget] = [this.#facts.setting.ruleset, new Budget()];
    const isOpen = budget.allow(HARDEST_WAY, () => battle.canClose(this.#world, a, b));
    (this.#before ?? this).spent += WAY_WORK + budget.spent / MILLISECOND;
    return isOpen;
  }
}
