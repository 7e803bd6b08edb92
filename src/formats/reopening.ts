import { InputError, Refusal } from '../engine/errors.ts';
import type { Game, GameOptions } from '../engine/play/game.ts';
import { BY_THE_REFEREE } from '../engine/play/playing.ts';
import { positionOf } from '../engine/play/position.ts';
import type { Checkpoint } from '../engine/play/runner.ts';
import type { LogLine } from '../engine/play/tape-reader.ts';
import { TapeMismatch } from '../engine/play/tape.ts';
import type { Ruleset, Setting } from '../engine/ruleset.ts';
import { isRecord } from '../engine/scenario/field-groups.ts';
import { worldOf } from '../engine/steps.ts';
import { readScenario } from './scenario.ts';

// A save may have been played under rules that have since been corrected. What it says happened always stands.

export type Start = (setting: Setting, options: GameOptions) => Game;

export interface Save {
  readonly scenario: unknown;
  readonly options: Required<Omit<GameOptions, 'dice'>>;
  readonly log: readonly LogLine[];
  readonly outcome: string | undefined;
  /** How many of the scenario's fights or actions are over. */
  readonly done: number;
  /** The table at the start of the step that was in play. */
  readonly latest: Setting;
}

export interface Reopened {
  /** The game, ready to go on. One that no longer fits the rules has none if it was over, or cannot go on. */
  readonly game: Game | undefined;
  /** Says so, where corrected rules no longer fit the save, and says how it was opened. */
  readonly notice?: string;
}

export const doneAt = ({ cursor, next }: Checkpoint<unknown>): number =>
  Math.max(0, cursor.begun - (next.step ? 1 : 0));

/** A position as the engine writes it, as one can be put in several ways; without its title, which anyone may change. */
const asWritten = (setting: Setting) =>
  JSON.stringify({ ...positionOf(setting, setting.world), title: undefined, description: undefined });

/** A stored story may tell of a cap that held nothing back. */
const CAP = /(?:(?<=\(|; )[^:;]*: )?modifiers (?:count for|help by) \d+ at most/g;

/** Wording may change between releases; the figures in a story may not. */
const figuresIn = (lines: readonly LogLine[]) =>
  lines.flatMap(({ text }) => text.replaceAll(CAP, '').match(/\d+/g) ?? []).join();

const noticeOf = (reason: string, how: string) =>
  `The rules no longer fit this save, or it has been altered (${reason}), so ${how}.`;

const refereeSays = (text: string, entries: number): LogLine => ({
  rule: BY_THE_REFEREE,
  text,
  kind: 'referee',
  entries,
});

function attempt(work: () => Game): Game | Error {
  try {
    return work();
  } catch (error) {
    if (error instanceof TapeMismatch || error instanceof Refusal || error instanceof InputError) return error;
    throw error;
  }
}

/** Only the step in play is read differently, so it alone is told again, with those of its dice that still fit. */
function withStepAgain(game: Game, start: Checkpoint<unknown>, { log }: Save, reason: string): Reopened {
  const notice = noticeOf(reason, 'the step that was in play is played again');
  const { entries } = start;
  const before = log.map((line): LogLine => (line.entries > entries ? { ...line, kind: 'note', entries } : line));
  game.retell([...before, refereeSays(notice, entries)], start);
  return { game, notice };
}

/** The past would go differently, so a new game goes on from the latest position, and carries the old one with it. */
function fromLatest(save: Save, reason: string, rulesets: readonly Ruleset[], start: Start): Reopened {
  const notice = noticeOf(reason, 'it was opened from its log and its latest state');
  if (save.outcome !== undefined) return { game: undefined, notice };
  const { scenario, latest, log, done } = save;
  const { mode, seed, ask, tape, spares, earlier } = save.options;
  const options = {
    mode,
    // A new seed, or the game would roll its opening dice again.
    seed: (seed + 1) >>> 0,
    ask,
    prologue: [...log.map((line) => ({ ...line, entries: 0 })), refereeSays(notice, 0)],
    earlier: [...earlier, { scenario, seed, tape, spares }],
  };
  const key = mode === 'fight' ? 'fight' : 'actions';
  const planned: unknown[] = isRecord(scenario) && Array.isArray(scenario[key]) ? scenario[key] : [];
  // The fight or action in hand may have gone too far to be begun again.
  for (const rest of [planned.slice(done), planned.slice(done + 1)]) {
    const game = attempt(() =>
      start(readScenario({ ...latest.scenario, ...(rest.length > 0 && { [key]: rest }) }, rulesets), options),
    );
    if (!(game instanceof Error)) return { game, notice };
  }
  return { game: undefined, notice };
}

export function reopen(save: Save, rulesets: readonly Ruleset[], start: Start): Reopened {
  const { options, log, outcome } = save;
  const play = (changes: GameOptions) =>
    attempt(() => start(readScenario(save.scenario, rulesets), { ...options, ...changes }));
  const latest = asWritten(save.latest);
  const isLatest = ({ setting }: Game, { next, cursor }: Checkpoint<unknown>) =>
    asWritten(readScenario(positionOf(setting, worldOf(next), cursor.scored), rulesets)) === latest;

  const whole = play({});
  if (!(whole instanceof Error) && whole.outcome === outcome && isLatest(whole, whole.checkpoint)) {
    const inPlay = (lines: readonly LogLine[]) => lines.filter(({ entries }) => entries > whole.checkpoint.entries);
    if (outcome !== undefined || figuresIn(inPlay(log)) === figuresIn(inPlay(whole.log))) {
      whole.retell(log);
      return { game: whole };
    }
  }

  const reason = whole instanceof Error ? whole.message.split('\n', 1)[0]! : 'its rolls now come to something else';
  const fitting = whole instanceof TapeMismatch ? whole.entry : options.tape.length;
  const game = whole instanceof TapeMismatch ? play({ tape: options.tape.slice(0, fitting), spares: [] }) : whole;
  if (outcome === undefined && !(game instanceof Error)) {
    const reached = game.checkpoints.filter(({ entries }) => entries <= fitting);
    // The corrected rules may have finished that step with the dice that it had.
    const since = reached.findLastIndex(({ entries }) => entries < fitting);
    const step = reached
      .slice(Math.max(0, since))
      .findLast((each) => each.next.step && doneAt(each) === save.done && isLatest(game, each));
    if (step) return withStepAgain(game, step, save, reason);
  }
  return fromLatest(save, reason, rulesets, start);
}
