import { breaks, standOff, type Course, type Limit, type Mover } from '../course.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { rimOf, type Rim } from '../geometry/rim.ts';
import { sweptLengthOver, trail } from '../geometry/trail.ts';
import { distance, ORIGIN, type Point } from '../point.ts';
import { ShapeIndex } from '../shape-index.ts';
import { covers, footprint, onTable, shifted, type Shape } from '../shape.ts';

/** What one straight leg costs a base, given the barriers in its way. */
export class Legs {
  readonly body: Shape;
  readonly limits: readonly Limit[];
  readonly slow: readonly Shape[];
  readonly size: Course['size'];
  readonly floor: Mover['floor'];
  private readonly index: ShapeIndex<Limit>;
  private readonly widestBerth: number;
  private lastBlocker: Limit | undefined;

  constructor(mover: Mover, limits: readonly Limit[], course: Course) {
    this.body = footprint(mover.base, ORIGIN, mover.facing);
    this.limits = limits;
    this.slow = course.slow ?? [];
    this.size = course.size;
    this.floor = mover.floor;
    this.index = new ShapeIndex(limits);
    this.widestBerth = limits.reduce((widest, limit) => Math.max(widest, limit.berth), 0);
  }

  /** A barrier that forbids a leg. */
  blocker(from: Point, to: Point): Limit | undefined {
    const ground = trail(this.body, from, to);
    // A search tries many legs that are alike, and the same barrier usually stops them.
    if (this.lastBlocker && breaks(ground, this.lastBlocker)) return this.lastBlocker;
    for (const limit of this.index.near(ground, this.widestBerth)) {
      if (breaks(ground, limit)) return (this.lastBlocker = limit);
    }
    return undefined;
  }

  /** Infinite when the leg is blocked. */
  cost(from: Point, to: Point): number {
    return this.blocker(from, to) ? Infinity : this.effort(from, to);
  }

  /** The cost of a leg that is known to be open. */
  effort(from: Point, to: Point): number {
    return distance(from, to) + sweptLengthOver(this.body, from, to, this.slow);
  }

  /** Whether the base would be on the table there, and on its floor. */
  hasFooting(at: Point): boolean {
    return (!this.size || onTable(shifted(this.body, at), this.size)) && (!this.floor || covers(this.floor, at));
  }

  rimRound(limit: Limit): Rim {
    return rimOf(withFewerCorners(limit.shape), this.body, standOff(limit));
  }
}
