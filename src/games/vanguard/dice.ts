import { type Bearing, type Effect, type Pool, type Stage, traitEffects, type Weapon } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import type { Card } from './models.ts';
import type { Circumstance } from './traits.ts';

/** All that decides the dice of one attack. */
export interface Attack {
  readonly by: Card;
  readonly on: Card;
  /** None in melee. */
  readonly weapon: Weapon<Keys> | undefined;
  readonly circumstances: readonly Circumstance[];
  /** A Charge that touched difficult terrain. */
  readonly slowed: boolean;
  /** Dice bought with Power. */
  readonly bought: number;
}

export type Maybe = Effect | false;

// VG-DIE-1: a 1 always fails, and an 8 always succeeds.
const NATURAL: Effect = { source: 'Natural roll', rule: 'VG-DIE-1', fails: [1], succeeds: [8] };
// VG-DIE-2: an 8 adds a die.
const EXPLODING: Effect = { source: 'Exploding', rule: 'VG-DIE-2', explode: [8] };
// VG-RND-3: Brace lowers the Armour number.
const BRACED: Effect = { source: 'Braced', rule: 'VG-RND-3', modify: 1 };

export const bought = (dice: number): Maybe => dice > 0 && { source: 'Power', rule: 'VG-RND-5', dice };

/** A roll of d8s, bent by these effects and by both sides' traits. */
export function d8(roll: Pick<Stage, 'name' | 'label' | 'rule' | 'target'>, effects: Maybe[], bearing: Bearing): Stage {
  const all = [NATURAL, ...effects.filter((effect) => effect !== false), ...traitEffects(roll.name, bearing)];
  return { ...roll, sides: 8, effects: all };
}

const traitsOf = ({ by, weapon }: Attack) => (weapon ? [by.traits, weapon.traits] : [by.traits]);

/** How the traits of an attack bear on the rolls of its target. */
export function againstAttack(attack: Attack): Bearing {
  return { own: [attack.on.traits], enemy: traitsOf(attack), circumstances: attack.circumstances };
}

function bonusDice({ circumstances, slowed, weapon }: Attack): Maybe[] {
  // VG-MEL-4: a retaliation has no bonus dice.
  if (weapon || circumstances.includes('retaliating')) return [];
  return [
    circumstances.includes('charging') && !slowed && { source: 'Charge', rule: 'VG-ENG-4', dice: 1 },
    circumstances.includes('outnumbering') && { source: 'Outnumbering', rule: 'VG-MEL-2', dice: 1 },
    circumstances.includes('knocked-down') && { source: 'Target knocked down', rule: 'VG-MEL-2', dice: 1 },
  ];
}

/** VG-MEL-1 and VG-SHT-1: melee dice against Melee, or ranged dice against Ranged. */
export function attackDice(attack: Attack): Pool {
  const { by, on, weapon, circumstances } = attack;
  const roll = weapon
    ? { name: 'hit', rule: 'VG-SHT-1', target: by.profile.need('ranged') }
    : { name: 'hit', rule: 'VG-MEL-1', target: by.profile.need('melee') };
  const own = weapon ? (weapon.dice ?? by.profile.need('ranged-dice')) : by.profile.need('melee-dice');
  const bonus = [...bonusDice(attack), bought(attack.bought)].filter((effect) => effect !== false);
  const effects = [
    // An effect adds dice only to a roll that has some, so a model with none rolls its bonus dice as its own.
    ...(own > 0 ? bonus : []),
    circumstances.includes('obscured') && { source: 'Sight partly blocked', rule: 'VG-SHT-1', modify: -1 },
    EXPLODING,
  ];
  return {
    by,
    using: weapon?.name,
    dice: own > 0 ? own : bonus.reduce((sum, { dice = 0 }) => sum + dice, 0),
    stages: [d8(roll, effects, { own: traitsOf(attack), enemy: [on.traits], circumstances })],
  };
}

export function armourRoll({ profile }: Card, rule: string, effects: Maybe[], bearing: Bearing): Stage {
  return d8({ name: 'armour', label: 'for Armour', rule, target: profile.need('armour') }, effects, bearing);
}

/** The target's Armour roll against an attack. */
export function armourAgainst(attack: Attack): Stage {
  const { on, weapon, circumstances } = attack;
  // VG-ARC-3 and VG-ARC-4: from the rear, the Armour number is 1 higher.
  const source = `From the rear, ${weapon ? 'Piercing' : 'Crushing Strength'} (1)`;
  const effects = [
    circumstances.includes('rear') && { source, rule: 'VG-ARC-3', modify: -1 },
    circumstances.includes('braced') && BRACED,
    on.options['armour-explodes'] && EXPLODING,
  ];
  return armourRoll(on, weapon ? 'VG-SHT-1' : 'VG-MEL-1', effects, againstAttack(attack));
}
