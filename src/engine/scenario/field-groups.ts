import { InputError, type KeyPath, type Problem } from '../errors.ts';
import { plainKey, quoted, suggestion } from '../wording.ts';
import { type Field, field, type Fields, type Given, isAbsent, type Notes, Place, type Values } from './fields.ts';

export function isRecord(raw: unknown): raw is Record<string, unknown> {
  return typeof raw === 'object' && raw !== null && !Array.isArray(raw);
}

/** Reads a value that may be absent, and so may take its default. */
export function readField<Value>(declared: Field<Value>, raw: unknown, place: Place): Value {
  if (!isAbsent(raw)) return declared.read(raw, place);
  if (declared.required) place.wrong('this is needed');
  return (declared.default === undefined ? undefined : declared.read(declared.default, place)) as Value;
}

/** Reads a value by itself, and throws if anything is wrong with it. */
export function readOrThrow<Value>(
  declared: Field<Value>,
  raw: unknown,
  path: KeyPath = [],
  units?: readonly string[],
): Value {
  const problems: Problem[] = [];
  const value = readField(declared, raw, new Place(problems, units).at(...path));
  if (problems.length > 0) throw new InputError(problems);
  return value;
}

/** The key that a typed one stands for. */
export function keyFor(fields: Fields, typed: string): string | undefined {
  if (Object.hasOwn(fields, typed)) return typed;
  const plain = plainKey(typed);
  return Object.keys(fields).find(
    (key) => key === plain || fields[key]?.aliases?.some((alias) => plainKey(alias) === plain),
  );
}

/** A field with keys of its own. */
export function record<const F extends Fields, const N extends Notes<object>>(
  fields: F,
  notes?: N,
): Field<Given<Values<F>, N>> {
  const keys = Object.keys(fields);
  const read = (raw: unknown, place: Place) => {
    if (!isRecord(raw)) return place.wrong(`expected keys and values, not ${quoted(raw)}`);
    const typedAs = new Map<string, string>();
    for (const typed of Object.keys(raw)) {
      const key = keyFor(fields, typed);
      if (key === undefined) place.at(typed).wrong(`unknown key ${quoted(typed)}; ${suggestion(typed, keys)}`);
      else if (typedAs.has(key)) place.at(typed).wrong(`"${key}" is given twice`);
      else typedAs.set(key, typed);
    }
    const values: Record<string, unknown> = {};
    for (const key of keys) {
      const [declared, typed] = [fields[key]!, typedAs.get(key)];
      if (typed === undefined && declared.default === undefined && !declared.required) continue;
      const value = readField(declared, typed === undefined ? undefined : raw[typed], place.at(typed ?? key));
      if (value !== undefined) values[key] = value;
    }
    return values as Values<F>;
  };
  return field<Values<F>, N>('record', notes, read, { fields });
}

/** A field for a list of another field. */
export function list<Item, const N extends Notes<readonly unknown[]> & { single?: true }>(
  item: Field<Item>,
  notes?: N,
): Field<Given<readonly NonNullable<Item>[], N>> {
  const { min = 0, max = Infinity, single } = notes ?? {};
  const readItem = (raw: unknown, place: Place) =>
    (isAbsent(raw) ? place.wrong('this is empty') : item.read(raw, place)) as NonNullable<Item>;
  const read = (raw: unknown, place: Place) => {
    if (!Array.isArray(raw))
      return single ? [readItem(raw, place)] : place.wrong(`expected a list, not ${quoted(raw)}`);
    if (raw.length < min) return place.wrong(`expected a list of at least ${min}, not of ${raw.length}`);
    if (raw.length > max) return place.wrong(`this list has ${raw.length} entries; the limit is ${max}`);
    return raw.map((each: unknown, index) => readItem(each, place.at(index)));
  };
  return field<readonly NonNullable<Item>[], N>('list', notes, read, { item });
}

/** Values under keys of the user's own choosing. */
export function keyed<Item, const N extends Notes<object>>(
  item: Field<Item>,
  notes?: N,
): Field<Given<Readonly<Record<string, NonNullable<Item>>>, N>> {
  type Table = Readonly<Record<string, NonNullable<Item>>>;
  const read = (raw: unknown, place: Place) => {
    if (!isRecord(raw)) return place.wrong(`expected keys and values, not ${quoted(raw)}`);
    const entries = Object.entries(raw).map(([key, each]) => [key.trim(), readField(item, each, place.at(key))]);
    return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Table;
  };
  return field<Table, N>('table', notes, read, { item });
}

/** The same keys, with none needed and no defaults: for values that override others. */
export function overriding<F extends Fields>(
  fields: F,
): { readonly [Key in keyof F]: Field<Values<F>[Key] | undefined> } {
  const entries = Object.entries(fields).map(([key, each]) => [
    key,
    { ...each, default: undefined, required: undefined },
  ]);
  return Object.fromEntries(entries) as { [Key in keyof F]: Field<Values<F>[Key] | undefined> };
}
