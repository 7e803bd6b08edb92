import { spendInForce } from '../../dice/budget.ts';
import type { Limit } from '../course.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { rimOf, tableRim, type Bend, type Rim } from '../geometry/rim.ts';
import { distance, ORIGIN, rounded, samePoint, type Point } from '../point.ts';
import { ShapeIndex } from '../shape-index.ts';
import { boxesApart, type Box } from '../shape.ts';
import type { Legs } from './legs.ts';
import {
  doors,
  isBuried,
  pinchingRange,
  pointsOn,
  skimmed,
  skims,
  waypointsRound,
  type Waypoint,
} from './waypoints.ts';

export interface Junction {
  readonly id: number;
  readonly waypoint: Waypoint;
  roads: readonly Road[] | undefined;
}

export interface Road {
  readonly to: Junction;
  readonly inches: number;
  /** Not worked out until a search needs it. */
  cost: number | undefined;
}

/** A point from which a route can finish: the goal itself, or one of its doors. */
export interface Exit {
  readonly at: Point;
  /** The cost from here to the goal. */
  readonly inches: number;
  readonly costsFrom: Map<Junction, number>;
}

interface Wall {
  readonly limit: Limit;
  readonly shape: Rim;
}

const MOST_GOALS = 2000;

/** Two points with one key only cost each other their place. */
const keyOf = (point: Point) => point[0] * 1021 + point[1];

/** A visibility graph for one kind of base, filled in as it is searched, and shared by the models of a unit. */
export class Roadmap {
  readonly legs: Legs;
  readonly junctions: Junction[] = [];
  /** Whether it serves one move after another. */
  readonly isKept: boolean;
  /** The x and y of each junction in turn. */
  private readonly places: Float64Array;
  private readonly bends: Bend[] = [];
  private readonly latestAt = new Map<number, Waypoint>();
  private readonly exits = new Map<number, { goal: Point; exits: readonly Exit[] }>();

  constructor(legs: Legs, region: Box, { slowSpacing, isKept = false }: { slowSpacing?: number; isKept?: boolean }) {
    const { body, obstacles } = legs;
    [this.legs, this.isKept] = [legs, isKept];
    const walls = obstacles.limits.map((limit): Wall => ({ limit, shape: legs.rimRound(limit) }));
    const slow = legs.slow.map((shape) => rimOf(withFewerCorners(shape), body, 0));
    const index = new ShapeIndex(walls);
    for (const rim of [...walls.map(({ shape }) => shape), ...slow])
      if (!boxesApart(rim, region, 0)) this.goRound(rim, index, region);
    for (const at of slowSpacing ? slow.flatMap((rim) => pointsOn(rim, slowSpacing)) : [])
      this.add({ at: rounded(at), first: ORIGIN, last: ORIGIN, stride: 0 }, region);
    this.places = new Float64Array(2 * this.junctions.length);
    for (const { id, waypoint } of this.junctions) this.places.set(waypoint.at, 2 * id);
  }

  private goRound(rim: Rim, walls: ShapeIndex<Wall>, region: Box): void {
    const { body, size } = this.legs;
    const bends = rim.pieces.filter((piece) => piece.kind === 'bend');
    const radius = bends[0]?.radius ?? 0;
    const near = walls.near(rim, pinchingRange(radius) - radius);
    const [rims, limits] = [near.map(({ shape }) => shape), near.map(({ limit }) => limit)];
    if (size) rims.push(tableRim(size, body));
    for (const bend of bends) {
      if (isBuried(bend, body, limits)) continue;
      this.bends.push(bend);
      for (const waypoint of waypointsRound(bend, rims)) this.add(waypoint, region);
    }
  }

  private add(waypoint: Waypoint, region: Box): void {
    const { at, first, last } = waypoint;
    if (at[0] < region.minX || at[0] > region.maxX || at[1] < region.minY || at[1] > region.maxY) return;
    if (!this.legs.hasFooting(at) || this.legs.obstacles.areOn(at, at)) return;
    // Edges that meet at a corner go round it by the same waypoints.
    const twin = this.isKept ? this.latestAt.get(keyOf(at)) : undefined;
    if (twin && samePoint(twin.at, at) && samePoint(twin.first, first) && samePoint(twin.last, last)) return;
    if (this.isKept) this.latestAt.set(keyOf(at), waypoint);
    this.junctions.push({ id: this.junctions.length, waypoint, roads: undefined });
  }

  /** What a straight leg costs; infinite when it is blocked. */
  cost(from: Point, to: Point): number {
    return this.legs.obstacles.areOn(from, to) ? Infinity : this.legs.effort(from, to);
  }

  roadsFrom(junction: Junction): readonly Road[] {
    if (junction.roads) return junction.roads;
    const here = junction.waypoint;
    spendInForce(50 + this.junctions.length);
    const roads: Road[] = [];
    for (const id of skimmed(here, this.places)) {
      const to = this.junctions[id]!;
      if (to === junction || !skims(to.waypoint, here.at)) continue;
      roads.push({ to, inches: distance(here.at, to.waypoint.at), cost: undefined });
    }
    return (junction.roads = roads);
  }

  /** The roads from a point that is not a junction. */
  roadsOnto(point: Point): Road[] {
    spendInForce(3 * this.junctions.length);
    return this.junctions
      .filter((to) => serves(to, point))
      .map((to) => ({ to, inches: distance(point, to.waypoint.at), cost: undefined }));
  }

  /** The ways to finish at a goal. They are kept, since the models of a unit try the same goals. */
  exitsTo(goal: Point): readonly Exit[] {
    const key = keyOf(goal);
    const known = this.exits.get(key);
    if (known && samePoint(known.goal, goal)) return known.exits;
    const exits = [goal, ...this.doors(goal)]
      .map((at): Exit => ({ at, inches: this.cost(at, goal), costsFrom: new Map() }))
      .filter((exit) => exit.inches < Infinity);
    if (this.exits.size === MOST_GOALS) this.exits.clear();
    this.exits.set(key, { goal, exits });
    return exits;
  }

  costToExit(from: Junction, exit: Exit): number {
    if (!serves(from, exit.at)) return Infinity;
    let cost = exit.costsFrom.get(from);
    if (cost === undefined) exit.costsFrom.set(from, (cost = this.cost(from.waypoint.at, exit.at)));
    return cost;
  }

  doors(point: Point): Point[] {
    return doors(this.bends, point).filter((door) => this.legs.hasFooting(door));
  }
}

/** Whether a short route could run straight between a junction and a point that is not one. */
export function serves({ waypoint }: Junction, point: Point): boolean {
  return skims(waypoint, point) || distance(waypoint.at, point) <= waypoint.stride;
}
