import { describe, expect, test } from 'vitest';
import { makeBase, parseBase } from '../../src/space/base.ts';
import { degreesOf, heading, pathLength, rounded, stepped, within } from '../../src/space/point.ts';
import { ShapeIndex } from '../../src/space/shape-index.ts';
import { footprint, gap, overlaps, touches, shapeOf } from '../../src/space/shape.ts';
import { randomShape, seeded, times } from './scenes.ts';

describe('angles', () => {
  test('a heading is the cosine and sine of its facing, and gives the facing back', () => {
    const random = seeded(1);
    for (const degrees of times(2000, () => random(-720, 720))) {
      const [x, y] = heading(degrees);
      expect(x).toBeCloseTo(Math.cos((degrees * Math.PI) / 180), 13);
      expect(y).toBeCloseTo(Math.sin((degrees * Math.PI) / 180), 13);
      expect(degreesOf([3 * x, 3 * y])).toBeCloseTo((degrees + 720) % 360, 10);
    }
  });

  test('right angles are exact', () => {
    expect([0, 90, 180, 270, -90, 720].map(heading).flat()).toEqual([1, 0, 0, 1, -1, 0, 0, -1, 0, -1, 1, 0]);
    expect([0, 90, 180, 270, 360].map((degrees) => degreesOf(heading(degrees)))).toEqual([0, 90, 180, 270, 0]);
  });
});

describe('distances', () => {
  test('a bent path counts its whole length', () => {
    expect(
      pathLength(
        [0, 0],
        [
          [3, 4],
          [3, 0],
        ],
      ),
    ).toBe(9);
  });

  test('two 40 mm bases with centres 65.4 mm apart are within 1 inch at any angle, and at 65.41 mm are not', () => {
    const at = (degrees, mm) =>
      footprint(parseBase('40mm'), rounded(stepped([20, 20], heading(degrees), mm / 25.4)), 0);
    for (let degrees = 0; degrees < 360; degrees += 0.7) {
      expect(within(gap(at(0, 0), at(degrees, 65.4)), 1)).toBe(true);
      expect(within(gap(at(0, 0), at(degrees, 65.41)), 1)).toBe(false);
    }
  });

  test.each(['25mm', '25mm square'])(
    '%s bases in contact stay in contact, without overlapping, when rounded',
    (text) => {
      for (let degrees = 0; degrees < 360; degrees += 0.7) {
        const at = (mm) => footprint(parseBase(text), rounded(stepped([7, 9], heading(degrees), mm / 25.4)), degrees);
        expect([within(gap(at(0), at(25)), 0), overlaps(at(0), at(25))]).toEqual([true, false]);
        expect([24.75, 24.74].map((mm) => overlaps(at(0), at(mm)))).toEqual([false, true]);
        expect([25.25, 25.26].map((mm) => touches(at(0), at(mm)))).toEqual([true, false]);
      }
    },
  );
});

describe('bases', () => {
  test.each([
    ['25mm', '25mm'],
    ['  25 MM  Round ', '25mm'],
    ['25.4mm', '25.4mm'],
    ['32', '32mm'],
    ['20mm square', '20mm square'],
    ['25x50mm', '25x50mm'],
    ['50 X 25 mm', '50x25mm'],
    ['25×50', '25x50mm'],
    ['2in', '50.8mm'],
    ['2"', '50.8mm'],
    ['1x2 inches', '25.4x50.8mm'],
  ])('%s is a base of %s', (text, written) => {
    expect(makeBase(parseBase(text))).toBe(written);
  });

  test.each(['', 'big', '0mm', '-25mm', '25x0', '99999mm', '25x50 round', '25x50 square', '25x50x75', '1e3', '25cm'])(
    '"%s" is not a base',
    (text) => {
      expect(parseBase(text)).toBeUndefined();
    },
  );

  test("a rectangle's first length is the edge that it faces with", () => {
    expect(footprint(parseBase('1x2in'), [0, 0], 90)).toMatchObject({ minX: -0.5, maxX: 0.5, minY: -1, maxY: 1 });
  });
});

describe('the index', () => {
  test.each([20, 300])(
    'of %i shapes misses nothing in range, drops some that are not, and keeps their order',
    (count) => {
      const random = seeded(count);
      const items = times(count, (id) => ({ id, shape: randomShape(random, 60) }));
      const index = new ShapeIndex(items);
      for (const probe of times(30, () => randomShape(random, 60))) {
        const [from] = probe.corners;
        const to = stepped(from, heading(random(0, 360)), 9);
        for (const [found, shape] of [
          [index.near(probe, 3), probe],
          [index.along(from, to, 3), shapeOf([from, to], 0)],
        ]) {
          const inRange = (item) => gap(item.shape, shape) <= 3;
          expect(found.filter(inRange)).toEqual(items.filter(inRange));
          expect(found.length).toBeLessThan(count / 2);
        }
      }
    },
  );
});
