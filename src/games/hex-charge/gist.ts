import { type Combatant, type Fighter, FRESH, NOBODY } from './combatants.ts';
import type { World } from './world.ts';

// Where nothing follows a fight, odds forget whoever can no longer bear on it, so that its branches come together.

const blanks = new WeakMap<Fighter, Combatant>();

/** A combatant that is unhurt, unmarked and nowhere. */
export function blankOf(is: Fighter): Combatant {
  if (!blanks.has(is)) {
    const body = { hp: is.stats.hp, stunned: false, attacksLost: 0 };
    const marks = { set: false, broken: false, checked: false, attacksMade: 0, acted: false, round: FRESH };
    blanks.set(is, { is, body, at: undefined, foes: NOBODY, facing: 0, ...marks });
  }
  return blanks.get(is)!;
}

export function forgetting(world: World, matters: (one: Combatant) => boolean): World {
  return { ...world, combatants: world.combatants.map((one) => (matters(one) ? one : blankOf(one.is))) };
}
