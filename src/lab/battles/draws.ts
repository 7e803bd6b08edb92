import type { DiceCup } from '../../dice/generator.ts';
import { isRecord } from '../../engine/scenario/field-groups.ts';

/** A value that is left to chance. */
export type Draw<Value = unknown> = (cup: DiceCup) => Value;

/** Part of a scenario as it would be written, with a `Draw` wherever it varies. */
export type Template = Readonly<Record<string, unknown>>;

export const between =
  (least: number, most: number): Draw<number> =>
  (cup) =>
    least + cup.below(most - least + 1);

export const anyOf =
  <const Values extends readonly unknown[]>(...values: Values): Draw<Values[number]> =>
  (cup) =>
    values[cup.below(values.length)]!;

/** One of these in so many cases of 100, and otherwise nothing. */
export const perhaps =
  <const Values extends readonly unknown[]>(chance: number, ...values: Values): Draw<Values[number] | undefined> =>
  (cup) =>
    cup.below(100) < chance ? anyOf(...values)(cup) : undefined;

/** What a die needs, such as `4+`. */
export const needs =
  (best: number, worst: number): Draw<string> =>
  (cup) =>
    `${between(best, worst)(cup)}+`;

function settled(value: unknown, cup: DiceCup): unknown {
  if (typeof value === 'function') return settled((value as Draw)(cup), cup);
  if (Array.isArray(value)) return value.flatMap((each) => settled(each, cup) ?? []);
  return isRecord(value) ? drawn(value, cup) : value;
}

/** Makes a template's draws, in the order that they are written. Those that give nothing are left out. */
export function drawn(template: Template, cup: DiceCup): Template {
  const entries = Object.entries(template).map(([key, value]) => [key, settled(value, cup)] as const);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** Tells like things apart: `Ruin`, `Ruin B`, `Ruin C`. Numbers would clash with those that models are given. */
export function naming(): (name: string) => string {
  const counts = new Map<string, number>();
  return (name) => {
    const earlier = counts.get(name) ?? 0;
    counts.set(name, earlier + 1);
    return earlier === 0 ? name : `${name} ${String.fromCodePoint(65 + earlier)}`;
  };
}
