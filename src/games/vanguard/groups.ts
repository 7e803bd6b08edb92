// Models of a group that attack one target together.
import { Refusal, type Trait, unitNamed } from '../../toolkit.ts';
import { activationOf, isActing, withActivation } from './activation.ts';
import type { Card, Order, World } from './models.ts';
import { isInGroup, traitsOf } from './scopes.ts';

const asksForOthers = ({ is }: Trait) =>
  is.effects?.some((each) => each.when?.includes('together') || each['for-each'] === 'attacker');

/** The others of its group that share with a model a rule which counts those who attack together. */
export function fellowsOf(world: World, card: Card): Card[] {
  const shared = isInGroup(world, card) ? traitsOf(world, card).all.filter(asksForOthers) : [];
  const shares = (other: Card) => traitsOf(world, other).all.some(({ is }) => shared.some((each) => each.is === is));
  return world.activations.flatMap((each) => (each.card !== card && shares(each.card) ? each.card : []));
}

const namedIn = ({ world, action }: Order) => (action.with ?? []).map((name) => unitNamed(world, name).card);

/** VG-ABL-4: a model that is named under `with` must still be able to act, and then attacks no other target. */
export function notTogether(order: Order): Refusal | undefined {
  const { world, unit, enemy } = order;
  const { target, bound } = activationOf(world, unit.card) ?? {};
  if (bound && enemy && enemy.card !== target && isLeft(world, target!))
    return new Refusal('VG-ABL-4', `${unit.card.name} has joined the attack on ${target!.name}`);
  const isFree = (card: Card) =>
    isActing(world, card) && (activationOf(world, card)!.target ?? enemy?.card) === enemy?.card;
  const stray = namedIn(order).find((card) => !fellowsOf(world, unit.card).includes(card) || !isFree(card));
  return (
    stray &&
    new Refusal('VG-ABL-4', `${stray.name} is not one of its group, with its rule, that is free to join this attack`)
  );
}

const isLeft = (world: World, { index }: Card) => world.units[index]!.alive.length > 0;

/** The world once a model of a group has picked its target, and so have those who join it. */
export function joining(order: Order, before: World): World {
  const [{ card }, target] = [order.unit, order.enemy?.card];
  if (!target || !isInGroup(before, card)) return before;
  const bound = namedIn(order).reduce((world, each) => withActivation(world, each, { target, bound: true }), before);
  return withActivation(bound, card, { target });
}

/** How many of a model's fellows attack its target; or nothing, if it is in no group. */
export function joinedBy(order: Order): number | undefined {
  const [{ world, unit, enemy }, named] = [order, namedIn(order)];
  if (!isInGroup(world, unit.card)) return undefined;
  return fellowsOf(world, unit.card).filter(
    (card) => named.includes(card) || activationOf(world, card)!.target === enemy?.card,
  ).length;
}
