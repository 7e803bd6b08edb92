// How a system's units are ranked.
import { unitNamed } from '../engine/position/position.ts';
import type { Fight } from '../engine/scenario/scenario.ts';
import type { Worth } from '../engine/worth.ts';
import { armouryOf, sortsCarried, sortsOf } from './arms.ts';
import type { System } from './language/system.ts';
import { type Card, healthOf, hurtOf, isGone, type World } from './units.ts';

/** The fight as it is, and with each weapon or profile that a model could choose instead. */
function withChoices(card: Card, fight: Partial<Fight>): Partial<Fight>[] {
  return [fight, ...armouryOf(card, fight).spare.map((name) => ({ ...fight, choose: [name] }))];
}

/** A unit that has fled is lost whole. Where damage has no limit, nothing else is a loss. */
export const strength = ({ units }: World, index: number): number =>
  isGone(healthOf(units[index]!)) ? 0 : 1 - hurtOf(units[index]!) / units[index]!.card.health;

export function worthOf(system: System): Worth<World> {
  const way = (sort?: string) => (world: World, name: string, given: Partial<Fight>) => {
    const { card } = unitNamed(world, name);
    const carried = sortsCarried(card);
    if (sort === undefined) return carried.length > 0 ? [] : withChoices(card, {});
    return carried.includes(sort) && (given['weapons'] ?? sort) === sort ? withChoices(card, { weapons: sort }) : [];
  };
  const isOneSided = system.round.every(
    ({ strike, damage, turns }) => (strike ?? 'attacker') === 'attacker' && damage === undefined && !turns,
  );
  return {
    ways: { attack: way(), ...Object.fromEntries(sortsOf(system).map((sort) => [sort, way(sort)])) },
    strength,
    terms: ({ rounds }) => [
      rounds === undefined && 'An attack is one round of the system.',
      isOneSided && 'In this system the target does not strike back.',
      system.damage.health === undefined && 'Damage has no limit here, so only a unit that flees counts as destroyed.',
    ],
  };
}
