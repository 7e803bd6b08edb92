import { partsOf } from '../engine/at-once.ts';
import { asTurnStep, type Turns } from '../engine/in-turn.ts';
import { Memo } from '../engine/interner.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import { inForce } from '../engine/referee.ts';
import { end, type Go, type Next, UNFINISHED, worldOf } from '../engine/steps.ts';
import { type BranchingReferee, CHOICE_WITHIN, FROM_THE_START, type Path, Reached } from './branching.ts';
import { byTurns } from './by-turns.ts';
import { Exits, type Midway, Node, type Pair, type State } from './nodes.ts';
import { Pairs, together } from './pairs.ts';
import { resumed } from './resuming.ts';

const NODE_WORK = 60;
/** A step copies and interns its whole state, so it costs far more than a sub-rule. */
const STEP_WORK = 250;
const ENTRY_WORK = 200;
/** This is more than the time that it takes, so that the budget bounds memory too. */
const KEPT_EXIT_WORK = 12;
const NEGLIGIBLE = 1e-20;
const NO_TAPE: readonly TapeEntry[] = [];

/** The states of a fight and the chances between them, found as they are reached. */
export class Graph<World> {
  readonly nodes: Node<World>[] = [];
  readonly exits = new Exits();
  readonly ref: BranchingReferee;
  /** Nothing follows the ends, so only their outcomes and measures matter. */
  readonly last: boolean;
  /** Whether the ends' worlds may then lose whatever bears on neither. */
  readonly gist: boolean;
  /** The wear of the states that are now being found. */
  wear = 0;
  readonly #states: Memo<number>;
  readonly #pairs: Memo<Pairs<World>>;

  constructor(ref: BranchingReferee, last: boolean, gist = last) {
    [this.ref, this.last, this.gist] = [ref, last, gist];
    this.#states = new Memo(ref.interner);
    this.#pairs = new Memo(ref.interner);
  }

  add(state: State<World>): number {
    this.ref.budget.spend(NODE_WORK);
    return this.nodes.push(new Node(this.nodes.length, state, this.wear)) - 1;
  }

  /** The node of a step that is part played. */
  nodeAt(next: Next<World>, tape: readonly TapeEntry[], path: Path = FROM_THE_START): number {
    const isBegun = next.step && (tape.length > 0 || path !== FROM_THE_START);
    return isBegun ? this.add({ kind: 'step', go: next, tape, path }) : this.nodeOf(next);
  }

  nodeOf(next: Next<World>): number {
    const { ref } = this;
    if (!next.step) {
      if (this.last) return this.add({ kind: 'end', end: next });
      const { aftermath, outcome } = next;
      const world = aftermath ? aftermath(ref.diceless) : next.world;
      const over = { world, outcome, aftermath: undefined };
      return this.#states.get(end, over, () => this.add({ kind: 'end', end: over }));
    }
    const step = inForce(ref.replacements, next.step);
    const [parts, turns] = [partsOf(step), asTurnStep(step)];
    if (parts ?? turns) {
      const sides = next.state as Turns<World, unknown, unknown>;
      const scene = { world: sides.world, terms: sides.terms };
      const fighting = () => (parts ? together(next.step, parts) : byTurns(turns!));
      return this.#pairs.get(step, scene, () => new Pairs(this, fighting(), scene)).nodeOf(sides);
    }
    // A variant's own steps may read what the game's never would.
    const state = this.gist && step.gist && !ref.replacements?.size ? step.gist(next.state as never) : next.state;
    return this.#states.get(next.step, state, () => this.add(fromItsStart({ step: next.step, state })));
  }

  /** The end for chance that can never leave a node. */
  unfinished({ state }: Node<World>): number {
    const go =
      state.kind === 'pair' ? stepOf(state) : state.kind === 'choice' ? state.at.go : (state as Midway<World>).go;
    return this.nodeOf(end(worldOf(go), UNFINISHED));
  }

  /** Lists a node's exits after those that are kept. Any rarer than `least` may be left out. */
  list(node: Node<World>, least: number): void {
    const [{ state }, { exits }] = [node, this];
    [exits.end, this.wear] = [exits.kept, node.wear];
    if (state.kind === 'step') this.#listBranches(node, state);
    else if (state.kind === 'choice') {
      const { path } = state.at;
      for (const { answer } of state.options)
        exits.add(this.add({ ...state.at, path: { ...path, taken: [...path.taken, answer] } }), 1);
    } else if (state.kind === 'pair') {
      try {
        state.pairs.list(state, least);
      } catch (error) {
        if (error !== CHOICE_WITHIN) throw error;
        exits.end = exits.kept;
        this.#listBranches(node, fromItsStart(stepOf(state)));
      }
    }
  }

  #listBranches(node: Node<World>, at: Midway<World>): void {
    const [{ ref }, { go, tape, path }] = [this, at];
    const [step, { forked }] = [inForce(ref.replacements, go.step), ref];
    ref.everyBranch(
      tape.length > 0 ? () => resumed(ref, go, tape) : () => step(ref, go.state as never),
      (next, chance) => {
        ref.budget.spend(STEP_WORK + ENTRY_WORK * tape.length);
        if (!(next instanceof Reached)) return this.exits.add(this.nodeOf(next), chance);
        const { choice, options } = next;
        this.exits.add(this.add({ kind: 'choice', at: { ...at, path: next.path }, choice, options }), chance);
      },
      path,
    );
    node.rolls ||= ref.forked > forked;
  }

  /** Keeps a node's exits, with those to one node merged, and any return to itself divided out. */
  keep(node: Node<World>): void {
    if (node.first >= 0) return;
    this.list(node, NEGLIGIBLE);
    const { exits } = this;
    const [{ to, chances, kept: first }, listed] = [exits, exits.end];
    this.ref.budget.spend(KEPT_EXIT_WORK * (listed - first));
    let [last, leaves] = [first, 0];
    for (let exit = first; exit < listed; exit++) {
      const other = this.nodes[to[exit]!]!;
      if (other === node) continue;
      leaves += chances[exit]!;
      if (other.exit >= first && other.exit < last && to[other.exit] === other.id)
        chances[other.exit]! += chances[exit]!;
      else {
        to[last] = other.id;
        chances[last] = chances[exit]!;
        other.exit = last++;
      }
    }
    for (let exit = first; exit < last; exit++) chances[exit]! /= leaves;
    exits.end = last;
    if (last === first) exits.add(this.unfinished(node), 1);
    [node.first, node.last, exits.kept] = [first, exits.end, exits.end];
  }
}

const fromItsStart = <World>(go: Go<World>): Midway<World> => ({
  kind: 'step',
  go,
  tape: NO_TAPE,
  path: FROM_THE_START,
});

const stepOf = <World>({ pairs, a, b }: Pair<World>): Go<World> => pairs.stepOf(a, b);
