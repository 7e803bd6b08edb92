import type { TraitRule } from '../../toolkit.ts';

const throughArmour = (name: string, when: string): TraitRule => ({
  name,
  rule: 'VG-TRT-1',
  takes: 'number',
  // VG-ARC-4: 1 more on the Armour number is 1 less on the die.
  effects: [{ roll: ['armour'], whose: 'enemy', when: [when], modify: '-X' }],
});

const powerDice = (colour: string): TraitRule => ({
  name: `Power Dice ${colour}`,
  aliases: [`${colour} Power Dice`, `${colour} Power Die`],
  rule: 'VG-RND-5',
  takes: 'number',
  default: '1',
});

/** Traits that only bend a roll are all here, as data. The rest are read by name where their rule is. */
export const TRAITS: readonly TraitRule[] = [
  throughArmour('Crushing Strength', 'melee'),
  throughArmour('Piercing', 'shooting'),
  { name: 'Vicious', rule: 'VG-TRT-1', effects: [{ roll: ['hit'], when: ['melee'], reroll: [1] }] },
  { name: 'Marksman', rule: 'VG-TRT-1', effects: [{ roll: ['hit'], when: ['shooting'], reroll: [1] }] },
  { name: 'Sneaky', rule: 'VG-ARC-5', effects: [{ roll: ['hit'], when: ['rear'], explode: [7] }] },
  { name: 'Grunt', rule: 'VG-MEL-3' },
  { name: 'Inspiring', rule: 'VG-NRV-8' },
  powerDice('Red'),
  powerDice('White'),
  powerDice('Blue'),
];

export const ROLLS = ['hit', 'armour', 'nerve', 'power'];

/** Those of an attack hold for all its rolls, the target's included. */
export const CIRCUMSTANCES = [
  'melee',
  'shooting',
  'charging',
  'retaliating',
  'rear',
  'outnumbering',
  'obscured',
  'knocked-down',
  'braced',
  'break-away',
  'fallback',
] as const;
export type Circumstance = (typeof CIRCUMSTANCES)[number];

/** The circumstances that hold, of some that might. */
export const holding = (facts: Partial<Record<Circumstance, boolean>>): Circumstance[] =>
  CIRCUMSTANCES.filter((each) => facts[each]);
