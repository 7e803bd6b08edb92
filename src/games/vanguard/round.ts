import {
  type ActionTable,
  end,
  go,
  ifPossible,
  isDestroyed,
  nextTurn,
  oncePer,
  type OrderOfPlay,
  type Referee,
  Refusal,
  sidesInTurn,
  sideToAct,
  unitNamed,
  withMarks,
  withSide,
  withUnits,
  withWorld,
  worldOf,
} from '../../toolkit.ts';
import {
  activating,
  activationOf,
  firstToFinish,
  friendsIn,
  hasReady,
  isActing,
  isReady,
  notReady,
  withActivation,
} from './activation.ts';
import { ASKING, PLAY, raise } from './deeds.ts';
import { fallBack, holds, mustCheck } from './fallback.ts';
import { say } from './log-wording.ts';
import { type Action, type Card, type Next, type Order, type Unit, unitOf, warbandOf, type World } from './models.ts';
import { countsAsBroken } from './nerve.ts';
import { choosesToClearFatigue } from './policies.ts';
import { drained, powerOf, rollPower } from './power.ts';
import { chosenIn, meansOf } from './using.ts';
import { tire, wake } from './waking.ts';

const sidesOf = (world: World) => sidesInTurn(world, world.units[0]!.card.side);

/** VG-RND-1: a round begins with the roll for Power. */
export function beginRound(ref: Referee, { world }: { readonly world: World }): Next {
  ref.note('VG-RND-1', () => say.round(world.turn, 'begins'));
  const withPower = (each: World, side: string) => {
    const { starting, broken, power } = world.sides[side]!;
    if (broken) ref.note('VG-NRV-2', () => say.broken(side, warbandOf(world, side).length, starting!));
    if (power !== undefined) return each;
    const rolled = rollPower(ref, world, side);
    ref.note('VG-RND-5', () => say.hasPower(side, rolled));
    return withSide(each, side, { power: rolled });
  };
  return end(sidesOf(world).reduce(withPower, world));
}

/** The models whose player has yet to end their activation. VG-RND-7: an extra activation may follow the last. */
export function stillActive(world: World): Card[] {
  const cards = world.activations.filter(({ over }) => over !== 'ended').map(({ card }) => card);
  const acting = cards.filter((card) => isActing(world, card));
  if (acting.length > 0 || !cards[0] || world.activations.at(-1)!.over === 'ended') return acting;
  return powerOf(world, cards[0].side) > 0 && hasReady(world, cards[0].side) ? cards.slice(-1) : [];
}

/** VG-RND-1: sides take turns, and one with no model left to activate passes. */
export const sideInPlay = (world: World): string | undefined =>
  stillActive(world)[0]?.side ?? sideToAct(world, isReady);

const ONLY_ACTIVATES = new Set(['activate', 'group', 'extra-activation']);

/** VG-ABL-2: some abilities are used in any of the side's turns, as the clearing of fatigue is. */
const needsNoActivation = (order: Order) =>
  order.action.do === 'clear-fatigue' || (order.action.do === 'use' && meansOf(chosenIn(order))?.is.action !== 'use');

function beginsActivation(order: Order): boolean {
  const [{ world, action }, { card }] = [order, order.unit];
  if (needsNoActivation(order)) return false;
  return (
    ONLY_ACTIVATES.has(action.do) || !(action.do === 'end' ? stillActive(world).includes(card) : isActing(world, card))
  );
}

function outOfTurn(world: World, { card }: Unit): Refusal | undefined {
  const [[active], side] = [stillActive(world), sideInPlay(world)];
  if (active) return new Refusal('VG-RND-1', `${active.name} must end its activation first`);
  return card.side === side ? undefined : new Refusal('VG-RND-1', `it is the turn of ${side} to activate a model`);
}

// These are asked for every row of the table of actions.
const refusalTo = oncePer((world: World) =>
  oncePer((unit: Unit) => notReady(world, unit) ?? outOfTurn(world, unit) ?? false),
);
const activatedIn = oncePer((world: World) => oncePer((unit: Unit) => activating(world, unit)));

/** VG-RND-7: an extra activation comes straight after one of the side's own. One with no Power is told that instead. */
function notAfterItsOwn({ world, unit: { card } }: Order): Refusal | undefined {
  if (stillActive(world)[0]?.side === card.side || powerOf(world, card.side) === 0) return undefined;
  return new Refusal('VG-RND-7', `an extra activation follows another of ${card.side}, before that one is ended`);
}

/** `units` are as they were before they activated, the nominated model first. */
type Opening = Readonly<{ world: World; units: readonly Unit[]; action: Action; table: ActionTable<World> }>;

/** The action that begins an activation is played only if the model passes any Fallback Check. */
export function beginActivation(ref: Referee, { world: before, units, action, table }: Opening): Next {
  const { card } = units[0]!;
  const spent = action.do === 'group' || action.do === 'extra-activation';
  if (spent) ref.note('VG-RND-5', () => (action.with ? say.group(card, action.with) : say.extraActivation(card)));
  const world = units.reduce((each, unit) => {
    const { world: woken, recovered } = wake(ref, each, unit, ASKING);
    const activations = woken.activations.map((own) =>
      recovered && own.card === unit.card ? { ...own, left: 2 } : own,
    );
    return recovered ? { ...woken, activations } : woken;
  }, before);
  const checking = units.map((unit) => unit.card).filter((each) => isActing(world, each) && mustCheck(world, each));
  // VG-NRV-4: one roll, on the nominated model's Nerve, decides for a group.
  if (checking.length > 0 && units.length > 1) ref.note('VG-NRV-4', () => say.groupChecks(card));
  if (checking.length === 0 || holds(ref, world, card, [])) {
    // What its traits did as it activated may have ruled the action out.
    const next =
      !ONLY_ACTIVATES.has(action.do) && isActing(world, card) && ifPossible(() => table.begin(world, action));
    return next ? tiring(world, card, next) : end(world);
  }
  const over = action.do === 'end' ? 'ended' : 'fallback';
  return end(checking.reduce((each, fleer) => withActivation(fallBack(ref, each, fleer), fleer, { over }), world));
}

function beTired(ref: Referee, { world, card, next }: Readonly<{ world: World; card: Card; next: Next }>): Next {
  return withWorld(next, tire(ref, world, card, ASKING));
}

function tiring(before: World, card: Card, next: Next): Next {
  const world = worldOf(next);
  return isActing(before, card) && activationOf(world, card)!.over === 'fatigue'
    ? go(beTired, { world, card, next })
    : next;
}

/** VG-RND-7: in the end phase the last of the Power may clear fatigue, and is then lost. */
export function endRound(ref: Referee, { world: before }: { readonly world: World }): Next {
  let world = before;
  for (const { card } of before.units)
    if (!isDestroyed(unitOf(world, card))) ({ world } = raise(ref, world, 'end-phase', card, ASKING));
  world = withUnits(world, ...world.units.map((unit) => PLAY.renewed(unit)));
  for (const { card, marks } of world.units) {
    const power = powerOf(world, card.side);
    if (!marks.fatigued || power === 0 || !choosesToClearFatigue(ref, card, power)) continue;
    ref.note('VG-RND-5', () => say.fatigueCleared(card));
    world = withMarks(drained(world, card.side, 1), card, { fatigued: false });
  }
  ref.note('VG-RND-1', () => say.round(world.turn, 'ends'));
  // VG-NRV-2: this is the start of the next round, and the only time that a warband is counted.
  const counted = (each: World, side: string) =>
    withSide(each, side, { broken: countsAsBroken(world, side), power: undefined, 'finished-first': false });
  // VG-RND-1: whoever finished first starts it.
  return end({ ...sidesOf(world).reduce(counted, nextTurn(world)), side: firstToFinish(world)!, activations: [] });
}

export const ROUND: OrderOfPlay<World> = {
  side: sideInPlay,
  upkeep(world) {
    if (Object.values(world.sides).some(({ power }) => power === undefined)) return go(beginRound, { world });
    return sideInPlay(world) === undefined ? go(endRound, { world }) : undefined;
  },
  isReady: (world, unit) => isReady(unit) || isActing(world, unit.card),
  refusal(order) {
    if (order.action.do === 'extra-activation') return notReady(order.world, order.unit) ?? notAfterItsOwn(order);
    return (beginsActivation(order) && refusalTo(order.world)(order.unit)) || undefined;
  },
  activate: (order) => (beginsActivation(order) ? activatedIn(order.world)(order.unit) : order.world),
  opening(before, activated, next, table) {
    const { unit, action } = before;
    if (!beginsActivation(before)) return tiring(before.world, unit.card, next);
    const world = ONLY_ACTIVATES.has(action.do) ? worldOf(next) : activated.world;
    return go(beginActivation, { world, units: [unit, ...friendsIn(before)], action, table });
  },
  // A script need not end an activation before it goes on to another model.
  prelude(world, action) {
    const [unit, [active]] = [unitNamed(world, action.unit), stillActive(world)];
    const { card } = unit;
    const keepsTurn =
      (action.do === 'extra-activation' || needsNoActivation({ world, unit, action, enemy: undefined })) &&
      card.side === active?.side;
    return !active || activationOf(world, card) || keepsTurn ? undefined : { unit: active.name, do: 'end' };
  },
};
