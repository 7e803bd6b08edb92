import { cornerAfter, type Outline } from '../geometry/outline.ts';
import { segmentsMeet, shareAlong, shareAtCrossing, squareToSegment } from '../geometry/segment.ts';
import { between, direction, distance, pathLength, type Point, rightOf, stepped, TOLERANCE } from '../point.ts';
import { ShapeIndex } from '../shape-index.ts';
import { type Box, covers, disc, isWithin, middle, onTable, overlaps, type Shape, shapeOf } from '../shape.ts';
import { sight } from '../sight.ts';
import type { Body } from './body.ts';
import { Detours } from './detours.ts';

/** A wall, or a raised surface whose top is `height` above the table. */
export interface Solid {
  readonly name: string;
  readonly shape: Shape;
  readonly height: number;
}

/** A straight line that a base cannot slide across. A `rise` is the side of a higher surface. */
export interface Edge {
  readonly name: string;
  readonly kind: 'wall' | 'rise' | 'drop' | 'table';
  readonly shape: Shape;
  /** @internal The solid that it is a side of, where that has too many for a route to go round each. */
  readonly whole?: Shape | undefined;
}

/** Far enough past an edge to be on what lies beyond it. */
const BEYOND = 1e-4;
const MOST_SIDES = 500;
const TABLE = 'the edge of the table';
const NO_EDGES: readonly Edge[] = [];

const sidesOf = (outline: Outline) => outline.map((from, index) => [from, cornerAfter(outline, index)] as const);

const edgesOf = (name: string, kind: Edge['kind'], solid: Shape): Edge[] => {
  const whole = solid.corners.length > MOST_SIDES ? solid : undefined;
  return sidesOf(solid.corners).map((ends) => ({ name, kind, shape: shapeOf(ends, 0), whole }));
};

/** Why a base cannot stand where an edge is in its way, as in "overlapping the tower". */
export const straddling = ({ name, kind }: Edge): string =>
  kind === 'table' ? 'off the table' : kind === 'drop' ? `hanging over the edge of ${name}` : `overlapping ${name}`;

/** The lie of the land: walls, raised surfaces and the table's edge. A base stands wholly on one level. */
export class Surfaces {
  readonly size: Point | undefined;
  readonly walls: readonly Solid[];
  readonly raised: readonly Solid[];
  /** @internal */
  readonly detours = new Detours(this);
  readonly #isBare: boolean;
  readonly #walls: ShapeIndex<Solid>;
  readonly #raised: ShapeIndex<Solid>;
  /** Every solid, with the height of its top above the table. */
  readonly #tops: ShapeIndex<Solid>;
  readonly #levels = new Map<number, { readonly edges: readonly Edge[]; readonly index: ShapeIndex<Edge> }>();

  constructor(size: Point | undefined, walls: readonly Solid[], raised: readonly Solid[]) {
    [this.size, this.walls, this.raised] = [size, walls, raised];
    this.#isBare = !size && walls.length + raised.length === 0;
    this.#walls = new ShapeIndex(walls);
    this.#raised = new ShapeIndex(raised);
    const topOf = ({ shape, height }: Solid) => (height === 0 ? Infinity : this.heightAt(middle(shape)) + height);
    this.#tops = new ShapeIndex([...walls.map((wall) => ({ ...wall, height: topOf(wall) })), ...raised]);
  }

  /** Of the highest surface under a point. */
  heightAt(point: Point): number {
    let height = 0;
    if (this.raised.length === 0) return height;
    for (const each of this.#raised.near(disc(point, 0), 0)) {
      if (each.height > height && covers(each.shape, point)) height = each.height;
    }
    return height;
  }

  /** Some paths, with the height of the surface as each point's third figure. */
  levelled(paths: readonly (readonly (readonly [number, number, number?])[])[]): [number, number, number][][] {
    return paths.map((path) => path.map(([x, y]) => [x, y, this.heightAt([x, y])]));
  }

  /** A line cut wherever it meets the edge of a surface, so that each stretch is over one level. */
  #stretches(from: Point, to: Point, except?: Solid): [Point, Point][] {
    const shares = [0, 1];
    for (const solid of this.#raised.along(from, to, 0)) {
      for (const [a, b] of solid === except ? [] : sidesOf(solid.shape.corners)) {
        if (squareToSegment(a, from, to) < TOLERANCE * TOLERANCE) shares.push(shareAlong(a, from, to));
        if (segmentsMeet(from, to, a, b)) shares.push(shareAtCrossing(from, to, a, b));
      }
    }
    const cuts = shares.filter((share) => share >= 0 && share <= 1).sort((a, b) => a - b);
    return cuts
      .slice(1)
      .map((share, index): [Point, Point] => [between(from, to, cuts[index]!), between(from, to, share)])
      .filter(([a, b]) => distance(a, b) > TOLERANCE);
  }

  /** The inches climbed, up and down, by a centre that follows a path. */
  climb(start: Point, path: readonly Point[]): number {
    if (this.raised.length === 0) return 0;
    let [inches, height] = [0, this.heightAt(start)];
    for (const [index, to] of path.entries()) {
      for (const [a, b] of this.#stretches(path[index - 1] ?? start, to)) {
        const next = this.heightAt(between(a, b, 0.5));
        inches += Math.abs(next - height);
        height = next;
      }
    }
    return inches;
  }

  /** The length of a path, with the inches climbed. */
  cost(start: Point, path: readonly Point[]): number {
    return pathLength(start, path) + this.climb(start, path);
  }

  // Where two surfaces of one height abut there is no edge at all.
  #dropsOf(solid: Solid): Edge[] {
    return sidesOf(solid.shape.corners)
      .flatMap(([from, to]) => this.#stretches(from, to, solid))
      .filter(([a, b]) => this.heightAt(stepped(between(a, b, 0.5), rightOf(direction(a, b)), BEYOND)) < solid.height)
      .map((ends) => ({ name: solid.name, kind: 'drop', shape: shapeOf(ends, 0) }));
  }

  #level(up: number) {
    let level = this.#levels.get(up);
    if (level) return level;
    const [width, depth] = this.size ?? [0, 0];
    // prettier-ignore
    const rim: Outline = this.size ? [[0, 0], [width, 0], [width, depth], [0, depth]] : [];
    const edges = [
      ...edgesOf(TABLE, 'table', shapeOf(rim, 0)),
      ...this.walls.flatMap(({ name, shape }) => edgesOf(name, 'wall', shape)),
      ...this.raised.flatMap(({ name, shape, height }) => (height > up ? edgesOf(name, 'rise', shape) : [])),
      ...this.raised.filter(({ height }) => height === up).flatMap((solid) => this.#dropsOf(solid)),
    ];
    this.#levels.set(up, (level = { edges, index: new ShapeIndex(edges) }));
    return level;
  }

  /** All that bounds a base at this height. */
  edgesAt(up: number): readonly Edge[] {
    return this.#level(up).edges;
  }

  /** Those of them that may be within `inches` of a box. */
  edgesNear(up: number, box: Box, inches: number): readonly Edge[] {
    return this.#isBare ? NO_EDGES : this.#level(up).index.near(box, inches);
  }

  /** @internal What a route at this height must go round, of all that may be within `inches` of a box. */
  barriersNear(up: number, box: Box, inches: number): Shape[] {
    const edges = this.edgesNear(up, box, inches).filter(({ kind }) => kind !== 'table');
    return [...new Set(edges.map(({ shape, whole }) => whole ?? shape))];
  }

  /** Whether one base is hidden from another by all that rises above some height. A wall of no height has no top. */
  hides(viewer: Body, target: Body, above: number): boolean {
    if (this.walls.length + this.raised.length === 0) return false;
    const near = this.#tops.along(viewer.at, target.at, Math.max(viewer.radius, target.radius) + TOLERANCE);
    const blockers = near.filter(({ height }) => height > above).map(({ shape }) => shape);
    const line = shapeOf([viewer.at, target.at], 0);
    return (
      blockers.some((shape) => isWithin(line, shape, 0)) && sight(viewer.shape, target.shape, blockers) === 'blocked'
    );
  }

  /** Why a base cannot stand here, in a few words, if it cannot. */
  faultAt(base: Shape): string | undefined {
    const edge = this.inTheWay(base);
    return edge && straddling(edge);
  }

  /** What keeps a base from standing here, if anything does. */
  inTheWay(base: Shape): Edge | undefined {
    if (this.size && !onTable(base, this.size)) return { name: TABLE, kind: 'table', shape: base };
    const wall = this.#walls.near(base, 0).find(({ shape }) => overlaps(shape, base));
    if (wall) return { name: wall.name, kind: 'wall', shape: wall.shape };
    return this.edgesNear(this.heightAt(middle(base)), base, 0).find(({ shape }) => overlaps(shape, base));
  }
}
