import {
  end,
  go,
  isDestroyed,
  marked,
  nextTurn,
  type OrderOfPlay,
  type Referee,
  Refusal,
  sidesInTurn,
  sideToAct,
  withMarks,
  withUnits,
  withWorld,
  worldOf,
} from '../../toolkit.ts';
import { raise, takeUp, valueOf } from './bearing.ts';
import { isSuppressed, recover } from './suppression.ts';
import { training } from './training.ts';
import { renewed } from './traits-in-play.ts';
import { type Activation, type Card, type Next, type Order, type Unit, type World } from './units.ts';
import { says } from './wording.ts';

/** The unit whose activation still has actions left, if any. */
function activeUnit({ activation, units }: World): Unit | undefined {
  const unit = activation && activation.left > 0 ? units[activation.unit] : undefined;
  return unit && !isDestroyed(unit) ? unit : undefined;
}

export const isActive = (world: World, { card }: Unit): boolean => activeUnit(world)?.card === card;

export const endingActivation = (world: World): World =>
  world.activation ? { ...world, activation: { unit: world.activation.unit, left: 0 } } : world;

/** WP-ACT-1: an activation is one long action or two short ones. WP-SUP-1: a suppressed unit takes no long one. */
export function noLongAction(world: World, unit: Unit, what = 'this'): Refusal | undefined {
  const [reason, tokens] = [`${what} is a long action, and ${unit.card.name}`, unit.marks.suppression];
  if (world.activation?.left === 1) return new Refusal('WP-ACT-1', `${reason} has only a short one left`);
  return isSuppressed(world, unit) ? new Refusal('WP-SUP-1', `${reason} is suppressed by ${tokens} tokens`) : undefined;
}

function spend(world: World, last: NonNullable<Activation['last']>): World {
  const { unit, left } = world.activation!;
  return { ...world, activation: { unit, left: last === 'long' ? 0 : left - 1, last } };
}

export const short = ({ world }: Order): World => spend(world, 'short');

export const long = (what: string) => (order: Order) => {
  const refusal = noLongAction(order.world, order.unit, what);
  if (refusal) throw refusal;
  return spend(order.world, 'long');
};

/** WP-ACT-2: a Move is short, and cannot follow a Move. */
export function shortMove({ world, unit }: Order): World {
  if (world.activation!.last !== 'move') return spend(world, 'move');
  throw new Refusal('WP-ACT-2', `${unit.card.name} has just moved, and a Move cannot follow a Move`);
}

const isUnmarked = (unit: Unit) => !isDestroyed(unit) && !unit.marks.activated && !unit.marks.overwatch;

/** WP-ACT-4: sides take turns to activate one unit each, and a side with none left passes. */
const side = (world: World) => activeUnit(world)?.card.side ?? sideToAct(world, isUnmarked);

/** WP-ACT-4: the turn ends when every unit is marked, and the marks are then cleared. */
export function endTurn(ref: Referee, { world }: { readonly world: World }): Next {
  ref.note('WP-ACT-4', () => says.turnEnds(world));
  const hasUsed = world.units.some(({ marks }) => marks.used.length > 0);
  return end({ ...nextTurn(hasUsed ? renewed(world) : world), activation: undefined });
}

function notItsGo({ world, unit, action }: Order): Refusal | undefined {
  const [{ name, index }, active] = [unit.card, activeUnit(world)];
  const refuse = (why: string, rule = 'WP-ACT-4') => new Refusal(rule, why);
  if (active === unit) return action.do === 'activate' ? refuse(`${name} is activated already`) : undefined;
  if (isDestroyed(unit)) return refuse(`${name} is destroyed`);
  if (active) return refuse(`${active.card.name} must end its activation first`);
  if (world.activation?.unit === index)
    return refuse(`${name} has used its activation: one long action or two short ones`, 'WP-ACT-1');
  if (unit.marks.overwatch) return refuse(`${name} is on overwatch, and does not activate again this turn`, 'WP-ACT-6');
  if (unit.marks.activated) return refuse(`${name} has already been activated this turn`);
  return unit.card.side === side(world) ? undefined : refuse(`it is the turn of ${side(world)} to activate a unit`);
}

/** WP-TRT-4: Headstrong removes a token on activating. */
const shedBy = (world: World, unit: Unit) =>
  unit.marks.suppression && Math.min(unit.marks.suppression, valueOf(world, unit, 'shed', 0));

function activate({ world, unit }: Order): World {
  if (isActive(world, unit)) return world;
  const [{ card }, suppression] = [unit, unit.marks.suppression - shedBy(world, unit)];
  return {
    ...withUnits(world, marked(unit, { activated: true, suppression })),
    side: sidesInTurn(world, card.side)[1] ?? card.side,
    activation: { unit: card.index, left: 2 },
    chosen: undefined,
  };
}

type Opening = { readonly world: World; readonly card: Card; readonly shed: number; readonly action: Next };

/** WP-SUP-3 comes before the first action, which was checked without it (WP-ACT-8). */
function beginActivation(ref: Referee, { world: before, card, shed, action }: Opening): Next {
  ref.note('WP-ACT-4', () => says.activated(card));
  if (shed > 0) ref.note('WP-TRT-4', () => says.headstrong(card, shed));
  const begun = raise(ref, before, 'activation', card);
  const world = begun.units[card.index]!.marks.suppression > 0 ? takeUp(ref, begun, 'recovery', card) : begun;
  return withWorld(action, withUnits(world, recover(ref, world, world.units[card.index]!)));
}

function upkeep(world: World): Next | undefined {
  const trains = world.turn === 1 && world.units.some(({ card }) => card.variant.hasMelee && card.brings('Trainer'));
  return (trains ? training(world) : undefined) ?? (side(world) === undefined ? go(endTurn, { world }) : undefined);
}

export const ORDER_OF_PLAY: OrderOfPlay<World> = {
  side,
  upkeep,
  isReady: (world, unit) => isUnmarked(unit) || isActive(world, unit),
  refusal: notItsGo,
  activate,
  opening: ({ world, unit }, _activated, action) =>
    isActive(world, unit)
      ? action
      : go(beginActivation, { world: worldOf(action), card: unit.card, shed: shedBy(world, unit), action }),
  prelude(world, { unit }) {
    const active = activeUnit(world)?.card.name;
    return active === undefined || active === unit ? undefined : { unit: active, do: 'end' };
  },
};

/** WP-ACT-6: an overwatch mark takes the place of the activation mark. */
export function goOnOverwatch(ref: Referee, { world, card }: { readonly world: World; readonly card: Card }): Next {
  ref.note('WP-ACT-6', () => says.overwatch(card));
  return end(withMarks(world, card, { activated: false, overwatch: true }));
}
