import { InputError } from '../engine/errors.ts';
import { readOrThrow } from '../engine/scenario/field-groups.ts';
import type { Field } from '../engine/scenario/fields.ts';
import { quoted } from '../engine/wording.ts';
import { parseDocumentText } from '../formats/document.ts';

/** One direction of a grid. Its values are counted and never listed, as there may be millions. */
export interface Axis {
  /** Its key among a row's `values`. */
  readonly name: string;
  readonly count: number;
  at(index: number): unknown;
}

export const listedAxis = (name: string, values: readonly unknown[]): Axis => ({
  name,
  count: values.length,
  at: (index) => values[index],
});

const NUMBER = String.raw`([+-]?\d+(?:\.\d+)?)\+?`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.\s*${NUMBER}(?:\s*:\s*(\d*\.?\d+))?$`);

/** The parts between commas, leaving alone those in brackets. */
function partsOf(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const char of text) {
    depth += Number('[{('.includes(char)) - Number(']})'.includes(char));
    if (char === ',' && depth === 0) parts.push('');
    else parts[parts.length - 1] += char;
  }
  return parts.map((part) => part.trim());
}

function runOf(part: string): Axis {
  if (part === '') throw new InputError('a value is missing; expected values such as 1..10, 0..12:2 or kept,discarded');
  if (/^[[{]/.test(part)) return listedAxis(part, [parseDocumentText(part).value]);
  if (!part.includes('..')) return listedAxis(part, [part]);
  const [, first, last, by = '1'] = RANGE.exec(part) ?? [];
  if (first === undefined || Number(by) === 0)
    throw new InputError(`expected a range such as 1..10, or 0..12:2 for steps of 2, not ${quoted(part)}`);
  const [from, to] = [Number(first), Number(last)];
  const step = to < from ? -Number(by) : Number(by);
  return {
    name: part,
    count: Math.floor((to - from) / step + 1e-9) + 1,
    at: (index) => Number((from + index * step).toFixed(9)),
  };
}

/** The path and the values of `PATH=VALUES`, as typed. */
export function parseVariation(text: string): { readonly path: string; readonly runs: readonly Axis[] } {
  const [, path, values] = /^\s*([^=]*[^=\s])\s*=(.*)$/s.exec(text) ?? [];
  if (path === undefined) throw new InputError('expected PATH=VALUES, such as units.NAME.models=1..10');
  return { path, runs: partsOf(values!).map(runOf) };
}

/** Reads the runs as values of a field, and throws if any is not one. */
export function axisOf(name: string, runs: readonly Axis[], field: Field): Axis {
  const read = (typed: unknown) => {
    const value = readOrThrow(field, typed);
    // A record is shown as it was typed, without all its defaults.
    return typeof value === 'object' && typeof typed === 'object' ? typed : (value ?? null);
  };
  // In even steps, the rest are right if these are.
  for (const run of runs) for (const index of [0, Math.min(1, run.count - 1), run.count - 1]) read(run.at(index));
  return {
    name,
    count: runs.reduce((sum, { count }) => sum + count, 0),
    at(index) {
      let [run, left] = [0, index];
      while (left >= runs[run]!.count) left -= runs[run++]!.count;
      return read(runs[run]!.at(left));
    },
  };
}

/** The place along each axis of the nth point. The last axis changes fastest. */
export function placesOf(axes: readonly Axis[], index: number): number[] {
  let left = index;
  return axes
    .toReversed()
    .map(({ count }) => {
      const place = left % count;
      left = (left - place) / count;
      return place;
    })
    .toReversed();
}
