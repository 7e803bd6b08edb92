import type { Watch } from '../../dice/pool.ts';
import type { Stage } from '../../dice/stage.ts';
import type { Pool, Referee } from '../../engine/referee.ts';
import { plural } from '../../engine/wording.ts';
import { againstAttack, armourAgainst, type Attack, attackDice, bought } from './dice.ts';
import { type Fighter, type Model, removed, woundsOf } from './models.ts';
import { isInspired, pastHope, testNerve } from './nerve.ts';
import { buyArmourDice, drained, powerOf, type Purse } from './power.ts';
import { withModel, type World } from './world.ts';

const OUTRIGHT: Watch = { faces: [], outright: true };

/** A user's trait may let some hits skip the Armour roll. */
function rollToHit(ref: Referee, pool: Pool): { readonly hits: number; readonly unsavable: number } {
  if (!pool.stages[0]!.effects.some(({ outright }) => outright)) return { hits: ref.roll(pool), unsavable: 0 };
  const { successes, outright = 0 } = ref.tally(pool, OUTRIGHT);
  return { hits: successes - outright, unsavable: outright };
}

/** An Armour die for each hit, and any that were bought. Gives the hits beyond the saves. */
export function rollArmour(ref: Referee, who: Fighter, armour: Stage, hits: number, extra: number): number {
  const dice = bought(extra);
  const stage = dice ? { ...armour, effects: [...armour.effects, dice] } : armour;
  return Math.max(0, hits - ref.roll({ by: who, dice: hits, stages: [stage] }));
}

export interface Blow {
  readonly pool: Pool;
  readonly on: Fighter;
  readonly armour: Stage;
  readonly wounds: number;
  readonly purse: Purse;
}

/** VG-MEL-1: hits less saves, if that is above zero. */
export function rollWounds(ref: Referee, { pool, on, armour, wounds, purse }: Blow) {
  const { hits, unsavable } = rollToHit(ref, pool);
  if (hits === 0) return { lost: unsavable, spent: 0 };
  const spent = buyArmourDice(ref, on, wounds - unsavable, hits, purse);
  return { lost: unsavable + rollArmour(ref, on, armour, hits, spent), spent };
}

export interface Injury {
  readonly attack: Attack;
  readonly target: Model;
  readonly inspired: boolean;
  readonly purse: Purse;
}

/** The target, after losing these wounds. */
function wounded(ref: Referee, { attack, target, inspired }: Injury, lost: number): Model {
  const { who } = target;
  const [left, rule] = [woundsOf(target) - lost, attack.weapon ? 'VG-SHT-1' : 'VG-MEL-1'];
  ref.note(rule, () =>
    lost === 0
      ? `${who.name}: unharmed`
      : `${who.name}: loses ${plural(lost, 'wound')}, and has ${Math.max(0, left)} left`,
  );
  if (left > 0) return { ...target, wounds: left };
  if (attack.weapon) {
    ref.note('VG-SHT-1', () => `${who.name}: removed`);
    return removed(target);
  }
  // VG-MEL-3: a Grunt or a knocked-down model is removed; any other tests its Nerve.
  const doomed = target.down ? 'knocked down already' : who.traits.has('Grunt') ? 'a Grunt' : undefined;
  const bearing = againstAttack(attack);
  const test = {
    who,
    rule: 'VG-MEL-3',
    label: 'for Nerve',
    inspired,
    belowZero: Math.min(-left, pastHope(bearing)),
    bearing,
  };
  if (doomed !== undefined || !ref.call(testNerve, test)) {
    ref.note('VG-MEL-3', () => `${who.name}: removed${doomed ? `, being ${doomed}` : ''}`);
    return removed(target);
  }
  ref.note('VG-MEL-3', () => `${who.name}: knocked down, with 1 wound`);
  // VG-RND-3: being knocked down ends a Brace.
  return { ...target, wounds: 1, down: true, braced: false };
}

function blowOf(_ref: Referee, { attack, target, purse }: Injury): Blow {
  return { pool: attackDice(attack), on: attack.on, armour: armourAgainst(attack), wounds: woundsOf(target), purse };
}

/** One attack, from its first die to what becomes of its target. */
export function injure(ref: Referee, injury: Injury): { readonly target: Model; readonly spent: number } {
  const { lost, spent } = ref.call(rollWounds, ref.call(blowOf, injury));
  return { target: wounded(ref, injury, lost), spent };
}

/** What a question settles for the target of an attack. */
export interface Defence {
  readonly inspired: readonly string[];
  readonly armourDice: number | undefined;
}

export function resolveAttack(ref: Referee, world: World, attack: Attack, defence: Defence): World {
  const { on } = attack;
  const { target, spent } = ref.call(injure, {
    attack,
    target: world.models[on.index]!,
    inspired: isInspired(world, on, defence.inspired),
    purse: { power: powerOf(world, on.side), asked: defence.armourDice },
  });
  return withModel(drained(world, on.side, spent), target);
}
