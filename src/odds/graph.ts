import { partsOf } from '../engine/at-once.ts';
import { asTurnStep, type Turns } from '../engine/in-turn.ts';
import { Memo } from '../engine/interner.ts';
import type { TapeEntry } from '../engine/play/tape.ts';
import type { Position } from '../engine/position/position.ts';
import { inForce } from '../engine/referee.ts';
import { end, type Go, type Next, UNFINISHED, worldOf } from '../engine/steps.ts';
import type { BranchingReferee } from './branching.ts';
import { byTurns } from './by-turns.ts';
import { Exits, Holdings, type Midway, Node, type Pair, type State } from './nodes.ts';
import { Pairs, together } from './pairs.ts';
import { CHOICE_WITHIN, FROM_THE_START, type Path, Reached } from './reached.ts';
import { resumed } from './resuming.ts';

const NODE_WORK = 60;
/** A step copies and interns its whole state, so it costs far more than a sub-rule. */
const STEP_WORK = 250;
const ENTRY_WORK = 200;
/** These are more than the time that it takes, so that the budget bounds memory too. */
const [KEPT_EXIT_WORK, KEPT_END_WORK, KEPT_MODEL_WORK] = [12, 100, 4];
const NEGLIGIBLE = 1e-20;
const NO_TAPE: readonly TapeEntry[] = [];

/** A user's game may have a world of any shape. */
export const boardOf = (world: unknown): Position['board'] => (world as Partial<Position> | undefined)?.board;

/** The states of a fight and the chances between them, found as they are reached. */
export class Graph<World> {
  readonly nodes: Node<World>[] = [];
  readonly exits = new Exits();
  /** Where the chance of a run lies; and where one node's goes, while its exits are being found. */
  readonly flowing = new Holdings();
  readonly #gathered = new Holdings();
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
    const count = this.nodes.push(new Node(this.nodes.length, state, this.wear));
    this.flowing.makeRoom(count);
    this.#gathered.makeRoom(count);
    return count - 1;
  }

  /** The node of a step that is part played. */
  nodeAt(next: Next<World>, tape: readonly TapeEntry[], path: Path = FROM_THE_START): number {
    const isBegun = next.step && (tape.length > 0 || path !== FROM_THE_START);
    return isBegun ? this.add({ kind: 'step', go: next, tape, path }) : this.nodeOf(next);
  }

  nodeOf(next: Next<World>): number {
    const { ref } = this;
    if (!next.step) {
      if (this.last) {
        ref.budget.spend(KEPT_END_WORK + KEPT_MODEL_WORK * (boardOf(next.world)?.stands.length ?? 0));
        return this.add({ kind: 'end', end: next });
      }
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

  /**
   * Passes a pair's chance straight on, as its exits are too many to keep. Any part less than `least` may be dropped.
   * False if they must be kept after all.
   */
  passOn(node: Node<World>, pair: Pair<World>, chance: number, least: number): boolean {
    this.wear = node.wear;
    return pair.pairs.passOn(pair, this.flowing, chance, least, node.id);
  }

  #gather(node: Node<World>): void {
    const [{ state }, gathered] = [node, this.#gathered];
    if (gathered.woken.length > 0) gathered.reset();
    this.wear = node.wear;
    if (state.kind === 'step') this.#gatherBranches(node, state);
    else if (state.kind === 'choice') {
      for (const { answer } of state.options)
        gathered.give(this.add({ ...state.at, path: state.reached.pathBy(answer) }), 1);
    } else if (state.kind === 'pair') {
      try {
        state.pairs.passOn(state, gathered, 1, NEGLIGIBLE);
        if (gathered.dropped > 0) this.ref.budget.trimmed = true;
        if (gathered.woken.some((to) => to !== node.id)) return;
      } catch (error) {
        if (error !== CHOICE_WITHIN) throw error;
      }
      // A round that holds a choice, or that seems to lead nowhere, is followed as it is played.
      gathered.reset();
      this.#gatherBranches(node, fromItsStart(stepOf(state)));
    }
  }

  #gatherBranches(node: Node<World>, at: Midway<World>): void {
    const [{ ref }, { go, tape, path }] = [this, at];
    const [step, { forked }] = [inForce(ref.replacements, go.step), ref];
    const choosing = (reached: Reached) => this.add({ kind: 'choice', at, reached, options: reached.options });
    ref.everyBranch(
      tape.length > 0 ? () => resumed(ref, go, tape) : () => step(ref, go.state as never),
      (next, chance) => {
        ref.budget.spend(STEP_WORK + ENTRY_WORK * tape.length);
        this.#gathered.give(next instanceof Reached ? choosing(next) : this.nodeOf(next), chance);
      },
      path,
    );
    node.rolls ||= ref.forked > forked;
  }

  /** Finds and keeps a node's exits, with any return to itself divided out. */
  keep(node: Node<World>): void {
    if (node.first >= 0) return;
    this.#gather(node);
    const [{ exits }, gathered] = [this, this.#gathered];
    this.ref.budget.spend(KEPT_EXIT_WORK * gathered.woken.length);
    gathered.take(node.id);
    let leaves = 0;
    for (const to of gathered.woken) leaves += gathered.held[to]!;
    if (leaves === 0) gathered.give(this.unfinished(node), (leaves = 1));
    node.first = exits.count;
    for (const to of gathered.woken) if (to !== node.id) exits.add(to, gathered.take(to) / leaves);
    node.last = exits.count;
    gathered.woken.length = 0;
  }
}

const fromItsStart = <World>(go: Go<World>): Midway<World> => ({
  kind: 'step',
  go,
  tape: NO_TAPE,
  path: FROM_THE_START,
});

const stepOf = <World>({ pairs, a, b }: Pair<World>): Go<World> => pairs.stepOf(a, b);
