import { Hex } from '../../board.ts';
import { end, enemiesOf, go, InputError, type Referee, Refusal, withMarks } from '../../toolkit.ts';
import type { HexAction } from './fields.ts';
import { enemyHexes, hexOf, inMeleeWith, placed, sees } from './map.ts';
import { ATTACK_COSTS, reachOf } from './melee.ts';
import { along, atRest, checkClear, costOf, pathOf, RUNNING, slowestStride, turning } from './movement.ts';
import { opportunitiesOn, takeOpportunity } from './opportunity.ts';
import { choosePath } from './policies.ts';
import { endRound, spending } from './rounds.ts';
import { pathAway, pathTowards } from './routes.ts';
import { attacksLeft, type Card, isDown, type Next, type Order, pointsLeft, unitOf, type World } from './units.ts';
import * as say from './wording.ts';

function priced(world: World, card: Card, path: readonly Hex[], stride: number, facing?: number) {
  const moved = along(atRest(world, card, stride), path, enemyHexes(world, card));
  return turning(moved, facing === undefined ? moved.facing : Hex.turned(facing, 0));
}

/** HX-MOV-1 and HX-MOV-2: a move that is clear, and can be paid for. */
function planMove(world: World, card: Card, action: HexAction, path: readonly Hex[], stride: number) {
  checkClear(world, card, path);
  const [unit, start] = [unitOf(world, card), hexOf(world, card)];
  const { at, facing, points, leaving } = priced(world, card, path, stride, action.facing);
  const [cost, left, fleeing] = [points + leaving, pointsLeft(unit), action.do === 'flee'];
  if (cost > left) {
    const more = leaving > 0 ? `, and ${leaving} more to leave melee` : '';
    const reason = `a move of ${say.costs(path.length, stride, points)}${more}, but ${card.name} has ${left}`;
    throw new Refusal(points > left ? 'HX-MOV-1' : 'HX-MOV-2', reason, Hex.span(start, at, path.length));
  }
  if (cost === 0 && !fleeing) throw new Refusal('HX-MOV-1', `${card.name} would neither move nor turn`);
  const opportunities = opportunitiesOn(world, unit, enemiesOf(world, unit), stride, path);
  return { card, action, start, path, stride, at, facing, cost, leaving, fleeing, opportunities };
}

export type Move = ReturnType<typeof planMove>;

/** HX-CHG-4: each attack of opportunity on the way, and then it arrives. */
function goAlong(ref: Referee, { world, move, done }: { world: World; move: Move; done: number }): Next {
  const [{ card, path }, opportunity] = [move, move.opportunities[done]];
  if (isDown(unitOf(world, card))) return end(endRound(world, card));
  if (opportunity) return go(goAlong, { world: takeOpportunity(ref, world, move, opportunity), move, done: done + 1 });
  const arrived = placed(world, card, move.at, move.facing);
  for (const enemy of path.length > 0 ? inMeleeWith(arrived, unitOf(arrived, card)) : [])
    ref.note('HX-MOV-2', () => say.inMelee(card, enemy.card));
  return end(move.fleeing ? endRound(arrived, card) : spending(arrived, card, move.cost));
}

function setOff(ref: Referee, { world, planned, found }: { world: World; planned: Move; found: boolean }): Next {
  const [{ card, action, stride }, { marks }] = [planned, unitOf(world, planned.card)];
  const replan = (path: readonly Hex[]) => planMove(world, card, action, path, stride);
  const move = (found && planned.path.length > 0 && choosePath(ref, world, 'HX-MOV-1', planned, replan)) || planned;
  ref.note(marks.broken ? 'HX-CHG-17' : 'HX-MOV-1', () => say.moves(move));
  // HX-MOV-1: one change of stride a round. HX-HIT-4: one who moves is no longer set.
  const striding = { stride, 'stride-changed': marks['stride-changed'] || (marks.stride ?? stride) !== stride };
  return go(goAlong, {
    world: withMarks(world, card, { ...(move.path.length > 0 && striding), set: false }),
    move,
    done: 0,
  });
}

/** The path and the stride of one who is told only where to make for. */
function findWay({ world, unit, action, enemy }: Order): [Hex[], number] {
  const [{ card }, from, most] = [unit, hexOf(world, unit.card), Math.min(pointsLeft(unit), action.points ?? Infinity)];
  if (action.do === 'flee') {
    const stride = action.stride ?? slowestStride(unit, (each) => each >= RUNNING);
    return [pathAway(world, card, stride, most), stride];
  }
  const goal = enemy ? hexOf(world, enemy.card) : action.towards;
  if (!goal) throw new InputError([{ path: ['paths'], message: 'a move needs "paths", "towards" or a "facing"' }]);
  // One who advances stops within reach, and keeps the points for its attack if it can.
  const near = enemy && sees(world, from, goal) ? reachOf(card) : Number(enemy !== undefined);
  const spare = enemy && attacksLeft(unit) > 0 ? Math.max(1, Math.min(most, pointsLeft(unit) - ATTACK_COSTS)) : most;
  const pathAt = (stride: number) =>
    world.board!.once(`path ${[card.index, goal, near, stride, most].join()}`, () =>
      pathTowards(world, card, goal, near, stride, most),
    );
  const serves = (stride: number) => {
    if (Hex.distance(from, goal) - near > stride * spare) return false;
    const move = priced(world, card, pathAt(stride), stride);
    return Hex.distance(move.at, goal) <= Math.max(1, near) && costOf(move) <= spare;
  };
  const stride = action.stride ?? slowestStride(unit, serves);
  const path = pathAt(stride);
  if (path.length > 0) return [path, stride];
  throw new Refusal(
    'HX-MOV-1',
    `${card.name} can get no nearer to ${enemy?.card.name ?? Hex.name(goal)}`,
    Hex.span(from, goal),
  );
}

/** A move along a given path, towards a hex, up to an enemy, or away from them all. */
export function beginMove(order: Order): Next {
  const [{ world, unit, action }, { card }, { facing }] = [order, order.unit, order.action];
  if (facing && facing % 60 !== 0)
    throw new InputError([{ path: ['facing'], message: `a facing on hexes is a multiple of 60, not ${facing}` }]);
  const onlyTurns = action.do === 'move' && !action.towards && facing !== undefined;
  const given = action.paths ? pathOf(world, card, action.paths) : onlyTurns ? [] : undefined;
  const affords = (stride: number) => costOf(priced(world, card, given!, stride, facing)) <= pointsLeft(unit);
  const [path, stride] = given ? [given, action.stride ?? slowestStride(unit, affords)] : findWay(order);
  const planned = planMove(world, card, action, path, stride);
  const safety = (at: Hex) => Math.min(...enemyHexes(world, card).map((enemy) => Hex.distance(enemy, at)));
  if (unit.marks.broken && given && safety(planned.at) <= safety(planned.start))
    throw new Refusal(
      'HX-CHG-17',
      `${card.name} has broken, and must end further from the enemy`,
      Hex.span(planned.start, planned.at),
    );
  return go(setOff, { world, planned, found: !given });
}
