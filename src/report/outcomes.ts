import { grouped } from '../engine/limits.ts';
import type { Chances, OutcomeText, Ruleset } from '../engine/ruleset.ts';
import { type Fight, namesIn } from '../engine/scenario/scenario.ts';
import { UNFINISHED } from '../engine/steps.ts';
import { listed, titleOf } from '../engine/wording.ts';
import { type Interval, interval } from '../odds/figures.ts';
import { shownChance } from '../odds/sampled.ts';

const NEVER_ENDS: OutcomeText = { label: 'Never ends', phrase: 'that it never ends', favours: 'neither' };

const OPPOSITE = { attacker: 'defender', defender: 'attacker', neither: 'neither' } as const;

export const titleOfFights = ({ question }: Ruleset, fights: readonly Fight[]): string =>
  fights.map((fight) => question.title(fight)).join(', then ');

/** Whether one fight's attacker is on the other's defending side, or the other way about. */
export const areTurned = (a: Fight, b: Fight): boolean =>
  [
    [a, b],
    [b, a],
  ].some(([one, other]) => namesIn(one!, 'attacker').some((name) => namesIn(other!, 'defender').includes(name)));

/** An outcome in words, with the names of those who fought, as the last fight's attacker would see it. */
export function outcomeText({ question }: Ruleset, outcome: string, fights: readonly Fight[] = []): OutcomeText {
  const known = Object.hasOwn(question.outcomes, outcome)
    ? question.outcomes[outcome]
    : outcome === UNFINISHED
      ? NEVER_ENDS
      : undefined;
  const { label, phrase, favours } = known ?? { label: titleOf(outcome), phrase: outcome, favours: 'neither' };
  const last = fights.at(-1);
  const fight = fights.findLast((each) => known?.of?.(each) ?? true) ?? last;
  const named = (words: string) =>
    words.replaceAll(/\{(attacker|defender|target)\}/g, (_, role: 'attacker' | 'defender' | 'target') => {
      if (!fight) return `the ${role}`;
      return listed(role === 'target' ? namesIn(fight, 'defender').slice(0, 1) : namesIn(fight, role));
    });
  if (fight === last || !areTurned(fight!, last!)) return { label: named(label), phrase: named(phrase), favours };
  return { label: named(label), phrase: `to end with ${named(label)}`, favours: OPPOSITE[favours] };
}

const LEANS: readonly (readonly [least: number, words: string])[] = [
  [0.7, 'Excellent'],
  [0.25, 'Good'],
  [0.08, 'Fair'],
  [-0.08, 'Even'],
  [-0.5, 'Poor'],
  [-Infinity, 'Bad'],
];

/** How far the outcomes lean to the attacker, from -1 to 1: the least and the most that their trials allow. */
export function leanOf(ruleset: Ruleset, outcomes: Chances, fights: readonly Fight[], trials?: number): Interval {
  const shares = { attacker: 0, defender: 0, neither: 0 };
  for (const [outcome, chance] of Object.entries(outcomes))
    shares[outcomeText(ruleset, outcome, fights).favours] += chance;
  const [good, bad] = [Math.min(1, shares.attacker), Math.min(1, shares.defender)];
  if (trials === undefined) return [good - bad, good - bad];
  // Newcombe's interval for the difference of two shares of the same trials.
  const [[leastGood, mostGood], [leastBad, mostBad]] = [interval(good, trials), interval(bad, trials)];
  const opposed = Math.min(1, Math.sqrt((good * bad) / ((1 - good) * (1 - bad) || 1)));
  const reach = (a: number, b: number) => Math.sqrt(a * a + b * b + 2 * opposed * a * b);
  return [good - bad - reach(good - leastGood, mostBad - bad), good - bad + reach(mostGood - good, bad - leastBad)];
}

/** "Good odds"; or "Fair to good odds", where the trials leave both open. */
function leanText([least, most]: Interval): string {
  const [worst, best] = [least, most].map((lean) => LEANS.findIndex(([from]) => lean >= from)) as [number, number];
  if (worst === best) return `${LEANS[best]![1]} odds`;
  return worst - best > 1 && least < 0 && most > 0
    ? 'Unclear odds'
    : `${LEANS[worst]![1]} to ${LEANS[best]![1].toLowerCase()} odds`;
}

/** The outcomes that are worth a column, where some variants stand side by side. */
export function outcomesAmong({ question }: Ruleset, variants: readonly { readonly outcomes: Chances }[]): string[] {
  const shows = (outcome: string) => variants.some(({ outcomes }) => (outcomes[outcome] ?? 0) >= 0.0005);
  return [...Object.keys(question.outcomes), UNFINISHED].filter(shows);
}

/** How an answer was got. Only a sampled one has `trials`. */
export function methodText({ trials, seed }: { readonly trials?: number; readonly seed?: number }): string {
  return trials === undefined
    ? 'Exact: no dice were sampled.'
    : `Sampled: ${grouped(trials)} fights from seed ${seed}, with 95% intervals.`;
}

/** The answer in one line: the attacker's best hope, then whatever else is likely. */
export function verdictOf(ruleset: Ruleset, fights: readonly Fight[], outcomes: Chances, trials?: number): string {
  const all = Object.entries(outcomes)
    .map(([outcome, chance]) => ({ ...outcomeText(ruleset, outcome, fights), chance }))
    .toSorted((a, b) => b.chance - a.chance);
  const hope = all.find(({ favours }) => favours === 'attacker');
  const told = [
    ...(hope ? [hope] : []),
    ...all.filter((each) => each !== hope && each.chance >= 0.05).slice(0, hope ? 2 : 3),
  ];
  const lean = leanOf(ruleset, outcomes, fights, trials);
  const title = titleOfFights(ruleset, fights);
  const figures = told.map(({ chance, phrase }) => `${shownChance(chance, trials)} ${phrase}`).join(', ');
  return `${leanText(lean)} for ${title}: ${figures}.`;
}
