import { makeDice, parseDice } from '../../dice/expression.ts';
import { InputError, type KeyPath, type Problem } from '../errors.ts';
import { plainKey, quoted, suggestion } from '../wording.ts';

/** Past this, reading on would only delay the answer. */
const MOST_PROBLEMS = 500;

/** Where a value is in its file, and where to report what is wrong with it. */
export class Place {
  /** @internal */
  readonly problems: Problem[];
  /** @internal The names that a `unitName` may hold. */
  readonly units: readonly string[] | undefined;
  readonly #parent: Place | undefined;
  readonly #key: string | number | undefined;

  /** @internal */
  constructor(problems: Problem[] = [], units?: readonly string[], parent?: Place, key?: string | number) {
    this.problems = problems;
    this.units = units;
    this.#parent = parent;
    this.#key = key;
  }

  get path(): KeyPath {
    return this.#key === undefined ? [] : [...(this.#parent?.path ?? []), this.#key];
  }

  at(...keys: KeyPath): Place {
    return keys.reduce<Place>((parent, key) => new Place(this.problems, this.units, parent, key), this);
  }

  wrong(message: string): undefined {
    if (this.problems.length >= MOST_PROBLEMS)
      throw new InputError([...this.problems, { message: `reading stopped after ${MOST_PROBLEMS} problems` }]);
    this.problems.push({ path: this.path, message });
    return undefined;
  }
}

/** The kinds of marker that a board can draw beside a unit. */
export type MarkerLook = 'done' | 'watch' | 'shaken' | 'down' | 'wound' | 'engaged' | 'guard' | 'other';

/** What any field may declare. */
export interface Notes<Value = unknown> {
  readonly label?: string;
  readonly help?: string;
  /** Other names for the key, such as a rulebook's short headings. */
  readonly aliases?: readonly string[];
  readonly default?: Value;
  readonly required?: true;
  /** The rule that an option belongs to. */
  readonly rule?: string;
  /** The option's default is our guess, though its rule is the publisher's. Sensitivity always tries it. */
  readonly guess?: true;
  /** The values one step from this one, each under a few words, where they are not simply one more and one less. */
  readonly steps?: (value: unknown) => Readonly<Record<string, unknown>>;
  /** On a table this is measured, so it may only be given where there is none. */
  readonly measured?: true;
  /** For a fight's flag: it says that the target is in cover, or is attacked from behind. The bot asks what that is worth. */
  readonly means?: 'cover' | 'rear';
  /** For a weapon's key: the stat that it is used in place of, where it is given. */
  readonly overrides?: string;
  /** For a weapon's key: weapons with the same word here, or with a number, stand in for one another. */
  readonly slot?: true;
  /** For a stat or a weapon's key: why no rule reads it under these options, if none does. */
  readonly unused?: (options: Readonly<Record<string, unknown>>) => string | undefined;
  /** @internal For the key of an action or a fight: whether this value makes one of the enemy's choices for it. */
  readonly presumes?: (value: unknown) => boolean;
  /** @internal For a fight's key: whose choice it is, where play takes it as given. A `holder` lists what their own units have. */
  readonly chosenBy?:
    | 'attacker'
    | 'defender'
    | 'holder'
    | ((fight: Readonly<Record<string, unknown>>) => 'attacker' | undefined);
  /** For a mark that names a unit: this one is inside that one, and its models stand at that one's centre. */
  readonly carrier?: true;
  /** For a mark: it is cleared when a turn ends. */
  readonly lasts?: 'turn';
  /** For a mark: how a board shows it when it is set, or above 0. A number is counted, as in "3 tokens". */
  readonly marker?: { readonly look: MarkerLook; readonly label: string };
  readonly min?: number;
  readonly max?: number;
  /** Words allowed in place of a number, and other spellings of any word. */
  readonly words?: readonly string[];
  readonly synonyms?: Readonly<Record<string, string>>;
}

export type FieldKind =
  | 'whole'
  | 'number'
  | 'inches'
  | 'target'
  | 'flag'
  | 'word'
  | 'text'
  | 'dice'
  | 'unit'
  | 'list'
  | 'record'
  | 'table'
  | 'any';

/** One key of a scenario. The same declaration reads input, writes the JSON Schema and builds forms. */
export interface Field<Value = unknown> extends Notes {
  readonly kind: FieldKind;
  /** What a `list` or `table` holds, and the keys of a `record`. */
  readonly item?: Field;
  readonly fields?: Fields;
  /** A `list` of one may be written without its brackets. */
  readonly single?: true;
  /** Stands in for the JSON Schema that the kind would give. */
  readonly schema?: object;
  /** Reads a value that is present. After reporting a problem it may return anything. */
  read(raw: unknown, place: Place): Value;
}

export type Fields = Readonly<Record<string, Field>>;
/** What some fields read as. */
export type Values<F extends Fields> = { readonly [Key in keyof F]: F[Key] extends Field<infer Value> ? Value : never };
export type Given<Value, N> = N extends { default: unknown } | { required: true } ? Value : Value | undefined;
type WordOf<N> = N extends { words: readonly (infer Word)[] } ? Word : never;

/** A field of your own kind. */
export function field<Value, const N extends Notes>(
  kind: FieldKind,
  notes: N | undefined,
  read: (raw: unknown, place: Place) => Value | undefined,
  more?: Pick<Field, 'item' | 'fields' | 'single' | 'schema'>,
): Field<Given<Value, N>> {
  return { ...notes, ...more, kind, read } as Field<Given<Value, N>>;
}

/** Which weapons stand in for one another, as a game's weapon keys declare it. */
export function slotBy(fields: Fields): (weapon: Readonly<Record<string, unknown>>) => string {
  const key = Object.keys(fields).find((each) => fields[each]!.slot) ?? '';
  return ({ [key]: value }) => (typeof value === 'string' ? value : '');
}

export const isAbsent = (raw: unknown): boolean =>
  raw === undefined || raw === null || (typeof raw === 'string' && /^[-–—]?$/.test(raw.trim()));

function wordIn(raw: unknown, { words = [], synonyms = {} }: Notes): string | undefined {
  if (typeof raw !== 'string') return undefined;
  const key = plainKey(raw);
  return Object.hasOwn(synonyms, key) ? synonyms[key] : words.find((word) => plainKey(word) === key);
}

function numeric(kind: FieldKind, expected: string, suffix: RegExp | undefined, least: number, most: number) {
  return <const N extends Notes<number | string>>(notes?: N) => {
    const bounded: Notes = { min: least, max: most, ...notes };
    const { min = least, max = most, words = [] } = bounded;
    return field<number | WordOf<N>, N>(kind, bounded as N, (raw, place) => {
      const word = wordIn(raw, bounded);
      if (word !== undefined) return word as WordOf<N>;
      const text =
        typeof raw === 'string' && raw.length < 40
          ? raw
              .trim()
              .replace('−', '-')
              .replace(suffix ?? /$/, '')
          : '';
      const value = typeof raw === 'number' ? raw : /^[+-]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : Number.NaN;
      const fits = value >= min && value <= max && (kind === 'number' || kind === 'inches' || Number.isInteger(value));
      if (fits) return value + 0;
      const or = words.map((each) => `, or "${each}"`).join('');
      const bounds = max < Number.MAX_SAFE_INTEGER ? `from ${min} to ${max}` : `of ${min} or more`;
      return place.wrong(`expected ${expected} ${bounds}${or}, not ${quoted(raw)}`);
    });
  };
}

/** A field for a whole number. */
export const whole = numeric('whole', 'a whole number', undefined, 0, 10_000);
/** A field for any number. */
export const decimal = numeric('number', 'a number', undefined, -100_000, 100_000);
/** A field for a distance, written as `6`, `6"` or `6 in`. */
export const inches = numeric('inches', 'a distance in inches', /\s*(["”″]|''|in\.?|inch|inches)$/i, 0, 10_000);
/** A number to roll, written `4+` or `4`. */
export const target = numeric('target', 'a target such as 4+,', /\s*\+$/, 1, 100);

/** A field that is true or false, or one of its `words`. */
export function flag<const N extends Notes<boolean>>(notes?: N): Field<Given<boolean | WordOf<N>, N>> {
  const expected = `true or false${(notes?.words ?? []).map((each) => `, or "${each}"`).join('')}`;
  return field<boolean | WordOf<N>, N>('flag', notes, (raw, place) => {
    if (typeof raw === 'boolean') return raw;
    const word = typeof raw === 'string' ? plainKey(raw) : '';
    if (word === 'true' || word === 'yes') return true;
    if (word === 'false' || word === 'no') return false;
    return (wordIn(raw, notes ?? {}) as WordOf<N>) ?? place.wrong(`expected ${expected}, not ${quoted(raw)}`);
  });
}

/** A field for one of some words. */
export function oneOf<const Word extends string, const N extends Notes<NoInfer<Word>>>(
  words: readonly Word[],
  notes?: N,
): Field<Given<Word, N>> {
  const all = { ...notes, words };
  return field<Word, N>('word', all as Notes as N, (raw, place) => {
    return (
      (wordIn(raw, all) as Word | undefined) ??
      place.wrong(`${quoted(raw)} is not allowed; ${suggestion(quoted(raw), words)}`)
    );
  });
}

function readText(raw: unknown, place: Place): string | undefined {
  if (typeof raw === 'string' || typeof raw === 'number') return String(raw).normalize('NFC').trim();
  return place.wrong(`expected text, not ${quoted(raw)}`);
}

/** A field for any text. */
export function text<const N extends Notes<string>>(notes?: N): Field<Given<string, N>> {
  return field<string, N>('text', notes, readText);
}

/** A field for the name of one of the scenario's units. */
export function unitName<const N extends Notes<string>>(notes?: N): Field<Given<string, N>> {
  return field<string, N>('unit', notes, (raw, place) => {
    const name = readText(raw, place);
    if (name === undefined || !place.units || place.units.includes(name)) return name;
    return place.wrong(`there is no unit called ${quoted(name)}; ${suggestion(name, place.units)}`);
  });
}

/** A dice expression, kept as its tidy text. */
export function diceExpression<const N extends Notes<string>>(notes?: N): Field<Given<string, N>> {
  return field<string, N>('dice', notes, (raw, place) => {
    const expression = typeof raw === 'string' || typeof raw === 'number' ? parseDice(String(raw)) : undefined;
    return expression
      ? makeDice(expression)
      : place.wrong(`expected a number or dice such as 1d8+1, not ${quoted(raw)}`);
  });
}
