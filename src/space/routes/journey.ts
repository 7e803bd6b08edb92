import { spendInForce } from '../../dice/budget.ts';
import { breaks, isOnLevel, limitOf, type Barrier, type Course, type Limit, type Mover, type Path } from '../course.ts';
import { between, distance, ORIGIN, rounded, samePoint, TOLERANCE, within, type Point } from '../point.ts';
import { boxesApart, footprint, isWithin, shapeOf, shifted, type Shape } from '../shape.ts';
import { Search, type Route, type Visit } from './a-star.ts';
import { Legs } from './legs.ts';
import { Obstacles } from './obstacles.ts';
import { Roadmap } from './roadmap.ts';

/** A place where a mover can end, and how it gets there. */
export interface Spot extends Route {
  readonly at: Point;
  readonly shape: Shape;
}

/** One mover on a course: where it may stand, and how it can get there. */
export class Journey {
  readonly mover: Mover;
  readonly legs: Legs;
  /** The spot of a mover that does not move. */
  readonly stay: Spot;
  /** What only the end of a path must respect. */
  private readonly occupied: readonly Limit[];
  private readonly roadmap: () => Roadmap;
  private searched: Search | undefined;

  constructor(
    mover: Mover,
    course: Course,
    roadmap = (): Roadmap => roadmapFor([mover], course),
    obstacles = obstaclesFor([mover], course),
  ) {
    const shape = footprint(mover.base, mover.at, mover.facing);
    this.mover = mover;
    this.stay = { path: [], inches: 0, at: mover.at, shape };
    this.legs = new Legs(obstacles, mover, course);
    this.occupied = limitsNear([mover], course.occupied);
    this.roadmap = roadmap;
  }

  /** Everything that the end of a path must respect. */
  get endLimits(): Limit[] {
    spendInForce(10 + this.legs.obstacles.limits.length / 4);
    return this.legs.obstacles.limits.concat(this.occupied);
  }

  /** The first of those that the mover would break by ending there. */
  brokenAtEnd(shape: Shape): Limit | undefined {
    return this.legs.obstacles.firstUnder(shape) ?? this.broken(shape, this.occupied);
  }

  private get search(): Search {
    return (this.searched ??= new Search(this.roadmap(), this.mover.at));
  }

  /** The shortest route to a point. Whether the mover may stop there is not asked. */
  routeTo(to: Point, limit = this.mover.allowance): Route | undefined {
    const { at } = this.mover;
    if (samePoint(at, to)) return this.stay;
    const straight = distance(at, to);
    if (straight > limit + TOLERANCE / 2) return undefined;
    const inches = this.legs.cost(at, to);
    if (inches === straight) return { path: [to], inches };
    return straight < limit ? this.search.routeTo(to, limit) : undefined;
  }

  /** The spot at a point, if the mover can get there and stop there. */
  spotAt(at: Point): Spot | undefined {
    if (samePoint(at, this.mover.at)) return this.stay;
    const shape = shifted(this.legs.body, at);
    if (!this.legs.hasFooting(at) || this.brokenAtEnd(shape)) return undefined;
    const route = this.routeTo(at);
    return route && { path: route.path, inches: route.inches, at, shape };
  }

  /** The first of some limits, on its own level, that the mover would break by standing there. */
  broken(shape: Shape, limits: readonly Limit[]): Limit | undefined {
    return limits.find((limit) => isOnLevel(limit, this.mover.level) && breaks(shape, limit));
  }

  turningPoints(limit: number): Visit[] {
    return this.search.turningPoints(limit);
  }

  /** Where the allowance runs out on the way to a point: round barriers if that is not far, or else straight at it. */
  towards(goal: Point): Point {
    const { at, allowance } = this.mover;
    return this.along(this.routeTo(goal, distance(at, goal) + 2 * allowance)?.path ?? [goal], allowance);
  }

  /** The point on a path at which it has cost `inches`, or its end. */
  along(path: Path, inches: number): Point {
    let from = this.mover.at;
    let left = inches;
    for (const to of path) {
      const cost = this.legs.effort(from, to);
      if (!within(cost, left)) return rounded(between(from, to, this.shareFor(from, to, Math.max(0, left))));
      left -= cost;
      from = to;
    }
    return from;
  }

  private shareFor(from: Point, to: Point, inches: number): number {
    let high = Math.min(1, inches / distance(from, to));
    if (within(this.legs.effort(from, between(from, to, high)), inches)) return high;
    let low = high / 2;
    for (let round = 0; round < 28; round++) {
      const share = (low + high) / 2;
      if (this.legs.effort(from, between(from, to, share)) <= inches) low = share;
      else high = share;
    }
    return low;
  }
}

/** A journey for each mover. Those that the barriers treat alike share a roadmap, which is built only if needed. */
export function journeysOf(movers: readonly Mover[], course: Course): Journey[] {
  const maps = new Map<Mover, Roadmap>();
  const hasOwnBerths = (mover: Mover): boolean => {
    const start = footprint(mover.base, mover.at, mover.facing);
    return course.barriers.some(({ shape, clearance }) => clearance > 0 && isWithin(start, shape, clearance));
  };
  const roadmap = (mover: Mover): Roadmap => {
    if (!maps.has(mover)) {
      const sharers = hasOwnBerths(mover)
        ? [mover]
        : movers.filter((other) => haveSameBody(mover, other) && !hasOwnBerths(other));
      const map = roadmapFor(sharers, course);
      for (const sharer of sharers) maps.set(sharer, map);
    }
    return maps.get(mover)!;
  };
  return movers.map((mover) => new Journey(mover, course, () => roadmap(mover)));
}

/** Whether the same things are in the way of two movers, and in the same places. */
export function haveSameBody({ base, facing, level, floor }: Mover, other: Mover): boolean {
  if (level !== other.level || floor !== other.floor) return false;
  if (base.shape === 'round') return other.base.shape === 'round' && other.base.diameter === base.diameter;
  if (other.base.shape === 'round' || other.facing !== facing) return false;
  return other.base.width === base.width && other.base.depth === base.depth;
}

function roadmapFor(movers: readonly Mover[], course: Course): Roadmap {
  return new Roadmap(new Legs(obstaclesFor(movers, course), movers[0]!, course), rangeOf(movers), course);
}

function obstaclesFor(movers: readonly Mover[], { barriers }: Course): Obstacles {
  const { base, facing } = movers[0]!;
  return new Obstacles(footprint(base, ORIGIN, facing), limitsNear(movers, barriers));
}

/** A shape whose box holds every point that the movers' centres can get to. */
function rangeOf(movers: readonly Mover[]): Shape {
  const allowance = movers.reduce((most, mover) => Math.max(most, mover.allowance), 0);
  return shapeOf(
    movers.map((mover) => mover.at),
    allowance + 4 * TOLERANCE,
  );
}

/** The limits that are in range of any of some movers that are treated alike. */
function limitsNear(movers: readonly Mover[], barriers: readonly Barrier[]): Limit[] {
  spendInForce(120 + barriers.length);
  const { base, at, facing, level } = movers[0]!;
  const start = footprint(base, at, facing);
  const overhang = Math.max(start.maxX - at[0], start.maxY - at[1]);
  const range = rangeOf(movers);
  return barriers
    .filter((barrier) => isOnLevel(barrier, level) && !boxesApart(range, barrier.shape, overhang + barrier.clearance))
    .map((barrier) => limitOf(start, barrier));
}
