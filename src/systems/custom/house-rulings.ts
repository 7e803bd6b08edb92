import type { RestsOn } from '../../engine/house-rulings.ts';
import type { Keys } from './fields.ts';

export const restsOn: RestsOn<Keys> = ({ scenario, fights, units }) => ({
  'CG-ROLL-2': true,
  'CG-ROLL-6': scenario.options.rolls.some(({ fails, succeeds, cap }) => (fails ?? succeeds ?? cap) !== undefined),
  'CG-DMG-2': units.some(({ models }) => models > 1),
  'CG-ORD-1': fights.some((fight) => fight['strike-back']),
  'CG-ORD-2':
    fights.some(({ from, cover }) => from !== 'front' || cover) ||
    scenario.traits.some(({ effects }) => effects?.some(({ when, unless }) => when ?? unless)),
});
