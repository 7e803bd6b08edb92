import type { Game } from '../engine/play/game.ts';
import { MODES } from '../engine/play/programme.ts';
import type { LogLine } from '../engine/play/tape-reader.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { isRecord, keyed, list, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { field, type Fields, flag, oneOf, text, whole } from '../engine/scenario/fields.ts';
import { seedField } from '../engine/scenario/scenario-fields.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { quoted } from '../engine/wording.ts';
import { checkVersion } from './bounds.ts';
import { located, parseDocumentText } from './document.ts';
import { doneAt, reopen, type Reopened, type Start } from './reopening.ts';
import { kindOf, readScenario, valueAt, wrongKind } from './scenario.ts';

const SAVE_FORMAT = 1;
/** A save holds its scenario twice, and a whole game's story besides. */
export const MOST_SAVE_BYTES = 50_000_000;

const anything = field('any', { required: true }, (raw) => raw);
const count = whole({ required: true, max: Number.MAX_SAFE_INTEGER });
const name = text({ required: true });
// Kept to the letter, where a scenario's text is tidied.
const words = field('text', { default: '' }, (raw, place) =>
  typeof raw === 'string' ? raw : place.wrong(`expected text, not ${quoted(raw)}`),
);

const faces = list(whole({ min: -1000 }));
const counted = record({ count: whole({ required: true, min: -1e6, max: 1e7 }), showing: keyed(count) });
export const thrownField = field('any', { required: true }, (raw, place) =>
  (Array.isArray(raw) ? faces : counted).read(raw, place),
);

const ENTRIES: Readonly<Record<string, Fields>> = {
  roll: {
    roll: name,
    rule: name,
    unit: name,
    dice: count,
    sides: count,
    needs: text(),
    extra: flag(),
    thrown: thrownField,
    was: list(thrownField),
  },
  choice: { choice: name, rule: name, side: name, answer: anything, routine: flag() },
  ruling: {
    ruling: record({ modify: whole({ required: true, min: -100, max: 100 }), reason: words }, { required: true }),
  },
  fiat: { fiat: record({ unit: name, state: keyed(anything, { required: true }), reason: words }, { required: true }) },
};

function entryWith(more: Fields) {
  const kinds = Object.entries(ENTRIES).map(([key, fields]) => [key, record({ ...fields, ...more })] as const);
  return field('any', undefined, (raw, place) => {
    const kind = kinds.find(([key]) => isRecord(raw) && key in raw)?.[1];
    return kind
      ? (kind.read(raw, place) as TapeEntry)
      : place.wrong(`expected one of: ${Object.keys(ENTRIES).join(', ')}`);
  });
}

const entry = entryWith({});
const spare = entryWith({ part: whole({ max: 1e9 }), follows: flag(), undone: whole({ max: 1e9 }) });

const line = record({
  rule: name,
  text: words,
  kind: oneOf(['note', 'roll', 'referee'], { required: true }),
  entries: count,
});

const SAVE = record(
  {
    affray: oneOf(['saved-game'], { required: true }),
    format: whole({ required: true, min: 1, max: SAVE_FORMAT }),
    scenario: anything,
    mode: oneOf(MODES, { required: true }),
    seed: seedField,
    ask: list(name, { default: [] }),
    prologue: list(line, { default: [] }),
    earlier: list(anything, { default: [] }),
    tape: list(entry, { required: true }),
    spares: list(spare, { default: [] }),
    log: list(line, { required: true }),
    outcome: text(),
    done: whole({ default: 0 }),
    position: anything,
  },
  { required: true },
);

/** All that is needed to play a game again, and enough to read it if that ever fails. */
export function saveOf(game: Game): object {
  const { setting, mode, seed, ask, prologue, earlier, tape, spares, log, outcome, checkpoint } = game;
  return {
    affray: 'saved-game',
    format: SAVE_FORMAT,
    scenario: setting.scenario,
    mode,
    seed,
    ask,
    prologue,
    ...(earlier.length > 0 && { earlier }),
    tape,
    spares,
    log,
    outcome,
    done: doneAt(checkpoint),
    position: game.position(),
  };
}

/** A game as text. */
export function makeSave(game: Game): string {
  // One entry to a line, so that a person can read it and a diff can follow it.
  const written = (value: unknown) =>
    Array.isArray(value) && value.length > 0
      ? `[\n${value.map((each) => `  ${JSON.stringify(each)}`).join(',\n')}\n ]`
      : JSON.stringify(value);
  const keys = Object.entries(saveOf(game)).flatMap(([key, value]) =>
    value === undefined ? [] : [` "${key}": ${written(value)}`],
  );
  return `{\n${keys.join(',\n')}\n}\n`;
}

export interface OpenedGame extends Reopened {
  readonly log: readonly LogLine[];
  readonly outcome: string | undefined;
  readonly position: Scenario;
  /** @internal The save as it was read, for one that has no game to be saved from. */
  readonly save?: unknown;
}

function within<Result>(key: string, work: () => Result): Result {
  return located((problem) => ({ ...problem, path: [key, ...(problem.path ?? [])] }), work);
}

export function readSave(value: unknown, rulesets: readonly Ruleset[], start: Start): OpenedGame {
  if (kindOf(value) !== 'saved-game') throw wrongKind(value, 'a saved game');
  checkVersion(valueAt(value, 'format'), SAVE_FORMAT, 'format');
  const { scenario, position: latest, log, outcome, done, ...options } = readOrThrow(SAVE, value);
  const stored = within('position', () => readScenario(latest, rulesets));
  const opened = reopen({ scenario, options, log, outcome, done, latest: stored }, rulesets, start);
  const { game } = opened;
  return game
    ? { ...opened, log: game.log, outcome: game.outcome, position: game.position() }
    : { ...opened, log, outcome, position: stored.scenario, save: value };
}

export function parseSave(
  input: string | Uint8Array,
  file: string | undefined,
  rulesets: readonly Ruleset[],
  start: Start,
): OpenedGame {
  const { value, locate } = parseDocumentText(input, file, MOST_SAVE_BYTES);
  return located(locate, () => readSave(value, rulesets, start));
}
