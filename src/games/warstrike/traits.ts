import type { TraitRule } from '../../engine/traits.ts';

export const TRAITS: readonly TraitRule[] = [
  { name: 'Hero', rule: 'WS-LD-4' },
  { name: 'Flame', rule: 'WS-SHT-8', effects: [{ roll: ['shot'], automatic: 'all', multiply: 'd3' }] },
];

export const ROLLS = ['swing', 'shot', 'save', 'toughness', 'fall', 'leadership'];
export const CIRCUMSTANCES = ['close-combat', 'charging', 'swinging', 'shooting'];

/** What holds when an attack is made. `charging` is the first round of a combat. */
export const OCCASIONS = {
  firstSwing: ['close-combat', 'swinging', 'charging'],
  swing: ['close-combat', 'swinging'],
  firstShot: ['close-combat', 'shooting', 'charging'],
  shot: ['close-combat', 'shooting'],
  openFire: ['shooting'],
  firstRound: ['close-combat', 'charging'],
  laterRound: ['close-combat'],
  actionPhase: [],
} as const;

export type Occasion = readonly string[];
