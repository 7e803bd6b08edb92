import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';

export const restsOn: RestsOn<Keys> = ({ fights, units, onTable, nearContact, cites, hasTerrain }) => {
  const [melee, attacks] = [cites('VG-MEL-1'), cites('VG-MEL-1', 'VG-SHT-1')];
  const moves = onTable && fights.some(({ action, engage }) => engage ?? (action !== 'melee' && action !== 'shoot'));
  return {
    'VG-ABL-4': fights.some(({ group }) => group !== undefined),
    'VG-SET-2': nearContact,
    'VG-SET-1': onTable,
    'VG-ARC-1': onTable && (attacks || moves),
    'VG-ARC-3': onTable && attacks,
    'VG-ARC-7': hasTerrain(),
    'VG-ENG-1': onTable && melee,
    'VG-ENG-6': onTable && fights.some(({ action }) => action === 'break-away'),
    'VG-MEL-2':
      melee &&
      (onTable || fights.some(({ outnumbering }) => outnumbering) || units.some(({ state }) => state['knocked-down'])),
    'VG-MEL-4': melee,
    'VG-MEL-6': fights.some(({ rounds }) => rounds === 'all'),
    'VG-NRV-9': onTable && fights.some(({ action }) => action === 'fallback'),
    'VG-RND-6': moves,
    'VG-RND-7': fights.some((fight) => Boolean(fight['armour-dice'])),
    'VG-RND-8': moves,
  };
};
