import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import { isCharge } from './question.ts';

export const restsOn: RestsOn<Keys> = ({ fights, units, onTable, cites, hasTerrain }) => {
  const charges = fights.some(isCharge);
  const strikes = cites('HX-HIT-1');
  return {
    'HX-CHG-11': fights.some((fight) => isCharge(fight) && fight.charge === 'direct'),
    'HX-CHG-16': charges,
    'HX-CHG-21': charges,
    'HX-CHG-22': charges && (onTable || fights.some(({ defender }) => defender.length > 1)),
    'HX-MOV-3': onTable,
    'HX-MOV-4': hasTerrain(),
    'HX-HIT-4': units.some(({ state }) => Boolean(state.set)),
    'HX-STUN-2': strikes && units.some(({ stats }) => (stats.routine?.length ?? stats.attacks) > 1),
    'HX-ATT-1': strikes && units.some(({ stats }) => stats.routine),
    'HX-STUN-3': strikes,
    'HX-RND-2': strikes && fights.some(({ action }) => action !== 'shoot'),
  };
};
