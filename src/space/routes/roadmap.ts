import { spendInForce } from '../../dice/budget.ts';
import { withFewerCorners } from '../geometry/fewer-corners.ts';
import { rimOf, tableRim, type Bend } from '../geometry/rim.ts';
import { distance, ORIGIN, rounded, samePoint, type Point } from '../point.ts';
import { boxesApart, type Box } from '../shape.ts';
import type { Legs } from './legs.ts';
import { bendsOf, doors, pointsOn, skims, waypointsRound, type Waypoint } from './waypoints.ts';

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

/** A visibility graph for one kind of base, filled in as it is searched, and shared by the models of a unit. */
export class Roadmap {
  readonly legs: Legs;
  readonly junctions: Junction[] = [];
  private readonly bends: readonly Bend[];
  private readonly exits = new Map<number, { goal: Point; exits: readonly Exit[] }>();

  constructor(legs: Legs, region: Box, slowSpacing?: number) {
    const { body, size } = legs;
    const walls = legs.limits.map((limit) => legs.rimRound(limit));
    const slow = legs.slow.map((shape) => rimOf(withFewerCorners(shape), body, 0));
    this.legs = legs;
    this.bends = bendsOf([...walls, ...slow].filter((rim) => !boxesApart(rim, region, 0)));
    if (size) walls.push(tableRim(size, body));
    const waypoints = this.bends.flatMap((bend) => waypointsRound(bend, walls));
    for (const at of slowSpacing ? slow.flatMap((rim) => pointsOn(rim, slowSpacing)) : [])
      waypoints.push({ at: rounded(at), first: ORIGIN, last: ORIGIN, stride: 0 });
    for (const waypoint of waypoints) {
      const [x, y] = waypoint.at;
      if (x < region.minX || x > region.maxX || y < region.minY || y > region.maxY) continue;
      if (!legs.hasFooting(waypoint.at) || legs.blocker(waypoint.at, waypoint.at)) continue;
      this.junctions.push({ id: this.junctions.length, waypoint, roads: undefined });
    }
  }

  roadsFrom(junction: Junction): readonly Road[] {
    if (junction.roads) return junction.roads;
    const here = junction.waypoint;
    spendInForce(this.junctions.length);
    const roads: Road[] = [];
    for (const to of this.junctions) {
      if (to === junction || !skims(here, to.waypoint.at) || !skims(to.waypoint, here.at)) continue;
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
    // Two goals with one key only cost each other their place.
    const key = goal[0] * 1021 + goal[1];
    const known = this.exits.get(key);
    if (known && samePoint(known.goal, goal)) return known.exits;
    const exits = [goal, ...this.doors(goal)]
      .map((at): Exit => ({ at, inches: this.legs.cost(at, goal), costsFrom: new Map() }))
      .filter((exit) => exit.inches < Infinity);
    this.exits.set(key, { goal, exits });
    return exits;
  }

  costToExit(from: Junction, exit: Exit): number {
    if (!serves(from, exit.at)) return Infinity;
    let cost = exit.costsFrom.get(from);
    if (cost === undefined) exit.costsFrom.set(from, (cost = this.legs.cost(from.waypoint.at, exit.at)));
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
