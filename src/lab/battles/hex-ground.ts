import type { DiceCup } from '../../dice/generator.ts';
import { type Hex, hexDistance } from '../../space/hex.ts';
import { between } from './draws.ts';
import { type Ground, TRIES } from './ground.ts';
import type { Lists } from './lists.ts';

/** Hexes from the first to the last, both included. */
function block([left, bottom]: Hex, [right, top]: Hex): Hex[] {
  const rows = top - bottom + 1;
  return Array.from({ length: (right - left + 1) * rows }, (_, place) => [
    right - Math.floor(place / rows),
    bottom + (place % rows),
  ]);
}

const areApart = (some: readonly Hex[], others: readonly Hex[]) =>
  some.every((hex) => others.every((other) => hexDistance(hex, other) > 2));

/** A map of hexes, with the sides at its left and right. Its right half is the left one turned round. */
export function groundOfHexes(lists: Lists, cup: DiceCup): Ground {
  const [rows, zoneDepth] = [lists.width(cup), lists.zoneDepth(cup)];
  const columns = 2 * zoneDepth + lists.gap(cup);
  const twin = ([q, r]: Hex): Hex => [columns - 1 - q, rows - 1 - r];
  const [middle, bottom] = [[(columns - 1) / 2, (rows - 1) / 2] as const, between(2, rows - 6)(cup)];
  const zone = block([0, bottom], [zoneDepth - 1, bottom + 3]);
  const taken = [...zone, ...zone.map(twin)];
  const put = (central: boolean, across: number, up: number) => {
    for (let tried = 0; tried < TRIES; tried++) {
      const [q, r] = [between(zoneDepth, middle[0])(cup), between(0, rows - up)(cup)];
      const first = central ? [middle] : block([q, r], [q + across - 1, r + up - 1]);
      const both = central ? [first] : [first, first.map(twin)];
      if (!areApart(first, [...taken, ...(both[1] ?? [])])) continue;
      taken.push(...both.flat());
      return both;
    }
    return [];
  };
  return {
    size: [columns, rows],
    zones: [zone, zone.map(twin)],
    halves: ['West', 'East'],
    reversed: false,
    markers: (central) => put(central, 1, 1).flat(),
    pieces: ({ size }, central) => put(central, size[0](cup), size[1](cup)),
  };
}
