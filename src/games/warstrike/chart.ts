/** A row for each of one's own stats from 1, and a column for each opposing stat from 1. */
export type Chart = readonly (readonly number[])[] | undefined;

/** WS-TEST-1: what one die needs. Pairs of stats that a user's `chart` does not reach keep the house formula. */
export function needed(chart: Chart, own: number, opposing: number): number {
  return chart?.[own - 1]?.[opposing - 1] ?? 4 + opposing - own;
}

const STATS = Array.from({ length: 20 }, (_, index) => index + 1);

/** A chart on which every test needs so much more. */
export const shifted = (chart: Chart, by: number): Chart =>
  STATS.map((own) => STATS.map((opposing) => needed(chart, own, opposing) + by));
