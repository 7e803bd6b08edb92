import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { sidesFrom } from '../../engine/scenario/scenario.ts';
import { end, go } from '../../engine/steps.ts';
import { type Combatant, FRESH, isDown, isSlain, pointsLeft } from './combatants.ts';
import { changed, type Next, type World } from './world.ts';

const isDue = (one: Combatant) => !one.acted && !isSlain(one);
export const isReady = (one: Combatant): boolean => !one.acted && !isDown(one);

/** Whoever is in the middle of its round. */
export const activeIn = ({ combatants }: World): Combatant | undefined =>
  combatants.find((one) => one.round.points > 0 && isReady(one));

const sidesIn = ({ combatants, side }: World) =>
  sidesFrom(
    combatants.map(({ is }) => is.side),
    side,
  );

/** HX-RND-1 */
export function sideToAct(world: World): string | undefined {
  const hasAnyDue = (side: string) => world.combatants.some((one) => one.is.side === side && isDue(one));
  return activeIn(world)?.is.side ?? (hasAnyDue(world.side) ? world.side : sidesIn(world).find(hasAnyDue));
}

/** HX-MOV-1: unspent points are lost. Its attacks are whole again for its next round. */
export function endRound(world: World, index: number): World {
  const { body } = world.combatants[index]!;
  const rested = body.attacksLost > 0 ? { ...body, attacksLost: 0 } : body;
  return changed(world, index, { acted: true, round: FRESH, attacksMade: 0, body: rested });
}

/** A combatant's round ends by itself once it has no points left, or is felled. */
export function spending(world: World, index: number, points: number): World {
  const one = world.combatants[index]!;
  if (points >= pointsLeft(one) || isDown(one)) return endRound(world, index);
  return changed(world, index, { round: { ...one.round, points: one.round.points + points } });
}

export function checkTurn(world: World, one: Combatant): void {
  const [{ name, side }, active, toAct] = [one.is, activeIn(world), sideToAct(world)];
  if (isSlain(one)) throw new Refusal('HX-STUN-3', `${name} is slain`);
  if (one.body.stunned) throw new Refusal('HX-STUN-1', `${name} is stunned, and loses its round`);
  if (one.acted) throw new Refusal('HX-MOV-1', `${name} has had its round, and has no action points left`);
  if (active && active !== one) throw new Refusal('HX-RND-1', `${active.is.name} must end its round first`);
  if (side !== toAct) throw new Refusal('HX-RND-1', `it is the turn of ${toAct}`);
}

/** HX-STUN-1: the stunned lose their round, once the rest of their side have had theirs. */
function recover(ref: Referee, { world, side }: { readonly world: World; readonly side: string }): Next {
  let after = { ...world, side };
  for (const { is, body } of world.combatants.filter((one) => one.is.side === side && isDue(one))) {
    ref.note('HX-STUN-1', () => `${is.name} loses this round, and is no longer stunned`);
    after = endRound(changed(after, is.index, { body: { ...body, stunned: false } }), is.index);
  }
  return end(after);
}

export function closeRound(ref: Referee, { world }: { readonly world: World }): Next {
  ref.note('HX-RND-1', () => `Round ${world.round} ends`);
  const combatants = world.combatants.map((one) => ({ ...one, acted: false, checked: false }));
  return end({ ...world, combatants, round: world.round + 1, side: sidesIn(world)[1] ?? world.side });
}

export function next(world: World): { readonly side: string } | { readonly upkeep: Next } {
  const side = sideToAct(world);
  if (side === undefined) return { upkeep: go(closeRound, { world }) };
  const anyReady = world.combatants.some((one) => one.is.side === side && isReady(one));
  return anyReady ? { side } : { upkeep: go(recover, { world, side }) };
}
