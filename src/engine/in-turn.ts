import type { Clash, Scene } from './at-once.ts';
import type { Referee, Rule } from './referee.ts';
import { end, go, type Next, type Step } from './steps.ts';

/** Two sides, taken out of the world while they strike in turn. `a` is to strike if `turn` is 0, and `b` if it is 1. */
export interface Turns<World, Terms, Side> extends Clash<World, Terms, Side> {
  readonly turn: number;
}

/** A side as its blow leaves it, the blow if it has one, and whether the next is its own too. */
export interface Swing<Side, Attack> {
  readonly side: Side;
  readonly attack: Attack | undefined;
  readonly again: boolean;
}

/**
 * Two sides strike in turn until there is a result. Each part sees one side only, which is what lets odds work it out
 * once per side, not once per pair. Only `suffer` may roll dice.
 */
export interface InTurn<World, Terms, Side, Attack> {
  swing(ref: Referee, side: Side, turn: number, scene: Scene<World, Terms>): Swing<Side, Attack>;
  readonly suffer: Rule<{ readonly attack: Attack; readonly side: Side }, Side>;
  /** The outcome, once there is one. */
  result(turns: Turns<World, Terms, Side>): string | undefined;
  /** The world with both sides put back, and the sides taken out of a changed world. */
  merge(turns: Turns<World, Terms, Side>): World;
  split(turns: Turns<World, Terms, Side>, world: World): Turns<World, Terms, Side>;
}

export interface TurnStep<World, Terms, Side, Attack> extends Rule<Turns<World, Terms, Side>, Next<World>> {
  readonly turns: InTurn<World, Terms, Side, Attack>;
  /** On to the next blow, or to the end. */
  onward(turns: Turns<World, Terms, Side>): Next<World>;
}

export type AnyTurnStep<World> = TurnStep<World, unknown, unknown, unknown>;

/** A step in which two sides strike by turns, in parts that odds can work out once for each side. */
export function inTurn<World, Terms, Side, Attack>(
  parts: InTurn<World, Terms, Side, Attack>,
): TurnStep<World, Terms, Side, Attack> {
  type State = Turns<World, Terms, Side>;
  const onward = (turns: State): Next<World> => {
    const outcome = parts.result(turns);
    return outcome === undefined ? go(step, turns) : end(parts.merge(turns), outcome);
  };
  const step: Step<State, World> = (ref, turns) => {
    if (parts.result(turns) !== undefined) return onward(turns);
    const { world, terms, turn } = turns;
    const [own, other] = turn === 0 ? [turns.a, turns.b] : [turns.b, turns.a];
    const { side, attack, again } = parts.swing(ref, own, turn, turns);
    const hurt = attack === undefined ? other : ref.call(parts.suffer, { attack, side: other });
    const [a, b] = turn === 0 ? [side, hurt] : [hurt, side];
    return onward({ world, terms, a, b, turn: again ? turn : 1 - turn });
  };
  const lens = {
    get: (turns: State) => parts.merge(turns),
    set: (turns: State, world: World) => parts.split(turns, world),
  };
  return Object.assign(step, { turns: parts, onward, lens });
}

export function asTurnStep<World>(step: Rule<never, Next<World>>): AnyTurnStep<World> | undefined {
  return 'turns' in step ? (step as AnyTurnStep<World>) : undefined;
}
