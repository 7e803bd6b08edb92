import type { Game, LogLine, OpenedGame } from '../index.ts';
import { outcomeText } from '../report/outcomes.ts';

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
