import { InputError, Refusal } from '../engine/errors.ts';
import { houseRulesOf } from '../engine/house-rulings.ts';
import type { Answered, Chances, Comparison, Figures, Setting } from '../engine/ruleset.ts';
import { readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { flag, whole } from '../engine/scenario/fields.ts';
import { seedField } from '../engine/scenario/scenario-fields.ts';
import type { GameFields } from '../engine/scenario/scenario.ts';
import { TraitBook } from '../engine/traits.ts';
import { type Estimate, Estimator, type Method } from '../odds/estimate.ts';
import { type Interval, meansOf } from '../odds/figures.ts';
import type { Query } from '../odds/query.ts';
import { shownChance } from '../odds/sampled.ts';
import { type BestChoice, bestChoiceLines, bestChoices } from './best-choices.ts';
import {
  describeNotApplied,
  type NoBearing,
  noBearingLines,
  noBearingOn,
  type NotApplied,
  notApplied,
} from './not-applied.ts';
import { areTurned, verdictOf } from './outcomes.ts';
import { unitsInvolved, warningsKey } from './warnings.ts';

export interface OddsOptions extends Method {
  /** Adds the variants that a player would want side by side. */
  readonly compare?: boolean;
}

export interface ComparedOption {
  readonly name: string;
  /** What it comes to, in a line. */
  readonly note?: string;
  /** Whether it is the question as asked, or the option that `best` settled on. */
  readonly asked: boolean;
  readonly method: 'exact' | 'sampled';
  readonly trials?: number;
  readonly outcomes: Chances;
  /** The mean of each measure. */
  readonly means: Readonly<Record<string, number>>;
}

export interface Compared {
  readonly key: string;
  readonly title: string;
  readonly options: readonly ComparedOption[];
  /** The measures whose means are chances, and are worth showing beside the outcomes. */
  readonly rates?: readonly string[];
}

/** The answer to a question: the same object as `affray odds --json`. */
export interface Odds extends Figures {
  /** Why the figures may be wrong, if they may: a unit was imported without a file that it needs. Show these first. */
  readonly warnings?: readonly string[];
  readonly game: string;
  readonly verdict: string;
  /** `exact` means that no dice were sampled, and every figure is within 1e-9. */
  readonly method: 'exact' | 'sampled';
  readonly trials?: number;
  readonly seed?: number;
  /** The 95% interval of each outcome. */
  readonly intervals?: Readonly<Record<string, Interval>>;
  /** What a game's `contest` settled on is given under its key. This is the one that the bundled games use. */
  readonly reaction?: string;
  readonly comparisons: readonly Compared[];
  readonly advice: readonly string[];
  /** What to choose part-way through the fight, where the question leaves that to be best. */
  readonly choices?: readonly BestChoice[];
  readonly assumptions: readonly string[];
  /** The rules of ours, or with a clause of ours, that the answer rests on. */
  readonly 'house-rules': readonly string[];
  readonly 'not-applied': readonly NotApplied[];
  /** The special rules of those involved that have no bearing on moving or fighting. */
  readonly 'no-bearing': readonly NoBearing[];
}

const OPTIONS = record(
  { sample: whole({ min: 1, max: 1e9 }), seed: seedField, compare: flag({ default: false }) },
  { required: true },
);

const TURNED =
  'Where a fight is skipped, the earlier outcome stands under its own name, though the sides had other roles in it.';

/** The options of a comparison that can be fought, each with its odds. `shares` is how many are still to come in all. */
function estimated<World>(
  estimator: Estimator<World>,
  main: Estimate,
  start: World,
  { options }: Comparison<World, GameFields>,
  left: string[],
  shares: () => number,
) {
  return options.flatMap(({ name, note, fights, world = start, asked = false }) => {
    try {
      const estimate = asked ? main : estimator.estimateWithin(1 / shares(), { start: world, fights });
      return [{ name, note, asked, estimate }];
    } catch (error) {
      // The question itself may leave out a stat that only a variant of it needs.
      if (error instanceof InputError) left.push(`Not compared: ${name}, as ${error.problems[0]?.message}.`);
      else if (!(error instanceof Refusal)) throw error;
      return [];
    }
  });
}

type Weighed = Omit<Compared, 'options'> & { readonly options: ReturnType<typeof estimated> };

function comparedOf({ key, title, rates, options }: Weighed, { decisions: { chosen } }: Estimate): Compared {
  const rows = options.map(({ name, note, asked, estimate }): ComparedOption => ({
    name,
    ...(note && { note }),
    asked: asked || chosen[key] === name,
    method: estimate.sampling ? 'sampled' : 'exact',
    ...(estimate.sampling && { trials: estimate.sampling.trials }),
    outcomes: estimate.outcomes,
    means: meansOf(estimate),
  }));
  return { key, title, options: rows, ...(rates && { rates }) };
}

/** The answer as a game's advice sees it. */
function answeredOf(main: Estimate, comparisons: readonly Weighed[]): Answered {
  const trials = new Map<Chances | undefined, number | undefined>();
  const chancesOf = ({ outcomes, details, sampling }: Estimate) => {
    const chances = { ...outcomes, ...details };
    trials.set(chances, sampling?.trials);
    return chances;
  };
  const compared = comparisons.map(({ key, options }) => [
    key,
    Object.fromEntries(options.map(({ name, estimate }) => [name, chancesOf(estimate)])),
  ]);
  const trialsOf = (chances: Chances) => (trials.has(chances) ? trials.get(chances) : main.sampling?.trials);
  return {
    outcomes: main.outcomes,
    measures: main.measures,
    chosen: main.decisions.chosen,
    compared: Object.fromEntries(compared) as Answered['compared'],
    shown: (chances, key) => shownChance(chances[key] ?? 0, trialsOf(chances)),
    noise: (...both) => Math.sqrt(both.reduce((sum, chances) => sum + 1 / (trialsOf(chances) ?? Infinity), 0)),
  };
}

function comparisonsFor<World>(
  { ruleset }: Setting<World>,
  { start, fights }: Query<World>,
  estimator: Estimator<World>,
  left: string[],
) {
  try {
    const found = estimator.aside(1 / 4, () => ruleset.question.comparisons?.(start, fights) ?? []);
    if (!found) left.push('Nothing is compared, as that would take too long.');
    return found ?? [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    left.push(`Nothing is compared, as ${error.problems[0]?.message}.`);
    return [];
  }
}

export function answer<World>(
  setting: Setting<World>,
  query: Query<World>,
  { sample, seed, compare: comparing }: OddsOptions = {},
): Odds {
  const { ruleset, scenario } = setting;
  const { start, fights, underWay } = query;
  const options = readOrThrow(OPTIONS, { sample, seed, compare: comparing });
  const estimator = new Estimator(setting, options);
  const main = estimator.estimate(query);
  const { outcomes, measures, sampling, decisions } = main;
  const [{ chosen }, choices] = [decisions, bestChoices(decisions)];
  const left: string[] = [];
  const wanted =
    !underWay && (options.compare || Object.keys(chosen).length > 0)
      ? comparisonsFor(setting, query, estimator, left)
      : [];
  const shown = wanted.filter(({ key }) => options.compare || key in chosen);
  // The last share is for the advice.
  let shares = 1 + shown.flatMap((each) => each.options).filter(({ asked }) => !asked).length;
  const comparisons = shown
    .map((comparison) => ({
      ...comparison,
      options: estimated(estimator, main, start, comparison, left, () => shares--),
    }))
    .filter((comparison) => comparison.options.length > 1);
  const advise = () => ruleset.question.advice?.(start, fights, answeredOf(main, comparisons));
  const estimates = [main, ...comparisons.flatMap((each) => each.options.map(({ estimate }) => estimate))];
  const unknown = notApplied(setting, main.passedOver);
  const aside = noBearingOn(unitsInvolved(scenario), new TraitBook(ruleset.traits, scenario.traits));
  return {
    ...warningsKey(unitsInvolved(scenario)),
    game: ruleset.id,
    verdict: verdictOf(ruleset, fights, outcomes, sampling?.trials),
    method: sampling ? 'sampled' : 'exact',
    ...sampling,
    ...chosen,
    outcomes,
    measures,
    comparisons: comparisons.map((each) => comparedOf(each, main)),
    advice: [...bestChoiceLines(choices), ...((underWay ? undefined : estimator.aside(1, advise)) ?? [])],
    ...(choices.length > 0 && { choices }),
    assumptions: [
      ...new Set([
        ...(underWay ? ['The odds are from here on, with the dice so far as they fell.'] : []),
        ...ruleset.question.assumptions(start, fights),
        ...(fights.some((fight) => areTurned(fight, fights.at(-1)!)) ? [TURNED] : []),
        ...main.policies,
        ...(choices.length > 0 && fights.length > 1
          ? ['What is best is judged by the outcome of the whole list, and not by the losses on the way.']
          : []),
        ...(main.tooLarge ? ['This is too large to work out exactly, so it was sampled.'] : []),
        ...(scenario.actions && !underWay
          ? ['The fight starts from the set-up: the actions are not played first.']
          : []),
        ...unknown.map((trait) => `Not applied: ${describeNotApplied(trait)}`),
        ...noBearingLines(aside),
        ...left,
      ]),
    ],
    'house-rules': houseRulesOf(setting, fights, new Set(estimates.flatMap(({ cited }) => cited))),
    'not-applied': unknown,
    'no-bearing': aside,
  };
}
