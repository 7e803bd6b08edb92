import { spendInForce } from '../../dice/budget.ts';
import { type Box, boxesApart } from '../shape.ts';
import type { Body } from './body.ts';
import { boxOf, Rank } from './rank.ts';

/** Past this many moves, it is quicker to put all the bases in order again than to look at each that has moved. */
const MOST_MOVED = 150;

/** Finds bases among thousands that move one at a time: by where they once stood, and by a list of those that have moved. */
export class Whereabouts {
  readonly #rank: Rank;
  readonly #moved: readonly number[];

  constructor(rank: Rank, moved: readonly number[] = []) {
    this.#rank = rank;
    this.#moved = moved;
  }

  /** Once the bases with these numbers have moved; or nothing, if it is time to start afresh. */
  after(numbers: readonly number[]): Whereabouts | undefined {
    const moved = this.#moved.concat(numbers);
    return moved.length > MOST_MOVED ? undefined : new Whereabouts(this.#rank, moved);
  }

  /** Those of the bases, as they now stand, that may be within `inches` of a box; in their order. */
  near<B extends Body>(bodies: readonly (B | undefined)[], box: Box, inches: number): B[] {
    const isNear = (at: number) => bodies[at] !== undefined && !boxesApart(boxOf(bodies[at]), box, inches);
    spendInForce(20 + this.#moved.length);
    const [stayed, moved] = [this.#rank.filter(box, inches, isNear), this.#moved.filter(isNear)];
    spendInForce(moved.length > 0 ? 10 * (stayed.length + moved.length) : 0);
    const numbers = moved.length > 0 ? [...new Set([...stayed, ...moved])].sort((a, b) => a - b) : stayed;
    return numbers.map((at) => bodies[at]!);
  }
}
