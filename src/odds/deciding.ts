import type { Chances, Contest } from '../engine/ruleset.ts';
import type { Fight, GameFields } from '../engine/scenario/scenario.ts';

export interface Decision {
  readonly key: string;
  readonly name: string;
  readonly fight: Fight;
}

/** Scores this close are a tie, so that rounding never picks a later option. */
const TIE = 1e-10;

export function decideBy(contest: Contest<GameFields>, outcomesOf: (fight: Fight) => Chances): Decision | undefined {
  let best: { readonly option: (typeof contest.options)[number]; readonly score: number } | undefined;
  for (const option of contest.options) {
    const score = contest.options.length > 1 ? contest.score(outcomesOf(option.fight)) : 0;
    if (!best || score > best.score + TIE) best = { option, score };
  }
  return best && { key: contest.key, ...best.option };
}

/** For each key, the option that was likeliest to be settled on. */
export function likeliest(decisions: readonly (readonly [Decision, number])[]): Record<string, string> {
  const weights = new Map<string, number>();
  const chosen: Record<string, string> = {};
  const weightOf = (key: string, name: string | undefined) => weights.get(`${key}:${name}`) ?? 0;
  for (const [{ key, name }, chance] of decisions) {
    weights.set(`${key}:${name}`, weightOf(key, name) + chance);
    if (weightOf(key, name) > weightOf(key, chosen[key])) chosen[key] = name;
  }
  return chosen;
}
