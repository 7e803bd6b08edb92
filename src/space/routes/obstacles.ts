import { spendInForce } from '../../dice/budget.ts';
import { breaks, type Limit } from '../course.ts';
import { trail } from '../geometry/trail.ts';
import { between, distance, type Point, TOLERANCE } from '../point.ts';
import { ShapeIndex } from '../shape-index.ts';
import type { Box, Shape } from '../shape.ts';

/** Among many obstacles a leg is looked along so many inches at a time, as it is usually stopped early. */
const STRETCH = 2.5;
const [MANY, MOST_STRETCHES] = [64, 16];

/** One straight leg of a body, which tells most things that are clear of it by their boxes alone. */
class Leg {
  readonly #body: Shape;
  readonly #from: Point;
  readonly #to: Point;
  /** A unit vector square to the leg, and how far the body reaches along it. */
  readonly #acrossX: number;
  readonly #acrossY: number;
  readonly #reach: number;
  #ground: Shape | undefined;

  constructor(body: Shape, from: Point, to: Point) {
    const inches = distance(from, to);
    const x = inches > 0 ? (from[1] - to[1]) / inches : 1;
    const y = inches > 0 ? (to[0] - from[0]) / inches : 0;
    let reach = 0;
    for (const corner of body.corners) reach = Math.max(reach, corner[0] * x + corner[1] * y);
    this.#body = body;
    this.#from = from;
    this.#to = to;
    this.#acrossX = x;
    this.#acrossY = y;
    this.#reach = reach + body.radius;
  }

  breaks(limit: Limit): boolean {
    const { minX, minY, maxX, maxY } = limit.shape;
    const x = this.#acrossX;
    const y = this.#acrossY;
    const aside = Math.abs(((minX + maxX) / 2 - this.#from[0]) * x + ((minY + maxY) / 2 - this.#from[1]) * y);
    const clear = aside - this.#reach - ((maxX - minX) * Math.abs(x) + (maxY - minY) * Math.abs(y)) / 2;
    if (clear > (limit.berth > 0 ? limit.berth + TOLERANCE : -TOLERANCE / 4)) return false;
    return breaks((this.#ground ??= trail(this.#body, this.#from, this.#to)), limit);
  }

  /** The box of the ground that it covers between two shares of its length. */
  box(start: number, end: number): Box {
    const a = between(this.#from, this.#to, start);
    const b = between(this.#from, this.#to, end);
    const { maxX: x, maxY: y } = this.#body;
    return {
      minX: Math.min(a[0], b[0]) - x,
      minY: Math.min(a[1], b[1]) - y,
      maxX: Math.max(a[0], b[0]) + x,
      maxY: Math.max(a[1], b[1]) + y,
    };
  }
}

/** The limits on one body's way, and which of them a straight leg breaks. */
export class Obstacles {
  readonly body: Shape;
  readonly limits: readonly Limit[];
  readonly #index: ShapeIndex<Limit>;
  readonly #widestBerth: number;
  /** A search tries many legs that are alike, and the same limit usually stops them. */
  #likeliest: Limit | undefined;

  constructor(body: Shape, limits: readonly Limit[]) {
    this.body = body;
    this.limits = limits;
    this.#index = new ShapeIndex(limits);
    this.#widestBerth = limits.reduce((widest, limit) => Math.max(widest, limit.berth), 0);
  }

  /** The first that a base would break by standing there. */
  firstUnder(base: Shape): Limit | undefined {
    return this.#index.first(base, this.#widestBerth, (limit) => breaks(base, limit));
  }

  /** One that a leg breaks: the `suspect` if it does, or else the first. */
  firstOn(from: Point, to: Point, suspect: Limit | undefined): Limit | undefined {
    spendInForce(15);
    const leg = new Leg(this.body, from, to);
    if (suspect && leg.breaks(suspect)) return suspect;
    return this.#index.first(leg.box(0, 1), this.#widestBerth, (limit) => leg.breaks(limit));
  }

  /** Whether a leg breaks any. */
  areOn(from: Point, to: Point): boolean {
    spendInForce(15);
    const leg = new Leg(this.body, from, to);
    if (this.#likeliest && leg.breaks(this.#likeliest)) return true;
    const stretches =
      this.limits.length > MANY ? Math.min(MOST_STRETCHES, 1 + ((distance(from, to) / STRETCH) | 0)) : 1;
    const isBroken = (limit: Limit) => leg.breaks(limit);
    for (let stretch = 0; stretch < stretches; stretch++) {
      const box = leg.box(stretch / stretches, (stretch + 1) / stretches);
      const broken = this.#index.any(box, this.#widestBerth, isBroken);
      if (broken) return Boolean((this.#likeliest = broken));
    }
    return false;
  }
}
