import { spendInForce } from '../../dice/budget.ts';
import { cornerAfter, type Outline } from '../geometry/outline.ts';
import { CONTACT, direction, dot, leftOf, type Point, scaled, TOLERANCE } from '../point.ts';
import { type Box, overlaps } from '../shape.ts';
import { Body } from './body.ts';
import { boxOf } from './rank.ts';
import type { Edge, Surfaces } from './surfaces.ts';
import type { Whereabouts } from './whereabouts.ts';

/** What a base moves among. */
export interface Surroundings<Owner> {
  /** The mover itself may be among them. */
  readonly bodies: readonly (Body<Owner> | undefined)[];
  /** Given where they are many. */
  readonly whereabouts?: Whereabouts | undefined;
  readonly surfaces: Surfaces;
  /** Those that it must not even touch. */
  readonly shuns: ((other: Owner) => boolean) | undefined;
}

/** A base that must not touch another stops this short of it, which is clear of contact. */
const SHY = 2 * CONTACT;
/** A base may sink this far into what it only grazes, so that a gap of just its own width lets it through. */
const GRAZE = TOLERANCE / 5;

const FEW_RUNS = 3;

/** One base sliding in straight lines, and what stops it. Everything is in bare numbers, for speed. */
export class Slide<Owner> {
  /** What the last run met, and the way that that faces. */
  met: Body<Owner> | Edge | undefined = undefined;
  normalX = 0.5;
  normalY = 0.5;
  readonly #body: Body<Owner>;
  readonly #reach: number;
  #near: readonly Body<Owner>[] | undefined;
  #runs = 0;
  /** Those that it was placed a little into, and may slide past as deeply. */
  readonly #overlapped: Body<Owner>[] = [];
  readonly #edges: readonly Edge[];
  readonly #around: Surroundings<Owner>;
  #inches = 0.5;
  #graze = 0.5;

  /** `reach` is the furthest that it will be from its start. */
  constructor(body: Body<Owner>, reach: number, around: Surroundings<Owner>) {
    const { x, y, radius } = body;
    const { surfaces, whereabouts } = around;
    this.#body = body;
    this.#reach = reach;
    this.#around = around;
    this.#edges = surfaces.edgesNear(body.level, { minX: x, minY: y, maxX: x, maxY: y }, radius + reach);
    if (!whereabouts) this.#near = this.#inReach();
    for (const other of this.#near ?? whereabouts!.near(around.bodies, boxOf(body), 0)) {
      const square = (other.x - x) * (other.x - x) + (other.y - y) * (other.y - y);
      const least = radius + other.radius - TOLERANCE;
      if (other !== body && square < least * least && overlaps(body.shape, other.shape, 0))
        this.#overlapped.push(other);
    }
  }

  #inReach(): Body<Owner>[] {
    const [body, { bodies }, found] = [this.#body, this.#around, [] as Body<Owner>[]];
    const { x, y } = body;
    const reach = body.radius + this.#reach + SHY;
    spendInForce(30 + bodies.length / 2);
    for (const other of bodies) {
      if (!other || other === body) continue;
      const most = reach + other.radius;
      if ((other.x - x) * (other.x - x) + (other.y - y) * (other.y - y) <= most * most) found.push(other);
    }
    return found;
  }

  /** How far short of a thing it stops. */
  berthOf(thing: Body<Owner> | Edge): number {
    return thing instanceof Body && this.#around.shuns?.(thing.of) ? SHY : 0;
  }

  /** How far it gets from a point along a unit vector, up to `most` inches. */
  run(x: number, y: number, dx: number, dy: number, most: number): number {
    const body = this.#body;
    this.#inches = most;
    this.met = undefined;
    const margin = body.radius + TOLERANCE;
    const minX = x + Math.min(0, dx * most) - margin;
    const maxX = x + Math.max(0, dx * most) + margin;
    const minY = y + Math.min(0, dy * most) - margin;
    const maxY = y + Math.max(0, dy * most) + margin;
    const near = this.#near ?? this.#lookedUp({ minX, minY, maxX, maxY });
    spendInForce(5 + near.length * (body.round ? 1 : 20) + this.#edges.length / 2);
    for (const other of near) {
      if (other === body) continue;
      // Most of a crowd is behind it.
      if (body.round && other.round && (other.x - x) * dx + (other.y - y) * dy <= 0) continue;
      const berth = this.berthOf(other);
      this.#graze = this.#overlapped.length > 0 && this.#overlapped.includes(other) ? CONTACT + berth : GRAZE;
      const stops =
        body.round && other.round
          ? this.#meetsDisc(x - other.x, y - other.y, dx, dy, body.radius + other.radius + berth)
          : this.#meets(x - other.x, y - other.y, dx, dy, other.outline.corners, other.outline.radius + berth);
      if (stops) this.met = other;
    }
    this.#graze = GRAZE;
    for (const edge of this.#edges) {
      const { shape } = edge;
      if (shape.maxX < minX || shape.minX > maxX || shape.maxY < minY || shape.minY > maxY) continue;
      spendInForce(body.round ? 5 : 30);
      // A parapet on the very edge of a drop is met first.
      const lead = edge.kind === 'drop' && this.met ? TOLERANCE : 0;
      this.#inches -= lead;
      if (this.#meets(x, y, dx, dy, edge.shape.corners, 0)) this.met = edge;
      else this.#inches += lead;
    }
    return this.#inches;
  }

  /** Among many, only those in the way of a run are looked up; until it has taken a few, and then it lists all in reach. */
  #lookedUp(ground: Box): readonly Body<Owner>[] {
    const { bodies, whereabouts } = this.#around;
    return ++this.#runs < FEW_RUNS ? whereabouts!.near(bodies, ground, 2 * SHY) : (this.#near = this.#inReach());
  }

  #stop(inches: number, normalX: number, normalY: number): boolean {
    const reached = inches > 0 ? inches : 0;
    if (reached >= this.#inches) return false;
    this.#inches = reached;
    this.normalX = normalX;
    this.normalY = normalY;
    return true;
  }

  /** A point at (x, y) from the centre of a circle. */
  #meetsDisc(x: number, y: number, dx: number, dy: number, radius: number): boolean {
    const ahead = -(x * dx + y * dy);
    if (ahead <= 1e-9) return false;
    const miss = x * x + y * y - ahead * ahead;
    if (miss >= (radius - this.#graze) * (radius - this.#graze)) return false;
    const inches = Math.max(0, ahead - Math.sqrt(radius * radius - miss));
    if (inches >= this.#inches) return false;
    const outX = x + dx * inches;
    const outY = y + dy * inches;
    const length = Math.sqrt(outX * outX + outY * outY);
    return this.#stop(inches, outX / length, outY / length);
  }

  /** The base at (x, y), against convex corners that are grown by a radius. */
  #meets(x: number, y: number, dx: number, dy: number, corners: Outline, radius: number): boolean {
    const { outline, round } = this.#body;
    if (round) return this.#meetsGrown(x, y, dx, dy, corners, radius + outline.radius);
    // A rectangle is the same turned half round, so it and a disc can change places.
    if (corners.length === 1) return this.#meetsGrown(x, y, dx, dy, outline.corners, radius);
    return this.#meetsPolygon(x, y, dx, dy, corners, radius);
  }

  #meetsGrown(x: number, y: number, dx: number, dy: number, corners: Outline, radius: number): boolean {
    let stops = false;
    for (let index = 0; index < corners.length; index++) {
      const from = corners[index]!;
      if (this.#meetsDisc(x - from[0], y - from[1], dx, dy, radius)) stops = true;
      const to = cornerAfter(corners, index);
      const length = Math.sqrt((to[0] - from[0]) * (to[0] - from[0]) + (to[1] - from[1]) * (to[1] - from[1]));
      const alongX = (to[0] - from[0]) / length;
      const alongY = (to[1] - from[1]) / length;
      const closing = dy * alongX - dx * alongY;
      const clear = (x - from[0]) * alongY - (y - from[1]) * alongX - radius;
      if (closing <= 1e-9 || clear < -radius || clear - closing * this.#inches > -this.#graze) continue;
      const inches = Math.max(0, clear / closing);
      const along = (x + dx * inches - from[0]) * alongX + (y + dy * inches - from[1]) * alongY;
      if (along >= 0 && along <= length && this.#stop(inches, alongY, -alongX)) stops = true;
    }
    return stops;
  }

  /** Two convex shapes meet when their shadows have met on every one of their edges' normals. */
  #meetsPolygon(x: number, y: number, dx: number, dy: number, corners: Outline, berth: number): boolean {
    const own = this.#body.outline.corners;
    let touches = -Infinity;
    let enters = -Infinity;
    let leaves = Infinity;
    let wayOut = Infinity;
    let wayBack = Infinity;
    let normal: Point = [-dx, -dy];
    for (let index = 0; index < 4; index++) {
      const outline = index < 2 ? own : corners;
      const across = leftOf(direction(outline[index % 2]!, cornerAfter(outline, index % 2)));
      const axis = across[0] * dx + across[1] * dy > 0 ? scaled(across, -1) : across;
      const half = Math.max(Math.abs(dot(own[0]!, axis)), Math.abs(dot(own[1]!, axis))) + berth;
      const centre = x * axis[0] + y * axis[1];
      let near = Infinity;
      let far = -Infinity;
      for (const corner of corners) {
        near = Math.min(near, centre - half - dot(corner, axis));
        far = Math.max(far, centre + half - dot(corner, axis));
      }
      const closing = -(axis[0] * dx + axis[1] * dy);
      if (closing <= 1e-9) {
        wayOut = Math.min(wayOut, -near, far);
        continue;
      }
      if (near / closing > touches) [touches, normal] = [near / closing, axis];
      enters = Math.max(enters, (near + this.#graze) / closing);
      leaves = Math.min(leaves, (far - this.#graze) / closing);
      wayOut = Math.min(wayOut, far);
      wayBack = Math.min(wayBack, -near);
    }
    // A base that starts inside the berth is free to go along it, or out of it by the short way.
    if (wayOut < this.#graze || wayOut <= wayBack) return false;
    return enters < leaves && enters < this.#inches && this.#stop(touches, normal[0], normal[1]);
  }
}
