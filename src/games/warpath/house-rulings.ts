import type { RestsOn } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import { FIXED_ARCS } from './traits.ts';
import type { Variant } from './variants.ts';

const DICE_TRAITS = ['Blast', 'Shredder', 'Anti-Tank', 'Saturation', 'Slow Reload', 'Heavy Firepower'];
const WEAPON_TRAITS = [...DICE_TRAITS, 'Suppressive Fire', 'Tag', 'Smoke', 'Stun'];

export const restsOnFor =
  ({ garrisons }: Variant): RestsOn<Keys> =>
  ({ fights, units, onTable, nearContact, cites, hasTerrain, hasTrait }) => {
    const [charges, shoots] = [cites('WP-CHG-1'), cites('WP-SHT-1', 'WP-SHT-3')];
    const givesGround = onTable && cites('WP-ASL-10');
    const moves = givesGround || (onTable && charges);
    const [obstacle, buildings] = [fights.some((fight) => fight.obstacle), hasTerrain('defensible')];
    const aboard = units.some(({ state }) => state.aboard !== undefined);
    const inTurn = fights.length > 1;
    return {
      'WP-MOVE-10': nearContact,
      'WP-ACT-4': inTurn,
      'WP-ACT-6': units.some(({ state }) => state.overwatch),
      'WP-ACT-7': false,
      'WP-ACT-8': fights.slice(0, -1).some(({ action }) => action === 'assault'),
      'WP-MOVE-3': moves,
      'WP-MOVE-4': false,
      'WP-MOVE-7': moves,
      'WP-MOVE-8':
        moves && units.some((unit) => [unit, ...unit.members].some(({ base }) => /x|square/.test(base ?? ''))),
      'WP-MOVE-9': givesGround,
      'WP-TER-2': charges && (obstacle || hasTerrain()),
      'WP-TER-5': shoots && (obstacle || hasTerrain('obstacle')),
      'WP-TER-6': cites('WP-CHG-1', 'WP-ASL-10') && hasTerrain('obstacle'),
      'WP-TER-8': buildings && !garrisons,
      'WP-TER-9': buildings && garrisons,
      'WP-TER-10': buildings && garrisons,
      'WP-TER-12': buildings && !garrisons,
      'WP-CHG-7': charges && fights.some(({ reaction }) => reaction !== 'none'),
      'WP-GND-2': givesGround,
      'WP-GND-3': cites('WP-ASL-10') && (inTurn || fights.some(({ rounds }) => rounds === 'all')),
      'WP-SHT-1': shoots,
      'WP-SHT-4': hasTerrain() && (shoots || fights.some(({ reaction }) => reaction === 'best')),
      'WP-SUP-1': shoots || units.some(({ state }) => state.suppression > 0),
      'WP-VEH-3': aboard,
      'WP-VEH-4': shoots && hasTrait(...Object.keys(FIXED_ARCS)),
      'WP-VEH-5': aboard,
      'WP-TRT-14': shoots && hasTrait('Shield Projection', 'Power Up'),
      'WP-TRT-6': moves && hasTrait('Fly'),
      'WP-TRT-12': units.some(({ members }) => members.length > 0) || hasTrait(...WEAPON_TRAITS, 'Mobile Defences'),
    };
  };
