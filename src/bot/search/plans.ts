import type { Idea } from '../../engine/ruleset.ts';
import type { Next } from '../../engine/steps.ts';
import type { Outlook } from '../look-ahead.ts';
import { hasPending } from '../pending-fights.ts';
import { attempt } from '../situation.ts';
import type { Reply } from '../supposition.ts';
import { WEIGHTS } from '../weights.ts';
import type { Forecaster } from './forecaster.ts';
import { Guesser, placeOf } from './guesses.ts';
import { fewTrials, forecastErrors, playOut } from './play-outs.ts';
import { Prospect } from './prospects.ts';
import { meanOf, type Runner } from './race.ts';

/** An action that has been followed through the rules, with the rest of its activation. */
export interface Plan<World> extends Runner {
  readonly idea: Idea;
  readonly actor: number;
  readonly next: Next<World>;
  readonly outlook: Outlook<World>;
  /** Where the action alone leads, and where the whole activation does. */
  readonly first: Prospect<World>;
  readonly prospect: Prospect<World>;
  /** What the same unit would do next. */
  readonly sequel: Idea | undefined;
  /** The enemy's other reactions, once they have been looked into. */
  readonly reactions?: readonly { readonly reply: Reply; readonly outlook: Outlook<World> }[];
}

const [MOST_SEQUELS, MOST_TRIED, MOST_REACTIONS] = [2, 3, 6];

/** Follows actions through the game's own rules, by their odds. */
export class Planner<World> {
  readonly #forecaster: Forecaster<World>;
  readonly #world: World;
  readonly #playOuts: number;
  /** Shared by the plans that leave the pending fights as they are. */
  #errorsNow: Runner['trial'] | undefined;

  constructor(forecaster: Forecaster<World>, world: World, playOuts: number) {
    [this.#forecaster, this.#world, this.#playOuts] = [forecaster, world, playOuts];
  }

  ideas(world: World): Idea[] {
    const { decision } = this.#forecaster;
    const ideas = decision.facts.setting.ruleset.battle.ideas(world);
    decision.spend(0.1 + 0.015 * ideas.length);
    return ideas;
  }

  #look(world: World, { answer, to }: Idea): { next: Next<World>; outlook: Outlook<World> } | undefined {
    const { decision } = this.#forecaster;
    decision.spend(to ? (answer.target ? 1 : 0.3) : 0.1);
    const next = attempt(decision.facts.setting, world, answer);
    return next && { next, outlook: decision.ahead.look(next) };
  }

  /** What a prospect is worth at a glance, with no forecast. */
  #worthOf(prospect: Prospect<World>, actor: number): number {
    const [sketch, { forces, won }] = [prospect.sketchOf(), prospect];
    // A sure win outweighs any objective, but a long shot is for the forecasts to judge.
    return forces + placeOf(sketch, sketch.blocks[actor]!) + won * won * sketch.stakes.unscored;
  }

  /** The unit's best next action, if the rules give it one that is worth taking. */
  #sequel(earlier: Prospect<World>, actor: number): { idea: Idea; prospect: Prospect<World> } | undefined {
    const [{ decision, side }, { world }] = [this.#forecaster, earlier];
    const { facts } = decision;
    const turn = facts.setting.ruleset.battle.next(world);
    if (!('side' in turn) || turn.side !== side || !facts.standing(world, actor).ready) return undefined;
    const guesser = new Guesser(facts, earlier.sketchOf(), actor, false);
    const ideas = this.ideas(world).filter(({ answer }) => facts.placeOf(answer.unit) === actor);
    const guesses = ideas.map((idea) => guesser.guess(idea)).sort((a, b) => b.value - a.value);
    const idle = this.#worthOf(earlier, actor);
    const least = 0.01 * this.#forecaster.sketch.priceOf(this.#forecaster.sketch.blocks[actor]!);
    for (const { idea } of guesses.filter(({ value }) => value > least).slice(0, MOST_TRIED)) {
      const outlook = this.#look(world, idea)?.outlook;
      if (!outlook) continue;
      const prospect = new Prospect(this.#forecaster, outlook, actor, earlier);
      if (this.#worthOf(prospect, actor) > idle) return { idea, prospect };
    }
    return undefined;
  }

  /** Nothing, if the action is illegal. */
  plan(idea: Idea): Plan<World> | undefined {
    const forecaster = this.#forecaster;
    const [seen, actor] = [this.#look(this.#world, idea), forecaster.decision.facts.placeOf(idea.answer.unit)!];
    if (!seen) return undefined;
    const first = new Prospect(forecaster, seen.outlook, actor);
    let [prospect, sequel] = [first, undefined as Idea | undefined];
    for (let count = 0, more; count < MOST_SEQUELS && (more = this.#sequel(prospect, actor)); count++)
      [prospect, sequel] = [more.prospect, sequel ?? more.idea];
    const gain = this.#worthOf(prospect, actor) - placeOf(forecaster.sketch, forecaster.sketch.blocks[actor]!);
    const start = forecaster.weights.atOnce * (gain - forecaster.forcesOn(forecaster.decision.board));
    return { idea, actor, ...seen, first, prospect, sequel, start, trial: this.#trialOf(seen.next, prospect, actor) };
  }

  /** A forecast is poor at pending fights. So a few are played out: to correct it, or in its place where nobody is left to act. */
  #trialOf(next: Next<World>, prospect: Prospect<World>, actor: number): Runner['trial'] {
    const [forecaster, { board }] = [this.#forecaster, prospect];
    if (!hasPending(board)) return (index) => prospect.trial(index, -1);
    if (board.every(({ standing }) => !standing.ready || standing.strength <= 0))
      return fewTrials(this.#playOuts, (index) => playOut(forecaster, index, next));
    const error = [forecaster.decision.board, board].some((each) => each[actor]!.standing.engaged.length > 0)
      ? forecastErrors(forecaster, prospect.world, this.#playOuts)
      : (this.#errorsNow ??= forecastErrors(forecaster, this.#world, this.#playOuts));
    return (index) => prospect.trial(index, -1) + WEIGHTS.lasting * error(index);
  }

  /** The plan as it stands once the enemy reacts as is best for them. */
  reacted(plan: Plan<World>, trials: number): Plan<World> {
    const forecaster = this.#forecaster;
    const replies = plan.outlook.replies().slice(0, MOST_REACTIONS);
    const reactions = replies.map((reply) => ({
      reply,
      outlook: forecaster.decision.ahead.look(plan.next, [], reply),
    }));
    const valueOf = (prospect: Prospect<World>) =>
      meanOf({ start: 0, trial: (index) => prospect.trial(index, -1) }, trials);
    const usual = reactions.length > 0 ? valueOf(plan.first) : 0;
    const loss = Math.max(
      0,
      ...reactions.map(({ outlook }) => usual - valueOf(new Prospect(forecaster, outlook, plan.actor))),
    );
    return { ...plan, reactions, start: plan.start - loss };
  }
}
