import { within } from '../../board.ts';
import { isDestroyed, plural, type Referee, withUnits } from '../../toolkit.ts';
import { damaged, takeDamage } from './damage.ts';
import { isEngaged } from './engagement.ts';
import { isAmong } from './kinds.ts';
import { afterLosses } from './losses.ts';
import { gapBetween, hullOf } from './measuring.ts';
import { linedUp } from './policies.ts';
import type { Declared } from './reactions.ts';
import { isGrounded, takeShotTokens } from './suppression.ts';
import { type Card, isUsed, traitsOf, type Unit, type World } from './units.ts';

/** The friends of the kind that a unit's Protection names, within so many inches, the nearest first. */
function protectorsOf({ board, units }: World, unit: Unit, inches: number): Unit[] {
  const kinds = traitsOf(unit).words('Protection', 'Protection only for');
  const away = ({ card }: Unit) => gapBetween(board!, unit.card, card);
  return units
    .filter((other) => other.card !== unit.card && other.card.side === unit.card.side && !isDestroyed(other))
    .filter((other) => isAmong(other, kinds) && !hullOf(board!, other.card) && within(away(other), inches))
    .sort((a, b) => away(a) - away(b));
}

function pickProtector(ref: Referee, world: World, card: Card, friends: readonly Unit[], what: string, name: string) {
  if (friends.length === 0) return undefined;
  const uses = isUsed(world, 'Protection');
  const answer = ref.choose<string>({
    name,
    rule: 'WP-TRT-16',
    side: card.side,
    prompt: () => `Who is to ${what} for ${card.name}?`,
    policy: `${uses ? 'The nearest friend that can will' : 'No friend will'} ${what} for ${card.name}.`,
    world,
    declined: card.name,
    pick: () => (uses ? friends[0]!.card : card).name,
    options: () => [
      { answer: card.name, label: 'Nobody else' },
      ...friends.map((friend) => ({ answer: friend.card.name, label: friend.card.name })),
    ],
  });
  return friends.find((friend) => friend.card.name === answer);
}

/** WP-TRT-16: a friend that is neither activated, engaged nor grounded may react in place of a unit with Protection. */
export function reactingFor(ref: Referee, { world, defender }: Declared): Card {
  const friends = protectorsOf(world, world.units[defender.index]!, defender.variant.protection.reacts).filter(
    (friend) => !friend.marks.activated && !isEngaged(friend) && !isGrounded(world, friend),
  );
  const card = pickProtector(ref, world, defender, friends, 'react', 'protector')?.card;
  if (card) ref.note('WP-TRT-16', () => `${card.name}: reacting for ${defender.name}, which has Protection`);
  return card ?? defender;
}

export const turnsOn = (ref: Referee, { name, side }: Card, protector: Card): boolean =>
  ref.choose<string>({
    name: 'barred',
    rule: 'WP-TRT-16',
    side,
    prompt: () => `The way of ${name} is barred. Charge ${protector.name} instead?`,
    policy: 'A charger whose way a protector bars charges that instead.',
    pick: () => 'charge',
    options: () => [
      { answer: 'charge', label: `Charge ${protector.name}` },
      { answer: 'abandon', label: 'Abandon the charge' },
    ],
  }) === 'charge';

/**
 * WP-TRT-16: shooting that would destroy a model with Protection may fall on a friend instead: in Firefight the damage
 * that it cannot bear, and in Warpath the loss of a team. Gives the world, and the damage that the unit keeps.
 */
export function shieldedByFriends(ref: Referee, world: World, unit: Unit, damage: number): [World, kept: number] {
  const { card, alive } = unit;
  const { takes, within: inches } = card.variant.protection;
  const place = alive.findIndex((model) => card.models[model]!.traits.has('Protection'));
  if (place < 0 || damaged(unit, damage).alive.includes(alive[place]!)) return [world, damage];
  const friend = pickProtector(ref, world, card, protectorsOf(world, unit, inches), 'take the damage', 'bodyguard');
  if (!friend) return [world, damage];
  const lives = (of: Unit, models = of.alive.length) =>
    of.alive.slice(0, models).reduce((sum, model) => sum + of.card.models[model]!.need('resilience'), -of.marks.damage);
  const lined = linedUp(world, friend, card);
  const passed = takes === 'team' ? lives(lined, 1) : Math.min(lives(lined), damage - lives(unit, place + 1) + 1);
  ref.note('WP-TRT-16', () => {
    const taken = takes === 'team' ? `losing ${plural(1, 'team')}` : `taking ${passed} damage`;
    return `${friend.card.name}: ${taken} for ${card.name}, which has Protection`;
  });
  const hurt = takeShotTokens(ref, world, lined, takeDamage(ref, world, lined, passed), false);
  const spared = takes === 'team' ? Math.min(damage, card.models[alive[place]!]!.need('resilience')) : passed;
  return [afterLosses(ref, world, withUnits(world, hurt), friend.card), damage - spared];
}
