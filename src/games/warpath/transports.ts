import { gap, isWithin, nearest, type Route } from '../../board.ts';
import {
  end,
  go,
  inchesOf,
  isDestroyed,
  listed,
  plural,
  type Referee,
  Refusal,
  refusalOf,
  unitNamed,
} from '../../toolkit.ts';
import { isEngaged } from './engagement.ts';
import { isAmong } from './kinds.ts';
import { type Board, hullOf, ridersOf, shapeOf, type Stand } from './measuring.ts';
import { askRoute, moved, type Movement, standingStill } from './movement.ts';
import { checkMove, givenRoute } from './moves.ts';
import { findAdvance } from './policies.ts';
import { type Card, type Next, type Order, type Profile, slowestSpeed, type Unit, type World } from './units.ts';
import { says } from './wording.ts';

/** WP-VEH-3: how near to a transport a unit must come to embark, and is put when it is destroyed. */
export const ALONGSIDE = 3;

/** The unit that one is aboard, and the model of it. With no table, its mark says which. */
export function transportOf(world: World, { card, marks }: Unit): { unit: Unit; model: Profile } | undefined {
  const hull = world.board && hullOf(world.board, card);
  if (hull) return { unit: world.units[hull.of.unit.index]!, model: hull.of.profile };
  const unit = world.board || marks.aboard === undefined ? undefined : unitNamed(world, marks.aboard);
  return unit && { unit, model: unit.card.models.find(({ traits }) => traits.has('Transport'))! };
}

/** WP-VEH-2: a Transport carries up to its figure in infantry models, none of them Bulky. */
export function cannotCarry(transport: Card, model: Profile, taken: number, unit: Unit): Refusal | undefined {
  const { card, alive } = unit;
  const refuse = (why: string) => new Refusal('WP-VEH-2', `${transport.name} cannot carry ${card.name}: ${why}`);
  const [room, has] = [model.traits.number('Transport'), (trait: string) => card.traitsOf(alive).has(trait)];
  if (transport.side !== card.side) return refuse('it is an enemy');
  if (!model.traits.has('Transport')) return refuse('it is no Transport');
  if (has('Vehicle') || has('Transport')) return refuse('it carries only infantry');
  if (has('Bulky')) return refuse('no Bulky model may enter it');
  const kinds = model.traits.words('Transport only for');
  if (kinds.length > 0 && !isAmong(unit, kinds)) return refuse(`it is only for ${listed(kinds)}`);
  const left = `it has room for ${plural(Math.max(0, room - taken), card.variant.model)}, not ${alive.length}`;
  return alive.length + taken > room ? refuse(left) : undefined;
}

export function noRoomIn(board: Board, hull: Stand, unit: Unit): Refusal | undefined {
  const others = ridersOf(board, hull).filter(({ of }) => of.unit !== unit.card);
  return cannotCarry(hull.of.unit, hull.of.profile, others.length, unit);
}

export const seated = (board: Board, card: Card, { at, level }: Stand): Board =>
  board.with(...board.of(card).map((stand) => stand.movedTo(at, level)));

/** WP-VEH-3: aboard, a unit does nothing else. */
export function aboard({ world, unit }: Order): Refusal | undefined {
  const transport = transportOf(world, unit)?.unit.card;
  return (
    transport && new Refusal('WP-VEH-3', `${unit.card.name} is aboard ${transport.name}, and must get out by a Move`)
  );
}

export const notAboard = ({ world, unit }: Order): Refusal | undefined =>
  transportOf(world, unit) ? undefined : new Refusal('WP-VEH-3', `${unit.card.name} is not aboard a transport`);

/** WP-VEH-3: a unit that is aboard cannot be attacked. */
export function targetAboard({ world, enemy }: { readonly world: World; readonly enemy: Unit }): Refusal | undefined {
  const transport = transportOf(world, enemy)?.unit.card;
  return transport && new Refusal('WP-VEH-3', `${enemy.card.name} is aboard ${transport.name}, and cannot be attacked`);
}

/** WP-VEH-2: a unit in an Open-Topped transport can shoot and be shot at. WP-VEH-5: not while that is engaged. */
export function shutIn(world: World, unit: Unit, what: 'shoot' | 'be shot at'): Refusal | undefined {
  const transport = transportOf(world, unit);
  const refuse = (rule: string, why: string) =>
    new Refusal(
      rule,
      `${unit.card.name} cannot ${what}, as it is aboard ${transport!.unit.card.name}, which is ${why}`,
    );
  if (transport && !transport.model.traits.has('Open-Topped')) return refuse('WP-VEH-3', 'not Open-Topped');
  return transport && isEngaged(transport.unit) ? refuse('WP-VEH-5', 'engaged') : undefined;
}

/** The hulls that an order to embark may mean, the nearest first. */
function hullsFor({ world: { board }, unit, enemy: named }: Order): Stand[] {
  const own = board?.of(unit.card) ?? [];
  const isMeant = ({ of }: Stand) =>
    named
      ? of.unit === named.card
      : of.side === unit.card.side && of.unit !== unit.card && of.profile.traits.has('Transport');
  const furthest = (hull: Stand) => Math.max(...own.map((stand) => gap(shapeOf(board!, stand), shapeOf(board!, hull))));
  return (board?.all ?? []).filter(isMeant).sort((a, b) => furthest(a) - furthest(b));
}

/** Why a unit cannot embark, wherever its Move ends. */
export function nothingToBoard(order: Order): Refusal | undefined {
  const [{ world, unit, enemy: named }, hulls] = [order, hullsFor(order)];
  const reasons = hulls.map((hull) => {
    const { name, index } = hull.of.unit;
    if (isEngaged(world.units[index]!)) return new Refusal('WP-VEH-5', `${name} is engaged, and takes nobody aboard`);
    return noRoomIn(world.board!, hull, unit) ?? notAlongside(world.board!, unit.card, hull, slowestSpeed(unit));
  });
  if (hulls.length > 0) return reasons.every(Boolean) ? reasons[0] : undefined;
  return new Refusal(
    'WP-VEH-3',
    named && isDestroyed(named) ? `${named.card.name} is destroyed` : `there is no transport for ${unit.card.name}`,
  );
}

/** WP-VEH-3: the Move must end with all its models within 3 inches of the transport. `move` is what is still to come. */
function notAlongside(board: Board, card: Card, hull: Stand, move = 0): Refusal | undefined {
  const shape = shapeOf(board, hull);
  const far = board.of(card).find((stand) => !isWithin(shapeOf(board, stand), shape, ALONGSIDE + move));
  const span = far && nearest(shapeOf(board, far), shape);
  const where = span && `${far.of.name} ${move > 0 ? 'is' : 'ends'} ${inchesOf(span.inches)} from ${hull.of.name}`;
  return span && new Refusal('WP-VEH-3', `${where}, and its Move must end within 3 inches`, span);
}

interface Embarking {
  readonly world: World;
  readonly movement: Movement;
  readonly hull: Stand;
  readonly given: Route | undefined;
  readonly found: Route;
}

function checkEmbarking({ world, movement, hull }: Pick<Embarking, 'world' | 'movement' | 'hull'>, route: Route): void {
  checkMove({ world, movement }, route);
  const refusal = notAlongside(moved(movement, route), movement.card, hull);
  if (refusal) throw refusal;
}

function embark(ref: Referee, embarking: Embarking): Next {
  const { world, movement, hull, given, found } = embarking;
  const check = (own: Route) => checkEmbarking(embarking, own);
  if (!given) askRoute(ref, world, movement, { rule: 'WP-VEH-3', find: () => found, check });
  ref.note('WP-VEH-3', () => says.embarked(movement.card, hull.of));
  return end({ ...world, board: seated(movement.board, movement.card, hull) });
}

export function orderEmbark(order: Order): Next {
  const [{ world, unit }, given] = [order, givenRoute(order)];
  const [movement, refusals] = [{ board: world.board!, card: unit.card }, [] as Refusal[]];
  const isOpen = (hull: Stand) => !isEngaged(world.units[hull.of.unit.index]!) && !noRoomIn(movement.board, hull, unit);
  for (const hull of hullsFor(order).filter(isOpen)) {
    const isThere = !notAlongside(movement.board, unit.card, hull);
    const found = given ?? (isThere ? standingStill(movement) : findAdvance({ movement, towards: hull.at }));
    const refusal = refusalOf(() => checkEmbarking({ world, movement, hull }, found));
    if (!refusal) return go(embark, { world, movement, hull, given, found });
    refusals.push(refusal);
  }
  throw refusals[0]!;
}
