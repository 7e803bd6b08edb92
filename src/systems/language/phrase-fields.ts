import { isRecord, list } from '../../engine/scenario/field-groups.ts';
import { type Field, field, type Notes, type Place, whole } from '../../engine/scenario/fields.ts';
import { plainKey, quoted, suggestion } from '../../engine/wording.ts';
import type { Vocabulary } from './names.ts';
import {
  factorsOf,
  isName,
  loneName,
  parseCondition,
  parseRange,
  parseSum,
  PhraseFault,
  type Sum,
  type Test,
} from './phrases.ts';
import { type FacesText, MOST, type Value } from './system.ts';

/** What a phrase may say where it stands. With no vocabulary, only its grammar is checked. */
export interface Scope {
  readonly vocabulary: Vocabulary | undefined;
  /** It is in a trait, and so may use the figure in its brackets. */
  readonly x?: boolean;
}

/** Of names that are equally near a wrong one, the `likeliest` are suggested. */
function checkSum(sum: Sum, { vocabulary, x }: Scope, likeliest: readonly string[] = []): void {
  for (const factor of factorsOf(sum)) {
    if (factor === 'X' && !x) throw new PhraseFault('only a trait has an X');
    if (!vocabulary || !isName(factor)) continue;
    const { name } = factor;
    if (!vocabulary.names.includes(name))
      throw new PhraseFault(
        `nothing is called ${quoted(name)}; ${suggestion(name, [...likeliest, ...vocabulary.names])}`,
      );
    const words = vocabulary.words.get(name);
    if (words) throw new PhraseFault(`${name} is a word; ask about it as in "${name} is ${words[0]}"`);
  }
}

function checkTest(test: Test, scope: Scope): void {
  const { vocabulary } = scope;
  if ('has' in test) {
    if (vocabulary && !vocabulary.traits.some((name) => plainKey(name) === plainKey(test.has)))
      throw new PhraseFault(`the system has no trait ${quoted(test.has)}; ${suggestion(test.has, vocabulary.traits)}`);
    return;
  }
  const words = vocabulary?.words.get(loneName(test.left)?.name ?? '');
  const word = loneName(test.right)?.name;
  if (!words || !word || test.is !== 'is')
    [test.left, test.right].forEach((sum) => checkSum(sum, scope, vocabulary?.circumstances));
  else if (!words.includes(word)) throw new PhraseFault(`${quoted(word)} is not allowed; ${suggestion(word, words)}`);
}

function readPhrase(raw: unknown, place: Place, check: (text: string) => void): string | undefined {
  if (typeof raw !== 'string') return place.wrong(`expected words, not ${quoted(raw)}`);
  const text = raw.normalize('NFC').trim().split(/\s+/).join(' ');
  try {
    check(text);
    return text;
  } catch (error) {
    if (error instanceof PhraseFault) return place.wrong(error.message);
    throw error;
  }
}

function readCondition(raw: unknown, place: Place, scope: Scope): string | undefined {
  const offered = scope.vocabulary?.circumstances.find((each) => plainKey(each) === plainKey(String(raw)));
  const check = (text: string) =>
    parseCondition(text).forEach((tests) => tests.forEach((test) => checkTest(test, scope)));
  return offered ?? readPhrase(raw, place, check);
}

function readValue(raw: unknown, place: Place, scope: Scope, depth: number): Value | undefined {
  if (typeof raw === 'number') return whole({ min: -10_000 }).read(raw, place);
  if (!isRecord(raw)) return readPhrase(raw, place, (text) => checkSum(parseSum(text), scope));
  const rows = Object.entries(raw);
  if (depth >= MOST.nesting) return place.wrong(`these charts are nested too deeply; the limit is ${MOST.nesting}`);
  if (rows.length > MOST.keys) return place.wrong(`this chart has ${rows.length} rows; the limit is ${MOST.keys}`);
  const read = rows.map(([condition, value], index) => {
    const [at, otherwise] = [place.at(condition), plainKey(condition) === 'otherwise'];
    if (otherwise && index < rows.length - 1) at.wrong('"otherwise" comes last');
    return [otherwise ? 'otherwise' : readCondition(condition, at, scope), readValue(value, at, scope, depth + 1)];
  });
  return Object.fromEntries(read) as Value;
}

export function conditionField<const N extends Notes<string>>(scope: Scope, notes?: N) {
  const offered = { ...notes, words: scope.vocabulary?.circumstances ?? [] } as Notes as N;
  return field<string, N>('word', offered, (raw, place) => readCondition(raw, place, scope), {
    schema: { type: 'string' },
  });
}

const VALUE = { type: ['integer', 'string', 'object'] };

export function valueField<const N extends Notes<Value>>(scope: Scope, notes?: N) {
  return field<Value, N>('text', notes, (raw, place) => readValue(raw, place, scope, 0), { schema: VALUE });
}

const PLAIN_FIGURE = /^[+−-]?(x|\d*\.?\d*|(\d*d\d+[+−-]?)+\d*)$/i;

/** A field of a plain trait, which also takes a phrase or a chart. */
export function orValue(plain: Field, scope: Scope): Field {
  const read = (raw: unknown, place: Place) => {
    const text = typeof raw === 'string' || typeof raw === 'number' ? String(raw).replaceAll(' ', '') : '{}';
    if (plain.words?.includes('all') && plainKey(text) === 'all') return 'all';
    const isPlain = text.length < 40 && PLAIN_FIGURE.test(text) && (scope.x || !/x/i.test(text));
    return isPlain ? plain.read(raw, place) : readValue(raw, place, scope, 0);
  };
  return { ...plain, schema: VALUE, read };
}

const FACES = list(whole({ min: 1, max: 1000 }), { single: true, min: 1, max: 1000 });

/** A field of faces, which also takes some `words`, or a phrase such as `X or more`. */
export function orRange(plain: Field, scope: Scope, words: readonly string[]): Field {
  const read = (raw: unknown, place: Place): FacesText | undefined => {
    if (typeof raw !== 'string' || /^\s*\d+\s*$/.test(raw)) return FACES.read(raw, place);
    return (
      words.find((word) => word === plainKey(raw)) ??
      readPhrase(raw.replace(/\+\s*$/, ' or more'), place, (text) => {
        const range = parseRange(text);
        const others = words.map((word) => `, or "${word}"`).join('');
        if (!range)
          throw new PhraseFault(`expected faces such as 6, [5, 6] or "5 or more"${others}, not ${quoted(text)}`);
        checkSum(parseSum(range.value), scope);
      })
    );
  };
  return { ...plain, schema: { type: ['integer', 'array', 'string'] }, read };
}
