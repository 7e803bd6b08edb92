import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';

export const restsOn: RestsOn<Keys> = ({ fights, units, nearContact, cites, hasTerrain }) => {
  const [swings, shots] = [cites('WS-HTH-1'), cites('WS-SHT-4')];
  const hasGuns = units.some((unit) =>
    [unit, ...unit.members].some(({ weapons }) => weapons?.some(({ range }) => range !== 'melee')),
  );
  return {
    'WS-CC-15': nearContact,
    'WS-CC-6': swings || shots,
    'WS-CC-7': swings || shots,
    'WS-CC-12': (swings || shots) && fights.some(({ rounds }) => rounds !== 1),
    'WS-HTH-2': swings,
    'WS-HTH-4': swings || shots,
    'WS-ACT-3': hasGuns && fights.some(({ action }) => action === 'open-fire' || action === 'advance'),
    'WS-TER-1': hasTerrain(),
    'WS-TER-2': hasGuns && hasTerrain(),
  };
};
