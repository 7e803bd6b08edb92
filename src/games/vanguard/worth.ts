import { unitNamed, type Worth } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import type { World } from './models.ts';

export const worth: Worth<World, Keys> = {
  ways: {
    shooting(world, name, { action = 'shoot' }) {
      const ranges = unitNamed(world, name).card.profile.weapons.map(({ range }) => range);
      return action === 'shoot' && ranges.length > 0 ? [{ action, distance: Math.min(...ranges) }] : [];
    },
    assault: (_, __, { action = 'charge' }) => (action === 'charge' || action === 'melee' ? [{ action }] : []),
  },
  terms: ({ action, rounds, retaliate }) => [
    action === undefined && rounds === undefined && 'A model shoots once with its best weapon, or makes one Charge.',
    retaliate === undefined && 'A target that survives a melee attack retaliates.',
  ],
};
