// What one attack costs each side.
import { ifPossible } from '../../engine/errors.ts';
import { MOST_STEPS, QUESTION_WORK } from '../../engine/limits.ts';
import { type Driver, PlayingReferee } from '../../engine/play/playing.ts';
import type { Chances, Ruleset, Setting } from '../../engine/ruleset.ts';
import type { Fight } from '../../engine/scenario/scenario.ts';
import { type Estimate, Estimator, type Method } from '../../odds/estimate.ts';
import { meanOf, varianceOf } from '../../odds/figures.ts';
import { TooLarge } from '../../odds/sampler.ts';

export interface Exchange {
  /** The keys of the fight, besides the two names. */
  readonly fight: Partial<Fight>;
  /** The mean shares of the defender and of the attacker that are gone afterwards. */
  readonly destroyed: number;
  readonly lost: number;
  readonly outcomes: Chances;
  /** The chance of an outcome that favours the attacker. */
  readonly wins: number;
  /** The target would get away before any dice. The figures are for if it stands. */
  readonly evades?: true;
  /** If it was sampled: from how many fights, and the reach of each share's 95% interval. */
  readonly sampling?: { readonly trials: number; readonly destroyed: number; readonly lost: number };
  readonly cited: readonly string[];
}

/** There are many fights, so each has this share of a question's work unless it needs more to be answered at all. */
const SHARE_OF_WORK = 0.3;

const A_DIE = new Error('A die is rolled');
const NO_DICE: Driver = {
  throw() {
    throw A_DIE;
  },
  answer: (choice) => choice.pick(),
};

function endsWithNoDice({ ruleset, world }: Setting, fight: Fight): boolean {
  const ref = new PlayingReferee(NO_DICE, ruleset.replacements);
  try {
    let next = ruleset.question.begin(world, fight, []);
    for (let steps = 0; next?.step && steps < MOST_STEPS; steps++) next = ref.advance(next);
    return true;
  } catch (error) {
    if (error === A_DIE) return false;
    throw error;
  }
}

/** The setting with a question that measures each side's loss, and whose target never chooses to get away. */
function forLosses(setting: Setting): Setting {
  const { ruleset, scenario, world: start } = setting;
  const { question, replacements, worth = {} } = ruleset;
  const strengthOf = (world: unknown, unit: number) =>
    worth.strength?.(world, unit) ??
    1 - ruleset.snapshot(world).units[unit]!.lost.length / scenario.units[unit]!.models;
  const [ours, theirs] = [strengthOf(start, 0), strengthOf(start, 1)];
  const standing: Ruleset['question'] = {
    ...question,
    measure: (_, world) => ({ destroyed: theirs - strengthOf(world, 1), lost: ours - strengthOf(world, 0) }),
    contest(world, fight, earlier) {
      const contest = question.contest?.(world, fight, earlier);
      const options = contest?.options.filter((each) => !worth.evasion || !endsWithNoDice(setting, each.fight));
      return options?.length ? { ...contest!, options } : contest;
    },
  };
  return { ...setting, ruleset: { question: standing, replacements } as Ruleset };
}

function estimate(setting: Setting, fight: Fight, method: Method): Estimate {
  const within = (work: number) =>
    new Estimator(forLosses(setting), { ...method, gist: false }, work).estimate({
      start: setting.world,
      fights: [fight],
    });
  try {
    return within(SHARE_OF_WORK * QUESTION_WORK);
  } catch (error) {
    if (error instanceof TooLarge) return within(QUESTION_WORK);
    throw error;
  }
}

/** Gives nothing for an attack that comes to no dice, as when its target is out of reach. */
export function exchangeIn(
  setting: Setting,
  asked: Partial<Fight>,
  fightOf: (keys: Partial<Fight>) => Fight,
  method: Method,
): Exchange | undefined {
  const { question, worth } = setting.ruleset;
  const evasion = worth?.evasion?.(asked) ?? {};
  const escapes = () =>
    Object.keys(evasion).length > 0 && ifPossible(() => endsWithNoDice(setting, fightOf({ ...asked, ...evasion })));
  const isTold = Object.entries(evasion).every(([key, value]) => asked[key] === value) && escapes();
  const keys = isTold ? Object.fromEntries(Object.entries(asked).filter(([key]) => !(key in evasion))) : asked;
  const fight = fightOf(keys);
  const { outcomes, measures, sampling, cited } = estimate(setting, fight, method);
  const [destroyed, lost] = [measures['destroyed']!, measures['lost']!];
  const means = { destroyed: meanOf(destroyed)!, lost: meanOf(lost)! };
  if (means.destroyed === 0 && means.lost === 0 && endsWithNoDice(setting, fight)) return undefined;
  const chanceFor = (side: string) =>
    Object.entries(outcomes).reduce(
      (sum, [name, chance]) => sum + (question.outcomes[name]?.favours === side ? chance : 0),
      0,
    );
  const [wins, trials] = [chanceFor('attacker'), sampling?.trials];
  const reach = (shares: Chances) => 1.96 * Math.sqrt(varianceOf(shares) / trials!);
  return {
    fight: keys,
    ...means,
    outcomes,
    wins,
    ...((isTold || (wins > chanceFor('defender') && escapes())) && { evades: true }),
    ...(trials && { sampling: { trials, destroyed: reach(destroyed), lost: reach(lost) } }),
    cited,
  };
}
