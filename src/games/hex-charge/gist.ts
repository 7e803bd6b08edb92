import { oncePer } from '../../engine/once.ts';
import { type Combatant, type Fighter, FRESH, isSlain, NOBODY } from './combatants.ts';
import type { Question } from './fields.ts';
import { named, type World } from './world.ts';

// Where nothing follows a fight, odds forget whoever can no longer bear on it, so that its branches come together.

/** A combatant that is unhurt, unmarked and nowhere. */
export const blankOf = oncePer((is: Fighter): Combatant => {
  const body = { hp: is.stats.hp, stunned: false, attacksLost: 0 };
  const marks = { set: false, broken: false, checked: false, attacksMade: 0, acted: false, round: FRESH };
  return { is, body, at: undefined, foes: NOBODY, facing: 0, ...marks };
});

export function forgetting(world: World, matters: (one: Combatant) => boolean): World {
  return { ...world, combatants: world.combatants.map((one) => (matters(one) ? one : blankOf(one.is))) };
}

/** Of one who has no part in the fights to come, it matters only where it stands, and whether it lives. */
export function gist(world: World, fights: readonly Question[]): World {
  const names = new Set(fights.flatMap(({ attacker, defender, behind = [] }) => [attacker, ...defender, ...behind]));
  // On a map, any enemy of an attacker may be drawn in.
  const mayJoin = ({ is, at }: Combatant) =>
    names.has(is.name) || (at && fights.some(({ attacker }) => named(world, attacker).is.side !== is.side));
  const combatants = world.combatants.map((one) =>
    mayJoin(one) ? one : { ...blankOf(one.is), at: one.at, foes: one.foes, ...(isSlain(one) && { body: one.body }) },
  );
  return { ...world, combatants };
}
