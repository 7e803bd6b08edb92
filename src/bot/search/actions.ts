import type { Idea } from '../../engine/ruleset.ts';
import type { Next } from '../../engine/steps.ts';
import type { Board } from '../evaluation/game-facts.ts';
import type { Outlook } from '../look-ahead.ts';
import { attempt, type Situation } from '../situation.ts';
import type { Reply } from '../supposition.ts';
import { MILLISECOND, WORK, workToJudge } from '../work.ts';
import type { Decision } from './decision.ts';
import { type Guess, guessesAt } from './guesses.ts';

export interface Prospect<World> {
  readonly outlook: Outlook<World>;
  readonly value: number;
}

/** An action that has been looked into. */
export interface Plan<World> extends Prospect<World> {
  readonly idea: Idea;
  readonly actor: number;
  readonly next: Next<World>;
  /** What the same unit would go on to do. */
  readonly sequel: Idea | undefined;
  /** The enemy's other replies, best for them first, once they have been looked into. */
  readonly counters?: readonly (Prospect<World> & { readonly reply: Reply })[];
}

/** Guessing takes at most this share of the work, so in a very large game only some units are considered. */
const GUESSING = 1 / 2;
/** A guess is not looked into if it is further behind than this share of an army, for the usual work. */
const DOUBT = 0.1;
/**
 * What a second action counts for. A little is taken off, so that of two orders the one that gains first is preferred;
 * and much more where the first action does nothing but buy it, as it would mostly have come later for free.
 */
const SEQUEL = { earned: 0.95, bought: 0.5 };
const MOST_REPLIES = 4;

/** Looks into the likeliest actions by their exact odds, until its work runs out. */
export class ActionSearch<World> {
  readonly #situation: Situation<World>;
  readonly #decision: Decision<World>;
  readonly #work: number;

  constructor(situation: Situation<World>, decision: Decision<World>, work: number) {
    [this.#situation, this.#decision, this.#work] = [situation, decision, work];
  }

  #ideas(world: World): Idea[] {
    const ideas = this.#situation.setting.ruleset.battle.ideas(world);
    this.#decision.spend(0.1 + 0.005 * ideas.length);
    return ideas;
  }

  #look(world: World, { idea, attack }: Guess): { next: Next<World>; outlook: Outlook<World> } | undefined {
    this.#decision.spend(attack ? 1 : 0.1);
    const next = attempt(this.#situation.setting, world, idea.answer);
    if (!next) return undefined;
    return { next, outlook: this.#decision.ahead.look(next) };
  }

  /** What the unit gains by its best second action, if the rules give it one. */
  #followUp(world: World, actor: number): { idea: Idea; gain: number } | undefined {
    const [decision, { setting, choice }] = [this.#decision, this.#situation];
    const turn = setting.ruleset.battle.next(world);
    if (!('side' in turn) || turn.side !== choice.side || !decision.facts.standing(world, actor).ready)
      return undefined;
    const board = decision.boardIn(world, actor);
    const ideas = this.#ideas(world).filter(({ answer }) => decision.facts.placeOf(answer.unit) === actor);
    const idle = decision.valueOf(board);
    let [best, looks] = [undefined as { idea: Idea; gain: number } | undefined, 0];
    for (const guess of guessesAt(decision, board, ideas, false).slice(0, 5)) {
      if (guess.value - idle <= (best?.gain ?? 0) || looks === 2) break;
      const outlook = this.#look(world, guess)?.outlook;
      if (!outlook) continue;
      looks++;
      const gain =
        decision.mean(outlook.endings, (after) => decision.valueOf(decision.boardIn(after, actor, board))) - idle;
      if (gain > (best?.gain ?? 0)) best = { idea: guess.idea, gain };
      if (gain > 0.6 * (guess.value - idle)) break;
    }
    return best;
  }

  #examine(guess: Guess): Plan<World> | undefined {
    const { idea, actor } = guess;
    const seen = this.#look(this.#situation.world, guess);
    if (!seen) return undefined;
    const { endings } = seen.outlook;
    const sequel = this.#followUp(endings[0]!.world, actor);
    const idles = sequel && !this.#decision.differs(endings[0]!.world);
    const value = this.#decision.expect(endings, actor) + SEQUEL[idles ? 'bought' : 'earned'] * (sequel?.gain ?? 0);
    return { idea, actor, ...seen, sequel: sequel?.idea, value };
  }

  /** The plan as it stands once the enemy makes the reply that is best for them. */
  #counter(plan: Plan<World>): Plan<World> {
    const decision = this.#decision;
    const replies = plan.outlook.replies().slice(0, MOST_REPLIES);
    const usual = replies.length > 0 ? decision.expect(plan.outlook.endings, plan.actor) : 0;
    const counters = replies
      .map((reply) => {
        const outlook = decision.ahead.look(plan.next, [], reply);
        return { reply, outlook, value: plan.value + decision.expect(outlook.endings, plan.actor) - usual };
      })
      .toSorted((a, b) => a.value - b.value);
    return { ...plan, counters, value: Math.min(plan.value, counters[0]?.value ?? Infinity) };
  }

  #guesses(board: Board): Guess[] {
    const ideas = this.#ideas(this.#situation.world);
    const each = 0.01 * MILLISECOND + workToJudge(board.length);
    const stride = Math.ceil((ideas.length * each) / (this.#work * GUESSING));
    const units = [...new Set(ideas.map(({ answer }) => answer.unit))];
    const chosen = new Set(units.filter((_, index) => index % stride === 0));
    const sifted = ideas
      .filter(({ answer }) => chosen.has(answer.unit))
      .slice(0, Math.max(30, (2 * this.#work) / each));
    return guessesAt(this.#decision, board, sifted, true);
  }

  /** The actions that were looked into, best first. With `all`, even the unpromising are, as far as the work allows. */
  plans(all = false): Plan<World>[] {
    const decision = this.#decision;
    const plans: Plan<World>[] = [];
    const rank = () => plans.sort((a, b) => b.value - a.value);
    const margin = all ? Infinity : (DOUBT * decision.evaluation.army * this.#work) / WORK;
    for (const guess of this.#guesses(decision.board)) {
      if (plans[0] && (decision.spent > this.#work || guess.value + margin < plans[0].value)) break;
      const plan = this.#examine(guess);
      if (!plan) continue;
      plans.push(all ? this.#counter(plan) : plan);
      rank();
      while (plans[0]!.counters === undefined && decision.spent < 2 * this.#work) {
        plans[0] = this.#counter(plans[0]!);
        rank();
      }
    }
    return plans;
  }
}
