import type { Figures } from '../engine/ruleset.ts';
import { interval, meanOf, varianceOf } from '../odds/figures.ts';

/** How far one figure moved. */
export interface Shift {
  readonly before: number;
  readonly after: number;
  readonly change: number;
  /** How far sampling alone could have moved it: 0 where both figures are exact. */
  readonly noise: number;
  readonly real: boolean;
}

export interface Change {
  /** `noise` means that the figures differ, but by no more than sampling could explain. */
  readonly verdict: 'real' | 'noise' | 'none';
  /** The outcome that moved most, and by how much, from 0 to 1. */
  readonly outcome: string | undefined;
  readonly size: number;
  /** The chance of what the study's `when` asks for. */
  readonly when?: Shift;
  readonly outcomes: Readonly<Record<string, Shift>>;
  readonly means: Readonly<Record<string, Shift>>;
}

type Estimated = Figures & { readonly trials?: number; readonly when?: { readonly chance: number } };

/** Exact figures are only good to 1e-9 each. */
const ROUNDING = 2e-9;

/** The deviations that a normal figure passes, to either side, with this chance (Abramowitz and Stegun, 26.2.23). */
function deviationsFor(chance: number): number {
  const t = Math.sqrt(-2 * Math.log(chance / 2));
  return t - (2.515517 + 0.802853 * t + 0.010328 * t * t) / (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
}

function shift(before: number, after: number, noise: number): Shift {
  const change = Math.abs(after - before) < ROUNDING ? 0 : after - before;
  return { before, after, change, noise, real: Math.abs(change) > noise };
}

/**
 * What moved between two answers, as one of so many comparisons. The more figures are looked at, the more will stray
 * by luck, so the noise is widened (Bonferroni) until there is at most a 5% chance that any at all is wrongly called real.
 */
export function changeBetween(before: Estimated, after: Estimated, comparisons = 1): Change {
  const outcomes = Object.keys({ ...before.outcomes, ...after.outcomes });
  const isNumber = (name: string) =>
    [before, after].every(({ measures }) => meanOf(measures[name] ?? { none: 1 }) !== undefined);
  const measures = Object.keys(before.measures).filter(isNumber);
  const figures = outcomes.length + measures.length + (before.when ? 1 : 0);
  const z = deviationsFor(0.05 / (comparisons * Math.max(1, figures)));
  // Newcombe's way: how far each Wilson interval reaches towards the other figure.
  const reach = (share: number, other: number, trials?: number) =>
    trials ? interval(share, trials, z)[other > share ? 1 : 0] - share : 0;
  const chanceShift = (from = 0, to = 0) =>
    shift(from, to, Math.hypot(reach(from, to, before.trials), reach(to, from, after.trials)));
  const when = before.when && chanceShift(before.when.chance, after.when?.chance);
  const outcomeShifts = outcomes.map(
    (name) => [name, chanceShift(before.outcomes[name], after.outcomes[name])] as const,
  );
  const meanShifts = measures.map((name) => {
    // Each sample is lent the variance of one stray trial, so that a few trials that all agree do not pass for certainty.
    const error = ({ measures: own, trials }: Estimated) =>
      trials ? (varianceOf(own[name]!) + 1 / trials) / trials : 0;
    const noise = z * Math.sqrt(error(before) + error(after));
    return [name, shift(meanOf(before.measures[name]!)!, meanOf(after.measures[name]!)!, noise)] as const;
  });
  const all = [...outcomeShifts, ...meanShifts].map(([, each]) => each).concat(when ?? []);
  const size = Math.max(0, ...outcomeShifts.map(([, { change }]) => Math.abs(change)));
  return {
    verdict: all.some(({ real }) => real) ? 'real' : all.some(({ change }) => change !== 0) ? 'noise' : 'none',
    outcome: outcomeShifts.find(([, { change }]) => Math.abs(change) > size - ROUNDING)?.[0],
    size,
    ...(when && { when }),
    outcomes: Object.fromEntries(outcomeShifts),
    means: Object.fromEntries(meanShifts),
  };
}

/** Higher for a bigger change: in what `when` asks for, or else in an outcome. Where those moved alike, the measures decide. */
export function importanceOf({ change }: { readonly change?: Change }): number {
  if (!change) return -1;
  const moved = Math.max(0, ...Object.values(change.means).map((each) => Math.abs(each.change)));
  return Math.abs(change.when?.change ?? change.size) + (1e-10 * moved) / (1 + moved);
}
