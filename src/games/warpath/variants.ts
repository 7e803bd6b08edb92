import type { TraitEffect, TraitRule } from '../../toolkit.ts';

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
  readonly shield: {
    readonly fallsPerToken: number;
    readonly overloadedBy: 'tokens' | 'hits';
    /** Whether several are overcome in turn, by the hits of lowest AP first. */
    readonly stacks: boolean;
    readonly projectedOver: 'leader' | 'half';
  };
  /** From how far a friend may react for a unit with Protection, and whether by that it `bars` the way; and what it `takes` for it, from how far. */
  readonly protection: {
    readonly reacts: number;
    readonly bars: boolean;
    readonly takes: 'damage' | 'team';
    readonly within: number;
  };
  readonly backfiresOn: 'model' | 'unit';
  /** The trait of those that explode as they die. */
  readonly bursting: string;
  readonly isUnflinchingHeadstrong: boolean;
  readonly recon: TraitRule['deploys'];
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
  shield: { fallsPerToken: 1, overloadedBy: 'tokens', stacks: false, projectedOver: 'leader' },
  protection: { reacts: 8, bars: true, takes: 'damage', within: 8 },
  backfiresOn: 'model',
  bursting: 'Unstable',
  isUnflinchingHeadstrong: false,
  recon: 'in-terrain',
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
  shield: { fallsPerToken: 0, overloadedBy: 'hits', stacks: true, projectedOver: 'half' },
  protection: { reacts: 12, bars: false, takes: 'team', within: 6 },
  backfiresOn: 'unit',
  bursting: 'Volatile',
  isUnflinchingHeadstrong: true,
  recon: 'anywhere',
  medic: { heals: 'd3', onceATurn: true },
};
