import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';

export const restsOn: RestsOn<Keys> = ({ scenario, fights, units }) => ({
  'CG-ROLL-2': true,
  'CG-DMG-2': units.some(({ models }) => models > 1),
  'CG-ORD-1': fights.some((fight) => fight['strike-back']),
  'CG-ORD-2':
    fights.some(({ from, cover }) => from !== 'front' || cover) ||
    scenario.traits.some(({ effects }) => effects?.some(({ when, unless }) => when ?? unless)),
});
