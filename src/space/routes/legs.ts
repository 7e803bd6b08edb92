import { standOff, type Course, type Limit, type Mover } from '../course.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { rimOf, type Rim } from '../geometry/rim.ts';
import { sweptLengthOver } from '../geometry/trail.ts';
import { distance, type Point } from '../point.ts';
import { covers, onTable, shifted, type Shape } from '../shape.ts';
import type { Obstacles } from './obstacles.ts';

/** What one straight leg costs a base, given the barriers in its way. */
export class Legs {
  readonly obstacles: Obstacles;
  readonly body: Shape;
  readonly slow: readonly Shape[];
  readonly size: Course['size'];
  readonly floor: Mover['floor'];
  private lastBlocker: Limit | undefined;

  constructor(obstacles: Obstacles, { floor }: Mover, { slow = [], size }: Pick<Course, 'slow' | 'size'>) {
    this.obstacles = obstacles;
    this.body = obstacles.body;
    this.slow = slow;
    this.size = size;
    this.floor = floor;
  }

  /** A barrier that forbids a leg: the one that forbade the last, if it does. */
  blocker(from: Point, to: Point): Limit | undefined {
    const blocker = this.obstacles.firstOn(from, to, this.lastBlocker);
    return blocker && (this.lastBlocker = blocker);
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
