import { unitNamed, type Worth } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import { LEAST_RANGE } from './shooting.ts';
import type { World } from './units.ts';

export const worth: Worth<World, Keys> = {
  ways: {
    shooting: (world, name, { action = 'shoot' }) =>
      unitNamed(world, name).card.missiles.flatMap((weapon) =>
        action === 'shoot' ? { action, distance: LEAST_RANGE, weapon: weapon.name } : [],
      ),
    assault: (_, __, { action }) => (action === 'shoot' ? [] : [{}]),
  },
  terms: ({ distance, rounds }) => [
    distance === undefined && rounds === undefined && 'A combatant shoots once at short range, or makes one charge.',
    'One who breaks is not counted as lost.',
  ],
};
