import { end, go, nextTurn, type OrderOfPlay, type Referee, takingTurns } from '../../toolkit.ts';
import { cardsOf, type Model } from './cards.ts';
import { combatsOn } from './combat.ts';
import { chooseCombat } from './policies.ts';
import { beginCombat } from './round.ts';
import { say } from './wording.ts';
import { type Next, startOf, type World } from './world.ts';

const ACTION_PHASE = takingTurns<World>('WS-ACT-1');

/** WS-ACT-1: sides alternate units. WS-CC-1: when all have acted, the Close Combat Phase follows. */
export const PLAY: OrderOfPlay<World> = {
  ...ACTION_PHASE,
  upkeep: (world) => (ACTION_PHASE.side(world) === undefined ? go(closeCombatPhase, { world, fought: [] }) : undefined),
};

/** WS-CC-10: each combat is fought to its end, and then the turn is over. */
export function closeCombatPhase(ref: Referee, { world, fought }: { world: World; fought: readonly Model[] }): Next {
  const waiting = combatsOn(world).filter((models) => models.some((model) => !fought.includes(model)));
  if (waiting.length === 0) {
    for (const { card, marks } of world.units)
      if (marks['started-combat'] && !cardsOf(fought).includes(card)) ref.note('WS-CC-1', say.lapses(card));
    ref.note('WS-ACT-1', say.turnEnds(world.turn));
    return end(nextTurn(world));
  }
  // WS-CC-11: separate combats are fought in the order that the active player picks.
  const models = chooseCombat(ref, world.side, waiting);
  // WS-CC-2: the unit that started it is the first attacker. WS-CC-13: if none did, the active player attacks.
  const starters = cardsOf(models).filter((card) => startOf(world, card) < Infinity);
  const [starter] = starters.sort((a, b) => startOf(world, a) - startOf(world, b));
  ref.note(starter ? 'WS-CC-2' : 'WS-CC-13', say.attacksFirst(starter, world.side));
  const afterwards = (after: World) => go(closeCombatPhase, { world: after, fought: [...fought, ...models] });
  return beginCombat(world, models, { first: starter?.side ?? world.side, rounds: Infinity, brief: false, afterwards });
}
