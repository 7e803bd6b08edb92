import fc from 'fast-check';
import { defineHex, distance, Grid, line, Orientation, pointToCube, ring } from 'honeycomb-grid';
import { describe, expect, test } from 'vitest';
import {
  centreOf,
  cornersOf,
  DIRECTIONS,
  directionTo,
  hexAt,
  hexDistance,
  hexLine,
  inSight,
  neighbour,
} from '../../src/space/hex.ts';

// Its y runs down the page where ours runs up, which mirrors the picture and changes no figure.
const Tile = defineHex({ dimensions: 1 / Math.sqrt(3), orientation: Orientation.POINTY });
const coordinate = fc.integer({ min: -40, max: 40 });
const hex = fc.tuple(coordinate, coordinate);
const holds = (property: fc.IProperty<unknown[]>) => fc.assert(property, { seed: 5, numRuns: 300 });
const textOf = (hexes) => hexes.map(([q, r]) => `${q + 0},${r + 0}`);
const tiles = (traverser) => textOf(new Grid(Tile, traverser).toArray().map(({ q, r }) => [q, r]));

describe('against honeycomb-grid', () => {
  test('distances agree', () => {
    holds(
      fc.property(hex, hex, (a, b) => {
        expect(hexDistance(a, b)).toBe(distance(Tile.settings, a, b));
      }),
    );
  });

  test('neighbours agree', () => {
    holds(
      fc.property(hex, (center) => {
        const ours = textOf(DIRECTIONS.map((direction) => neighbour(center, direction)));
        expect(new Set(ours)).toEqual(new Set(tiles(ring({ center, radius: 1 }))));
      }),
    );
  });

  test('middles and corners agree', () => {
    holds(
      fc.property(hex, (at) => {
        const tile = new Tile(at);
        const near = ([x, y], point) => Math.hypot(x - point.x, y - point.y) < 1e-9;
        expect(near(centreOf(at), tile)).toBe(true);
        expect(tile.corners.every((corner) => cornersOf(at).some((ours) => near(ours, corner)))).toBe(true);
      }),
    );
  });

  test('the hex under a point agrees', () => {
    const figure = fc.integer({ min: -30_000, max: 30_000 }).map((n) => n / 997 + 1e-4);
    holds(
      fc.property(figure, figure, (x, y) => {
        const { q, r } = pointToCube(Tile.settings, { x, y });
        expect(textOf([hexAt([x, y])])).toEqual(textOf([[q, r]]));
      }),
    );
  });

  test('lines agree, on one side or the other where they run along an edge', () => {
    holds(
      fc.property(hex, hex, (start, stop) => {
        const [left, right] = [textOf(hexLine(start, stop, 1)), textOf(hexLine(start, stop, -1))];
        const theirs = tiles(line({ start, stop }));
        expect(theirs.map((each, step) => (each === right[step] ? left[step] : each))).toEqual(left);
      }),
    );
  });
});

test('a line goes from neighbour to neighbour, each in the direction that is named for it', () => {
  holds(
    fc.property(hex, hex, (from, to) => {
      const all = hexLine(from, to);
      expect(all.slice(1).map((at, step) => neighbour(all[step], directionTo(all[step], at)))).toEqual(all.slice(1));
    }),
  );
});

test('range is counted in hexes, not taken from the drawing: (0,0) to (3,3) is 6', () => {
  expect(hexDistance([0, 0], [3, 3])).toBe(6);
});

test('sight along an edge is blocked only from both sides, and the same both ways', () => {
  const sight = (...walls) => {
    const blocks = (at) => walls.some((wall) => hexDistance(wall, at) === 0);
    return [inSight([0, 0], [1, 1], blocks), inSight([1, 1], [0, 0], blocks)];
  };
  expect([sight([1, 0]), sight([0, 1]), sight([1, 0], [0, 1])]).toEqual([
    [true, true],
    [true, true],
    [false, false],
  ]);
});

test('sight is never one-way', () => {
  holds(
    fc.property(hex, hex, fc.integer({ min: 7, max: 40 }), (a, b, spacing) => {
      const blocks = ([q, r]) => (q * 5 + r * 3) % spacing === 0;
      expect(inSight(a, b, blocks)).toBe(inSight(b, a, blocks));
    }),
  );
});
