import { unitNamed, type Worth } from '../../toolkit.ts';
import { strengthOf } from './condition.ts';
import type { Keys } from './fields.ts';
import type { Card, World } from './units.ts';

/** Near enough for any unit that moves to charge, and far enough for a much faster one to evade. */
const CHARGE_FROM = 6;

/** The distances at which no gun that has range would be joined by another if it came nearer. */
function distancesFor({ models }: Card): number[] {
  const guns = [...new Set(models)].flatMap(({ weapons }) =>
    weapons.flatMap(({ range, 'min-range': least }) => (typeof range === 'number' ? { least, range } : [])),
  );
  const ranges = [...new Set(guns.map(({ range }) => range))].toSorted((a, b) => a - b);
  return ranges.filter((range, at) => at === 0 || guns.some(({ least }) => least > ranges[at - 1]! && least <= range));
}

const canAssault = ({ models }: Card) =>
  models.some(({ weapons }) => weapons.some(({ range }) => typeof range !== 'number'));

export const worth: Worth<World, Keys> = {
  ways: {
    shooting: (world, name, { action = 'shoot' }) =>
      action === 'assault' ? [] : distancesFor(unitNamed(world, name).card).map((distance) => ({ action, distance })),
    assault: (world, name, { action = 'assault' }) =>
      action === 'assault' && canAssault(unitNamed(world, name).card) ? [{ distance: CHARGE_FROM }] : [],
  },
  // The rest of its condition is much more work.
  strength: ({ units }, unit) => strengthOf(units[unit]!),
  evasion: ({ action = 'assault' }) => (action === 'assault' ? { reaction: 'evade' } : undefined),
  terms: ({ distance, reaction, rounds }) => [
    distance === undefined &&
      `A unit shoots once, from the distance at which it does most, or charges from ${CHARGE_FROM} inches.`,
    reaction === undefined && 'The target of a charge has yet to activate, and makes no reaction.',
    rounds === undefined && 'An Assault lasts one round.',
  ],
};
