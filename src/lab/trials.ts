import { trialSeed } from '../dice/generator.ts';
import { oncePer } from '../engine/once.ts';
import type { Figures, Setting } from '../engine/ruleset.ts';
import { UNFINISHED } from '../engine/steps.ts';
import { Decisions } from '../odds/deciding.ts';
import { interval, type Interval, Ledger, meanOf, type Measures, varianceOf } from '../odds/figures.ts';
import { openingOf } from '../odds/query.ts';
import { Sampler, type Trial } from '../odds/sampler.ts';
import { EXACT_WORK } from '../odds/solver.ts';
import type { PointOdds, Replay } from './study.ts';
import { type Condition, meets } from './when.ts';

/** One way for a fight to end: how many trials ended so, and the first of them. */
export type Ending = [outcome: string, measures: Measures, count: number, first: number];

/** The outcomes of a fight that did not finish: the engine gave up on it, or the rules did. */
export function unendingIn({ ruleset }: Setting): string[] {
  const { outcomes } = ruleset.question;
  return [UNFINISHED, ...Object.keys(outcomes).filter((name) => outcomes[name]!.unending)];
}

/** Trials counted by how they ended. Counts add up exactly, so it is no matter who played which. */
export class Endings {
  trials = 0;
  readonly #endings = new Map<string, Ending>();

  add([outcome, measures, count, first]: Ending): void {
    const key = outcome + JSON.stringify(measures);
    const known = this.#endings.get(key);
    if (known) known[2] += count;
    else this.#endings.set(key, [outcome, measures, count, first]);
    this.trials += count;
  }

  get all(): Ending[] {
    return [...this.#endings.values()];
  }

  shareWhere(when: readonly Condition[]): number {
    const met = this.all.filter(([outcome, measures]) => meets(when, outcome, measures));
    return met.reduce((sum, [, , count]) => sum + count, 0) / this.trials;
  }

  figures(order: readonly string[] = []): Figures & { readonly intervals: Record<string, Interval> } {
    const ledger = new Ledger();
    for (const [outcome, measures, count] of this.#endings.values()) ledger.add(outcome, measures, count);
    const figures = ledger.figures(order, false);
    const intervals = Object.entries(figures.outcomes).map(([name, seen]) => [name, interval(seen, this.trials)]);
    return { ...figures, intervals: Object.fromEntries(intervals) as Record<string, Interval> };
  }
}

const keptSampler = oncePer((setting: Setting) => new Sampler(setting));

/**
 * A sampler that remembers earlier shares of this point, where that can only save work. It could do more than that where
 * work is rationed: in a run with no set length, and among the decisions that the later fights of a list leave to be best.
 */
function samplerFor(setting: Setting, rationed: boolean): Sampler<unknown> {
  return rationed || setting.scenario.fight?.length !== 1 ? new Sampler(setting) : keptSampler(setting);
}

/** Plays the trials from `from` up to `to`; or with no end given, as many as `odds` would. */
export function playTrials(setting: Setting, seed: number, from: number, to: number | undefined) {
  const [sampler, query, endings] = [samplerFor(setting, to === undefined), openingOf(setting), new Endings()];
  sampler.decisions = new Decisions();
  const count = ({ outcome, measures }: Trial) => endings.add([outcome, measures, 1, from + endings.trials]);
  sampler.run(query, seed, to === undefined ? { work: EXACT_WORK } : { from, trials: to - from }, count);
  return { endings: endings.all, cited: sampler.cited.rules, decisions: sampler.decisions };
}

/** The fights of a point that are worth watching. */
export function replaysOf(
  endings: readonly Ending[],
  { outcomes, measures }: Figures,
  seed: number,
  when: readonly Condition[],
  unending: readonly string[],
): PointOdds['replays'] {
  const spreads = Object.entries(measures).map(([name, each]) => [name, meanOf(each), varianceOf(each)] as const);
  const distance = ([, own]: Ending) =>
    spreads.reduce((sum, [name, mean = 0, variance]) => {
      const value = own[name];
      return typeof value === 'number' && variance > 0 ? sum + ((value - mean) * (value - mean)) / variance : sum;
    }, 0);
  // An outcome of chance p lies this many squared deviations from the usual.
  const rarity = ([outcome]: Ending) => (1 - outcomes[outcome]!) / outcomes[outcome]!;
  const replayOf = ([outcome, own, , first]: Ending): Replay => ({
    seed: trialSeed(seed, first),
    outcome,
    measures: own,
  });
  const highest = (among: readonly Ending[], score: (ending: Ending) => number) =>
    replayOf(among.reduce((best, each) => (score(each) > score(best) ? each : best)));
  const most = Math.max(...Object.values(outcomes));
  const likeliest = endings.filter(([outcome]) => outcomes[outcome] === most);
  const stuck = endings.find(([outcome]) => unending.includes(outcome));
  const sought = when.length > 0 && endings.find(([outcome, own]) => meets(when, outcome, own));
  return {
    typical: highest(likeliest, (ending) => -distance(ending)),
    extreme: highest(endings, (ending) => distance(ending) + rarity(ending)),
    ...(stuck && { unending: replayOf(stuck) }),
    ...(sought && { when: replayOf(sought) }),
  };
}
