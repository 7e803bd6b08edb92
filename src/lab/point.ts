import { OverBudget } from '../dice/budget.ts';
import { InputError, Refusal } from '../engine/errors.ts';
import { type Figures, isHouseRule, type Setting } from '../engine/ruleset.ts';
import { type Decision, likeliest } from '../odds/deciding.ts';
import { type Interval, meansOf } from '../odds/figures.ts';
import { openingOf } from '../odds/juncture.ts';
import { Solver } from '../odds/solver.ts';
import type { Steps } from './job.ts';
import { type Ending, Endings, playTrials, type Replays, replaysOf, UNENDING } from './trials.ts';

/** With neither `sample` nor `precision`, a point is answered as `odds` answers it. */
export interface Sampling {
  /** Play every point this many times, and do not try for exact odds. With `precision`, it is the most to play. */
  readonly sample?: number;
  /** Sample until every outcome's 95% interval reaches no further than this to either side, such as 0.01. */
  readonly precision?: number;
  readonly seed?: number;
}

/** The odds at one point. */
export interface PointOdds extends Figures {
  /** A point is `skipped` if it cannot be set up, or the rules refuse it. It then has a `reason`, and no figures. */
  readonly method: 'exact' | 'sampled' | 'skipped';
  readonly reason?: string;
  readonly means: Readonly<Record<string, number>>;
  /** The chance of a fight that never ends, or is called off as a stalemate. */
  readonly unending?: number;
  readonly trials?: number;
  readonly intervals?: Readonly<Record<string, Interval>>;
  readonly replays?: Replays;
  /** What was settled on for each key of the fight that was left to be `best`. */
  readonly chosen?: Readonly<Record<string, string>>;
  readonly 'house-rules'?: readonly string[];
}

/** Work on a point: the exact odds, or some of its trials. */
export type Share = { readonly exact: true } | { readonly from: number; readonly to?: number };

/** With none of these, the exact odds were too much work. */
export interface Worked {
  readonly figures?: Figures;
  readonly endings?: readonly Ending[];
  /** The game's outcomes, in the order to give them. */
  readonly order?: readonly string[];
  readonly houseRules?: readonly string[];
  readonly chosen?: Readonly<Record<string, string>>;
  readonly reason?: string;
}

export function workOn(setUp: () => Setting, share: Share, seed: number): Worked {
  try {
    const setting = setUp();
    const { question, rules } = setting.ruleset;
    const basis = (cited: ReadonlySet<string>, decisions: readonly (readonly [Decision, number])[]) => ({
      houseRules: rules.filter((rule) => cited.has(rule.id) && isHouseRule(rule)).map(({ id }) => id),
      chosen: likeliest(decisions),
    });
    if ('from' in share) {
      const { endings, cited, decisions } = playTrials(setting, seed, share.from, share.to);
      return { endings, order: Object.keys(question.outcomes), ...basis(cited, decisions) };
    }
    const juncture = openingOf(setting);
    if (question.mustSample?.(juncture.start, juncture.fights)) return {};
    const solver = new Solver(setting.ruleset);
    return { figures: solver.solve(juncture), ...basis(solver.ref.cited, solver.decisions) };
  } catch (error) {
    if (error instanceof OverBudget) return {};
    if (error instanceof InputError || error instanceof Refusal)
      return { reason: error.message.replaceAll('\n', '; ') };
    throw error;
  }
}

const FIRST_LOOK = 200;
const FEWEST_IN_A_SHARE = 100;

function sharesOf(from: number, to: number, most: number): Share[] {
  const count = Math.max(1, Math.min(most, Math.floor((to - from) / FEWEST_IN_A_SHARE)));
  const edge = (share: number) => from + Math.floor(((to - from) * share) / count);
  return Array.from({ length: count }, (_, share) => ({ from: edge(share), to: edge(share + 1) }));
}

/** How many trials there should be in all, going by those so far. */
function trialsWanted(endings: Endings, { sample, precision }: Sampling): number {
  const { trials } = endings;
  if (precision === undefined) return sample ?? trials;
  if (trials === 0) return Math.min(sample ?? Infinity, FIRST_LOOK);
  const { outcomes, intervals } = endings.figures();
  const reaches = Object.entries(intervals).map(([name, [low, high]]) =>
    Math.max(high - outcomes[name]!, outcomes[name]! - low),
  );
  const over = Math.max(...reaches) / precision;
  // An interval narrows as the root of the trials; but a rare outcome's narrows faster, so this goes by stages.
  return over <= 1 ? trials : Math.min(sample ?? Infinity, Math.ceil(trials * Math.min(8, over * over * 1.02)));
}

function withMeans({ outcomes, measures }: Figures) {
  const unending = UNENDING.reduce((sum, outcome) => sum + (outcomes[outcome] ?? 0), 0);
  return { outcomes, ...(unending > 0 && { unending }), means: meansOf({ outcomes, measures }), measures };
}

function basisOf(work: readonly Worked[]) {
  const { chosen = {} } = work[0]!;
  const houseRules = new Set(work.flatMap((worked) => worked.houseRules ?? []));
  return { ...(Object.keys(chosen).length > 0 && { chosen }), 'house-rules': [...houseRules].toSorted() };
}

const skipped = (reason: string): PointOdds => ({ method: 'skipped', reason, outcomes: {}, means: {}, measures: {} });

/** The odds at a point, asking for its trials in at most so many shares at a time. */
export function* oddsAt(sampling: Sampling & { seed: number }, shares: number): Steps<PointOdds, Share, Worked> {
  if (sampling.sample === undefined) {
    const work = yield [{ exact: true }];
    const { figures, reason } = work[0]!;
    if (reason !== undefined) return skipped(reason);
    if (figures) return { method: 'exact', ...withMeans(figures), ...basisOf(work) };
  }
  const endings = new Endings();
  const work: Worked[] = [];
  let wanted = trialsWanted(endings, sampling);
  do {
    for (const worked of yield wanted === 0 ? [{ from: 0 }] : sharesOf(endings.trials, wanted, shares)) {
      if (worked.reason !== undefined) return skipped(worked.reason);
      for (const ending of worked.endings!) endings.add(ending);
      work.push(worked);
    }
    wanted = trialsWanted(endings, sampling);
  } while (wanted > endings.trials);
  const figures = endings.figures(work[0]!.order);
  return {
    method: 'sampled',
    trials: endings.trials,
    ...withMeans(figures),
    intervals: figures.intervals,
    replays: replaysOf(endings.all, figures, sampling.seed),
    ...basisOf(work),
  };
}
