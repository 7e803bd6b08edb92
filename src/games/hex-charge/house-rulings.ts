import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';

export const restsOn: RestsOn<Keys> = ({ fights, units, onTable, cites, hasTerrain }) => {
  const charges = fights.some(({ charge }) => charge !== 'none');
  const strikes = cites('HX-HIT-1');
  return {
    'HX-CHG-11': fights.some(({ charge }) => charge === 'direct'),
    'HX-CHG-16': charges,
    'HX-CHG-21': charges,
    'HX-CHG-22': charges && (onTable || fights.some(({ defender }) => defender.length > 1)),
    'HX-MOV-3': onTable,
    'HX-MOV-4': hasTerrain(),
    'HX-HIT-4': units.some(({ state }) => Boolean(state.set)),
    'HX-STUN-2': strikes && units.some(({ stats }) => stats.attacks > 1),
    'HX-STUN-3': strikes,
    'HX-RND-2': strikes,
  };
};
