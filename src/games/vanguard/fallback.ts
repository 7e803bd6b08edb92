import { type Edge, measured, type Route, within } from '../../board.ts';
import { end, inchesOf, isDestroyed, type Referee, Refusal, withMarks } from '../../toolkit.ts';
import { DIRECT_ENOUGH } from './charging.ts';
import { isEngaged, withUnit } from './engaging.ts';
import { say } from './log-wording.ts';
import { type Card, type Next, removed, unitOf, type World } from './models.ts';
import { checkMove, moveOf, type Moving, paceFor } from './movement.ts';
import { chooseWay, makeMove } from './moves.ts';
import { isInspired, testNerve } from './nerve.ts';
import { bearingOf, speedOf } from './scopes.ts';

/** VG-NRV-3: an unengaged model of a broken warband must take a Fallback Check. */
export const mustCheck = (world: World, card: Card): boolean =>
  world.sides[card.side]!.broken && !isEngaged(world, card);

export function holds(ref: Referee, world: World, card: Card, named: readonly string[]): boolean {
  const [inspired, label] = [isInspired(world, card, named), 'for a Fallback Check'];
  const bearing = bearingOf(world, card, ['fallback']);
  const passed = ref.call(testNerve, { card, rule: 'VG-NRV-3', label, inspired, belowZero: 0, bearing });
  ref.note('VG-NRV-3', () => say.checked(card, passed));
  return passed;
}

/** The check as a question. With no table, the model is taken to be an unengaged one of a broken warband. */
export function checkFallback(
  ref: Referee,
  state: Readonly<{ world: World; card: Card; inspired: readonly string[] }>,
): Next {
  const { world, card, inspired } = state;
  const isSpared = world.board && !mustCheck(world, card);
  if (isSpared) ref.note('VG-NRV-3', () => say.noCheck(card));
  if (isSpared || holds(ref, world, card, inspired)) return end(world, 'holds');
  const after = fallBack(ref, world, card);
  return end(after, isDestroyed(unitOf(after, card)) ? 'leaves-table' : 'falls-back');
}

const findFlight = ({ moving, edge }: { moving: Moving; edge: Edge }) => moveOf(moving).routeToEdge(edge);

/** VG-NRV-5: it goes towards its own edge as far as it can, up to twice its Speed; or stands, and goes its Speed. */
export function fallBack(ref: Referee, before: World, card: Card): World {
  const [down, edge] = [unitOf(before, card).marks['knocked-down'], before.sides[card.side]!.edge!];
  if (down) ref.note('VG-NRV-5', () => say.standsToFallBack(card));
  const world = withMarks(before, card, { 'knocked-down': false });
  if (!world.board) {
    ref.note('VG-NRV-5', () => say.fallsBack(card));
    return world;
  }
  const pace = paceFor(world, card, {
    name: 'Fallback',
    rule: 'VG-NRV-5',
    distance: (down ? 1 : 2) * speedOf(world, card),
  });
  const moving = { board: world.board, card, pace };
  ref.cite('VG-NRV-9');
  const find = () => ref.survey(findFlight, { moving, edge });
  const route = chooseWay(ref, moving, 'VG-NRV-5', find, (own) => checkFlight(moving, edge, own));
  if (!within(moveOf(moving).gapToEdge(edge, route), 0))
    return { ...world, board: makeMove(ref, moving, route, 'VG-NRV-5').board };
  // VG-NRV-7: if it reaches the edge, it leaves the game.
  ref.cite('VG-NRV-5');
  ref.note('VG-NRV-7', () => say.leavesTheGame(card, edge));
  return withUnit(world, removed(unitOf(world, card)));
}

/** A player may steer it, so long as it ends as near to the edge. VG-NRV-9: it keeps its facing, and engages nobody. */
function checkFlight(moving: Moving, edge: Edge, route: Route): void {
  const [{ card, pace }, move] = [moving, moveOf(moving)];
  const [least, left] = [move.gapToEdge(edge, move.routeToEdge(edge)), move.gapToEdge(edge, route)];
  const path = move.pathIn(route.paths);
  const refuse = (rule: string, reason: string) => new Refusal(rule, reason, measured(move.stand.at, path));
  if (!within(left, within(least, 0) ? 0 : least + DIRECT_ENOUGH))
    throw refuse('VG-NRV-5', `${card.name} would end ${inchesOf(left - least)} further from its edge than it can get`);
  // One that leaves the table needs no room to stand in.
  if (within(left, 0) && within(move.cost(path), pace.distance))
    return move.checkWay(move.stand, move.movers[0]!, path);
  const { board } = checkMove(moving, route);
  if (board.standOf(card).facing !== move.stand.facing || board.inContactWith(card).length > 0)
    throw refuse('VG-NRV-9', `${card.name} must keep its facing, and stop short of any enemy`);
}
