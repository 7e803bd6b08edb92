import { distance, flat, heading, leastGap, measured, type Point, type Route, stepped } from '../../board.ts';
import { end, go, ifPossible, InputError, Refusal, suggestion, withUnits } from '../../toolkit.ts';
import type { Referee, Spot } from '../../toolkit.ts';
import { raise } from './bearing.ts';
import { distanceOf } from './distances.ts';
import { disengaging, opponentsOf } from './engagement.ts';
import { garrisonOf, hullOf, shapesOf, type Stand } from './measuring.ts';
import {
  askRoute,
  checkClear,
  checkCoherency,
  checkRoute,
  moved,
  type Movement,
  moveOf,
  routesOf,
  scattered,
} from './movement.ts';
import { findAdvance, findFlight } from './policies.ts';
import { isSuppressed } from './suppression.ts';
import { checkEntry, climbOf } from './terrain.ts';
import { takeTokens } from './tokens.ts';
import { type Card, type Next, type Order, type Profile, type World } from './units.ts';
import { says } from './wording.ts';

/** A move that has been found legal: with the player's route, or with what the engine is to find one for. */
interface Moving {
  readonly world: World;
  readonly movement: Movement;
  readonly couldDouble?: boolean;
  readonly given?: Route;
  readonly found?: Route;
  readonly towards?: Point;
}

/** WP-ACT-5: a Disengage is a Move that ends over 1 inch from every enemy. */
export function checkMove({ movement, couldDouble }: Moving, route: Route): void {
  const after = checkRoute(movement, route);
  if (movement.leaving) checkClear(after, movement.card, 'WP-ACT-5');
  checkCoherency(movement, after, couldDouble);
}

export function disembarked(ref: Referee, world: World, card: Card, transport: Card, model: Profile): World {
  ref.note('WP-VEH-3', () => says.disembarked(card, transport));
  return raise(ref, world, 'disembark', transport, card, model.traits);
}

function makeMove(ref: Referee, moving: Moving): Next {
  const { movement, given, found, towards } = moving;
  const find = () => found ?? ref.survey(findAdvance, { movement, towards: towards! });
  const route =
    given ?? askRoute(ref, moving.world, movement, { rule: 'WP-MOVE-2', find, check: (own) => checkMove(moving, own) });
  const [{ card, leaving }, world] = [movement, { ...moving.world, board: moved(movement, route) }];
  const [left, entered] = [garrisonOf(movement.board, card), garrisonOf(world.board, card)];
  const hull = hullOf(movement.board, card);
  if (hull && !hullOf(world.board, card)) return end(disembarked(ref, world, card, hull.of.unit, hull.of.profile));
  if (entered && entered !== left) ref.note('WP-TER-9', () => says.entered(card, entered));
  else if (left && !entered) ref.note('WP-TER-10', () => says.left(card, left));
  else ref.note(leaving ? 'WP-ACT-5' : 'WP-MOVE-1', () => says.moved(movement, route));
  if (!leaving) return end(world);
  // WP-ACT-5: it costs one suppression token.
  return end(disengaging(withUnits(world, takeTokens(ref, world.units[card.index]!, 1, 'WP-ACT-5')), card));
}

/** Passengers share one spot, so a board drags them all to one point. Their places round it are the engine's to find. */
function draggedTo({ world: { board }, unit: { card }, action: { paths } }: Order): Point | undefined {
  const [first, ...rest] = (hullOf(board!, card) && paths?.map((path) => flat(path).at(-1))) ?? [];
  return first && rest.length > 0 && rest.every((end) => end && distance(end, first) === 0) ? first : undefined;
}

/** The player's route. Paths for models already lost may be left in, so that a script need not know who fell. */
export function givenRoute(order: Order): Route | undefined {
  const [{ world, action }, { card }] = [order, order.unit];
  const { paths, facing, towards, target, terrain } = action;
  if (facing !== undefined && !paths) throw new InputError('"facing" needs "paths"; an empty path stays put');
  if (towards && (target ?? terrain)) throw new InputError('"towards" goes by itself');
  if (!paths || draggedTo(order)) return undefined;
  const living = paths.length === card.models.length ? world.board!.of(card).map(({ of }) => paths[of.index]!) : paths;
  return { paths: living, ...(facing !== undefined && { facing }) };
}

/** WP-TER-9: a route into the piece that is named, or else into the nearest. */
function findEntry(movement: Movement, name: string | undefined): Route {
  const { board, card, double = false } = movement;
  if (!card.variant.garrisons) throw new Refusal('WP-TER-9', 'in this game, models walk into terrain by a Move');
  const [pieces, own] = [board.table.pieces.filter(({ kind }) => kind === 'defensible'), shapesOf(board, card)];
  const names = pieces.map((each) => each.name);
  if (name !== undefined && !names.includes(name))
    throw new InputError(`no defensible terrain is called "${name}"; ${suggestion(name, names)}`);
  const [piece] = pieces
    .filter((each) => each.name === (name ?? each.name))
    .sort((a, b) => leastGap(a.shape, own) - leastGap(b.shape, own));
  if (!piece) throw new Refusal('WP-TER-9', 'there is no defensible terrain to enter');
  checkEntry(board, card, piece, double, ({ of }) => distanceOf(of.profile, double));
  const route = moveOf(movement).packedInto(piece.shape);
  if (!route) throw new Refusal('WP-TER-9', `${card.name} does not all fit inside ${piece.name}`);
  return route;
}

/** Where a unit that is given no place gets out: behind the hull. */
function besideHull({ board, card }: Movement): Point {
  const { at, facing, radius } = hullOf(board, card)!;
  return stepped(at, heading(facing + 180), radius + 1);
}

/** A Move or a Double Move that is no charge. */
export function orderMove(order: Order): Next {
  const [{ world, unit, action }, given] = [order, givenRoute(order)];
  const movement = { board: world.board!, card: unit.card, double: action.do === 'double-move' };
  const couldDouble = movement.double || (world.activation!.left > 0 && !isSuppressed(world, unit));
  const [moving, entering] = [{ world, movement, couldDouble }, action.do === 'enter' || action.terrain !== undefined];
  if (!given && !entering && !scattered(movement.board, unit.card, 'WP-MOVE-4')) {
    const towards =
      action.towards ?? draggedTo(order) ?? (action.do === 'disembark' ? besideHull(movement) : undefined);
    if (towards) return go(makeMove, { ...moving, towards });
    throw new InputError('a move needs "paths", a "target" to charge, or a point to go "towards"');
  }
  const found = given ?? (entering ? findEntry(movement, action.terrain) : routesOf(movement).together());
  checkMove(moving, found);
  return go(makeMove, { ...moving, given, found });
}

export function orderDisengage(order: Order): Next {
  const [{ world, unit }, given] = [order, givenRoute(order)];
  const movement = { board: world.board!, card: unit.card, leaving: opponentsOf(world, unit) };
  const found = given ?? findFlight({ movement, from: movement.leaving });
  if (!found) throw new Refusal('WP-ACT-5', `${unit.card.name} has nowhere to go that is over 1 inch from every enemy`);
  checkMove({ world, movement }, found);
  return go(makeMove, { world, movement, given, found });
}

/** What a path uses of a move, with its climb (WP-TER-8), or from the edge of the piece that it leaves (WP-TER-10). */
export function inchesSpent(stand: Stand, spots: readonly Spot[], { world, unit: { card } }: Order): number {
  const board = world.board!;
  const out = (garrisonOf(board, card) ?? hullOf(board, card)) && moveOf({ board, card }).setOut(stand, spots);
  if (out) return measured(out.mover.at, flat(out.path)).inches + out.beyond;
  return measured(stand.at, flat(spots)).inches + (ifPossible(() => climbOf(board, stand, spots)) ?? 0);
}
