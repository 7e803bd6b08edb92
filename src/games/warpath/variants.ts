import type { TraitEffect } from '../../toolkit.ts';

/** All that differs between the two games. The rules read these, and never ask which game it is. */
export interface Variant {
  readonly id: string;
  readonly name: string;
  /** What one base is called. */
  readonly model: string;
  readonly coherency: number;
  readonly engageWithin: number;
  readonly hasMelee: boolean;
  /** Units occupy defensible terrain as a whole, where otherwise its models walk in and climb. */
  readonly garrisons: boolean;
  readonly vehicle: readonly TraitEffect[];
  readonly antiTank: readonly TraitEffect[];
  /** How the Suppressive Fire of two weapons combines. */
  suppressiveFire(a: number, b: number): number;
  readonly heavyFirepowerBlazes: boolean;
  readonly shield: { readonly fallsPerToken: number; readonly overloadedBy: 'tokens' | 'hits' };
  readonly medic: { readonly heals: string; readonly onceATurn: boolean };
}

export const FIREFIGHT: Variant = {
  id: 'firefight',
  name: 'Warpath: Firefight',
  model: 'model',
  coherency: 1,
  engageWithin: 0,
  hasMelee: true,
  garrisons: false,
  vehicle: [{ roll: ['damage'], whose: 'enemy', explode: [6] }],
  antiTank: [{ roll: ['damage'], against: 'Vehicle', explode: [5] }],
  suppressiveFire: Math.max,
  heavyFirepowerBlazes: true,
  shield: { fallsPerToken: 1, overloadedBy: 'tokens' },
  medic: { heals: 'd3-1', onceATurn: false },
};

export const WARPATH: Variant = {
  id: 'warpath',
  name: 'Warpath',
  model: 'team',
  coherency: 2,
  engageWithin: 1,
  hasMelee: false,
  garrisons: true,
  vehicle: [],
  antiTank: [{ roll: ['damage'], against: 'Vehicle', multiply: 'X' }],
  suppressiveFire: (a, b) => a + b,
  heavyFirepowerBlazes: false,
  shield: { fallsPerToken: 0, overloadedBy: 'hits' },
  medic: { heals: 'd3', onceATurn: true },
};
