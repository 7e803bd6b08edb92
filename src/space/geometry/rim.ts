import { spendInForce } from '../../dice/budget.ts';
import { cross, direction, dot, leftOf, ORIGIN, plus, rightOf, stepped, type Point } from '../point.ts';
import { disc, shifted, type Box, type Shape } from '../shape.ts';
import { cornerAfter, cornerBefore, type Outline } from './outline.ts';

export interface Side {
  readonly kind: 'side';
  readonly from: Point;
  readonly to: Point;
}

/** An arc, anticlockwise from one outward normal to another and at most a half turn; or, with none, a whole circle. */
export interface Bend {
  readonly kind: 'bend';
  readonly centre: Point;
  readonly radius: number;
  readonly normals: readonly [first: Point, last: Point] | undefined;
}

export type Piece = Side | Bend;

/** A curve made of pieces. In the dents of a concave shape they run on past the points where they cross. */
export interface Rim extends Box {
  readonly pieces: readonly Piece[];
}

/** Directions that differ by less than this many radians are the same. */
export const SLIGHT_TURN = 1e-9;

/** A body with no size, whose rim round a shape is that shape's own edge. */
export const SPECK = disc(ORIGIN, 0);

/**
 * The curve on which the centre of `body` lies when its edge is `inches` from `shape`.
 * The body is a base's footprint at the origin, so it is convex and the same when turned half round.
 */
export function rimOf(shape: Shape, body: Shape, inches: number): Rim {
  spendInForce(shape.corners.length + body.corners.length > 2 ? 80 * (shape.corners.length + body.corners.length) : 10);
  const radius = shape.radius + body.radius + inches;
  const { corners } = shape;
  let pieces: Piece[];
  if (corners.length > 1) pieces = trace(corners, body.corners, radius);
  else if (body.corners.length > 1) pieces = trace(shifted(body, corners[0]!).corners, SPECK.corners, radius);
  else pieces = [{ kind: 'bend', centre: corners[0]!, radius, normals: undefined }];
  const x = body.maxX + inches;
  const y = body.maxY + inches;
  return { pieces, minX: shape.minX - x, minY: shape.minY - y, maxX: shape.maxX + x, maxY: shape.maxY + y };
}

/** The rectangle on which the centre of `body` lies when it touches the table's edge. */
export function tableRim(size: readonly [number, number], body: Shape): Rim {
  const [minX, minY, maxX, maxY] = [body.maxX, body.maxY, size[0] - body.maxX, size[1] - body.maxY];
  const corners: Outline = [
    [minX, minY],
    [maxX, minY],
    [maxX, maxY],
    [minX, maxY],
  ];
  const pieces = corners.map((from, index): Side => ({ kind: 'side', from, to: cornerAfter(corners, index) }));
  return { pieces, minX, minY, maxX, maxY };
}

/** The two normals, with those of `others` that lie strictly between them, in anticlockwise order. */
export function fan(first: Point, last: Point, others: readonly Point[]): Point[] {
  const inside = others.filter((normal) => cross(first, normal) > SLIGHT_TURN && cross(normal, last) > SLIGHT_TURN);
  return [first, ...inside.sort((a, b) => cross(b, a)), last];
}

/** Slides the body round the outline: along each edge, then round each corner that juts out, one face at a time. */
function trace(outline: Outline, body: Outline, radius: number): Piece[] {
  const faces = body.length > 1 ? body.map((corner, at) => rightOf(direction(corner, cornerAfter(body, at)))) : [];
  const pieces: Piece[] = [];
  const addSide = (from: Point, to: Point, normal: Point): void => {
    // Leaning the normal each way picks both ends of a face that lies flat against the edge.
    const start = plus(from, furthest(body, stepped(normal, rightOf(normal), SLIGHT_TURN)));
    const end = plus(to, furthest(body, stepped(normal, leftOf(normal), SLIGHT_TURN)));
    pieces.push({ kind: 'side', from: stepped(start, normal, radius), to: stepped(end, normal, radius) });
  };
  outline.forEach((corner, index) => {
    const next = cornerAfter(outline, index);
    const before = rightOf(direction(cornerBefore(outline, index), corner));
    const after = rightOf(direction(corner, next));
    if (outline.length === 2 || cross(before, after) > SLIGHT_TURN) {
      const normals = fan(before, after, faces);
      for (let step = 1; step < normals.length; step++) {
        const [first, last] = [normals[step - 1]!, normals[step]!];
        if (step > 1) addSide(corner, corner, first);
        const centre = plus(corner, furthest(body, plus(first, last)));
        pieces.push({ kind: 'bend', centre, radius, normals: [first, last] });
      }
    }
    addSide(corner, next, after);
  });
  return pieces;
}

function furthest(body: Outline, towards: Point): Point {
  return body.reduce((best, corner) => (dot(corner, towards) > dot(best, towards) ? corner : best));
}
