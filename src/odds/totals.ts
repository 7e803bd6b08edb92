import type { Measures } from './figures.ts';

/** What the units that have finished fighting add to each measure. The world can then forget them. */
export type Totals = Readonly<Record<string, number>>;

export const NO_TOTALS: Totals = {};

/** What a world's measures have that its gist's lack. */
export function totalsLost<World>(measure: (world: World) => Measures, world: World, gist: World): Totals {
  if (world === gist) return NO_TOTALS;
  const [whole, rest] = [measure(world), measure(gist)];
  const lost: Record<string, number> = {};
  for (const name in whole) {
    const value = whole[name];
    if (typeof value === 'number') lost[name] = value - Number(rest[name] ?? 0);
  }
  return Object.values(lost).some((value) => value !== 0) ? lost : NO_TOTALS;
}

export function withTotals<Sum extends Measures>(measures: Sum, totals: Totals): Sum {
  if (totals === NO_TOTALS) return measures;
  const sum: Record<string, number | string> = { ...measures };
  for (const name in totals) if (totals[name] !== 0) sum[name] = Number(sum[name] ?? 0) + totals[name]!;
  return sum as Sum;
}
