import Flatten from '@flatten-js/core';
import { expect, test } from 'vitest';
import { cornerAfter } from '../../src/space/geometry/outline.ts';
import { between, heading, stepped } from '../../src/space/point.ts';
import { area, disc, footprint, overlaps } from '../../src/space/shape.ts';
import { sight } from '../../src/space/sight.ts';
import { block, corners, foe, randomArea, randomBase, seeded, times } from './scenes.ts';

const [left, right] = [foe(0, 0), foe(10, 0)];

test('a wall blocks sight, its end spoils it, and a wall elsewhere does neither', () => {
  expect([-5, 0, 2].map((low) => sight(left, right, [block(4, low, 5, 5)]))).toEqual(['blocked', 'partial', 'clear']);
});

test('walls that abut leave no crack, but a slit of a thousandth of an inch is seen through', () => {
  expect(sight(left, right, [block(4, 0.13, 5, 5), block(4, -5, 5, 0.13)])).toBe('blocked');
  expect(sight(left, right, [block(4, 0.131, 5, 5), block(4, -5, 5, 0.13)])).toBe('partial');
});

test('two slits are seen through only when they line up with both bases', () => {
  const slit = (x, y) => [block(x, y + 0.01, x + 0.1, 5), block(x, -5, x + 0.1, y - 0.01)];
  expect(sight(left, right, [...slit(3, -0.1), ...slit(7, 0.1)])).toBe('partial');
  expect(sight(left, right, [...slit(3, -0.4), ...slit(7, 0.4)])).toBe('blocked');
});

test('a line that only grazes neither spoils a clear view nor opens a blocked one', () => {
  expect(sight(left, right, [block(-3, 0.5, 13, 5)])).toBe('clear');
  expect(sight(left, right, [foe(5, 0)])).toBe('blocked');
  expect(sight(left, right, [disc([5, 0], 0.499)])).toBe('partial');
});

test('a base sees out of a blocker only with the part of it that is outside', () => {
  expect(sight(left, right, [block(-2, -2, 2, 2)])).toBe('blocked');
  expect(sight(left, right, [block(-2, -2, 0.49, 2)])).toBe('partial');
});

test('what stands in the far dent of a concave viewer is not in its way', () => {
  const viewer = area(corners(-4, -3, 0, -3, 0, 3, -4, 3, -4, 2.9, -1, 2.9, -1, 2, -0.5, 0));
  expect(sight(viewer, right, [disc([-3.5, 0], 0.2)])).toBe('clear');
});

test('sight is the same both ways, and no sampled line contradicts it', () => {
  const random = seeded(5);
  const edgeOf = ({ corners: points, radius }) =>
    times(12, (step) =>
      radius > 0
        ? stepped(points[0], heading(step * 30), radius)
        : between(points[step % 4], cornerAfter(points, step % 4), Math.floor(step / 4) / 3),
    ).map((point) => Flatten.point(...point));
  const counts = { clear: 0, partial: 0, blocked: 0, confirmed: 0 };
  for (let round = 0; round < 200; round++) {
    const [a, b] = [0, 10].map((x) => footprint(randomBase(random), [x, random(-2, 2)], random(0, 360)));
    const blockers = times(3, () => [random(2, 8), random(-3, 3)])
      .map((at) => (random() < 0.5 ? disc(at, random(0.3, 1)) : randomArea(random, at, 1.8)))
      .filter((shape) => !overlaps(shape, a) && !overlaps(shape, b));
    const oracles = blockers.map(({ corners: points, radius }) =>
      radius > 0 ? Flatten.circle(Flatten.point(...points[0]), radius) : new Flatten.Polygon(points),
    );
    const cut = edgeOf(a).flatMap((from) =>
      edgeOf(b).map((to) => oracles.some((shape) => Flatten.segment(from, to).intersect(shape).length > 0)),
    );
    const sampled = cut.every(Boolean) ? 'blocked' : cut.some(Boolean) ? 'partial' : 'clear';
    const verdict = sight(a, b, blockers);
    expect(sight(b, a, blockers)).toBe(verdict);
    expect([sampled, 'partial']).toContain(verdict);
    counts[verdict]++;
    counts.confirmed += Number(sampled === verdict);
  }
  expect(Math.min(counts.clear, counts.partial, counts.blocked)).toBeGreaterThan(10);
  expect(counts.confirmed).toBeGreaterThan(190);
});
