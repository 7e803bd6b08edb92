import { within } from '../../board.ts';
import {
  inchesOf,
  InputError,
  isDestroyed,
  marked,
  Refusal,
  sidesInTurn,
  unitNamed,
  withSide,
  withUnits,
} from '../../toolkit.ts';
import { type Activation, type Card, type Order, type Unit, unitOf, type World } from './models.ts';

export const isReady = (unit: Unit): boolean => !isDestroyed(unit) && !unit.marks.activated;

export const hasReady = (world: World, side: string): boolean =>
  world.units.some((unit) => unit.card.side === side && isReady(unit));

export const activationOf = (world: World, card: Card): Activation | undefined =>
  world.activations.find((each) => each.card === card);

/** Whether a model is in its activation, and can still act in it. */
export function isActing(world: World, card: Card): boolean {
  const activation = activationOf(world, card);
  return activation !== undefined && !activation.over && !isDestroyed(unitOf(world, card));
}

/** The one that changed last is kept last. */
export function withActivation(world: World, card: Card, changes: Partial<Activation>): World {
  const others = world.activations.filter((each) => each.card !== card);
  return { ...world, activations: [...others, { ...activationOf(world, card)!, ...changes }] };
}

/** VG-RND-1: a model is activated once a round. VG-NRV-6: nothing more is played on one that has fallen back. */
export function notReady(world: World, unit: Unit): Refusal | undefined {
  const [{ name }, over] = [unit.card, activationOf(world, unit.card)?.over];
  if (isDestroyed(unit)) return new Refusal('VG-RND-1', `${name} has been removed`);
  if (!unit.marks.activated) return undefined;
  if (over === 'fallback') return new Refusal('VG-NRV-6', `${name} has fallen back, and can do no more this turn`);
  if (over === 'fatigue') return new Refusal('VG-RND-4', `${name} has taken its one extra action`);
  return new Refusal('VG-RND-1', `${name} has already been activated this round`);
}

/** VG-RND-1: the first side to have no model left to activate. */
export const firstToFinish = (world: World): string | undefined =>
  Object.keys(world.sides).find((side) => world.sides[side]!['finished-first']) ??
  sidesInTurn(world).find((side) => !hasReady(world, side));

function notingWhoFinished(world: World): World {
  const side = firstToFinish(world);
  return side === undefined ? world : withSide(world, side, { 'finished-first': true });
}

/** VG-RND-3: a model's Brace ends as it activates. VG-RND-4: it spends a short action to recover from fatigue. */
export const woken = (unit: Unit): Unit => marked(unit, { activated: true, braced: false, fatigued: false });
export const actionsOf = ({ marks }: Unit): number => (marks.fatigued ? 1 : 2);

/** The world with a model's activation begun, whoever's turn it is; in a group, beside those that are under way. */
export function activating(before: World, unit: Unit, group: readonly Activation[] = []): World {
  const { card } = unit;
  const world = notingWhoFinished(withUnits(notingWhoFinished(before), woken(unit)));
  const activations = [...group, { card, left: actionsOf(unit), taken: [], length: 0, over: undefined }];
  return { ...world, activations, side: sidesInTurn(world, card.side)[1] ?? card.side };
}

export const GROUP = { within: 3, friends: 2 };

export const friendsIn = ({ world, action }: Order): Unit[] =>
  (action.with ?? []).map((name) => unitNamed(world, name));

/** VG-RND-5: a group is a nominated model and up to two ready friends within 3 inches of it. */
export function notAGroup(order: Order): Refusal | undefined {
  const [{ world }, { card }, friends] = [order, order.unit, friendsIn(order)];
  const refuse = (reason: string, span?: Refusal['measurement']) => new Refusal('VG-RND-5', reason, span);
  if (new Set([order.unit, ...friends]).size <= friends.length) throw new InputError('"with" names each friend once');
  if (friends.length > GROUP.friends)
    return refuse(`a group is ${card.name} and up to two friends, not ${friends.length}`);
  const refusals = friends.map((friend) => {
    const { name, side } = friend.card;
    if (side !== card.side) return refuse(`${name} is not a friend of ${card.name}`);
    if (!isReady(friend)) return notReady(world, friend);
    const span = world.board!.span(card, friend.card);
    const reason = `${name} is ${inchesOf(span.inches)} from ${card.name}, and a group is within ${inchesOf(GROUP.within)}`;
    return within(span.inches, GROUP.within) ? undefined : refuse(reason, span);
  });
  return refusals.find(Boolean);
}
