import { InputError, Refusal } from '../engine/errors.ts';
import { seedField } from '../engine/play/game.ts';
import { type Chances, type Comparison, type Figures, isHouseRule, type Setting } from '../engine/ruleset.ts';
import { readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { flag, whole } from '../engine/scenario/fields.ts';
import type { GameFields } from '../engine/scenario/scenario.ts';
import { type Estimate, Estimator, type Method } from '../odds/estimate.ts';
import { type Interval, meansOf } from '../odds/figures.ts';
import type { Juncture } from '../odds/juncture.ts';
import { describeNotApplied, type NotApplied, notApplied } from './not-applied.ts';
import { areTurned, verdictOf } from './outcomes.ts';

export interface OddsOptions extends Method {
  /** Adds the variants that a player would want side by side, such as every legal reaction. */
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

export interface Odds extends Figures {
  readonly game: string;
  readonly verdict: string;
  /** `exact` means that no dice were sampled, and every figure is within 1e-9. */
  readonly method: 'exact' | 'sampled';
  readonly trials?: number;
  readonly seed?: number;
  /** The 95% interval of each outcome. */
  readonly intervals?: Readonly<Record<string, Interval>>;
  /** The one chosen, with `reaction: best`. */
  readonly reaction?: string;
  readonly comparisons: readonly Compared[];
  readonly advice: readonly string[];
  readonly assumptions: readonly string[];
  /** The rules of ours, or with a clause of ours, that the answer rests on. */
  readonly 'house-rules': readonly string[];
  readonly 'not-applied': readonly NotApplied[];
}

const OPTIONS = record(
  { sample: whole({ min: 1, max: 1e9 }), seed: seedField, compare: flag({ default: false }) },
  { required: true },
);

const TURNED =
  'Where a fight is skipped, the earlier outcome stands under its own name, though the sides had other roles in it.';

/** Side notes share this much of the work that the main question may take. */
const SIDE_NOTE = 1 / 8;

function compare<World>(
  estimator: Estimator<World>,
  main: Estimate,
  start: World,
  comparison: Comparison<World, GameFields>,
  left: string[],
): Compared {
  const { key, title, rates } = comparison;
  const options = comparison.options.flatMap(({ name, note, fights, world = start, asked = false }) => {
    try {
      const estimate = asked ? main : estimator.estimate({ start: world, fights }, SIDE_NOTE);
      const method = estimate.sampling ? ('sampled' as const) : ('exact' as const);
      return [
        {
          name,
          ...(note && { note }),
          asked: asked || main.chosen[key] === name,
          method,
          ...(estimate.sampling && { trials: estimate.sampling.trials }),
          outcomes: estimate.outcomes,
          means: meansOf(estimate),
        },
      ];
    } catch (error) {
      // The question itself may leave out a stat that only a variant of it needs.
      if (error instanceof InputError) left.push(`Not compared: ${name}, as ${error.problems[0]?.message}.`);
      else if (!(error instanceof Refusal)) throw error;
      return [];
    }
  });
  return { key, title, options, ...(rates && { rates }) };
}

function comparisonsFor<World>({ ruleset }: Setting<World>, { start, fights }: Juncture<World>, left: string[]) {
  try {
    return ruleset.question.comparisons?.(start, fights) ?? [];
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    left.push(`Nothing is compared, as ${error.problems[0]?.message}.`);
    return [];
  }
}

export function answer<World>(
  setting: Setting<World>,
  juncture: Juncture<World>,
  { sample, seed, compare: comparing }: OddsOptions = {},
): Odds {
  const { ruleset, scenario } = setting;
  const { start, fights, underWay } = juncture;
  const options = readOrThrow(OPTIONS, { sample, seed, compare: comparing });
  const estimator = new Estimator(ruleset, options);
  const main = estimator.estimate(juncture);
  const { outcomes, measures, sampling, chosen } = main;
  const left: string[] = [];
  const wanted =
    !underWay && (options.compare || Object.keys(chosen).length > 0) ? comparisonsFor(setting, juncture, left) : [];
  const comparisons = wanted
    .filter(({ key }) => options.compare || key in chosen)
    .map((comparison) => compare(estimator, main, start, comparison, left))
    .filter((comparison) => comparison.options.length > 1);
  const compared = Object.fromEntries(
    comparisons.map((each) => [
      each.key,
      Object.fromEntries(each.options.map((option) => [option.name, option.outcomes])),
    ]),
  );
  const unknown = notApplied(setting, main.passedOver);
  return {
    game: ruleset.id,
    verdict: verdictOf(ruleset, fights, outcomes, sampling?.trials),
    method: sampling ? 'sampled' : 'exact',
    ...sampling,
    ...chosen,
    outcomes,
    measures,
    comparisons,
    advice: underWay ? [] : (ruleset.question.advice?.(start, fights, { outcomes, measures, chosen, compared }) ?? []),
    assumptions: [
      ...new Set([
        ...(underWay ? ['The odds are from here on, with the dice so far as they fell.'] : []),
        ...ruleset.question.assumptions(start, fights),
        ...(fights.some((fight) => areTurned(fight, fights.at(-1)!)) ? [TURNED] : []),
        ...main.policies,
        ...(main.tooLarge ? ['This is too large to work out exactly, so it was sampled.'] : []),
        ...(scenario.actions && !underWay
          ? ['The fight starts from the set-up: the actions are not played first.']
          : []),
        ...unknown.map((trait) => `Not applied: ${describeNotApplied(trait)}`),
        ...left,
      ]),
    ],
    'house-rules': ruleset.rules
      .filter((rule) => main.cited.includes(rule.id) && isHouseRule(rule))
      .map(({ id }) => id),
    'not-applied': unknown,
  };
}
