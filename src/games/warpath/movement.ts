import {
  BuildingMove,
  chooseRoute,
  contains,
  distance,
  flat,
  nearest,
  type Obstruction,
  outOfCoherency,
  type Route,
  type RouteChoice,
  RouteFinder,
} from '../../board.ts';
import { inchesOf, type Referee, Refusal, type Spot } from '../../toolkit.ts';
import { distanceOf, ENEMY_LIMIT } from './distances.ts';
import { type Board, enemiesNear, garrisonOf, hullOf, type Piece, ridersOf, shapeOf, type Stand } from './measuring.ts';
import { barredBy, buildingsOn, checkEntry, climbOf, leavingTooFast, profilesOn } from './terrain.ts';
import { allHave, type Card, type World } from './units.ts';
import { BARRED } from './wording.ts';

/** One unit's movement, before anyone has said where to. */
export interface Movement {
  readonly board: Board;
  readonly card: Card;
  readonly double?: boolean;
  /** The enemies that it is engaging, closing on or beaten by, which it may come right up to. */
  readonly close?: readonly Card[];
  /** The enemies that it is getting clear of, after a fight. */
  readonly leaving?: readonly Card[];
}

/** WP-MOVE-3: each model must be within 1 inch (Firefight) or 2 inches (Warpath) of another of the unit. */
export const coherencyOf = ({ variant, options }: Card) => ({
  inches: variant.coherency,
  chain: options.coherency === 'chain',
});

export function scattered(board: Board, card: Card, rule = 'WP-MOVE-3'): Refusal | undefined {
  if (garrisonOf(board, card)) return undefined;
  return board.once(`${rule} ${card.index}`, () => outOfCoherency(board.of(card), coherencyOf(card), rule));
}

/** How much looser than the engine's own best a player's closing up may be. */
const SLACK = 0.25;

/** WP-MOVE-4: a scattered unit must restore coherency; and if no move open to it can, close up as far as it is able. */
export function checkCoherency(movement: Movement, after: Board, couldDouble = false): void {
  const { board, card, double } = movement;
  const wasScattered = scattered(board, card, 'WP-MOVE-4');
  const refusal = scattered(after, card, wasScattered ? 'WP-MOVE-4' : 'WP-MOVE-3');
  if (!refusal) return;
  if (!wasScattered) throw refusal;
  const finders = (couldDouble ? [true, false] : [double]).map((each) => routesOf({ ...movement, double: each }));
  const least = Math.min(...finders.map((routes) => routes.strainOn(moved(movement, routes.together()))));
  if (least === 0 || finders[0]!.strainOn(after) > least + SLACK) throw refusal;
}

/** All that stands in a unit's way, apart from a piece that it is entering. */
export function moveOf({ board, card, double = false, close, leaving }: Movement, entering?: Piece) {
  const [models, barriers, occupied] = [profilesOn(board, card), [] as Obstruction[], [] as Obstruction[]];
  // WP-TRT-6: a flyer crosses terrain and enemies, but must end in a legal place.
  const inTheWay = allHave(models, 'Anti-Grav') ? occupied : barriers;
  for (const piece of board.table.pieces) {
    const rule = piece !== entering && barredBy(card, models, piece, double);
    if (rule) inTheWay.push({ name: piece.name + BARRED[rule], shape: piece.shape, clearance: 0, rule });
  }
  for (const stand of board.all) {
    const other = stand.of.unit;
    if (other === card || hullOf(board, other) || (garrisonOf(board, other) && stand !== board.of(other)[0])) continue;
    // WP-MOVE-7: no base may end on another. WP-TER-8: they block each other only on the same level.
    const base = {
      name: other.name,
      shape: shapeOf(board, stand),
      level: stand.level,
      clearance: 0,
      rule: 'WP-MOVE-7',
    };
    // WP-MOVE-5: friendly models never block a path.
    if (other.side === card.side) occupied.push(base);
    else if (close?.includes(other)) inTheWay.push(base);
    // WP-MOVE-6: no point of a move comes within 1 inch of an enemy. WP-MOVE-9: one that is leaving may brush past.
    else inTheWay.push({ ...base, clearance: ENEMY_LIMIT, lenient: leaving?.includes(other), rule: 'WP-MOVE-6' });
  }
  return new BuildingMove(board, card, {
    name: double ? 'Double Move' : 'Move',
    rule: 'WP-MOVE-1',
    placingRule: 'WP-MOVE-7',
    distance: ({ profile }) => distanceOf(profile, double),
    barriers,
    occupied,
    buildings: card.variant.garrisons ? [] : buildingsOn(board.table),
    // WP-VEH-3: a unit disembarks with a Move measured from the hull.
    inside: (garrisonOf(board, card) ?? hullOf(board, card))?.shape,
  });
}

/** WP-MOVE-8: the distance that a hull's corners swing as it pivots counts towards its move. */
function swingOf({ base, facing }: Stand, end: Stand): number {
  if (base.shape === 'round') return 0;
  const degrees = Math.abs(((((end.facing - facing) % 360) + 540) % 360) - 180);
  return (distance([0, 0], [base.width, base.depth]) / 2) * degrees * (Math.PI / 180);
}

/** WP-MOVE-2: a path may bend anywhere, and its whole length counts. Those entering a piece need only reach it. */
function checkPath(move: BuildingMove<Card>, stand: Stand, spots: readonly Spot[], end: Stand, entering?: Piece) {
  // WP-TER-10: leaving is measured from the piece's edge, to the far side of the base.
  const { mover, path, beyond } = move.setOut(stand, spots, end.facing);
  const [climb, swing] = [climbOf(move.board, stand, spots), swingOf(stand, end)];
  const extra = move.terms.inside
    ? hullOf(move.board, move.unit)
      ? { rule: 'WP-VEH-3', for: 'from the hull to the far side of its base' }
      : { rule: 'WP-TER-10', for: 'from the edge of its terrain to the far side of its base' }
    : { rule: climb > 0 ? 'WP-TER-8' : 'WP-MOVE-8', for: climb > 0 ? 'its climb' : 'its pivot' };
  move.checkDistance(stand, mover, entering ? [] : flat(path), { ...extra, inches: beyond + climb + swing });
  if (path.length === 0 && swing === 0) return;
  move.checkFloors(stand, mover, path);
  move.checkEnd(end, mover.at);
  if (entering && !contains(entering.shape, end.shape))
    throw new Refusal('WP-TER-9', `${stand.of.name} is not wholly inside ${entering.name}`);
}

export const staysPut = ({ paths }: Route): boolean => paths.every((path) => path.length === 0);
export const standingStill = ({ board, card }: Movement): Route => ({ paths: board.of(card).map(() => []) });

/** The board once a unit has gone, with any that it carries. */
export function moved({ board, card }: Movement, { paths, facing }: Route): Board {
  const after = board.moved(card, paths, facing);
  const riders = board.of(card).flatMap((hull) => {
    const { at, level } = after.stands[hull.of.id]!;
    return ridersOf(board, hull).map((rider) => rider.movedTo(at, level));
  });
  return riders.length > 0 ? after.with(...riders) : after;
}

/** The board after some paths, if they are legal. Coherency, and what the move is for, are not judged here. */
export function checkRoute(movement: Movement, route: Route, usual?: BuildingMove<Card>): Board {
  const { board, card, double = false } = movement;
  const isWhole = route.paths.length === board.of(card).length;
  const [left, entered] = isWhole ? [garrisonOf(board, card), garrisonOf(moved(movement, route), card)] : [];
  // WP-TER-10: a unit inside cannot move except to leave.
  const hull = isWhole && hullOf(board, card);
  if ((left ?? hull) && staysPut(route)) return board;
  if (hull && route.paths.some((path) => path.length === 0))
    throw new Refusal('WP-VEH-3', `${card.name} is aboard ${hull.of.name}, and can only move by all of it getting out`);
  if (left && (entered === left || route.paths.some((path) => path.length === 0)))
    throw new Refusal('WP-TER-10', `${card.name} is inside ${left.name}, and can only move by all of it leaving`);
  const refusal = left && double && leavingTooFast(board, card);
  if (refusal) throw refusal;
  if (entered) checkEntry(board, card, entered, double, ({ of }) => distanceOf(of.profile, double));
  const move = (!entered && usual) || moveOf(movement, entered);
  return move.check(route, (stand, path, end) => checkPath(move, stand, path, end, entered));
}

/** A free Move, which a unit need not make at all. */
export function checkFreeMove(movement: Movement, route: Route): void {
  if (!staysPut(route) || route.facing !== undefined) checkCoherency(movement, checkRoute(movement, route));
}

/** WP-ACT-5 and WP-GND-2: throws unless every model is over 1 inch from every enemy. */
export function checkClear(board: Board, card: Card, rule: string): void {
  for (const stand of board.of(card)) {
    const enemy = enemiesNear(board, stand, ENEMY_LIMIT).find(({ level }) => level === stand.level);
    if (!enemy) continue;
    const span = nearest(shapeOf(board, stand), shapeOf(board, enemy));
    const where = `${inchesOf(span.inches)} from ${enemy.of.unit.name}`;
    throw new Refusal(rule, `${stand.of.name} ends ${where}, and must end over 1 inch away`, span);
  }
}

export function routesOf(movement: Movement): RouteFinder<Card> {
  const [{ board, card }, move] = [movement, moveOf(movement)];
  const check = (route: Route) => checkRoute(movement, route, move);
  return new RouteFinder(move, { coherency: coherencyOf(card), check, shapeOf: (stand) => shapeOf(board, stand) });
}

type Asking = Omit<RouteChoice<Route>, 'unit' | 'distance' | 'world'>;

/** Asks a player where a unit goes. */
export function askRoute(ref: Referee, world: World, { board, card, double }: Movement, asking: Asking): Route {
  const slowest = Math.min(...profilesOn(board, card).map((model) => distanceOf(model, double)));
  return chooseRoute(ref, { ...asking, unit: card, distance: slowest, world });
}
