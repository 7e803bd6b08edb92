import type { Choice, Option } from '../engine/referee.ts';
import type { Chances, Contest } from '../engine/ruleset.ts';
import type { Fight, GameFields } from '../engine/scenario/scenario.ts';

export interface Decision {
  readonly key: string;
  readonly name: string;
  readonly fight: Fight;
}

/** Scores this close are a tie, so that rounding never picks a later option. */
const TIE = 1e-10;

/** The place of the highest score, and of the first on a tie. */
export const firstOfBest = (scores: readonly number[]): number =>
  scores.reduce((best, score, index) => (score > scores[best]! + TIE ? index : best), 0);

export function decideBy(contest: Contest<GameFields>, outcomesOf: (fight: Fight) => Chances): Decision | undefined {
  const { key, options } = contest;
  const best =
    options[firstOfBest(options.map(({ fight }) => (options.length > 1 ? contest.score(outcomesOf(fight)) : 0)))];
  return best && { key, ...best };
}

/** The option that is best at one choice. */
export interface Picked {
  readonly choice: Choice;
  readonly option: Option<unknown>;
}

/** What was settled on wherever a question left it to be best, and how often. */
export class Decisions {
  readonly picks = new Map<Picked, number>();
  readonly #contests = new Map<string, Map<string, number>>();

  add({ key, name }: Decision, weight: number): void {
    const weights = this.#contests.get(key) ?? new Map<string, number>();
    this.#contests.set(key, weights.set(name, (weights.get(name) ?? 0) + weight));
  }

  addPick(picked: Picked, weight: number): void {
    this.picks.set(picked, (this.picks.get(picked) ?? 0) + weight);
  }

  /** For each contest's key, the option that was likeliest to be settled on. */
  get chosen(): Record<string, string> {
    const likeliest = (weights: Map<string, number>) => [...weights].reduce((a, b) => (b[1] > a[1] ? b : a))[0];
    return Object.fromEntries(Array.from(this.#contests, ([key, weights]) => [key, likeliest(weights)]));
  }
}
