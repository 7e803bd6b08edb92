import { InputError, Refusal } from '../engine/errors.ts';
import { type Game, type GameOptions, seedField } from '../engine/play/game.ts';
import { MODES } from '../engine/play/programme.ts';
import type { LogLine } from '../engine/play/reel.ts';
import { Misfit, type TapeEntry } from '../engine/play/tape.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import { isRecord, keyed, list, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { field, type Fields, flag, oneOf, text, whole } from '../engine/scenario/fields.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { quoted } from '../engine/wording.ts';
import { checkVersion } from './bounds.ts';
import { located, parseDocumentText } from './document.ts';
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
const thrown = field('any', { required: true }, (raw, place) =>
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
    thrown,
    was: list(thrown),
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
  const { setting, mode, seed, ask, prologue, tape, spares, log, outcome, checkpoint } = game;
  const done = Math.max(0, checkpoint.cursor.begun - (checkpoint.next.step ? 1 : 0));
  return {
    affray: 'saved-game',
    format: SAVE_FORMAT,
    scenario: setting.scenario,
    mode,
    seed,
    ask,
    prologue,
    tape,
    spares,
    log,
    outcome,
    done,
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

export interface OpenedGame {
  /** The game, ready to go on. One that no longer fits the rules has none if it was over, or cannot go on. */
  readonly game: Game | undefined;
  readonly log: readonly LogLine[];
  readonly outcome: string | undefined;
  readonly position: Scenario;
  /** Says so, where corrected rules no longer fit the save and it was opened from its log and latest state. */
  readonly notice?: string;
}

export type Start = (setting: Setting, options: GameOptions) => Game;

function within<Result>(key: string, work: () => Result): Result {
  return located((problem) => ({ ...problem, path: [key, ...(problem.path ?? [])] }), work);
}

/** A position, apart from the words about it, which anyone may change. */
const standing = ({ scenario }: Setting) => JSON.stringify({ ...scenario, title: undefined, description: undefined });

export function readSave(value: unknown, rulesets: readonly Ruleset[], start: Start): OpenedGame {
  if (kindOf(value) !== 'saved-game') throw wrongKind(value, 'a saved game');
  checkVersion(valueAt(value, 'format'), SAVE_FORMAT, 'format');
  const { scenario, position: latest, log, outcome, done, ...options } = readOrThrow(SAVE, value);
  const stored = within('position', () => readScenario(latest, rulesets));
  let reason: string;
  try {
    const game = start(readScenario(scenario, rulesets), options);
    const position = game.position();
    const same = standing(readScenario(position, rulesets)) === standing(stored);
    if (same && game.outcome === outcome) return { game, log: game.log, outcome, position };
    reason = 'its rolls now lead to a different position';
  } catch (error) {
    if (!(error instanceof Misfit || error instanceof Refusal || error instanceof InputError)) throw error;
    reason = error.message.split('\n', 1)[0]!;
  }
  const notice = `The rules no longer fit this save, or it has been altered (${reason}), so it was opened from its log and its latest state.`;
  const opened = { game: undefined, log, outcome, position: stored.scenario, notice };
  if (outcome !== undefined) return opened;
  const { mode, seed, ask } = options;
  const key = mode === 'fight' ? 'fight' : 'actions';
  const rest = isRecord(scenario) && Array.isArray(scenario[key]) ? scenario[key].slice(done) : [];
  const prologue = [
    ...log.map((each) => ({ ...each, entries: 0 })),
    { rule: 'REFEREE', text: notice, kind: 'referee', entries: 0 } as const,
  ];
  try {
    // A new seed, or the game would roll its opening dice again.
    const game = start(readScenario({ ...stored.scenario, ...(rest.length > 0 && { [key]: rest }) }, rulesets), {
      mode,
      seed: (seed + 1) >>> 0,
      ask,
      prologue,
    });
    return { ...opened, game, log: game.log };
  } catch (error) {
    if (error instanceof Refusal || error instanceof InputError) return opened;
    throw error;
  }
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
