import { type Policy, policies, policyField, strengthField } from '../bot/policies.ts';
import { trialSeed } from '../dice/generator.ts';
import { InputError, Refusal } from '../engine/errors.ts';
import type { Player } from '../engine/play/game.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import { list, readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { flag, whole } from '../engine/scenario/fields.ts';
import type { Score } from '../engine/scenario/mission.ts';
import { seedField } from '../engine/scenario/scenario-fields.ts';
import { onTable, sidesOf } from '../engine/scenario/scenario.ts';
import { UNFINISHED } from '../engine/steps.ts';
import { makeSave } from '../formats/saved-game.ts';
import { type Reading, readScenario } from '../formats/scenario.ts';
import { type Interval, interval } from '../odds/figures.ts';
import { gameOf } from '../odds/games.ts';
import { battleOf } from './battles/generating.ts';
import { deployedByBot } from './deploying.ts';
import type { Plan } from './job.ts';

export const MOST_GAMES = 1_000_000;

/** No game within the limits takes as many choices. */
const MOST_CHOICES = 100_000;

/** Whole games between two policies. */
export interface Match {
  readonly scenario: unknown;
  /** Whether each pair of games has a generated battle of its own. Of `scenario` they take the game and its house rules. */
  readonly generated?: boolean;
  readonly players: readonly Policy[];
  readonly games?: number;
  readonly seed?: number;
  /** By player. */
  readonly strengths?: readonly number[];
  /** Whether they change sides after each game. The first player begins on the side of the first unit. */
  readonly swap?: boolean;
  /** Whether each row holds its game, as a saved game. */
  readonly keep?: boolean;
}

export interface Played {
  /** Counted from 1. */
  readonly game: number;
  readonly seed: number;
  /** The seed of its battle, if that was generated. */
  readonly battle?: number;
  /** The side that each player took. */
  readonly sides: readonly string[];
  readonly outcome: string;
  /** Which player won, counted from 0. */
  readonly winner?: number;
  readonly points: Score;
  /** Why the game could not go on, if it could not. */
  readonly fault?: string;
  readonly saved?: string;
}

const TERMS = record(
  {
    players: list(policyField, { required: true, min: 2, max: 2 }),
    games: whole({ min: 1, max: MOST_GAMES, default: 20 }),
    seed: seedField,
    strengths: list(strengthField, { min: 2, max: 2, default: [1, 1] }),
    generated: flag({ default: false }),
    swap: flag({ default: true }),
    keep: flag({ default: false }),
  },
  { required: true },
);

/** A match's battles have nothing in common with those of a neighbouring seed, nor with its dice. */
export const battleSeed = (seed: number, game: number): number => trialSeed(~seed, Math.floor(game / 2));

export function openMatch({ scenario: raw, ...terms }: Match, rulesets: readonly Ruleset[]): Plan<Played> {
  const { players, games, seed: first, strengths, generated, swap, keep } = readOrThrow(TERMS, terms);
  const given = readScenario(raw, rulesets);
  const both = sidesOf(given.scenario);
  if (!onTable(given.scenario))
    throw new InputError('a whole game needs a table: give each unit "at", or give the mission a "deployment"');
  if (both.length !== 2) throw new InputError(`self-play needs two sides, and this scenario has ${both.length}`);
  const generatedBy = (battle: number): Reading => {
    const { game, options, traits } = given.scenario;
    return readScenario({ ...battleOf(game, battle), options, traits }, rulesets);
  };
  // To deploy last is an advantage, so it goes with the side and changes hands with it.
  const drawnUp = (reading: Reading, sides: readonly string[]) =>
    both.reduce((each, side) => {
      const place = sides.indexOf(side);
      return players[place] === 'bot' ? deployedByBot(each, side, strengths[place]!) : each;
    }, reading);
  // A battle that is given is deployed once for each way round.
  const ways: Reading[] = [];
  const row = (index: number): Played => {
    const [seed, sides] = [trialSeed(first, index), swap && index % 2 === 1 ? both.toReversed() : both];
    const battle = generated ? battleSeed(first, index) : undefined;
    const setting =
      battle === undefined
        ? (ways[Number(sides !== both)] ??= drawnUp(given, sides))
        : drawnUp(generatedBy(battle), sides);
    const playing = sides.map((side, place) =>
      policies({ [side]: players[place]! }, { seed, strength: strengths[place] }),
    );
    const game = gameOf(setting, { seed, mode: 'battle', ask: playing.flatMap(({ ask }) => ask) });
    let [choices, fault] = [0, undefined as string | undefined];
    const player: Player = (choice) => {
      if (++choices > MOST_CHOICES) return undefined;
      try {
        const answer = playing[sides.indexOf(choice.side)]?.(choice, game);
        choice.check(answer);
        return answer;
      } catch (error) {
        // The game is left waiting here, so that its save shows where a ruleset went wrong.
        if (!(error instanceof Refusal)) throw error;
        fault = error.message;
        return undefined;
      }
    };
    try {
      game.playOn(player);
    } catch (error) {
      throw error instanceof InputError
        ? error
        : new Error(`game ${index + 1}, seed ${seed}${generated ? `, battle ${battle}` : ''}: ${String(error)}`, {
            cause: error,
          });
    }
    const { outcome = UNFINISHED, score } = game;
    const winner = sides.findIndex((side) => outcome === `${side}-wins`);
    const extras = { ...(winner >= 0 && { winner }), ...(fault && { fault }), ...(keep && { saved: makeSave(game) }) };
    return { game: index + 1, seed, ...(generated && { battle }), sides, outcome, points: score.points, ...extras };
  };
  return { count: games, row };
}

export interface MatchResult {
  readonly games: number;
  /** By player. */
  readonly wins: readonly [number, number];
  readonly draws: number;
  readonly unfinished: number;
  /** The 95% interval of each player's share of the games. */
  readonly intervals: readonly Interval[];
  /** Each player's share of the games, where one that nobody won counts a half. */
  readonly score: readonly number[];
  readonly scoreIntervals: readonly Interval[];
  /** Each player's mean points in a game. */
  readonly points: readonly number[];
  /** Wins by side, whoever played it, which shows whether the scenario is fair. */
  readonly sides: Score;
}

export function resultOfMatch(rows: Iterable<Played>): MatchResult {
  const wins: [number, number] = [0, 0];
  const [points, bySide] = [[0, 0], new Map<string, number>()];
  let [games, draws] = [0, 0];
  for (const row of rows) {
    games++;
    if (row.outcome === 'draw') draws++;
    row.sides.forEach((side, player) => {
      const won = Number(row.winner === player);
      wins[player]! += won;
      points[player]! += row.points[side] ?? 0;
      bySide.set(side, (bySide.get(side) ?? 0) + won);
    });
  }
  const score = wins.map((won) => (won + (games - wins[0] - wins[1]) / 2) / games);
  return {
    games,
    wins,
    draws,
    unfinished: games - draws - wins[0] - wins[1],
    intervals: wins.map((won) => interval(won / games, games)),
    score,
    scoreIntervals: score.map((share) => interval(share, games)),
    points: points.map((total) => total / games),
    sides: Object.fromEntries(bySide),
  };
}
