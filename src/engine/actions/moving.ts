import { degreesOf, minus, pathLength, type Point } from '../../space/point.ts';
import { InputError, Refusal, refusalOf } from '../errors.ts';
import type { Board } from '../position/board.ts';
import { chooseRoute, flat, Move, type Obstruction, type Route } from '../position/move.ts';
import type { Position } from '../position/position.ts';
import type { Referee } from '../referee.ts';
import { end, go, type Next } from '../steps.ts';
import { inchesOf } from '../wording.ts';
import { type ActionRule, type Order, orderIn } from './rows.ts';

/** The move that a row allows a unit, as the table stands. */
export function moveOf<World extends Position>({ name, rule, move }: ActionRule<World>, order: Order<World>): Move {
  const [board, { card }] = [order.world.board!, order.unit];
  const { blockedBy = [], slowedBy = [], keepAway = 0, coherency } = move!.through ?? {};
  const pieces = (kinds: readonly string[]) => board.table.pieces.filter(({ kind }) => kinds.includes(kind));
  const bases = (isEnemy: boolean): Obstruction[] =>
    board.all
      .filter(({ of }) => of.unit !== card && (of.unit.side !== card.side) === isEnemy)
      .map(({ of, shape }) => {
        const clearance = isEnemy && of.unit !== order.enemy?.card ? keepAway : 0;
        return { name: of.unit.name, rule, shape, clearance, lenient: true };
      });
  return new Move(board, card, {
    name,
    rule,
    distance: (model) => move!.distance(model, order),
    barriers: [
      ...pieces(blockedBy).map((piece) => ({ name: piece.name, rule, shape: piece.shape, clearance: 0 })),
      ...bases(true),
    ],
    occupied: bases(false),
    slow: pieces(slowedBy).map(({ shape }) => shape),
    coherency: coherency === undefined ? undefined : { inches: coherency, chain: false, rule },
  });
}

function check<World extends Position>(move: Move, { enemy }: Order<World>, route: Route): Board {
  const after = move.check(route);
  if (!enemy || after.inContactWith(move.unit).includes(enemy.card)) return after;
  const span = after.span(move.unit, enemy.card);
  throw new Refusal(
    move.terms.rule,
    `${move.unit.name} ends ${inchesOf(span.inches)} short of ${enemy.card.name}`,
    span,
  );
}

/** Some paths, ending with the unit turned to face a point if there is room for that. */
function facing(move: Move, paths: Route['paths'], point: Point, given: number | undefined): Route {
  const turn = given ?? Math.round(degreesOf(minus(point, move.board.middleOf(move.unit)))) % 360;
  return refusalOf(() => move.check({ paths, facing: turn })) ? { paths } : { paths, facing: turn };
}

function findCharge<World extends Position>(move: Move, order: Order<World>): Route {
  const [{ board, unit, terms }, { card }] = [move, order.enemy!];
  const paths = board.once(`${terms.name} ${unit.index} ${card.index} ${move.movers[0]!.allowance}`, () =>
    move.into(card),
  );
  if (paths) {
    const turned = facing(move, paths, board.middleOf(card), order.action.facing);
    return refusalOf(() => check(move, order, turned)) ? { paths } : turned;
  }
  const span = board.span(unit, card);
  throw new Refusal(
    terms.rule,
    `${card.name} is ${inchesOf(span.inches)} away, and no ${terms.name} of ${unit.name} reaches it`,
    span,
  );
}

interface Moving<World extends Position> {
  readonly world: World;
  readonly row: ActionRule<World>;
  readonly unit: number;
  readonly enemy: number | undefined;
  readonly action: Order<World>['action'];
}

function makeMove<World extends Position>(
  ref: Referee,
  { world, row, unit, enemy, action }: Moving<World>,
): Next<World> {
  const order = { world, unit: world.units[unit]!, action, enemy: world.units[enemy ?? -1] };
  const [move, { towards, paths }] = [moveOf(row, order), action];
  const route = paths
    ? { paths, facing: action.facing }
    : chooseRoute(ref, {
        rule: row.rule,
        unit: move.unit,
        distance: Math.min(...move.movers.map(({ allowance }) => allowance)),
        find: () =>
          order.enemy ? findCharge(move, order) : facing(move, move.towards(towards!), towards!, action.facing),
        check: (own) => check(move, order, own),
      });
  ref.note(row.rule, () => {
    const inches = Math.max(...move.movers.map(({ at }, index) => pathLength(at, flat(route.paths[index]!))));
    return `${move.unit.name}: a ${row.name} of ${inchesOf(inches)}${order.enemy ? `, into ${order.enemy.card.name}` : ''}`;
  });
  const moved = { ...world, board: move.board.moved(move.unit, route.paths, route.facing) };
  return row.first?.(orderIn(order, moved)) ?? end(moved);
}

/** Checks an action's move, and goes on to make it and then to the action's own first step. */
export function moveFirst<World extends Position>(row: ActionRule<World>, order: Order<World>): Next<World> {
  const [move, { world, unit, enemy }] = [moveOf(row, order), order];
  const turnsOnly = !enemy && !order.action.towards && order.action.facing !== undefined;
  const paths = order.action.paths ?? (turnsOnly ? move.movers.map(() => []) : undefined);
  if (paths) check(move, order, { paths, facing: order.action.facing });
  else if (enemy) findCharge(move, order);
  else if (!order.action.towards)
    throw new InputError(`"${order.action.do}" needs "paths", or a point to go "towards"`);
  const action = { ...order.action, ...(paths && { paths }) };
  return go(makeMove<World>, { world, row, unit: unit.card.index, enemy: enemy?.card.index, action });
}
