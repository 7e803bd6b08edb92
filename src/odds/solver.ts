import { Budget } from '../dice/budget.ts';
import { nobodyToFight } from '../engine/errors.ts';
import { Memo } from '../engine/interner.ts';
import { QUESTION_WORK } from '../engine/limits.ts';
import { oncePer } from '../engine/once.ts';
import type { Reaching } from '../engine/play/playing.ts';
import type { Chances, Figures, Ruleset, Setting } from '../engine/ruleset.ts';
import { type Fight, namesIn } from '../engine/scenario/scenario.ts';
import { end, type End, UNFINISHED } from '../engine/steps.ts';
import { BestPlay } from './best-play.ts';
import { BranchingReferee, type Savings } from './branching.ts';
import { type Decision, decideBy, Decisions, type Picked } from './deciding.ts';
import { Ledger } from './figures.ts';
import { Flow } from './flow.ts';
import { boardOf, Graph } from './graph.ts';
import type { Choosing, Node } from './nodes.ts';
import type { Query } from './query.ts';
import { NO_TOTALS, type Totals, totalsLost, withTotals } from './totals.ts';

export const EXACT_WORK = 0.7 * QUESTION_WORK;

/** Where the later fights of a list are all one to a choice, its own fight settles it. This is too slight to show. */
const OWN_FIGHT = 1e-10;
const FAVOURS = { attacker: 1, neither: 0, defender: -1 };
/** A later fight of a list is taken to be at most this many times cheaper than the last, for each way that it can begin. */
const MOST_SAVED = 5;
const [START_WORK, END_WORK, BEGIN_WORK, GIST_WORK, UNIT_WORK] = [20, 40, 1500, 200, 25];

/** How a fight begins from one world. It has no node if it is skipped. */
interface Beginning {
  readonly decision: Decision | undefined;
  readonly node: number | undefined;
}

/** Ends that have the same running totals. */
type Batch<World> = readonly [Totals, readonly (readonly [End<World>, number])[]];

/** Exact odds for one setting. It remembers what it has worked out, and throws `OverBudget` when its work runs out. */
export class Solver<World> {
  readonly ref: BranchingReferee;
  /** What was settled on in the latest question, wherever it was left to be best. */
  decisions = new Decisions();
  readonly #setting: Setting<World>;
  readonly #question: Ruleset<World>['question'];
  readonly #last: Flow<World>;
  #earlier: Flow<World> | undefined;
  readonly #memo: Memo<unknown>;

  /** Without `gist`, ends keep what the game's own measures do not read. */
  constructor(setting: Setting<World>, budget = new Budget(), gist = true, savings?: Savings) {
    this.#setting = setting;
    this.#question = setting.ruleset.question;
    this.ref = new BranchingReferee(budget, setting.ruleset.replacements, savings);
    this.#last = new Flow(new Graph(this.ref, true, gist));
    this.#memo = new Memo(this.ref.interner);
  }

  #once<Value>(work: string, input: unknown, make: () => Value): Value {
    return this.#memo.get(work, input, make) as Value;
  }

  #flowOf(fights: readonly Fight[], index: number): Flow<World> {
    return index + 1 < fights.length ? (this.#earlier ??= new Flow(new Graph(this.ref, false))) : this.#last;
  }

  #run(fights: readonly Fight[], index: number, starts: Iterable<readonly [number, number]>, decisions?: Decisions) {
    const pick = (node: Node<World>) => this.#bestPlay(fights, index).pick(node);
    const meet = (node: Node<World>, chance: number) => decisions?.addPick(pickedAt(node, pick(node)), chance);
    return this.#flowOf(fights, index).run(starts, { pick, meet });
  }

  #bestPlay(fights: readonly Fight[], index: number): BestPlay<World> {
    return this.#once('best play', [fights, index], () => {
      const { units } = this.#setting.scenario;
      const sideOf = (fight: Fight) => units.find(({ name }) => name === namesIn(fight, 'attacker')[0])?.side;
      const side = sideOf(fights[0]!);
      const sign = sideOf(fights[index]!) === side ? 1 : -1;
      return new BestPlay(this.#flowOf(fights, index).graph, side, ({ world, outcome = UNFINISHED }) => {
        const own = sign * FAVOURS[this.#question.outcomes[outcome]?.favours ?? 'neither'];
        const later = this.#worthOfLater(world, fights, index + 1);
        return later === undefined ? own : later + OWN_FIGHT * own;
      });
    });
  }

  /** What the fights from this one on are worth with perfect play; nothing if they are all skipped. */
  #worthOfLater(before: World, fights: readonly Fight[], index: number): number | undefined {
    if (index >= fights.length) return undefined;
    const world = this.gist(before, fights, index);
    const { node } = this.#begin(world, fights, index);
    if (node === undefined) return this.#worthOfLater(world, fights, index + 1);
    return this.#bestPlay(fights, index).valueOf(this.#flowOf(fights, index).graph.nodes[node]!);
  }

  /** The best answer to a choice that play has come to. */
  pick({ go, results }: Reaching<World>, fights: readonly Fight[], index: number): Picked {
    const { graph } = this.#flowOf(fights, index);
    const played = graph.nodes[graph.nodeAt(go, [], { taken: results, played: results.length })]!;
    graph.keep(played);
    const node = graph.nodes[graph.exits.to[played.first]!]!;
    return pickedAt(node, this.#bestPlay(fights, index).pick(node));
  }

  /** The world without whatever cannot bear on the fights from this one on. */
  gist(world: World, fights: readonly Fight[], index: number): World {
    // A variant's own steps may read what the game's never would.
    if (index === 0 || this.#setting.ruleset.replacements?.size) return world;
    return this.#question.gist?.(world, fights.slice(index)) ?? world;
  }

  /** The chance of each outcome of the last of these fights, and of each detail. */
  #chancesOf(start: World, fights: readonly Fight[]): Chances {
    const [fight, chances] = [fights.at(-1)!, {} as Record<string, number>];
    const node = this.#nodeOf(start, fights, fights.length - 1, fight);
    const ends = node === undefined ? [] : this.#run(fights, fights.length - 1, [[node, 1]]);
    this.ref.budget.spend(10 * ends.length);
    for (const [{ world, outcome = UNFINISHED }, chance] of ends) {
      const detail = this.#question.detail?.(world, fight, outcome);
      chances[outcome] = (chances[outcome] ?? 0) + chance;
      if (detail) chances[detail] = (chances[detail] ?? 0) + chance;
    }
    return chances;
  }

  #nodeOf(world: World, fights: readonly Fight[], index: number, fight: Fight): number | undefined {
    this.ref.budget.spend(BEGIN_WORK);
    const [next, { graph }] = [this.#question.begin(world, fight, fights.slice(0, index)), this.#flowOf(fights, index)];
    graph.wear = 0;
    return next && graph.nodeOf(next);
  }

  decide(world: World, fights: readonly Fight[], index: number): Decision | undefined {
    const earlier = fights.slice(0, index);
    const contest = this.#question.contest?.(world, fights[index]!, earlier);
    const decide = () => decideBy(contest!, (option) => this.#chancesOf(world, [...earlier, option]));
    return contest && this.#once('decide', [world, fights[index], earlier], decide);
  }

  #begin(world: World, fights: readonly Fight[], index: number): Beginning {
    // What follows a fight has no bearing on how it begins, so questions that differ only there share it.
    return this.#once('begin', [world, fights.slice(0, index + 1), index + 1 < fights.length], () => {
      const decision = this.decide(world, fights, index);
      return { decision, node: this.#nodeOf(world, fights, index, decision?.fight ?? fights[index]!) };
    });
  }

  /** The nodes at which a fight begins, apart for each set of running totals. */
  #starts({ start, fights }: Query<World>, index: number, batches: readonly Batch<World>[]) {
    const { interner, budget } = this.ref;
    const known = new Map<End<World>, Beginning & { readonly node: number; readonly carried: Totals }>();
    const begun = (before: End<World>) => {
      budget.spend(GIST_WORK + UNIT_WORK * this.#setting.scenario.units.length);
      const world = this.gist(before.world, fights, index);
      const { decision, node } = this.#begin(world, fights, index);
      const skipped = () => this.#flowOf(fights, index).graph.nodeOf(end(world, before.outcome));
      const lost = totalsLost((each: World) => this.#question.measure(start, each, fights), before.world, world);
      const carried = this.#once('totals', lost, () => lost);
      return known.set(before, { decision, node: node ?? skipped(), carried }).get(before)!;
    };
    const starts = new Map<number, readonly [Totals, Map<number, number>]>();
    const nodesWith = (totals: Totals) => {
      const id = interner.idOf(totals);
      return (starts.get(id) ?? starts.set(id, [totals, new Map()]).get(id)!)[1];
    };
    for (const [before, ends] of batches) {
      budget.spend(START_WORK * ends.length);
      const nodesCarrying = oncePer((carried: Totals) => nodesWith(withTotals(before, carried)));
      for (const [each, chance] of ends) {
        const { decision, node, carried } = known.get(each) ?? begun(each);
        if (decision) this.decisions.add(decision, chance);
        const nodes = nodesCarrying(carried);
        nodes.set(node, (nodes.get(node) ?? 0) + chance);
      }
    }
    return [...starts.values()];
  }

  /** On a table each way that a fight can begin is measured afresh, so one of them tells what the rest will take. */
  #workOnTable(fights: readonly Fight[], index: number, ends: Batch<World>[1]): number {
    const [{ spent }, [{ world }]] = [this.ref.budget, ends[ends.length >> 1]!];
    if (ends.length <= MOST_SAVED || !boardOf(world)) return 0;
    const { node } = this.#begin(this.gist(world, fights, index), fights, index);
    if (node !== undefined) this.#run(fights, index, [[node, 1]]);
    return this.ref.budget.spent - spent;
  }

  /** `each` is shown every end, for whoever wants more than each measure by itself. */
  solve(query: Query<World>, each?: Ledger['add']): Figures & { readonly details: Chances } {
    const [{ start, fights, underWay }, question] = [query, this.#question];
    const decisions = (this.decisions = new Decisions());
    let batches: Batch<World>[] = [[NO_TOTALS, [[end(start) as End<World>, 1]]]];
    if (underWay) {
      const node = this.#flowOf(fights, underWay.begun - 1).graph.nodeAt(underWay.next, underWay.tape);
      batches = [[NO_TOTALS, this.#run(fights, underWay.begun - 1, [[node, 1]], decisions)]];
    }
    // What other questions have dropped casts no doubt on one that rolls no dice.
    let rolled = underWay !== undefined;
    const [{ budget }, first] = [this.ref, underWay?.begun ?? 0];
    let workPerEnd = 0;
    for (let index = first; index < fights.length; index++) {
      const [{ spent }, count] = [budget, batches.reduce((sum, [, ends]) => sum + ends.length, 0)];
      workPerEnd ||= this.#workOnTable(fights, index, batches[0]![1]);
      budget.foresee((workPerEnd * count * (fights.length - index)) / MOST_SAVED);
      batches = this.#starts(query, index, batches).map(([totals, nodes]) => {
        const ends = this.#run(fights, index, nodes, decisions);
        rolled ||= this.#flowOf(fights, index).rolled;
        return [totals, ends];
      });
      // The first fight is no guide, as it alone pays for what they all share.
      if (index > first) workPerEnd = (budget.spent - spent) / count;
    }
    const ledger = new Ledger();
    for (const [totals, ends] of batches) {
      budget.spend(END_WORK * ends.length);
      for (const [{ world, outcome = underWay?.outcome }, chance] of ends) {
        if (outcome === undefined) throw nobodyToFight();
        const measures = withTotals(question.measure(start, world, fights), totals);
        ledger.add(outcome, measures, chance, question.detail?.(world, fights.at(-1)!, outcome));
        each?.(outcome, measures, chance);
      }
    }
    const figures = ledger.figures(Object.keys(question.outcomes), rolled && budget.trimmed);
    return { ...figures, details: ledger.details };
  }
}

function pickedAt<World>({ state }: Node<World>, place: number): Picked {
  const { reached, options } = state as Choosing<World>;
  return { choice: reached.choice, option: options[place]! };
}
