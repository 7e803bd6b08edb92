import type { Base } from '../base.ts';
import { linkedGroups } from '../coherency.ts';
import type { Mover } from '../course.ts';
import { inset } from '../geometry/outline.ts';
import { CONTACT, direction, ORIGIN, type Point, TOLERANCE } from '../point.ts';
import { footprint, gap, nearest, type Shape, shapeOf, shifted, type Span } from '../shape.ts';

/** A base standing somewhere. It holds bare numbers, as a long fight measures millions of them. */
export class Body<Owner = unknown> {
  // Declared only, so that each field holds one type from the start.
  declare readonly of: Owner;
  declare readonly base: Base;
  declare readonly facing: number;
  /** Its footprint at the origin. */
  declare readonly outline: Shape;
  declare readonly round: boolean;
  /** Of the least circle that holds it. */
  declare readonly radius: number;
  declare readonly x: number;
  declare readonly y: number;
  /** What it stands on: a storey or a height, as its game counts them. */
  declare readonly level: number;
  declare private placed: Shape | undefined;

  constructor(of: Owner, base: Base, [x, y]: Point, facing = 0, level = 0, outline = footprint(base, ORIGIN, facing)) {
    const corner = outline.corners[0]!;
    this.of = of;
    this.base = base;
    this.facing = facing;
    this.outline = outline;
    this.round = outline.corners.length === 1;
    this.radius = this.round ? outline.radius : Math.sqrt(corner[0] * corner[0] + corner[1] * corner[1]);
    this.x = x;
    this.y = y;
    this.level = level;
    this.placed = undefined;
  }

  get at(): Point {
    return [this.x, this.y];
  }

  get shape(): Shape {
    return (this.placed ??= shifted(this.outline, this.at));
  }

  /** @internal Odds take two that have the same contents for one. */
  get contents(): unknown[] {
    return [this.of, this.x, this.y, this.facing, this.level];
  }

  movedTo(to: Point, level = this.level): Body<Owner> {
    return new Body(this.of, this.base, to, this.facing, level, this.outline);
  }

  turnedTo(facing: number): Body<Owner> {
    return facing === this.facing ? this : new Body(this.of, this.base, this.at, facing, this.level);
  }

  /** As the searches for a path take it. */
  mover(allowance: number): Mover {
    return { base: this.base, at: this.at, facing: this.facing, level: this.level, allowance };
  }
}

/** Inches from edge to edge, on the slant where one stands higher than the other. */
export function inchesBetween(a: Body, b: Body): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const level =
    a.round && b.round ? Math.max(0, Math.sqrt(x * x + y * y) - a.radius - b.radius) : gap(a.shape, b.shape);
  const rise = a.level - b.level;
  return rise === 0 ? level : Math.sqrt(level * level + rise * rise);
}

/** Whether two bases are within so many inches. */
export function isNear(a: Body, b: Body, inches: number): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const reach = a.radius + b.radius + inches + TOLERANCE;
  if (x * x + y * y > reach * reach) return false;
  return (a.round && b.round && a.level === b.level) || inchesBetween(a, b) <= inches + TOLERANCE;
}

export const inContact = (a: Body, b: Body): boolean => isNear(a, b, CONTACT);

export function isNearAny(body: Body, others: readonly Body[], inches: number): boolean {
  for (const other of others) if (isNear(body, other, inches)) return true;
  return false;
}

/** The nearest of some bases; the earliest, on a tie. */
export function nearestTo<B extends Body>(body: Body, others: readonly B[]): B | undefined {
  let best: B | undefined;
  let least = Infinity;
  for (const other of others) {
    const inches = inchesBetween(body, other);
    if (inches >= least - TOLERANCE) continue;
    best = other;
    least = inches;
  }
  return best;
}

export const spanOf = (a: Body, b: Body): Span => ({ ...nearest(a.shape, b.shape), inches: inchesBetween(a, b) });

/** Shapes in contact have no line between them until they are shrunk by a hair. */
const core = ({ corners }: Shape) => shapeOf(inset(corners, 1e-4), 0);

/** The direction in which a base gains distance from another most quickly. */
export function awayFrom(body: Body, other: Body): Point {
  if (body.round && other.round) return direction(other.at, body.at);
  const { from, to } = nearest(core(other.shape), core(body.shape));
  return direction(from, to);
}

/** The bases in groups, each linked by gaps of `inches` or less. */
export function linked<B extends Body>(bodies: readonly B[], inches: number): B[][] {
  return linkedGroups(bodies, (a, b) => isNear(a, b, inches));
}
