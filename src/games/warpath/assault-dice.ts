import type { Pool, Referee } from '../../engine/referee.ts';
import type { Arm, Model, Rank, Roster } from './units.ts';
import {
  bearingOf,
  type Blow,
  burstOf,
  damageStage,
  type Guard,
  hitStage,
  rolledTogether,
  rollVolley,
  type Volley,
  weaponsUsed,
} from './weapons.ts';

/** The models of one unit that fight in an Assault. */
export interface Attack {
  readonly by: Roster;
  readonly ranks: readonly Rank[];
  readonly charged: boolean;
  readonly halved: boolean;
}

export interface Striking {
  readonly attack: Attack;
  readonly guard: Guard;
}

function poolOf({ attack, guard }: Striking, model: Model, weapon: Arm, dice: number): Pool {
  const bearing = bearingOf(model, weapon, guard, attack.charged ? ['assault', 'charging'] : ['assault']);
  const hit = hitStage('hit', attack.by.variant.toHit(model), bearing);
  return { by: attack.by, using: weapon.name, dice, stages: [hit, damageStage(weapon.ap, guard, bearing)] };
}

export function takeUpArms(ref: Referee, striking: Striking): Volley {
  const { by, ranks, charged, halved } = striking.attack;
  // WP-ASL-2: the weapon's dice, and one more if the unit charged this turn.
  const diceOf = (weapon: Arm) => weapon.dice + (charged ? 1 : 0);
  const groups: { model: Model; weapon: Arm; dice: number }[] = [];
  for (const { model, count } of ranks) {
    const carried = model.weapons.filter(({ range }) => range === 'assault');
    const poolWith = (weapon: Arm) => poolOf(striking, model, weapon, diceOf(weapon));
    for (const weapon of weaponsUsed(ref, 'WP-ASL-2', by, model, carried, poolWith)) {
      const group = groups.find((each) => each.weapon === weapon && each.model.isLike(model));
      if (group) group.dice += count * diceOf(weapon);
      else groups.push({ model, weapon, dice: count * diceOf(weapon) });
    }
  }
  // WP-ASL-6: each kind of weapon is totalled and then halved, so a kind that unlike models carry rounds up only once.
  const totals = new Map<string, number>();
  for (const group of halved ? groups : []) {
    const before = totals.get(group.weapon.name) ?? 0;
    totals.set(group.weapon.name, before + group.dice);
    group.dice = Math.ceil((before + group.dice) / 2) - Math.ceil(before / 2);
  }
  const rolled = groups.filter(({ dice }) => dice > 0);
  return {
    bursts: rolledTogether(
      rolled.map(({ model, weapon, dice }) => burstOf(poolOf(striking, model, weapon, dice), weapon, model, false)),
    ),
    shield: 0,
  };
}

export function strike(ref: Referee, striking: Striking): Blow {
  return rollVolley(ref, ref.call(takeUpArms, striking));
}
