import type { Game, LogLine, Odds, OpenedGame } from '../index.ts';
import { junctureOf } from '../odds/juncture.ts';
import { marksOf } from '../report/drawing.ts';
import { outcomeText, shownChance } from '../report/outcomes.ts';
import { columns } from '../report/plain-text.ts';

/** The outcome that a game has in JSON while it waits for a roll or a choice. */
const WAITING = 'waiting';

/** The place on the tape of each roll, so that people can number rolls from 1. */
export const rollPlaces = (game: Pick<Game, 'tape'>): number[] =>
  game.tape.flatMap((entry, index) => ('roll' in entry ? [index] : []));

export function storyLines(log: readonly LogLine[], game: Game | undefined): string[] {
  const numbers = new Map((game ? rollPlaces(game) : []).map((place, index) => [place + 1, `#${index + 1}`]));
  return log.map(
    ({ rule, text, kind, entries }) =>
      `${((kind === 'roll' && numbers.get(entries)) || '').padStart(4)}  ${rule.padEnd(11)} ${text}`,
  );
}

/** The odds from the middle of a fight, in a few lines. */
export function oddsLines(game: Game, { outcomes, method }: Odds): string[] {
  const fight = junctureOf(game).fights.at(-1);
  const rows = Object.entries(outcomes).map(([outcome, chance]) => [
    outcomeText(game.setting.ruleset, outcome, fight).label,
    shownChance(chance, method === 'sampled'),
  ]);
  return [`The odds from here on (${method}):`, ...columns(rows, [1])];
}

/** Each unit's models, place and marks. */
export function stateLines(game: Game): string[] {
  const rows = game.position().units.map(({ name, side, models, lost = [], at, state }) => {
    if (lost.length === models) return [name, side, 'removed', ''];
    const where = models > 1 ? `${models - lost.length} of ${models} models` : at ? `at [${at[0]!.join(', ')}]` : '';
    return [name, side, where, marksOf(state).join(', ')];
  });
  return columns(rows);
}

export function endingLine({ game, outcome }: Pick<OpenedGame, 'game' | 'outcome'>): string {
  const waiting = game?.waiting;
  if (waiting && waiting.kind !== 'over') return `Waiting for ${waiting.side}. ${waiting.text} [${waiting.rule}]`;
  const label =
    game?.mode === 'fight' && outcome
      ? outcomeText(game.setting.ruleset, outcome, game.setting.scenario.fight?.at(-1)).label
      : undefined;
  return `Outcome: ${outcome ?? 'not finished'}${label ? ` (${label})` : ''}`;
}

export function storyJson({ game, log, outcome, position, notice }: OpenedGame) {
  const waiting = game?.waiting;
  return {
    outcome: outcome ?? WAITING,
    seed: game?.seed,
    notice,
    waiting:
      waiting?.kind === 'over'
        ? undefined
        : waiting?.kind === 'choice'
          ? { ...waiting, options: waiting.options() }
          : waiting,
    log: log.map(({ rule, text }) => ({ rule, text })),
    position,
  };
}

export const standingOf = (game: Game): OpenedGame => ({
  game,
  log: game.log,
  outcome: game.outcome,
  position: game.position(),
});
