import type { TraitRule } from '../../toolkit.ts';

export const TRAITS: readonly TraitRule[] = [
  { name: 'Hero', rule: 'WS-LD-4' },
  { name: 'Flame', rule: 'WS-SHT-8', effects: [{ roll: ['shot'], automatic: 'all', multiply: 'd3' }] },
];

export const ROLLS = ['swing', 'shot', 'save', 'toughness', 'fall', 'leadership'];
export const CIRCUMSTANCES = ['close-combat', 'charging', 'swinging', 'shooting'];

/** The circumstances that hold when a roll is made. Dice are remembered by these, so each is made only once. */
export type Occasion = readonly string[];

const inCombat = (...also: string[]) =>
  [
    ['close-combat', ...also, 'charging'],
    ['close-combat', ...also],
  ] as const;
const IN_COMBAT = { swinging: inCombat('swinging'), shooting: inCombat('shooting'), testing: inCombat() };
export const OPENING_FIRE: Occasion = ['shooting'];

/** `charging` is the first round of a combat. */
export const occasionOf = (round: number, by: keyof typeof IN_COMBAT): Occasion => IN_COMBAT[by][round === 1 ? 0 : 1];
