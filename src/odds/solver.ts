import { Budget } from '../dice/budget.ts';
import { nobodyToFight } from '../engine/errors.ts';
import { Memo } from '../engine/interner.ts';
import type { Chances, Figures, Ruleset } from '../engine/ruleset.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import { end, type End, type Next, UNFINISHED } from '../engine/steps.ts';
import { BranchingReferee } from './branching.ts';
import { type Decision, decideBy } from './deciding.ts';
import { Ledger } from './figures.ts';
import { Graph } from './graph.ts';
import type { Query } from './query.ts';
import { finishStep } from './resuming.ts';

/** About two seconds' worth. */
export const EXACT_WORK = 150_000_000;

/** Exact odds for one ruleset. It remembers what it has worked out, and throws `OverBudget` when its work runs out. */
export class Solver<World> {
  readonly ref: BranchingReferee;
  /** What each contest settled on, with the chance of its being so. */
  readonly decisions: [Decision, number][] = [];
  readonly #ruleset: Ruleset<World>;
  readonly #graphs: Record<'earlier' | 'last', Graph<World>>;
  readonly #decided: Memo<Decision | undefined>;

  constructor(ruleset: Ruleset<World>, work = EXACT_WORK) {
    this.#ruleset = ruleset;
    this.ref = new BranchingReferee(new Budget(work), ruleset.replacements);
    this.#graphs = { earlier: new Graph(this.ref, false), last: new Graph(this.ref, true) };
    this.#decided = new Memo(this.ref.interner);
  }

  /** Every way in which a step can end, with the worlds whole and their aftermaths played. */
  ends(next: Next<World>): [End<World>, number][] {
    return this.#graphs.earlier.run([[next, 1]]);
  }

  /** The chance of each outcome of one fight, and of each detail. */
  #chancesOf(start: World, fight: Fight, earlier: readonly Fight[]): Chances {
    const { question } = this.#ruleset;
    const next = question.begin(start, fight, earlier);
    const ledger = new Ledger();
    for (const [{ world, outcome = UNFINISHED }, chance] of next ? this.#graphs.last.run([[next, 1]]) : [])
      ledger.add(outcome, {}, chance, question.detail?.(world, fight, outcome));
    return { ...ledger.figures([], false).outcomes, ...ledger.details };
  }

  decide(world: World, fight: Fight, earlier: readonly Fight[]): Decision | undefined {
    const { question } = this.#ruleset;
    const contest = question.contest?.(world, fight, earlier);
    return (
      contest &&
      this.#decided.get(question, [world, fight, earlier], () =>
        decideBy(contest, (option) => this.#chancesOf(world, option, earlier)),
      )
    );
  }

  /** Merges the ends of one fight that are all the same to those still to come. */
  #merged(ends: [End<World>, number][], fights: readonly Fight[]): [End<World>, number][] {
    const { question, replacements } = this.#ruleset;
    // A variant's own steps may read what the game's never would.
    if (!question.gist || replacements?.size) return ends;
    const merged = new Map<number, [End<World>, number]>();
    for (const [before, chance] of ends) {
      const world = question.gist(before.world, fights);
      const id = this.ref.interner.idOf([world, before.outcome]);
      merged.set(id, [{ ...before, world }, chance + (merged.get(id)?.[1] ?? 0)]);
    }
    return [...merged.values()];
  }

  /** `each` is shown every end, for whoever wants more than each measure by itself. */
  solve({ start, fights, underWay }: Query<World>, each?: Ledger['add']): Figures & { readonly details: Chances } {
    const { question } = this.#ruleset;
    const graphFor = (begun: number) => this.#graphs[begun >= fights.length ? 'last' : 'earlier'];
    let ends: [End<World>, number][] = underWay
      ? graphFor(underWay.begun).run(finishStep(this.ref, underWay.next, underWay.tape))
      : [[end(start) as End<World>, 1]];
    // What other questions have dropped casts no doubt on one that rolls no dice.
    let rolled = underWay !== undefined;
    for (let index = underWay?.begun ?? 0; index < fights.length; index++) {
      const [fight, earlier] = [fights[index]!, fights.slice(0, index)];
      if (index > 0) ends = this.#merged(ends, fights.slice(index));
      const starts = ends.map(([before, chance]) => {
        const decision = this.decide(before.world, fight, earlier);
        if (decision) this.decisions.push([decision, chance]);
        return [question.begin(before.world, decision?.fight ?? fight, earlier) ?? before, chance] as const;
      });
      const graph = graphFor(index + 1);
      graph.rolled = false;
      ends = graph.run(starts);
      rolled ||= graph.rolled;
    }
    const ledger = new Ledger();
    this.ref.budget.spend(ends.length * 50);
    for (const [{ world, outcome = underWay?.outcome }, chance] of ends) {
      if (outcome === undefined) throw nobodyToFight();
      const measures = question.measure(start, world, fights);
      ledger.add(outcome, measures, chance, question.detail?.(world, fights.at(-1)!, outcome));
      each?.(outcome, measures, chance);
    }
    const figures = ledger.figures(Object.keys(question.outcomes), rolled && this.ref.budget.trimmed);
    return { ...figures, details: ledger.details };
  }
}
