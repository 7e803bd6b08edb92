import type { Chances } from '../engine/ruleset.ts';
import { type Fight, namesIn } from '../engine/scenario/scenario.ts';
import { listed, titleOf } from '../engine/wording.ts';
import { meanOf } from '../odds/figures.ts';

/** `defender-losses` as "Wardens: losses". */
export function measureLabel(measure: string, fights: readonly Fight[]): string {
  const [, role, rest] = /^(attacker|defender)-(.+)$/.exec(measure) ?? [];
  if (!role || !rest) return titleOf(measure);
  const named = fights.map((fight) => namesIn(fight, role as 'attacker' | 'defender'));
  // Losses add up over all who fought, but what is left is that of one.
  const names = new Set(rest.endsWith('-left') ? named.at(-1)?.slice(0, 1) : named.flat());
  return `${listed([...names])}: ${rest.replaceAll('-', ' ')}`;
}

const valuesOf = (measure: Chances) =>
  Object.keys(measure)
    .map(Number)
    .toSorted((a, b) => a - b);

const MOST_ROWS = 12;
const LEAST_ROW = 0.001;

/** A measure in a few rows: its unlikely tails are folded into the end rows, and a wide one is put in bands. */
export function bandsOf(measure: Chances): [label: string, chance: number][] {
  if (meanOf(measure) === undefined)
    return Object.entries(measure)
      .toSorted(([, a], [, b]) => b - a)
      .map(([value, chance]) => [titleOf(value), chance]);
  const values = valuesOf(measure);
  const likely = values.filter((value) => measure[value]! >= LEAST_ROW);
  const [low, high] = [likely[0] ?? values[0]!, likely.at(-1) ?? values.at(-1)!];
  const width = likely.length <= MOST_ROWS ? 1 : Math.ceil((high - low + 1) / MOST_ROWS);
  const bands = new Map<number, number[]>();
  for (const value of values) {
    const band = Math.floor((Math.min(high, Math.max(low, value)) - low) / width);
    bands.set(band, [...(bands.get(band) ?? []), value]);
  }
  return Array.from(bands.values(), (band) => [
    band.length === 1 ? String(band[0]) : `${band[0]} to ${band.at(-1)}`,
    band.reduce((sum, value) => sum + measure[value]!, 0),
  ]);
}

/** The values that nine fights in ten lie between. */
export function usualRange(measure: Chances): string {
  const values = valuesOf(measure);
  const [low, high] = [0.05, 0.95].map((share) => {
    let below = 0;
    return values.find((value) => (below += measure[value]!) >= share) ?? values.at(-1);
  });
  return low === high ? String(low) : `${low} to ${high}`;
}
