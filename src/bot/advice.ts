import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { Chances, Idea } from '../engine/ruleset.ts';
import { same } from '../engine/same.ts';
import { readOrThrow, record } from '../engine/scenario/field-groups.ts';
import type { Action } from '../engine/scenario/scenario.ts';
import { capital } from '../engine/wording.ts';
import { type Outlook, THOROUGH } from './look-ahead.ts';
import { strengthField } from './policies.ts';
import { chancesIn, groundOf, likeliestOf, lossesOf, oddsOf } from './reasons.ts';
import { ActionSearch } from './search/actions.ts';
import { weigh, type Weighed } from './search/choices.ts';
import { Decision } from './search/decision.ts';
import { Forecaster } from './search/forecaster.ts';
import type { Plan } from './search/plans.ts';
import { afresh, meanOf, type Runner } from './search/race.ts';
import { isAction, situationOf } from './situation.ts';
import { WORK } from './work.ts';

/** One thing that the player to move could do. */
export interface Advice {
  /** For `game.choose`. */
  readonly answer: unknown;
  readonly label: string;
  readonly reason: string;
  /** The label and the reason, as one sentence. */
  readonly text: string;
  /** The bot's estimate of what it gains, in the mission's points: over a wasted activation, or the worst answer. */
  readonly value: number;
  /** The chance of each outcome, where it leads to a fight, with every later choice left to its default policy. */
  readonly outcomes?: Chances;
  readonly method: 'exact' | 'sampled';
}

export interface AdviceOptions {
  /** From 1 to 10: how many times longer than usual it thinks. */
  readonly strength?: number;
}

const OPTIONS = record({ strength: strengthField }, { required: true });

export const strengthIn = (options: AdviceOptions): number => readOrThrow(OPTIONS, options).strength;

/** Advice looks at unpromising actions too, so it takes as long as many of the bot's decisions. */
const DECISIONS = 10;
const TRIALS = 32;

/** A label without the unit's name before it. */
const deedOf = ({ label, answer: { unit } }: Idea) =>
  label.startsWith(`${unit}: `) ? label.slice(unit.length + 2) : label;

function oddsIn<World>(outlook: Outlook<World>): Pick<Advice, 'outcomes' | 'method'> {
  const outcomes = chancesIn(outlook);
  return { ...(outcomes && { outcomes }), method: outlook.exact ? 'exact' : 'sampled' };
}

/** An action's gain is estimated at once and by forecasts, and the search adds the two. */
const pointsOf = <World>({ weights }: Forecaster<World>, value: number) => value / (1 + weights.atOnce);

function onAction<World>(forecaster: Forecaster<World>, plan: Plan<World>, value: number): Advice {
  const [{ answer, label }, deed] = [plan.idea, deedOf(plan.idea)];
  const [odds, losses] = [oddsOf(forecaster, plan), lossesOf(forecaster, plan.outlook)];
  const fights = chancesIn(plan.outlook) !== undefined || losses !== undefined;
  const ground = groundOf(forecaster, plan, fights).slice(0, 3).join(', ');
  const parts = [odds, losses, ground, plan.sequel && `then ${deedOf(plan.sequel)}`].filter(Boolean);
  const reason = parts.join('; ') || (fights ? 'unlikely to do any harm' : 'changes little');
  const text = `${capital(deed)} (${answer.unit}): ${reason}.`;
  return { answer, label, reason, text, value: pointsOf(forecaster, value), ...oddsIn(plan.outlook) };
}

function onChoice<World>(
  forecaster: Forecaster<World>,
  { answer, label, outlook }: Weighed<World>,
  value: number,
): Advice {
  const reason = [likeliestOf(outlook), lossesOf(forecaster, outlook)].filter(Boolean).join('; ') || 'no losses follow';
  return {
    answer,
    label,
    reason,
    text: `${label}: ${reason}.`,
    value: pointsOf(forecaster, value),
    ...oddsIn(outlook),
  };
}

function thinking(game: Game, strength: number, effort: number) {
  const { waiting } = game;
  if (waiting.kind !== 'choice')
    throw new InputError(
      `there is nothing to choose: ${waiting.kind === 'over' ? 'the game is over' : 'a roll is waiting'}`,
    );
  const situation = situationOf(game, waiting);
  // Advice takes the players for equals, so it does not shun a good fight for a lead that is yet to be won.
  const forecaster = new Forecaster(situation, new Decision(situation, strength, effort), strength, {
    edge: 0,
    tactics: 0,
  });
  return { situation, forecaster };
}

/** The answers to the choice that a game is waiting at, best first. It knows no more of the dice than the player. */
export function advise(game: Game, options: AdviceOptions = {}): Advice[] {
  const strength = strengthIn(options);
  const { situation, forecaster } = thinking(game, strength, THOROUGH * strength);
  const work = WORK * DECISIONS * strength;
  if (!isAction(situation)) {
    const weighed = weigh(situation, forecaster, work, TRIALS, 'either');
    return weighed.map(({ runner, value }) => onChoice(forecaster, runner, value - weighed.at(-1)!.value));
  }
  const search = new ActionSearch(situation, forecaster, strength);
  const ranked = search.all(work);
  const gain = search.gainOf(ranked[0]!.runner, TRIALS) - ranked[0]!.value;
  return ranked.map(({ runner, value }) => onAction(forecaster, runner, value + gain));
}

/**
 * An answer that was given, beside the best that the bot can find. Their values differ by what it cost.
 * More `care` searches further by the same weights, so that the costs can be compared.
 */
export function judge(game: Game, made: unknown, strength: number, care: number): { made: Advice; best: Advice } {
  const effort = Math.min(strengthField.max!, strength * care);
  const { situation, forecaster } = thinking(game, strength, effort);
  const both = <Each extends Runner>(own: Each, best: Each, word: (runner: Each, value: number) => Advice) => {
    // Fresh dice, as those that picked the best flatter it.
    const cost = own === best ? 0 : meanOf(afresh(best), TRIALS) - meanOf(afresh(own), TRIALS);
    return cost > 0 ? { made: word(own, -cost), best: word(best, 0) } : { made: word(own, 0), best: word(own, 0) };
  };
  if (!isAction(situation)) {
    const weighed = weigh(situation, forecaster, WORK * effort, TRIALS / 4, 'either', made).map(({ runner }) => runner);
    const own = weighed.find(({ answer }) => same(answer, made))!;
    return both(own, weighed[0]!, (runner, value) => onChoice(forecaster, runner, value));
  }
  const search = new ActionSearch(situation, forecaster, effort);
  const best = search.best();
  const own = same(best.idea.answer, made) ? best : search.given(made as Action);
  return both(own, best, (runner, value) => onAction(forecaster, runner, value));
}
