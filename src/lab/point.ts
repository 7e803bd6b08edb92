import { InputError, Refusal } from '../engine/errors.ts';
import { houseRulesOf } from '../engine/house-rulings.ts';
import type { Figures, Setting } from '../engine/ruleset.ts';
import type { Decisions } from '../odds/deciding.ts';
import { interval, meansOf, type Measures } from '../odds/figures.ts';
import { openingOf } from '../odds/query.ts';
import { EXACT_WORK, Solver } from '../odds/solver.ts';
import type { Steps } from './job.ts';
import type { PointOdds, Study } from './study.ts';
import { type Ending, Endings, playTrials, replaysOf, unendingIn } from './trials.ts';
import { type Condition, meets } from './when.ts';

/** What a study asks of each of its points. */
interface Terms extends Pick<Study, 'sample' | 'precision'> {
  readonly seed: number;
  readonly when: readonly Condition[];
}

/** Work on a point: the exact odds, or some of its trials. */
export type Share = { readonly exact: true } | { readonly from: number; readonly to?: number };

/** With none of these, the exact odds were too much work. */
export interface Worked {
  readonly figures?: Figures;
  /** The exact chance of what `when` asks for. */
  readonly chance?: number;
  readonly endings?: readonly Ending[];
  /** The game's outcomes, in the order to give them. */
  readonly order?: readonly string[];
  /** The outcomes of a fight that did not finish. */
  readonly unending?: readonly string[];
  readonly houseRules?: readonly string[];
  readonly chosen?: Readonly<Record<string, string>>;
  readonly reason?: string;
}

export function workOn(setUp: () => Setting, share: Share, { seed, when }: Terms): Worked {
  try {
    const setting = setUp();
    const { question } = setting.ruleset;
    const basis = (cited: ReadonlySet<string>, { chosen }: Decisions) => ({
      houseRules: houseRulesOf(setting, setting.scenario.fight ?? [], cited),
      chosen,
      unending: unendingIn(setting),
    });
    if ('from' in share) {
      const { endings, cited, decisions } = playTrials(setting, seed, share.from, share.to);
      return { endings, order: Object.keys(question.outcomes), ...basis(cited, decisions) };
    }
    const query = openingOf(setting);
    if (question.mustSample?.(query.start, query.fights)) return {};
    const solver = new Solver(setting);
    let [met, total] = [0, 0];
    const count = (outcome: string, measures: Measures, weight: number) => {
      total += weight;
      if (when.length > 0 && meets(when, outcome, measures)) met += weight;
    };
    const figures = solver.ref.budget.allow(EXACT_WORK, () => solver.solve(query, count));
    if (!figures) return {};
    // Where some slight chance was dropped, nothing is known to be certain.
    const chance = Math.min(solver.ref.budget.trimmed ? 1 - 1e-15 : 1, met / total);
    return { figures, chance, ...basis(solver.ref.cited.rules, solver.decisions) };
  } catch (error) {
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

/** The trials that there should be after the next round, and in the end, going by those so far. */
function trialsWanted(endings: Endings, { sample, precision, when }: Terms): { next: number; inAll: number } {
  const [{ trials }, most] = [endings, sample ?? Infinity];
  if (precision === undefined) return { next: sample ?? trials, inAll: sample ?? trials };
  if (trials === 0) return { next: Math.min(most, FIRST_LOOK), inAll: most };
  const chances = [
    ...Object.values(endings.figures().outcomes),
    ...(when.length > 0 ? [endings.shareWhere(when)] : []),
  ];
  const reaches = chances.flatMap((chance) => interval(chance, trials).map((end) => Math.abs(end - chance)));
  const over = Math.max(...reaches) / precision;
  // An interval narrows as the root of the trials; but a rare outcome's narrows faster, so this goes by stages.
  const inAll = over <= 1 ? trials : Math.min(most, Math.ceil(trials * (over * over * 1.02)));
  return { next: Math.min(8 * trials, inAll), inAll };
}

function withMeans({ outcomes, measures }: Figures, { unending: names = [] }: Worked) {
  const unending = names.reduce((sum, outcome) => sum + (outcomes[outcome] ?? 0), 0);
  return { outcomes, ...(unending > 0 && { unending }), means: meansOf({ outcomes, measures }), measures };
}

function basisOf(work: readonly Worked[]) {
  const { chosen = {} } = work[0]!;
  const houseRules = new Set(work.flatMap((worked) => worked.houseRules ?? []));
  return { ...(Object.keys(chosen).length > 0 && { chosen }), 'house-rules': [...houseRules].toSorted() };
}

const skipped = (reason: string): PointOdds => ({ method: 'skipped', reason, outcomes: {}, means: {}, measures: {} });

/** The odds at a point, asking for its trials in at most so many shares at a time. */
export function* oddsAt(terms: Terms, shares: number): Steps<PointOdds, Share, Worked> {
  const { sample, seed, when } = terms;
  if (sample === undefined) {
    const work = yield { pieces: [{ exact: true }], upTo: 0 };
    const { figures, chance = 0, reason } = work[0]!;
    if (reason !== undefined) return skipped(reason);
    if (figures)
      return {
        method: 'exact',
        ...(when.length > 0 && { when: { chance } }),
        ...withMeans(figures, work[0]!),
        ...basisOf(work),
      };
  }
  const endings = new Endings();
  const bases: Worked[] = [];
  let { next, inAll } = trialsWanted(endings, terms);
  do {
    const round =
      next === 0
        ? { pieces: [{ from: 0 }], upTo: 1 }
        : { pieces: sharesOf(endings.trials, next, shares), upTo: next / inAll };
    for (const { reason, endings: played = [], ...basis } of yield round) {
      if (reason !== undefined) return skipped(reason);
      for (const ending of played) endings.add(ending);
      bases.push(basis);
    }
    ({ next, inAll } = trialsWanted(endings, terms));
  } while (next > endings.trials);
  const [{ trials }, figures, chance] = [endings, endings.figures(bases[0]!.order), endings.shareWhere(when)];
  return {
    method: 'sampled',
    trials,
    ...(when.length > 0 && { when: { chance, interval: interval(chance, trials) } }),
    ...withMeans(figures, bases[0]!),
    intervals: figures.intervals,
    replays: replaysOf(endings.all, figures, seed, when, bases[0]!.unending ?? []),
    ...basisOf(bases),
  };
}
