import { linkedGroups } from '../coherency.ts';
import { inset } from '../geometry/outline.ts';
import { CONTACT, direction, type Point, TOLERANCE } from '../point.ts';
import { gap, nearest, type Shape, shapeOf, shifted, type Span } from '../shape.ts';

/** A base standing somewhere. It holds bare numbers, as a long fight measures millions of them. */
export class Body<Owner = unknown> {
  // Declared only, so that each field holds one type from the start.
  declare readonly of: Owner;
  /** Its footprint at the origin. */
  declare readonly outline: Shape;
  declare readonly round: boolean;
  /** Of the least circle that holds it. */
  declare readonly radius: number;
  declare readonly x: number;
  declare readonly y: number;
  /** The height of what it stands on. */
  declare readonly up: number;

  constructor(of: Owner, outline: Shape, x: number, y: number, up: number) {
    const corner = outline.corners[0]!;
    this.of = of;
    this.outline = outline;
    this.round = outline.corners.length === 1;
    this.radius = this.round ? outline.radius : Math.sqrt(corner[0] * corner[0] + corner[1] * corner[1]);
    this.x = x;
    this.y = y;
    this.up = up;
  }

  get at(): Point {
    return [this.x, this.y];
  }

  get shape(): Shape {
    return shifted(this.outline, this.at);
  }

  movedTo(to: Point, up = this.up): Body<Owner> {
    return new Body(this.of, this.outline, to[0], to[1], up);
  }
}

/** Inches from edge to edge, on the slant where one stands higher than the other. */
export function inchesBetween(a: Body, b: Body): number {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const level =
    a.round && b.round ? Math.max(0, Math.sqrt(x * x + y * y) - a.radius - b.radius) : gap(a.shape, b.shape);
  const rise = a.up - b.up;
  return rise === 0 ? level : Math.sqrt(level * level + rise * rise);
}

/** Whether two bases are within so many inches. */
export function isNear(a: Body, b: Body, inches: number): boolean {
  const x = a.x - b.x;
  const y = a.y - b.y;
  const reach = a.radius + b.radius + inches + TOLERANCE;
  if (x * x + y * y > reach * reach) return false;
  return (a.round && b.round && a.up === b.up) || inchesBetween(a, b) <= inches + TOLERANCE;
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
