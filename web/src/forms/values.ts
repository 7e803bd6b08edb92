import type { Field } from 'affray';
import { type Fields, InputError, isRecord, readOrThrow, same, titleOf } from '#ui';
import { sentence } from '../controls/Notice.tsx';
import type { Reading } from '../controls/useTyping.ts';

export type Values = Readonly<Record<string, unknown>>;

export const labelOf = (name: string, field: Field | undefined): string => field?.label ?? titleOf(name);

export const isNumeric = ({ kind }: Field): boolean => ['whole', 'number', 'inches', 'target'].includes(kind);

export const isOptional = (field: Field): boolean => field.default === undefined && !field.required;

export const defaultOf = (field: Field): unknown =>
  field.default === undefined ? undefined : readOrThrow(field, field.default);

/** Whether a value says more than leaving it out would. */
export function isSet(field: Field, value: unknown): boolean {
  if (value === undefined || (value === false && field.default === undefined)) return false;
  return !same(value, defaultOf(field));
}

/** A value as a rulebook would print it: 4+, 6″. */
export function shown(field: Field, value: unknown): string {
  if (Array.isArray(value))
    return value.map((each) => shown(field.item ?? field, each)).join(field.item?.item ? '; ' : ', ');
  if (isRecord(value)) return summaryOf(field.fields ?? {}, value).join(', ');
  if (typeof value === 'number') return `${value}${{ target: '+', inches: '″' }[field.kind as string] ?? ''}`;
  if (typeof value === 'boolean') return value ? 'Yes' : 'No';
  if (typeof value !== 'string') return '';
  return field.words?.includes(value) && !value.startsWith('-') ? titleOf(value) : value;
}

/** The values that are worth a mention, as in "Overwatch", "Suppression 1". */
export function summaryOf(fields: Fields, values: Values): string[] {
  return Object.entries(fields)
    .filter(([key, field]) => isSet(field, values[key]))
    .map(([key, field]) => {
      const [label, value] = [labelOf(key, field), values[key]];
      if (value === true) return label;
      return `${label}${typeof value === 'number' || field.kind === 'dice' ? '' : ':'} ${shown(field, value)}`;
    });
}

/** Reads what was typed as a file's value would be read. */
export function readTyped(field: Field, typed: unknown): Reading<unknown> {
  try {
    return { value: readOrThrow(field, typed) };
  } catch (error) {
    if (error instanceof InputError) return { wrong: sentence(error.problems[0]!.message) };
    throw error;
  }
}

/** What a field holds when it is first added. */
export function startingValue(field: Field): unknown {
  if (field.default !== undefined) return defaultOf(field);
  const { kind, words = [], min = 0, max = Infinity } = field;
  if (kind === 'word' || kind === 'any' || (field.required && isNumeric(field) && words.length > 0)) return words[0];
  if (isNumeric(field)) return Math.min(max, Math.max(min, kind === 'target' ? 4 : 1));
  if (kind === 'flag') return true;
  if (kind === 'list') return field.required ? [startingValue(field.item!)] : undefined;
  if (kind !== 'record') return undefined;
  const needed = Object.entries(field.fields!).filter(([, each]) => !isOptional(each));
  return Object.fromEntries(needed.map(([key, each]) => [key, startingValue(each)]));
}

export const fieldsWhere = (fields: Fields, keep: (key: string, field: Field) => boolean): Fields =>
  Object.fromEntries(Object.entries(fields).filter(([key, field]) => keep(key, field)));

export function unusedName(name: string, others: readonly { readonly name: string }[]): string {
  const taken = new Set(others.map((other) => other.name.toLowerCase()));
  let unused = name;
  for (let count = 2; taken.has(unused.toLowerCase()); count++) unused = `${name.replace(/ \d+$/, '')} ${count}`;
  return unused;
}
