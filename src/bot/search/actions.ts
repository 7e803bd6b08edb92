import { groupBy } from '../../engine/grouping.ts';
import type { Idea } from '../../engine/ruleset.ts';
import { same } from '../../engine/same.ts';
import type { Action } from '../../engine/scenario/scenario.ts';
import type { Situation } from '../situation.ts';
import { breadthAt } from '../work.ts';
import type { Forecaster } from './forecaster.ts';
import { type Guess, Guesser } from './guesses.ts';
import { movesNear, ownMoves } from './own-moves.ts';
import { type Plan, Planner } from './plans.ts';
import { meanOf, MOST_TRIALS, race, type Runner } from './race.ts';

/** Ideas that are guessed to come to the same thing, such as an attack with and without a bonus die. */
type Alike = readonly Guess[];

type Ranked<World> = readonly { readonly runner: Plan<World>; readonly value: number }[];

/** The best plans, whose moves are tried to spots nearby. */
const MOST_VARIED = 3;

function alike(guesses: readonly Guess[]): Alike[] {
  const keyOf = ({ idea, unknown, intent: { unit, to, target, attack } }: Guess) =>
    [unit, Math.round(to[0] / 1.5), Math.round(to[1] / 1.5), target, attack?.by, unknown && idea.answer.do].join();
  return [...groupBy(guesses, keyOf).values()];
}

/** Narrows the actions down: by guesses, then by forecasts from those, and then by forecasts from their true odds. */
export class ActionSearch<World> {
  readonly #situation: Situation<World>;
  readonly #forecaster: Forecaster<World>;
  readonly #planner: Planner<World>;
  readonly #breadth: ReturnType<typeof breadthAt>;

  constructor(situation: Situation<World>, forecaster: Forecaster<World>, strength: number) {
    [this.#situation, this.#forecaster, this.#breadth] = [situation, forecaster, breadthAt(strength)];
    this.#planner = new Planner(forecaster, situation.world, this.#breadth.playOuts);
  }

  #guesses(): Guess[] {
    const { decision, sketch } = this.#forecaster;
    const { ruleset } = this.#situation.setting;
    const byUnit = groupBy(this.#planner.ideas(this.#situation.world), ({ answer }) =>
      decision.facts.placeOf(answer.unit)!,
    );
    const ranked = [...byUnit].flatMap(([unit, ideas]) => {
      const block = sketch.blocks[unit]!;
      const guesser = new Guesser(decision.facts, sketch, unit, !block.piece.standing.marks['activated']);
      const offered = ideas.map((idea) => guesser.guess(idea));
      const own = ruleset.map === 'inches' ? ownMoves(sketch, block, offered) : [];
      const guesses = [
        ...offered,
        ...own
          .map((idea) => guesser.guess(idea))
          .sort((a, b) => b.value - a.value)
          .slice(0, this.#breadth.ownMoves),
      ];
      decision.spend(0.001 * (ideas.length + own.length) * sketch.blocks.length);
      // Which unit should go first is for the forecasts to say, so each unit's best ideas come early.
      const best = Math.max(...guesses.map(({ value }) => value));
      return guesses.map((guess) => ({ guess, rank: guess.value - 0.6 * best }));
    });
    return ranked.sort((a, b) => b.rank - a.rank).map(({ guess }) => guess);
  }

  /** The best guesses in the order of forecasts from them, and then the rest. */
  #shortlist(groups: readonly Alike[]): Alike[] {
    const [forecaster, { guesses, looks, firstTrials, trials }] = [this.#forecaster, this.#breadth];
    if (groups.length <= looks) return [...groups];
    const runners = groups.slice(0, guesses).map((group) => {
      const [{ intent, value, unknown }] = group as [Guess];
      return {
        group,
        start: (unknown ? 1 : forecaster.weights.atOnce) * value,
        trial: (index: number) => forecaster.trial(forecaster.sketch, index, -1, intent),
      };
    });
    const ranked = this.#race(runners, forecaster.trials(firstTrials / 2), 4 * forecaster.trials(trials / 2));
    return [...ranked.map(({ runner }) => runner.group), ...groups.slice(guesses)];
  }

  get #firstTrials(): number {
    return this.#forecaster.trials(this.#breadth.firstTrials);
  }

  get #trials(): number {
    return this.#forecaster.trials(this.#breadth.trials);
  }

  get #isSpent(): boolean {
    return this.#forecaster.decision.spent > this.#breadth.work;
  }

  #race<Each extends Runner>(runners: readonly Each[], first: number, most: number) {
    return race(runners, first, most, () => this.#forecaster.decision.spent > this.#breadth.mostWork);
  }

  /** Races some plans, until the winner is one that the enemy's reactions have been tried against. */
  #ranked(plans: readonly Plan<World>[]): Ranked<World> {
    const ranked = this.#race(plans, this.#firstTrials, MOST_TRIALS * this.#trials);
    const { runner: best } = ranked[0]!;
    if (best.reactions || plans.length === 1 || this.#isSpent) return ranked;
    return this.#ranked(plans.with(plans.indexOf(best), this.#planner.reacted(best, 2 * this.#trials)));
  }

  best(): Plan<World> {
    const { looks } = this.#breadth;
    const variants = new Map<Plan<World>, Alike>();
    for (const group of this.#shortlist(alike(this.#guesses()))) {
      if (variants.size >= looks || (variants.size > 0 && this.#isSpent)) break;
      for (const [index, { idea }] of group.entries()) {
        const plan = this.#planner.plan(idea);
        if (!plan) continue;
        variants.set(plan, group.slice(index + 1));
        break;
      }
    }
    const plans = [...variants.keys()];
    const leaders = this.#race(plans, this.#firstTrials, 2 * this.#trials).map(({ runner }) => runner);
    const others = [
      ...variants
        .get(leaders[0]!)!
        .slice(0, looks)
        .map(({ idea }) => idea),
      ...leaders.slice(0, MOST_VARIED).flatMap((plan) => this.#near(plan)),
    ];
    return this.#ranked([
      ...plans,
      ...others.flatMap((idea) => (this.#isSpent ? [] : (this.#planner.plan(idea) ?? []))),
    ])[0]!.runner;
  }

  #near({ idea, actor, first }: Plan<World>): Idea[] {
    if (this.#situation.setting.ruleset.map !== 'inches') return [];
    const sketch = first.sketchOf();
    return movesNear(sketch, sketch.blocks[actor]!, idea, this.#breadth.nearMoves);
  }

  /** Every legal action once, as far as so much work allows. */
  all(work: number): Ranked<World> {
    const plans: Plan<World>[] = [];
    for (const { idea } of this.#guesses()) {
      if (plans.length > 0 && this.#forecaster.decision.spent > work) break;
      if (plans.some((plan) => same(plan.idea.answer, idea.answer))) continue;
      const plan = this.#planner.plan(idea);
      if (plan) plans.push(this.#planner.reacted(plan, this.#trials));
    }
    return race(plans, 2 * this.#trials, 8 * this.#trials);
  }

  /** A legal action that need not be among the game's ideas. */
  given(answer: Action): Plan<World> {
    const offered = this.#planner.ideas(this.#situation.world).find((idea) => same(idea.answer, answer));
    const label = `${answer.unit}: ${answer.do.replaceAll('-', ' ')}${answer.target ? `, against ${answer.target}` : ''}`;
    return this.#planner.reacted(this.#planner.plan(offered ?? { label, answer })!, this.#trials);
  }

  /** What a plan gains over its unit doing nothing. */
  gainOf({ actor: unit, prospect }: Plan<World>, trials: number): number {
    const forecaster = this.#forecaster;
    const { sketch } = forecaster;
    const idle = { unit, to: sketch.blocks[unit]!.at, site: -1, attack: undefined, target: -1, chance: 0, gain: 0 };
    const trial = (index: number) => prospect.trial(index, -1) - forecaster.trial(sketch, index, -1, idle);
    return meanOf({ start: -forecaster.stockIn(this.#situation.world), trial }, trials);
  }
}
