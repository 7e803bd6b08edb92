import { InputError } from '../engine/errors.ts';
import type { Game } from '../engine/play/game.ts';
import type { Chances, Idea } from '../engine/ruleset.ts';
import { readOrThrow, record } from '../engine/scenario/field-groups.ts';
import { type Outlook, THOROUGH } from './look-ahead.ts';
import { strengthField } from './policies.ts';
import { chancesIn, groundOf, likeliestOf, lossesOf, oddsOf } from './reasons.ts';
import { type Plan, ActionSearch } from './search/actions.ts';
import { weigh } from './search/choices.ts';
import { Decision } from './search/decision.ts';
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
  /** The bot's estimate of how much better off it leaves the player than now, in the mission's points. */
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

/** Advice looks at unpromising actions too, so it takes as long as many of the bot's decisions. */
const DECISIONS = 40;

/** A label without the unit's name before it. */
const deedOf = ({ label, answer: { unit } }: Idea) =>
  label.startsWith(`${unit}: `) ? label.slice(unit.length + 2) : label;

function reasonFor<World>(decision: Decision<World>, plan: Plan<World>): string {
  const [odds, losses] = [oddsOf(decision, plan), lossesOf(decision, plan.outlook)];
  const fights = chancesIn(plan.outlook) !== undefined || losses !== undefined;
  const ground = fights ? [] : groundOf(decision, plan);
  const parts = [odds, losses, ground.slice(0, 3).join(', '), plan.sequel && `then ${deedOf(plan.sequel)}`].filter(
    Boolean,
  );
  return parts.join('; ') || (fights ? 'unlikely to do any harm' : 'changes little');
}

function oddsIn<World>(outlook: Outlook<World>): Pick<Advice, 'outcomes' | 'method'> {
  const outcomes = chancesIn(outlook);
  return { ...(outcomes && { outcomes }), method: outlook.exact ? 'exact' : 'sampled' };
}

/** The answers to the choice that a game is waiting at, best first. It knows no more of the dice than the player. */
export function advise(game: Game, options: AdviceOptions = {}): Advice[] {
  const { strength } = readOrThrow(OPTIONS, options);
  const { waiting } = game;
  if (waiting.kind !== 'choice')
    throw new InputError(
      `there is nothing to choose: ${waiting.kind === 'over' ? 'the game is over' : 'a roll is waiting'}`,
    );
  const situation = situationOf(game, waiting);
  const [decision, work] = [new Decision(situation, THOROUGH * strength), WORK * DECISIONS * strength];
  const now = decision.valueOf(decision.board);
  if (isAction(situation)) {
    return new ActionSearch(situation, decision, work).plans(true).map((plan) => {
      const { answer, label } = plan.idea;
      const [deed, reason] = [deedOf(plan.idea), reasonFor(decision, plan)];
      const text = `${deed.charAt(0).toUpperCase()}${deed.slice(1)} (${answer.unit}): ${reason}.`;
      return { answer, label, reason, text, value: plan.value - now, ...oddsIn(plan.outlook) };
    });
  }
  return weigh(situation, decision, work, 'either').map(({ answer, label, outlook, value }) => {
    const reason = [likeliestOf(outlook), lossesOf(decision, outlook)].filter(Boolean).join('; ') || 'no losses follow';
    return { answer, label, reason, text: `${label}: ${reason}.`, value: value - now, ...oddsIn(outlook) };
  });
}
