import TinyQueue from 'tinyqueue';
import { spendInForce } from '../../dice/budget.ts';
import type { Path } from '../course.ts';
import { distance, samePoint, TOLERANCE, type Point } from '../point.ts';
import type { Junction, Road, Roadmap } from './roadmap.ts';

export interface Route {
  readonly path: Path;
  /** The allowance that it uses, which counts slow ground twice. */
  readonly inches: number;
}

/** A place to which the shortest route is known. */
export interface Visit {
  readonly at: Point;
  readonly inches: number;
  readonly junction: Junction | undefined;
  readonly previous: Visit | undefined;
}

interface Step {
  readonly from: Visit;
  readonly road: Road;
  /** A lower bound until the road's cost is known. */
  inches: number;
  rank: number;
}

const byRank = (a: Step, b: Step) => a.rank - b.rank;

/** A route that is shorter by less than this differs only by rounding. */
const ROUNDING = 1e-11;

/** A* from one start. What it learns on the way to one goal is kept for the next. */
export class Search {
  private readonly map: Roadmap;
  private readonly visits: Visit[] = [];
  private readonly visited: Uint8Array;
  /** The shortest way yet found to each junction, where roads are costed as they are met. */
  private readonly shortest: Float64Array | undefined;
  private frontier: Step[] = [];
  /** Every junction that is this near by road has been visited. */
  private explored = 0;
  private failures = 0;

  constructor(map: Roadmap, start: Point) {
    this.map = map;
    this.visited = new Uint8Array(map.junctions.length);
    this.shortest = map.isKept ? new Float64Array(map.junctions.length).fill(Infinity) : undefined;
    const first: Visit = { at: start, inches: 0, junction: undefined, previous: undefined };
    this.visits.push(first);
    for (const at of map.doors(start)) {
      const inches = map.cost(start, at);
      if (inches < Infinity) this.visits.push({ at, inches, junction: undefined, previous: first });
    }
    for (const from of this.visits) {
      for (const road of map.roadsOnto(from.at)) {
        this.frontier.push({ from, road, inches: from.inches + road.inches, rank: 0 });
      }
    }
  }

  /** The shortest route to a goal, if there is one of at most `limit` inches. */
  routeTo(goal: Point, limit: number): Route | undefined {
    const exits = this.map.exitsTo(goal);
    if (exits.length === 0) return undefined;

    let best: Route | undefined;
    let bound = limit + TOLERANCE / 2;
    const finishFrom = (visit: Visit): number => {
      if (visit.inches + distance(visit.at, goal) >= bound) return bound;
      for (const exit of exits) {
        if (visit.inches + distance(visit.at, exit.at) + exit.inches >= bound) continue;
        const leg = visit.junction ? this.map.costToExit(visit.junction, exit) : this.map.cost(visit.at, exit.at);
        const inches = visit.inches + leg + exit.inches;
        if (inches >= bound) continue;
        best = { path: pathThrough(visit, [exit.at, goal]), inches };
        bound = inches - TOLERANCE;
      }
      return bound;
    };
    spendInForce(20 + 2 * this.visits.length);
    for (const visit of this.visits) finishFrom(visit);
    if (limit > this.explored) this.advance((at) => distance(at, goal), bound, finishFrom);
    // Failures come in runs, and to explore once is cheaper than to rank the frontier again for each goal.
    if (!best && ++this.failures === 3) this.explore(limit);
    return best;
  }

  /** Every place where a route of at most `limit` inches can turn. */
  turningPoints(limit: number): Visit[] {
    this.explore(limit);
    return this.visits.filter((visit) => visit.inches <= limit);
  }

  private explore(limit: number): void {
    if (limit <= this.explored) return;
    const bound = (): number => limit + TOLERANCE;
    this.advance(() => 0, bound(), bound);
    this.explored = limit;
  }

  /**
   * A road is usually costed only when it is the most promising, as most never are. On a roadmap that is kept, it pays
   * to cost each at once and follow only the best to each junction.
   */
  private isWorthTaking(from: Visit, road: Road): boolean {
    const { shortest } = this;
    const { id } = road.to;
    if (road.cost === Infinity || this.visited[id]) return false;
    if (!shortest) return true;
    if (from.inches + road.inches >= shortest[id]! - ROUNDING) return false;
    road.cost ??= this.map.cost(from.at, road.to.waypoint.at);
    if (from.inches + road.cost >= shortest[id]! - ROUNDING) return false;
    shortest[id] = from.inches + road.cost;
    return true;
  }

  /** Visits junctions, most promising first, until none can beat the bound that `onVisit` returns. */
  private advance(remaining: (at: Point) => number, firstBound: number, onVisit: (visit: Visit) => number): void {
    let bound = firstBound;
    const queue = new TinyQueue<Step>([], byRank);
    const setAside: Step[] = [];
    const offer = (step: Step): void => {
      if (this.visited[step.road.to.id]) return;
      spendInForce(10);
      step.rank = step.inches + remaining(step.road.to.waypoint.at);
      if (step.rank < bound) queue.push(step);
      else setAside.push(step);
    };
    for (const step of this.frontier) offer(step);

    while (queue.length > 0 && queue.peek()!.rank < bound) {
      const step = queue.pop()!;
      spendInForce(20);
      const { from, road } = step;
      if (this.visited[road.to.id]) continue;
      const { at } = road.to.waypoint;
      road.cost ??= this.map.cost(from.at, at);
      const inches = from.inches + road.cost;
      if (inches > step.inches) {
        step.inches = inches;
        if (inches < Infinity) offer(step);
        continue;
      }
      const visit: Visit = { at, inches, junction: road.to, previous: from };
      this.visited[road.to.id] = 1;
      this.visits.push(visit);
      bound = onVisit(visit);
      const roads = this.map.roadsFrom(road.to);
      spendInForce(20 + roads.length / 2);
      for (const next of roads) {
        if (this.isWorthTaking(visit, next)) offer({ from: visit, road: next, inches: inches + next.inches, rank: 0 });
      }
    }
    this.frontier = setAside.concat(queue.data);
  }
}

function pathThrough(last: Visit, onward: readonly Point[]): Path {
  const points = [...onward];
  for (let visit: Visit | undefined = last; visit; visit = visit.previous) points.unshift(visit.at);
  return points.filter((point, index) => index > 0 && !samePoint(point, points[index - 1]!));
}
