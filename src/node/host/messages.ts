import { InputError } from '../../engine/errors.ts';
import { isRecord, keyed, list, readOrThrow, record } from '../../engine/scenario/field-groups.ts';
import { type Field, field, type Fields, flag, oneOf, text, whole } from '../../engine/scenario/fields.ts';
import { quoted } from '../../engine/wording.ts';
import { isTooDeep, tooDeep } from '../../formats/bounds.ts';
import { thrownField } from '../../formats/saved-game.ts';
import type { Move, ToHost } from '../../table/hosting.ts';

const required = true;
const MOST_ASKS = 100;

const matching = (pattern: RegExp, expected: string) =>
  field('text', { required }, (raw, place) =>
    typeof raw === 'string' && pattern.test(raw) ? raw : place.wrong(`expected ${expected}, not ${quoted(raw)}`),
  );

/** One of several records, told apart by one key. */
function oneKindOf<Value>(key: string, kinds: Readonly<Record<string, Fields>>): Field<Value> {
  const tag = oneOf(Object.keys(kinds), { required });
  return field('any', { required }, (raw, place) => {
    if (!isRecord(raw)) return place.wrong(`expected keys and values, not ${quoted(raw)}`);
    const kind = tag.read(raw[key], place.at(key));
    return kind && record({ [key]: tag, ...kinds[kind] }).read(raw, place);
  }) as Field<Value>;
}

const anything = field('any', undefined, (raw) => raw);
const asGiven = field('table', { required }, (raw, place) =>
  isRecord(raw) ? raw : place.wrong(`expected keys and values, not ${quoted(raw)}`),
);
const token = matching(/^[\w-]{22,64}$/, 'from 22 to 64 letters or digits');
const reason = { ...matching(/^.{0,500}$/, 'one line of at most 500 characters'), required: undefined, default: '' };
const index = whole({ max: 1e9 });

const asks = field('table', { default: {} }, (raw, place) => {
  const names = isRecord(raw) ? Object.keys(raw) : [];
  // A colon would let a name reach into another side's.
  return names.length <= MOST_ASKS && names.every((name) => /^[^:]{1,60}$/.test(name))
    ? keyed(flag()).read(raw, place)
    : place.wrong(`expected at most ${MOST_ASKS} names of choices`);
});

const move = oneKindOf<Move>('do', {
  answer: { answer: anything },
  roll: {},
  'roll-on': {},
  prefer: { byHand: flag({ required }), asks },
  ready: { units: list(anything, { min: 1 }), choices: list(asGiven) },
  undo: {},
  'type-dice': { thrown: thrownField },
  correct: { index: { ...index, required }, thrown: thrownField },
  rule: { modify: whole({ min: -100, max: 100, required }), reason, index },
  amend: { unit: text({ required }), state: keyed(anything, { required }), reason },
  agree: {},
  decline: {},
});

const greeting = { build: text({ required }), key: token };

const MESSAGE = oneKindOf<ToHost>('type', {
  host: {
    ...greeting,
    save: matching(/^/, 'a saved game as text'),
    side: text({ required }),
    code: { ...matching(/^/, 'text'), required: undefined },
  },
  join: { ...greeting, game: token, invitation: { ...token, required: undefined } },
  move: { id: matching(/^[\w-]{1,64}$/, 'up to 64 letters or digits'), revision: { ...index, required }, move },
});

export function parseMessage(json: string): Readonly<Record<string, unknown>> {
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    // Refused below.
  }
  if (!isRecord(value)) throw new InputError('a message must be a JSON object');
  if (isTooDeep(value)) throw tooDeep(undefined);
  return value;
}

export const readMessage = (value: unknown): ToHost => readOrThrow(MESSAGE, value);
