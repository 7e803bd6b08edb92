import { within } from '../../board.ts';
import { unitNamed, type Worth } from '../../toolkit.ts';
import type { Keys } from './fields.ts';
import type { World } from './world.ts';

export const worth: Worth<World, Keys> = {
  ways: {
    // WS-CC-1: any nearer, and the shooting would be part of a combat.
    shooting(world, name, { action = 'open-fire', distance: given }) {
      const ranges = new Set(unitNamed(world, name).card.arms.flatMap(({ guns }) => guns.map(({ range }) => range)));
      return [...ranges]
        .filter((range) => action === 'open-fire' && !within(given ?? range, world.options['combat-range']))
        .map((distance) => ({ action, distance }));
    },
    assault: (_, __, { action, distance = 0 }) =>
      action === 'open-fire' ? [] : [{ action: distance > 0 ? 'at-the-double' : 'none' }],
  },
  evasion: () => ({ reaction: 'get-away' }),
  terms: ({ distance, rounds }) => [
    distance === undefined &&
      'A unit Opens Fire once, from the distance at which it does most, or fights a combat that begins in contact.',
    rounds === undefined && 'A combat is fought to its end. Models that flee are not counted as lost.',
  ],
};
