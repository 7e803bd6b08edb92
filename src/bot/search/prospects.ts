import type { Board, Piece } from '../evaluation/game-facts.ts';
import { evenly } from '../evaluation/results.ts';
import type { Ground } from '../forecast/ground.ts';
import type { Sketch } from '../forecast/sketch.ts';
import type { Outlook } from '../look-ahead.ts';
import { fewOf } from './decision.ts';
import type { Forecaster } from './forecaster.ts';

const BOARDS = 16;
/** An order in which any first few of the boards are well spread, and two in which they are unrelated to that. */
const SPREAD = [7, 8, 3, 12, 1, 14, 5, 10, 0, 15, 6, 9, 2, 13, 4, 11];
const SHUFFLES = [5, 3];

/** A unit as one ending leaves it, changed as a later action would change it after another. */
function changed(own: Piece, from: Piece, to: Piece): Piece {
  if (to === from || own.standing.strength <= 0) return own;
  if (own === from) return to;
  const shifted = (key: 'strength' | 'fitness') =>
    Math.min(1, Math.max(0, own.standing[key] + to.standing[key] - from.standing[key]));
  const strength =
    to.standing.strength > 0 || own.standing.strength <= from.standing.strength ? shifted('strength') : 0;
  return { ...to, standing: { ...to.standing, strength: strength < 1e-6 ? 0 : strength, fitness: shifted('fitness') } };
}

/** Where one or more actions lead, by their odds: some boards that are all as likely. */
export class Prospect<World> {
  /** The likeliest ending. */
  readonly world: World;
  readonly board: Board;
  /** The mean worth of the units and of what the sides have to spend, which the boards only come near. */
  readonly forces: number;
  readonly #forecaster: Forecaster<World>;
  readonly #boards: readonly Board[];
  readonly #ground: Ground<World>;
  readonly #sketches = new Map<Board, Sketch>();
  readonly #depth: number;

  /** The `actor` is counted as having acted. With `earlier`, the outlook is of an action that follows its likeliest ending. */
  constructor(forecaster: Forecaster<World>, { endings }: Outlook<World>, actor?: number, earlier?: Prospect<World>) {
    const { decision } = (this.#forecaster = forecaster);
    const from = earlier?.board ?? decision.board;
    const ends = fewOf(endings).map(({ world, chance }) => {
      const board = decision.boardIn(world, actor, from);
      return { world, board, chance, forces: forecaster.forcesOn(board) + forecaster.stockIn(world) };
    });
    const sum = (figure: (end: (typeof ends)[number]) => number) =>
      ends.reduce((total, end) => total + end.chance * figure(end), 0);
    const mean = sum(({ forces }) => forces) / sum(() => 1);
    const spread = evenly(
      ends.toSorted((a, b) => a.forces - b.forces),
      BOARDS,
    ).map(({ board }) => board);
    [this.world, this.board] = [ends[0]!.world, ends[0]!.board];
    this.#ground = forecaster.groundIn(this.world, this.board);
    this.#depth = earlier ? earlier.#depth + 1 : 0;
    if (!earlier) {
      [this.#boards, this.forces] = [SPREAD.map((place) => spread[place]!), mean];
      return;
    }
    const later = (index: number) => spread[SPREAD[(index * SHUFFLES[earlier.#depth % 2]! + 2) % BOARDS]!]!;
    this.#boards = earlier.#boards.map((board, index) =>
      board === from
        ? later(index)
        : board[actor!]!.standing.strength <= 0
          ? board
          : board.map((own, unit) => changed(own, from[unit]!, later(index)[unit]!)),
    );
    // What the earlier action had destroyed already is not destroyed again.
    const overlap = this.#boards.reduce((total, board, index) => {
      const [both, first, second] = [board, earlier.#boards[index]!, later(index)].map((each) =>
        forecaster.forcesOn(each),
      );
      return total + (first! + second! - forecaster.forcesOn(from) - both!) / BOARDS;
    }, 0);
    this.forces = earlier.forces + mean - forecaster.forcesOn(from) - forecaster.stockIn(earlier.world) - overlap;
  }

  /** The chance that no enemy is left. */
  get won(): number {
    const isWon = (board: Board) =>
      board.every(({ side, standing }) => side === this.#forecaster.side || standing.strength <= 0);
    return this.#boards.filter(isWon).length / BOARDS;
  }

  sketchOf(board = this.board): Sketch {
    if (!this.#sketches.has(board)) this.#sketches.set(board, this.#forecaster.sketchOf(board, this.#ground));
    return this.#sketches.get(board)!;
  }

  /** One forecast from one of its boards, with the luck of that board taken off. */
  trial(index: number, next: number): number {
    const board = this.#boards[index % BOARDS]!;
    return (
      this.#forecaster.trial(this.sketchOf(board), index, next) +
      this.#forecaster.weights.luck * (this.forces - this.#forecaster.forcesOn(board))
    );
  }
}
