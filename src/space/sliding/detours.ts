import { spendInForce } from '../../dice/budget.ts';
import type { Mover } from '../course.ts';
import type { Route } from '../routes/a-star.ts';
import { haveSameBody, Journey } from '../routes/journey.ts';
import { Legs } from '../routes/legs.ts';
import { Obstacles } from '../routes/obstacles.ts';
import { Roadmap } from '../routes/roadmap.ts';
import { nearestWithin, routeToTouch } from '../routes/route-to-touch.ts';
import { type Box, disc, type Shape } from '../shape.ts';
import type { Body } from './body.ts';
import type { Surfaces } from './surfaces.ts';

/** A roadmap reaches this much further than the move that it is drawn for, so that it will serve for the next. */
const SPARE = 12;
const [MOST_KEPT, MOST_ROUTES] = [8, 20_000];

const holds = (outer: Box, inner: Box) =>
  outer.minX <= inner.minX && outer.minY <= inner.minY && outer.maxX >= inner.maxX && outer.maxY >= inner.maxY;

/** The shortest ways round the walls and edges of a table. Those never move, so their roadmaps are kept. */
export class Detours {
  readonly #surfaces: Surfaces;
  readonly #routes = new Map<string, Route | undefined>();
  #kept: readonly { readonly mover: Mover; readonly region: Box; readonly map: Roadmap }[] = [];

  constructor(surfaces: Surfaces) {
    this.#surfaces = surfaces;
  }

  /** The shortest route of at most `allowance` inches by which a base touches a shape, if no other base is in its way. */
  route(body: Body, allowance: number, target: Shape): Route | undefined {
    // The trials of a sample come back to the same few places.
    const key = [
      body.x,
      body.y,
      body.level,
      allowance,
      body.outline.corners,
      body.radius,
      target.corners,
      target.radius,
    ].join();
    spendInForce(200);
    if (this.#routes.size === MOST_ROUTES) this.#routes.clear();
    if (!this.#routes.has(key)) this.#routes.set(key, this.#search(body, allowance, target));
    return this.#routes.get(key);
  }

  #search(body: Body, allowance: number, target: Shape): Route | undefined {
    const [mover, { size }] = [body.mover(allowance), this.#surfaces];
    const map = this.#roadmapFor(body, mover);
    const { obstacles } = map.legs;
    const course = { size, barriers: [], occupied: [] };
    if (!obstacles.firstUnder(body.shape)) {
      const journey = new Journey(mover, course, () => map, obstacles);
      return nearestWithin(journey, { shapes: [target], inches: 0 });
    }
    // A base that was placed a little into a wall has berths of its own.
    const barriers = obstacles.limits.map(({ shape }) => ({ shape, clearance: 0 }));
    return routeToTouch(mover, { ...course, barriers }, target, 0);
  }

  #roadmapFor(body: Body, mover: Mover): Roadmap {
    const range = disc(mover.at, mover.allowance + 1);
    const kept = this.#kept.find((each) => haveSameBody(each.mover, mover) && holds(each.region, range));
    if (kept) return kept.map;
    const region = disc(mover.at, mover.allowance + SPARE);
    const limits = this.#surfaces.barriersNear(body.level, region, body.radius).map((shape) => ({ shape, berth: 0 }));
    const legs = new Legs(new Obstacles(body.outline, limits), mover, { size: this.#surfaces.size });
    const map = new Roadmap(legs, region, { isKept: true });
    this.#kept = [{ mover, region, map }, ...this.#kept.slice(0, MOST_KEPT - 1)];
    return map;
  }
}
