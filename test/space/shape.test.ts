import Flatten from '@flatten-js/core';
import { describe, expect, test } from 'vitest';
import { segmentsMeet, turn } from '../../src/space/geometry/segment.ts';
import { isSimple } from '../../src/space/geometry/simple-polygon.ts';
import { sweptLengthOver, trail } from '../../src/space/geometry/trail.ts';
import { between, distance, heading, scaled } from '../../src/space/point.ts';
import { area, contains, covers, disc, footprint, gap, nearest, onTable, overlaps } from '../../src/space/shape.ts';
import { block, corners, INCH_ROUND, INCH_SQUARE, randomBase, randomShape, seeded, times } from './scenes.ts';

const U = area(corners(0, 0, 6, 0, 6, 6, 4, 6, 4, 2, 2, 2, 2, 6, 0, 6));

function oracle(shape) {
  if (shape.radius === 0) return new Flatten.Polygon(shape.corners);
  return new Flatten.Polygon(Flatten.circle(Flatten.point(...shape.corners[0]), shape.radius));
}

describe('shapes', () => {
  test('gaps, overlaps and containment agree with another library', () => {
    const random = seeded(2);
    const seen = new Set();
    for (let round = 0; round < 1500; round++) {
      const [a, b] = times(2, () => randomShape(random, 4));
      const [first, second] = [oracle(a), oracle(b)];
      const crosses = first.intersect(second).length > 0;
      const holds = !crosses && first.contains(second.vertices[0]);
      const meets = crosses || holds || second.contains(first.vertices[0]);
      expect([overlaps(a, b, 0), contains(a, b)]).toEqual([meets, holds]);
      expect(gap(a, b)).toBeCloseTo(meets ? 0 : first.distanceTo(second)[0], 6);
      const span = nearest(a, b);
      expect([covers(a, span.from), covers(b, span.to)]).toEqual([true, true]);
      expect(distance(span.from, span.to)).toBeCloseTo(gap(a, b), 9);
      seen.add(`${meets} ${holds}`);
    }
    expect(seen.size).toBe(3);
  });

  test('a base that exactly fills a dent touches the terrain and does not overlap it', () => {
    for (const base of [block(2, 2, 4, 4), disc([3, 3], 1)]) {
      expect([gap(U, base), overlaps(U, base), contains(U, base)]).toEqual([0, false, false]);
    }
  });

  test('a shape overlaps and contains its own copy', () => {
    for (const shape of [U, block(0, 0, 1, 1), disc([1, 1], 1)]) {
      expect([overlaps(shape, shape), contains(shape, shape)]).toEqual([true, true]);
    }
  });

  test('a base with all its corners in concave terrain is not inside it if it bridges a dent', () => {
    expect(contains(U, block(1, 4, 5, 5))).toBe(false);
    expect(contains(U, block(0, 0, 6, 2))).toBe(true);
  });

  test("a base may touch the table's edge but not hang over it", () => {
    expect([0.5, 0.49, 9.5, 9.51].map((x) => onTable(disc([x, 5], 0.5), [10, 20]))).toEqual([true, false, true, false]);
  });
});

describe('outlines', () => {
  test('an outline may repeat its first corner, but may not cross itself or be flat', () => {
    expect(isSimple(corners(0, 0, 2, 0, 2, 2, 0, 0))).toBe(true);
    expect(isSimple(corners(0, 0, 3, 3, 2, 0, 0, 2))).toBe(false);
    expect(isSimple(corners(0, 0, 1, 1, 2, 2))).toBe(false);
    expect(isSimple(corners(0, 0, 1, 0, NaN, 2))).toBe(false);
    expect(isSimple([])).toBe(false);
  });

  test('on a small grid, where edges often touch, the sweep agrees with trying every pair of edges', () => {
    const random = seeded(3);
    const misjudged = [];
    let simple = 0;
    for (let round = 0; round < 20_000; round++) {
      const points = times(Math.floor(random(4, 8)), () => [Math.floor(random(0, 5)), Math.floor(random(0, 5))]);
      const at = (index) => points[index % points.length];
      if (points.some((point, index) => distance(point, at(index + 1)) === 0)) continue;
      const touches = points.some((_, i) =>
        times(points.length - 3, (step) => i + 2 + step).some((j) => segmentsMeet(at(i), at(i + 1), at(j), at(j + 1))),
      );
      const expected = !touches && points.some((point) => turn(at(0), at(1), point) !== 0);
      if (isSimple(points) !== expected) misjudged.push(points);
      simple += Number(expected);
    }
    expect(misjudged).toEqual([]);
    expect(simple).toBeGreaterThan(1000);
  });

  test('a star of 100,000 corners is simple until two of them are swapped', () => {
    const star = times(100_000, (index) => scaled(heading(index * 0.0036), index % 2 ? 20 : 1));
    expect(isSimple(star)).toBe(true);
    expect(isSimple(star.with(501, star[505]).with(505, star[501]))).toBe(false);
  });
});

describe('sweeps', () => {
  test('a leg measures as the base would if it were set down all along it', () => {
    const random = seeded(4);
    for (let round = 0; round < 200; round++) {
      const [base, facing] = [randomBase(random), random(0, 360)];
      const [from, to] = times(2, () => [random(0, 9), random(0, 9)]);
      const shapes = times(2, () => randomShape(random, 9));
      const stops = times(401, (step) => footprint(base, between(from, to, step / 400), facing));
      const least = Math.min(...stops.map((stop) => gap(stop, shapes[0])));
      const over = stops.filter((stop) => shapes.some((shape) => overlaps(stop, shape, 0))).length / 401;
      const { inches } = nearest(trail(footprint(base, [0, 0], facing), from, to), shapes[0]);
      expect(inches).toBeLessThanOrEqual(least + 1e-9);
      expect(inches).toBeGreaterThan(least - 0.02);
      expect(overlaps(trail(footprint(base, [0, 0], facing), from, to), shapes[0], 0)).toBe(inches === 0);
      expect(
        Math.abs(sweptLengthOver(footprint(base, [0, 0], facing), from, to, shapes) - over * distance(from, to)),
      ).toBeLessThan(0.08);
    }
  });

  test.each([INCH_ROUND, INCH_SQUARE])(
    'a $shape base is over terrain from first touch to last, and not beside it',
    (base) => {
      const wood = block(3, 0, 5, 4);
      expect(sweptLengthOver(footprint(base, [0, 0], 0), [0, 2], [9, 2], [wood, wood])).toBeCloseTo(3, 9);
      expect(sweptLengthOver(footprint(base, [0, 0], 0), [0, 4.5], [9, 4.5], [wood])).toBe(0);
      expect(overlaps(trail(footprint(base, [0, 0], 0), [0, 4.5], [9, 4.5]), wood)).toBe(false);
    },
  );
});
