import { CONTACT } from '../../board.ts';
import type { Referee } from '../../toolkit.ts';
import { armsOf } from './cards.ts';
import { attackersIn, defendersIn, type InCombat } from './combat.ts';
import { join, type Volley } from './hits.ts';
import { chooseFoe } from './policies.ts';

/** WS-HTH-1: each engaged attacker makes its Attacks, against an enemy that it touches. */
export function swings(ref: Referee, state: InCombat): Volley[] {
  const [defenders, volleys] = [defendersIn(state), [] as Volley[]];
  ref.cite('WS-CC-11');
  for (const stand of attackersIn(state)) {
    const touching = defenders.near(stand, CONTACT);
    if (touching.length === 0) continue;
    const [{ profile }, { melee, guns }] = [stand.of, armsOf(stand.of)];
    if (profile.weapons.length - guns.length !== 1) ref.cite('WS-HTH-7');
    join(volleys, stand, melee, chooseFoe(ref, stand.of, touching), profile.need('attacks'));
  }
  return volleys;
}
