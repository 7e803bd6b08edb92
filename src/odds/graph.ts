import { type Clash, partsOf } from '../engine/at-once.ts';
import { asTurnStep, type Turns } from '../engine/in-turn.ts';
import { Memo } from '../engine/interner.ts';
import { inForce } from '../engine/referee.ts';
import { end, type End, type Go, type Next, UNFINISHED, worldOf } from '../engine/steps.ts';
import type { BranchingReferee } from './branching.ts';
import { Exchange, type Pairing, type Nodes } from './exchange.ts';
import { Flow, type Node } from './flow.ts';
import { TurnByTurn, type TurnState } from './turn-by-turn.ts';

interface State<World> extends Node {
  readonly next: Next<World>;
  readonly pairing: Pairing<World> | undefined;
  readonly turnState: TurnState<World> | undefined;
  /** Where an ordinary step leads, with any return to itself divided out. */
  exits: readonly (readonly [to: number, chance: number])[] | undefined;
  rolls: boolean;
}

const STATE_WORK = 100;
/** A step copies and interns its whole state, so it costs far more than a sub-rule. */
const STEP_WORK = 300;
const FIELD_WORK = 10;

/** The states of a fight and the chances between them, found as they are reached. It can be run again and again. */
export class Graph<World> implements Nodes<World> {
  readonly flow = new Flow<State<World>>();
  /** Nothing follows the ends, so only their outcomes and measures matter. */
  readonly last: boolean;
  /** Whether the ends' worlds may then lose whatever bears on neither. */
  readonly gist: boolean;
  /** Whether any dice have been met since this was last cleared. */
  rolled = false;
  readonly #ref: BranchingReferee;
  readonly #states: Memo<number>;
  readonly #exchanges: Memo<Exchange<World>>;
  readonly #byTurns: Memo<TurnByTurn<World>>;

  constructor(ref: BranchingReferee, last: boolean, gist = last) {
    this.#ref = ref;
    this.last = last;
    this.gist = gist;
    this.#states = new Memo(ref.interner);
    this.#byTurns = new Memo(ref.interner);
    this.#exchanges = new Memo(ref.interner);
  }

  add(next: Next<World>, pairing?: Pairing<World>, turnState?: TurnState<World>): number {
    this.#ref.budget.spend(STATE_WORK);
    const id = this.flow.nodes.length;
    this.flow.add({
      id,
      left: next.step ? next.left : undefined,
      next,
      pairing,
      turnState,
      exits: undefined,
      rolls: Boolean(pairing ?? turnState),
    });
    return id;
  }

  nodeOf(next: Next<World>): number {
    const ref = this.#ref;
    if (!next.step) {
      if (this.last) return this.add(next);
      const { aftermath, outcome } = next;
      const world = aftermath ? aftermath(ref.diceless) : next.world;
      return this.#states.get(end, [world, outcome], () => this.add(end(world, outcome)));
    }
    const exchange = this.#exchangeOf(next);
    if (exchange) return exchange.nodeOf(next, next.state as Clash<World, unknown, unknown>);
    const step = inForce(ref.replacements, next.step);
    const turnStep = asTurnStep(step);
    if (turnStep) {
      const turns = next.state as Turns<World, unknown, unknown>;
      const scene = { world: turns.world, terms: turns.terms };
      return this.#byTurns.get(step, scene, () => new TurnByTurn(ref, turnStep, scene, this)).nodeOf(turns);
    }
    // A variant's own steps may read what the game's never would.
    const state = this.gist && step.gist && !ref.replacements?.size ? step.gist(next.state as never) : next.state;
    return this.#states.get(next.step, state, () => this.add(state === next.state ? next : { ...next, state }));
  }

  #exchangeOf({ step, state }: Go<World>): Exchange<World> | undefined {
    const parts = partsOf(inForce(this.#ref.replacements, step));
    if (!parts) return undefined;
    const { world, terms } = state as Clash<World, unknown, unknown>;
    const scene = { world, terms };
    return this.#exchanges.get(step, scene, () => new Exchange(this.#ref, step, parts, scene, this));
  }

  #exitsOf(id: number, { step, state }: Go<World>): NonNullable<State<World>['exits']> {
    const ref = this.#ref;
    const run = inForce(ref.replacements, step);
    const exits = new Map<number, number>();
    ref.everyBranch(
      () => run(ref, state as never),
      (next, chance) => {
        const { size } = ref.interner;
        const to = this.nodeOf(next);
        ref.budget.spend(STEP_WORK + (ref.interner.size - size) * FIELD_WORK);
        exits.set(to, (exits.get(to) ?? 0) + chance);
      },
    );
    const loops = exits.delete(id);
    const leaves = loops ? [...exits.values()].reduce((sum, chance) => sum + chance, 0) : 1;
    return Array.from(exits, ([to, chance]) => [to, chance / leaves]);
  }

  #passOn(state: State<World>, held: number): void {
    const { id, next, pairing, turnState } = state;
    this.rolled ||= state.rolls;
    if (pairing?.exchange.passOn(id, pairing, held) ?? turnState?.byTurn.passOn(id, held)) return;
    const { forked } = this.#ref;
    const exits = (pairing ?? turnState) ? [] : (state.exits ??= this.#exitsOf(id, next as Go<World>));
    if (this.#ref.forked > forked) this.rolled = state.rolls = true;
    if (exits.length === 0) this.flow.addChance(this.nodeOf(end(worldOf(next), UNFINISHED)), held);
    this.#ref.budget.spend(exits.length);
    for (const [to, chance] of exits) if (held * chance > 0) this.flow.addChance(to, held * chance);
  }

  /** Where these starts end, with the chance of each end. */
  run(starts: Iterable<readonly [Next<World>, number]>): [End<World>, number][] {
    for (const [next, chance] of starts) if (chance > 0) this.flow.addChance(this.nodeOf(next), chance);
    const ends = this.flow.drain(this.#ref.budget, (state, held) => this.#passOn(state, held));
    return ends.map(([{ next }, chance]) => [next as End<World>, chance]);
  }
}
