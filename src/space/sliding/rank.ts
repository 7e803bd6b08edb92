import { spendInForce } from '../../dice/budget.ts';
import { TOLERANCE } from '../point.ts';
import type { Box } from '../shape.ts';
import type { Body } from './body.ts';

/** Up to this many bases, measuring to each is quicker than putting them in order. */
export const FEW = 24;

/** Bases in order along the table's width or its depth, whichever they are spread over more. Some may be missing. */
export class Rank {
  readonly #isAcross: boolean;
  readonly #widest: number;
  /** For each base in order: its number among those given, its place along the rank, and its place out from it. */
  readonly #numbers: readonly number[];
  readonly #along: Float64Array;
  readonly #out: Float64Array;

  constructor(bodies: readonly (Body | undefined)[]) {
    spendInForce(50 + 6 * bodies.length);
    const [xs, ys, numbers] = [new Float64Array(bodies.length), new Float64Array(bodies.length), [] as number[]];
    let [left, right, low, high, widest] = [Infinity, -Infinity, Infinity, -Infinity, 0];
    for (let number = 0; number < bodies.length; number++) {
      const body = bodies[number];
      if (!body) continue;
      numbers.push(number);
      left = Math.min(left, (xs[number] = body.x));
      right = Math.max(right, body.x);
      low = Math.min(low, (ys[number] = body.y));
      high = Math.max(high, body.y);
      widest = Math.max(widest, body.radius);
    }
    this.#isAcross = right - left >= high - low;
    this.#widest = widest;
    const [along, out] = this.#isAcross ? [xs, ys] : [ys, xs];
    this.#numbers = numbers.sort((a, b) => (along[a]! < along[b]! ? -1 : along[a]! > along[b]! ? 1 : 0));
    this.#along = new Float64Array(numbers.length);
    this.#out = new Float64Array(numbers.length);
    for (let at = 0; at < numbers.length; at++) {
      this.#along[at] = along[numbers[at]!]!;
      this.#out[at] = out[numbers[at]!]!;
    }
  }

  /** Offers the number of each base that may be within `inches` of a box, until one is taken. */
  some(box: Box, inches: number, take: (number: number) => boolean): boolean {
    const [isAcross, along, out] = [this.#isAcross, this.#along, this.#out];
    const reach = this.#widest + inches + 2 * TOLERANCE;
    const start = isAcross ? box.minX : box.minY;
    const end = isAcross ? box.maxX : box.maxY;
    const least = isAcross ? box.minY : box.minX;
    const most = isAcross ? box.maxY : box.maxX;
    const first = this.#before(start - reach);
    let isTaken = false;
    let at = first;
    for (; !isTaken && at < along.length && along[at]! <= end + reach; at++) {
      const aside = out[at]! < least ? least - out[at]! : out[at]! > most ? out[at]! - most : 0;
      const beyond = along[at]! < start ? start - along[at]! : along[at]! > end ? along[at]! - end : 0;
      isTaken = aside * aside + beyond * beyond <= reach * reach && take(this.#numbers[at]!);
    }
    spendInForce(8 + (at - first) / 3);
    return isTaken;
  }

  /** The numbers of a few that stand about as far along as a base does. */
  abreastOf({ x, y }: Body): number[] {
    const place = this.#before(this.#isAcross ? x : y);
    return this.#numbers.slice(Math.max(0, place - 2), place + 2);
  }

  /** The numbers of all those that pass a test, lowest first. */
  filter(box: Box, inches: number, test: (number: number) => boolean): number[] {
    const found: number[] = [];
    this.some(box, inches, (number) => test(number) && !found.push(number));
    spendInForce(4 * found.length);
    return found.length > 1 ? found.sort((a, b) => a - b) : found;
  }

  /** How many stand before a place. */
  #before(place: number): number {
    const along = this.#along;
    let low = 0;
    for (let high = along.length; low < high;) {
      const middle = (low + high) >> 1;
      if (along[middle]! < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}

/** The box of the least circle that holds a base. */
export const boxOf = ({ x, y, radius }: Body): Box => ({
  minX: x - radius,
  minY: y - radius,
  maxX: x + radius,
  maxY: y + radius,
});
