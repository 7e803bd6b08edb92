import { unitNamed, type Worth } from '../../toolkit.ts';
import { isHarmful } from './aiming.ts';
import type { Keys } from './fields.ts';
import type { World } from './models.ts';
import { isSpell, optionalOf } from './using.ts';

export const worth: Worth<World, Keys> = {
  ways: {
    shooting(world, name, { action = 'shoot' }) {
      if (action !== 'shoot') return [];
      const { card } = unitNamed(world, name);
      const ranges = card.profile.weapons.map(({ range }) => range);
      const spells = optionalOf(world, card).filter((each) => isSpell(each) && isHarmful(each));
      return [
        ...(ranges.length > 0 ? [{ action, distance: Math.min(...ranges) }] : []),
        ...spells.map(({ is }) => ({ action, use: [is.name] })),
      ];
    },
    assault: (_, __, { action = 'charge' }) => (action === 'charge' || action === 'melee' ? [{ action }] : []),
  },
  terms: ({ action, rounds, retaliate }) => [
    action === undefined &&
      rounds === undefined &&
      'A model shoots once with its best weapon or spell, or makes one Charge. It spends no Power.',
    retaliate === undefined && 'A target that survives a melee attack retaliates.',
  ],
};
