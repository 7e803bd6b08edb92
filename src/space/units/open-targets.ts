import { isConvex } from '../geometry/outline.ts';
import { eachCrossing } from '../geometry/rim-crossings.ts';
import { rimOf } from '../geometry/rim.ts';
import type { Point } from '../point.ts';
import type { Journey } from '../routes/journey.ts';
import { boxesApart, overlaps, type Shape, shifted } from '../shape.ts';

/** Only bases and the like are reckoned with. To leave a shape out can only make a target seem open. */
const isPlain = ({ corners }: Shape) => corners.length <= 4 && isConvex(corners);

/** Whether a shape may be in the way of a body that touches a target. */
const isBeside = (shape: Shape, target: Shape, body: Shape) =>
  shape !== target && !boxesApart(shape, target, 2 * Math.max(body.maxX, body.maxY));

/** Any stretch of a target's rim that is free, short of the whole, ends where it crosses the rim of a neighbour. */
function isHemmedIn(target: Shape, body: Shape, neighbours: readonly Shape[]): boolean {
  const rim = rimOf(target, body, 0);
  const ends: Point[] = [];
  for (const shape of neighbours) eachCrossing(rim, rimOf(shape, body, 0), (at) => ends.push(at));
  const isBlocked = (at: Point) => {
    const base = shifted(body, at);
    return neighbours.some((shape) => overlaps(base, shape));
  };
  return ends.length > 0 && ends.every(isBlocked);
}

/**
 * The targets of a charge that still have room beside them for one kind of base, as the chargers take their places.
 * Without this, each model of a large unit would find out for itself that the front is full.
 */
export class OpenTargets {
  readonly #body: Shape;
  readonly #solids: readonly Shape[];
  #open: readonly Shape[];
  /** How many of the places taken have been allowed for. */
  #seen: number | undefined;

  constructor(targets: readonly Shape[], { legs, endLimits }: Journey) {
    this.#body = legs.body;
    this.#solids = endLimits.map(({ shape }) => shape).filter(isPlain);
    this.#open = targets;
  }

  /** `taken` may only have grown since it was last given. */
  among(taken: readonly Shape[]): readonly Shape[] {
    const [body, solids] = [this.#body, [...this.#solids, ...taken]];
    const news = this.#seen === undefined ? solids : taken.slice(this.#seen);
    this.#seen = taken.length;
    this.#open = this.#open.filter((target) => {
      const isNear = (shape: Shape) => isBeside(shape, target, body);
      return !news.some(isNear) || !isPlain(target) || !isHemmedIn(target, body, solids.filter(isNear));
    });
    return this.#open;
  }
}
