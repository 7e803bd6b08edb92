import type { Budget } from '../dice/budget.ts';
import { Memo } from '../engine/interner.ts';
import type { Reaching } from '../engine/play/playing.ts';
import type { Chances, Setting } from '../engine/ruleset.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import type { Citations } from './citations.ts';
import { type Decision, decideBy, type Picked } from './deciding.ts';
import type { Query } from './query.ts';
import { EXACT_WORK, Solver } from './solver.ts';

const GUESSED = 'This is too large to find the best of every choice, so some follow their default policy.';

type Sample<World> = (query: Query<World>, work: number) => Chances;

/** Settles whatever a question leaves to be best, while it is played. */
export class Chooser<World> {
  readonly cited: Citations;
  /** The work that one decision may take, by the place of its fight. */
  workFor: (index: number) => number = () => EXACT_WORK;
  readonly #setting: Setting<World>;
  readonly #budget: Budget;
  readonly #sample: Sample<World>;
  /** The attempts that have proved too large, and are not made again. */
  readonly #tooLarge = new Set<string>();
  #known: { readonly solver: Solver<World>; readonly memo: Memo<unknown> } | undefined;
  #spent = 0;

  constructor(setting: Setting<World>, budget: Budget, cited: Citations, sample: Sample<World>) {
    [this.#setting, this.#budget, this.cited, this.#sample] = [setting, budget, cited, sample];
  }

  /** A solver holds on to all that it has seen, so it is dropped once it has done a question's work. */
  get #solving() {
    if (this.#spent > EXACT_WORK) [this.#known, this.#spent] = [undefined, 0];
    if (this.#known) return this.#known;
    const solver = new Solver(this.#setting, this.#budget);
    return (this.#known = { solver, memo: new Memo(solver.ref.interner) });
  }

  #attempt<Result>(name: string, index: number, work: () => Result, share = 1): Result | undefined {
    const [key, { spent }] = [`${name} ${index}`, this.#budget];
    const result = this.#tooLarge.has(key) ? undefined : this.#budget.allow(share * this.workFor(index), work);
    this.#spent += this.#budget.spent - spent;
    if (result === undefined) this.#tooLarge.add(key);
    else if (this.#known) this.cited.addRulesOf(this.#known.solver.ref.cited);
    return result;
  }

  /** Settles a contest: exactly if that can be done, and else by a short run of each option with a fixed seed. */
  decide(before: World, fights: readonly Fight[], index: number): Decision | undefined {
    const [{ question }, earlier] = [this.#setting.ruleset, fights.slice(0, index)];
    const contest = question.contest?.(before, fights[index]!, earlier);
    if (!contest) return undefined;
    const { solver, memo } = this.#solving;
    const world = solver.gist(before, fights, index);
    const work = Math.min(this.workFor(index), EXACT_WORK / 4) / contest.options.length;
    const sampled = (option: Fight): Chances => {
      const next = question.begin(world, option, earlier);
      const underWay = next && { begun: 1, next, tape: [], outcome: undefined };
      return underWay ? this.#sample({ start: world, fights: [option], underWay }, work) : {};
    };
    const decide = () =>
      (question.mustSample?.(world, [fights[index]!])
        ? undefined
        : this.#attempt('exact', index, () => solver.decide(world, fights, index))) ??
      this.#attempt('sampled', index, () => decideBy(contest, sampled)) ??
      (this.cited.policies.add(GUESSED), decideBy(contest, () => ({})));
    return memo.get(question, [world, fights[index], earlier], decide) as Decision | undefined;
  }

  /** The best answer to a choice: for the whole list if that can be found, and else for its own fight. */
  pick(at: Reaching<World>, fights: readonly Fight[], index: number): Picked | undefined {
    const { solver, memo } = this.#solving;
    const pick = () =>
      this.#attempt('list', index, () => solver.pick(at, fights, index)) ??
      this.#attempt('fight', index, () => solver.pick(at, fights.slice(0, index + 1), index), 1 / 2) ??
      void this.cited.policies.add(GUESSED);
    return memo.get(at.go.step, [at.go.state, at.results, fights, index], pick) as Picked | undefined;
  }
}
