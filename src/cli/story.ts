import type { LogLine } from '../engine/play/tape-reader.ts';
import type { Scenario, Spot } from '../engine/scenario/scenario.ts';
import type { OpenedGame } from '../formats/saved-game.ts';
import type { Game, Odds } from '../index.ts';
import { queryOf } from '../odds/query.ts';
import { shownChance } from '../odds/sampled.ts';
import { outcomeText, titleOfFights } from '../report/outcomes.ts';
import { columns, wrapped } from '../report/plain-text.ts';
import { marksOf } from '../report/story.ts';

/** The outcome that a game has in JSON while it waits for a roll or a choice. */
const WAITING = 'waiting';

/** The place on the tape of each roll, so that people can number rolls from 1. */
export const rollPlaces = (game: Pick<Game, 'tape'>): number[] =>
  game.tape.flatMap((entry, index) => ('roll' in entry ? [index] : []));

const MARGIN = ' '.repeat(18);

/** A line broken between words to suit the terminal. What goes to a pipe is left whole. */
export function fitted(line: string, indent = '  '): string {
  const { isTTY, columns: width } = process.stdout;
  return isTTY && width > 2 * MARGIN.length ? wrapped(line, width, indent) : line;
}

/** The log, with each roll's number. A game that was opened from its log alone has none. */
export function storyLines(log: readonly LogLine[], game: Game | undefined): string[] {
  const numbers = new Map((game ? rollPlaces(game) : []).map((place, index) => [place + 1, `#${index + 1}`]));
  return log.map(({ rule, text, kind, entries }) => {
    const number = (kind === 'roll' && numbers.get(entries)) || '';
    return `${number.padStart(4)}  ${rule.padEnd(11)} ${fitted(text, MARGIN)}`;
  });
}

/** The odds from the middle of a fight, in a few lines. */
export function oddsLines(game: Game, { outcomes, method, trials }: Odds): string[] {
  const { fights } = queryOf(game);
  const rows = Object.entries(outcomes).map(([outcome, chance]) => [
    outcomeText(game.setting.ruleset, outcome, fights).label,
    shownChance(chance, trials),
  ]);
  return [`The odds from here on (${method}):`, ...columns(rows, [1])];
}

const placeOf = ([x, y]: Spot) => `[${Number(x.toFixed(2))}, ${Number(y.toFixed(2))}]`;

/** Each unit's models, place and marks. */
export function stateLines({ units }: Scenario): string[] {
  const rows = units.map(({ name, side, models, lost = [], at, state }) => {
    if (lost.length === models) return [name, side, 'removed', ''];
    const where = models > 1 ? `${models - lost.length} of ${models} models` : at ? `at ${placeOf(at[0]!)}` : '';
    return [name, side, where, marksOf(state).join(', ')];
  });
  return columns(rows);
}

/** How a fight ended, in the game's own words. */
export function outcomeWords({ mode, outcome, setting: { ruleset, scenario } }: Game): string | undefined {
  return mode === 'fight' && outcome ? outcomeText(ruleset, outcome, scenario.fight).label : undefined;
}

/** What a story is of: "A walker charges a squad (WarStrike)". */
export function titleLine({ setting: { ruleset, scenario } }: Game): string {
  const fights = scenario.fight && titleOfFights(ruleset, scenario.fight);
  return `${scenario.title ?? fights ?? 'A game'} (${ruleset.name})`;
}

export function endingLine({ game, outcome }: Pick<OpenedGame, 'game' | 'outcome'>): string {
  const waiting = game?.waiting;
  if (waiting && waiting.kind !== 'over') return `Waiting for ${waiting.side}. ${waiting.text} [${waiting.rule}]`;
  const words = game && outcomeWords(game);
  return `Outcome: ${outcome ?? 'not finished'}${words ? ` (${words})` : ''}`;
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
