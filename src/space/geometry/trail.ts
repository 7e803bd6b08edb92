import { spendInForce } from '../../dice/budget.ts';
import { between, CONTACT, distance, plus, samePoint, type Point } from '../point.ts';
import { boxesApart, crosses, overlaps, shapeOf, shifted, type Shape } from '../shape.ts';
import { hull } from './outline.ts';
import { sharesAcross } from './rim-crossings.ts';
import { rimOf } from './rim.ts';

/** All the ground that a body (a footprint at the origin) passes over on one straight leg. */
export function trail(body: Shape, from: Point, to: Point): Shape {
  spendInForce(8);
  if (samePoint(from, to)) return shifted(body, from);
  if (body.corners.length === 1) return shapeOf([from, to], body.radius);
  const corners: Point[] = [];
  for (const corner of body.corners) corners.push(plus(from, corner), plus(to, corner));
  return shapeOf(hull(corners), body.radius);
}

/** The inches of a leg during which any part of the body is over any of the shapes. */
export function sweptLengthOver(body: Shape, from: Point, to: Point, shapes: readonly Shape[]): number {
  if (shapes.length === 0 || samePoint(from, to)) return 0;
  // Most legs pass nowhere near, which is seen without working out their trail.
  const reach = shapeOf([from, to], Math.max(body.maxX, body.maxY));
  const near = shapes.filter((shape) => !boxesApart(reach, shape, CONTACT));
  if (near.length === 0) return 0;
  const ground = trail(body, from, to);
  const crossed = near.filter(
    (shape) => overlaps(ground, shape, 0) && crosses(ground, shape, [shifted(body, from), shifted(body, to)]),
  );
  if (crossed.length === 0) return 0;

  // The base can only go on or off a shape where its centre crosses that shape's rim.
  const changes = crossed
    .flatMap((shape) => sharesAcross(rimOf(shape, body, 0), from, to))
    .filter((share) => share > 0 && share < 1)
    .sort((a, b) => a - b);
  let over = 0;
  let start = 0;
  for (const end of [...changes, 1]) {
    const midway = shifted(body, between(from, to, (start + end) / 2));
    if (crossed.some((shape) => overlaps(midway, shape, 0))) over += end - start;
    start = end;
  }
  return over * distance(from, to);
}
