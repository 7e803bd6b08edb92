import { spendInForce } from '../../dice/budget.ts';
import type { Base } from '../base.ts';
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

  /** Inches from edge to edge, on the slant where one stands higher than the other. */
  gapTo(other: Body): number {
    spendInForce(1);
    const x = this.x - other.x;
    const y = this.y - other.y;
    const flat =
      this.round && other.round
        ? Math.max(0, Math.sqrt(x * x + y * y) - this.radius - other.radius)
        : gap(this.shape, other.shape);
    const rise = this.level - other.level;
    return rise === 0 ? flat : Math.sqrt(flat * flat + rise * rise);
  }

  /** The line that a tape measure would lie along, with the inches of `gapTo`. */
  spanTo(other: Body): Span {
    return { ...nearest(this.shape, other.shape), inches: this.gapTo(other) };
  }

  /** Whether another base is within so many inches, by `gapTo`. */
  isNear(other: Body, inches: number): boolean {
    spendInForce(0.5);
    const x = this.x - other.x;
    const y = this.y - other.y;
    const reach = this.radius + other.radius + inches + TOLERANCE;
    if (x * x + y * y > reach * reach) return false;
    return (this.round && other.round && this.level === other.level) || this.gapTo(other) <= inches + TOLERANCE;
  }

  /** Whether any of some bases is. */
  isNearAny(others: readonly Body[], inches: number): boolean {
    for (const other of others) if (this.isNear(other, inches)) return true;
    return false;
  }

  /** Whether it is in base contact with another. */
  touches(other: Body): boolean {
    return this.isNear(other, CONTACT);
  }

  /** The nearest of some bases; the earliest, on a tie. */
  nearestOf<Other extends Body>(others: readonly Other[]): Other | undefined {
    let best: Other | undefined;
    let least = Infinity;
    for (const other of others) {
      const inches = this.gapTo(other);
      if (inches >= least - TOLERANCE) continue;
      best = other;
      least = inches;
    }
    return best;
  }

  /** The direction in which it gains distance from another most quickly. */
  awayFrom(other: Body): Point {
    if (this.round && other.round) return direction(other.at, this.at);
    const { from, to } = nearest(core(other.shape), core(this.shape));
    return direction(from, to);
  }

  /** Directly away from one base or more, the nearer counting for more. */
  awayFromAll(others: readonly Body[]): Point {
    spendInForce(others.length / 2);
    if (others.length === 1) return this.awayFrom(others[0]!);
    let [x, y] = [0, 0];
    for (const other of others) {
      const dx = this.x - other.x;
      const dy = this.y - other.y;
      x += dx / (dx * dx + dy * dy);
      y += dy / (dx * dx + dy * dy);
    }
    const length = Math.sqrt(x * x + y * y);
    return length > 1e-9 ? [x / length, y / length] : this.awayFrom(others[0]!);
  }
}

/** Shapes in contact have no line between them until they are shrunk by a hair. */
const core = ({ corners }: Shape) => shapeOf(inset(corners, 1e-4), 0);
