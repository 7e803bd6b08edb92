import { diceExpression, type Field, flag, oneOf, target, whole } from '../../engine/scenario/fields.ts';
import type { Key } from './system.ts';

/** What a key is when it is left out. */
export const defaultOf = ({ kind, words, optional, default: usual }: Key): Key['default'] =>
  usual ?? (optional ? undefined : words?.[0]) ?? (kind === 'flag' ? false : undefined);

/** The field of a scenario for a key that a system declares. */
export function fieldOf(key: Key): Field {
  const { kind, words, label, help, aliases, min, max } = key;
  const notes = { label, help, aliases, default: defaultOf(key) as never };
  if (words) return oneOf(words, notes);
  if (kind === 'flag') return flag(notes);
  if (kind === 'dice') return diceExpression(notes);
  if (kind === 'target') return target({ ...notes, min: min ?? 1, max: max ?? 100 });
  const number = whole({ ...notes, min: min ?? 0, max: max ?? 1000 });
  if (!key['either-sign']) return number;
  const signed = whole({ min: -number.max!, max: number.max! });
  return { ...number, schema: { type: 'integer' }, read: (raw, place) => Math.abs(signed.read(raw, place) ?? 0) };
}
