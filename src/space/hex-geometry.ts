import { bestFirst } from './best-first.ts';
import * as grid from './hex.ts';
import type { Span } from './shape.ts';

/** A hex, as `[q, r]`. */
export type Hex = grid.Hex;

const SIDE = 60;

/** The shortest ways between two hexes that bend once at most, without either end. */
function directPaths(from: Hex, to: Hex): Hex[][] {
  const away = (hex: Hex) => grid.hexDistance(hex, to);
  const closing = grid.DIRECTIONS.filter((direction) => away(grid.neighbour(from, direction)) < away(from));
  return closing.map((first) => {
    const second = closing.find((other) => grid.turnsBetween(first, other) === 1) ?? first;
    const path: Hex[] = [];
    for (let at = from; away(at) > 1; path.push(at)) {
      const ahead = grid.neighbour(at, first);
      at = away(ahead) < away(at) ? ahead : grid.neighbour(at, second);
    }
    return path;
  });
}

/** What a game on hexes measures with. A facing is in degrees: 0 is along +q, and 60 along +r. */
export const Hex = {
  FACINGS: grid.DIRECTIONS.map((direction) => direction * SIDE),
  distance: grid.hexDistance,
  /** As a refusal or the log writes it. */
  name: grid.hexText,
  /** The hex that holds a point whose `[q, r]` are fractions. */
  nearest: grid.nearestHex,
  /** One number for each hex. */
  key: grid.hexKey,
  /** A refusal's measurement. */
  span: (from: Hex, to: Hex, inches = grid.hexDistance(from, to)): Span => ({ from, to, inches }),
  /** The hex so many straight ahead. */
  ahead: (from: Hex, facing: number, hexes = 1): Hex => grid.neighbour(from, facing / SIDE, hexes),
  /** The facing that points most nearly at a hex. */
  facingTo: (from: Hex, to: Hex): number => grid.directionTo(from, to) * SIDE,
  /** A facing after so many turns to the left, from 0 to 300. */
  turned: (facing: number, turns: number): number => grid.turned(facing / SIDE, turns) * SIDE,
  turnsBetween: (a: number, b: number): number => grid.turnsBetween(a / SIDE, b / SIDE),
  /** The hexes that a straight line enters. */
  line: (from: Hex, to: Hex): Hex[] => grid.hexLine(from, to).slice(1),
  /** The hex so far along a straight line, and no further than its end. A negative distance goes the other way. */
  towards(from: Hex, to: Hex, hexes: number): Hex {
    const share = Math.min(1, hexes / Math.max(1, grid.hexDistance(from, to)));
    return grid.nearestHex([from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share]);
  },
  directPaths,
  /** Finds the cheapest way, where the game says what a step is and what it costs. */
  search: bestFirst,
};
