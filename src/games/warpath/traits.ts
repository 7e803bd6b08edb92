import type { TraitRule } from '../../toolkit.ts';
import type { Variant } from './variants.ts';

/** WP-VEH-4: the quarter that each Fixed weapon faces, in degrees anticlockwise from the front. */
export const FIXED_ARCS = { 'Fixed (Front)': 0, 'Fixed (Left)': 90, 'Fixed (Rear)': 180, 'Fixed (Right)': 270 };

/** Traits that only bend a roll are all here, as data. The rest are read by name where their rule is. */
export function traitsFor({ vehicle, antiTank }: Variant): TraitRule[] {
  return [
    { name: 'Blast', rule: 'WP-TRT-2', takes: 'dice', effects: [{ roll: ['hit'], multiply: 'X' }] },
    { name: 'Shredder', rule: 'WP-TRT-3', effects: [{ roll: ['damage'], explode: [6] }] },
    { name: 'Vehicle', rule: 'WP-TRT-3', effects: vehicle },
    { name: 'Anti-Tank', rule: 'WP-TRT-3', takes: 'dice', default: '1', effects: antiTank },
    { name: 'Suppressive Fire', rule: 'WP-TRT-4', takes: 'number' },
    { name: 'Unflinching', rule: 'WP-TRT-4' },
    { name: 'Headstrong', rule: 'WP-TRT-4' },
    { name: 'Inspiring', rule: 'WP-TRT-5' },
    { name: 'Anti-Grav', aliases: ['Fly'], rule: 'WP-TRT-6' },
    { name: 'Reckless Advance', rule: 'WP-TRT-6' },
    { name: 'Fire in the Hole!', rule: 'WP-TRT-7' },
    { name: 'Tenacious', rule: 'WP-TRT-7' },
    { name: 'Slow Reload', rule: 'WP-TRT-7' },
    { name: 'Saturation', rule: 'WP-TRT-7', effects: [{ roll: ['hit', 'blaze-away'], succeeds: [3, 4, 5, 6] }] },
    { name: 'Heavy Firepower', rule: 'WP-TRT-8' },
    { name: 'Camouflage', rule: 'WP-TRT-8' },
    { name: 'Mobile Defences', rule: 'WP-TRT-8' },
    { name: 'Shield', rule: 'WP-TRT-9', takes: 'number' },
    { name: 'Medic', rule: 'WP-TRT-9' },
    { name: 'Tag', rule: 'WP-TRT-10' },
    { name: 'Smoke', rule: 'WP-TRT-10' },
    { name: 'Stun', rule: 'WP-TRT-10' },
    { name: 'Leadership', rule: 'WP-TRT-11' },
    { name: 'Protection', rule: 'WP-TRT-11' },
    { name: 'Transport', rule: 'WP-VEH-2', takes: 'number', loose: true },
    { name: 'Open-Topped', rule: 'WP-VEH-2', loose: true },
    { name: 'Bulky', rule: 'WP-VEH-2', loose: true },
    ...Object.keys(FIXED_ARCS).map((name) => ({ name, rule: 'WP-VEH-4' })),
  ];
}

export const ROLLS = ['hit', 'damage', 'blaze-away', 'recover'];
export const CIRCUMSTANCES = ['assault', 'shooting', 'charging', 'reaction', 'cover'];
