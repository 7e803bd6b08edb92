import { Crowd } from '../../board.ts';
import { armsOf } from './cards.ts';
import { attackersIn, type Combat, defendersIn, type InCombat } from './combat.ts';
import { isInRange } from './world.ts';
import type { Attacking, Attacks } from './wounds.ts';

/** Where a question ends after the swings, forgetting who failed lets exact odds follow them once, and not twice. */
export function forSwingsAlone(state: InCombat, attacks: Attacks<Combat>): Attacks<Combat> {
  const [attackers, defenders] = [new Crowd(attackersIn(state)), defendersIn(state).all];
  const { kind } = armsOf(defenders[0]!.of);
  // Any one of them would keep the combat going.
  const alike = defenders.every((stand) => armsOf(stand.of).kind === kind && isInRange(state.world, stand, attackers));
  return { ...attacks, alike, rest: { ...attacks.rest, failed: [], running: [] } };
}

/** Among victims that are alike, it does not matter who allocates a hit. */
export function withoutAim<Rest>(state: Attacking<Rest>): Attacking<Rest> {
  const { attacks, hits } = state;
  return attacks.alike && hits.aimed > 0 && hits.piercing === 0 ? { ...state, hits: { ...hits, aimed: 0 } } : state;
}
