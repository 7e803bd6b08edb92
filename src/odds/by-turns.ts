import type { Blow, Clash } from '../engine/at-once.ts';
import type { AnyTurnStep, Turns } from '../engine/in-turn.ts';
import type { Referee } from '../engine/referee.ts';
import { end, go } from '../engine/steps.ts';
import type { Fighting } from './pairs.ts';

/** A side, with its turn if it is the one to strike. */
interface Side {
  readonly side: unknown;
  readonly turn: number;
  readonly strikes: boolean;
}

/** Nothing is struck at the side whose turn it is. */
type Attack = { readonly attack: unknown; readonly again: boolean } | undefined;

interface Struck extends Blow {
  readonly after?: Side;
}

/** Striking by turns, as rounds in which one of the two does nothing. */
export function byTurns<World>(step: AnyTurnStep<World>): Fighting<World> {
  const { turns } = step;
  const stateOf = ({ world, terms, a, b }: Clash<World, unknown, Side>): Turns<World, unknown, unknown> => ({
    world,
    terms,
    a: a.side,
    b: b.side,
    turn: a.strikes ? 0 : 1,
  });
  return {
    isWide: false,
    step: step as Fighting<World>['step'],
    stateOf,
    sidesOf: ({ world, terms, a, b, turn }) => ({
      world,
      terms,
      a: { side: a, turn: 0, strikes: turn === 0 },
      b: { side: b, turn: 1, strikes: turn === 1 },
    }),
    parts: {
      attack(ref, { side, turn, strikes }: Side, scene): Attack {
        if (!strikes) return undefined;
        const { attack, again } = turns.swing(ref, side, turn, scene);
        return { attack, again };
      },
      guard: (own: Side) => (own.strikes ? undefined : own),
      strike(ref: Referee, striking): Struck {
        const { attack: swing, guard } = striking as { attack: Attack; guard: Side };
        if (!swing) return { damage: 0 };
        const { attack, again } = swing;
        const side = attack === undefined ? guard.side : ref.call(turns.suffer, { attack, side: guard.side });
        return { damage: 0, after: { side, turn: guard.turn, strikes: !again } };
      },
      suffer(ref, own: Side, { after }: Struck, scene): Side {
        if (after) return after;
        const { side, again } = turns.swing(ref, own.side, own.turn, scene);
        return { side, turn: own.turn, strikes: again };
      },
      settle(_ref, sides: Clash<World, unknown, Side>) {
        const state = stateOf(sides);
        const outcome = turns.result(state);
        return outcome === undefined ? go(step as never, sides) : end(turns.merge(state), outcome);
      },
    },
  };
}
