import { nearestHex } from '../../space/hex.ts';
import { between, CONTACT, direction, type Point, rounded, stepped, within } from '../../space/point.ts';
import { type ActionIn, isDestroyed, type KeysIn, type Position, type UnitIn } from '../position/position.ts';
import type { Idea } from '../ruleset.ts';
import { measureOn } from '../sites.ts';
import { labelAgainst, nearestFirst, type OpenAction, openActions, paceOf, reachesOf } from './open-actions.ts';
import type { ActionTable } from './table.ts';

/** A game's own say in what a unit is offered: it may reorder the engine's ideas, drop some, and add others. */
export type IdeasFor<World extends Position> = (
  world: World,
  unit: UnitIn<World>,
  usual: Idea<KeysIn<World>>[],
  open: readonly OpenAction<World>[],
  all: boolean,
) => Idea<KeysIn<World>>[];

/** A goal nearer than this is not worth a move. */
const THERE = 0.5;

/** Where a unit might head for: each objective, the two nearest enemies, and back from the nearest. */
function goalsOf(world: Position, here: Point, enemies: readonly UnitIn<Position>[], pace: number): [string, Point][] {
  const board = world.board!;
  const { sites, size } = board.table;
  const goals = sites.map(({ name, middle }): [string, Point] => [`towards ${name}`, middle]);
  for (const { card } of enemies.slice(0, 2)) goals.push([`towards ${card.name}`, board.middleOf(card)]);
  for (const { card } of enemies.slice(0, 1)) {
    const [x, y] = stepped(here, direction(board.middleOf(card), here), pace);
    if (!size || (x > 1 && y > 1 && x < size[0] - 1 && y < size[1] - 1)) goals.push([`away from ${card.name}`, [x, y]]);
  }
  return goals;
}

/** Attacks on each enemy in reach, then moves to each goal, and then the rest. */
function usualIdeas<World extends Position>(
  table: ActionTable<World>,
  world: World,
  unit: UnitIn<World>,
  open: readonly OpenAction<World>[],
) {
  const board = world.board!;
  const [here, apart, enemies] = [
    board.middleOf(unit.card),
    measureOn(board.table.map),
    nearestFirst(table, world, unit),
  ];
  const partWay = (goal: Point, most: number) =>
    between(here, goal, Math.min(1, most / Math.max(THERE, apart(here, goal))));
  const [attacks, moves, rest]: Idea<KeysIn<World>>[][] = [[], [], []];
  const paces = open.map(paceOf);
  const walks = open.map(
    ({ row, order }) => table.keysOf(order.action.do).includes('towards') && (row.target?.optional ?? !row.target),
  );
  for (const [index, each] of open.entries()) {
    const [{ name, row, order }, pace] = [each, paces[index]!];
    const idea = (label: string, keys: object, to?: Point) => ({
      label,
      answer: { ...order.action, ...keys },
      ...(to && { to }),
    });
    const reach = row.target ? Math.max(-1, ...reachesOf(each)) : -1;
    for (const { enemy, gap } of enemies.filter((other) => within(other.gap, reach + CONTACT))) {
      const to = row.move && !row.target!.ranged ? partWay(board.middleOf(enemy.card), Math.min(gap, pace)) : undefined;
      attacks!.push(idea(labelAgainst(each, enemy.card.name), { target: enemy.card.name }, to));
    }
    if (!walks[index]) {
      if (row.target?.optional ?? !row.target) rest!.push(idea(name, {}));
      continue;
    }
    // A longer move is only worth trying where a shorter one falls short.
    const shorter = Math.max(0, ...paces.filter((other, at) => walks[at] && other < pace));
    const shortest = Math.min(...paces.filter((_, at) => walks[at]));
    for (const [label, goal] of goalsOf(
      world,
      here,
      enemies.map(({ enemy }) => enemy),
      shortest,
    )) {
      const towards = board.table.map === 'hexes' ? nearestHex(goal) : rounded(goal);
      if (apart(here, towards) > shorter + THERE)
        moves!.push(idea(`${name} ${label}`, { towards }, partWay(towards, pace)));
    }
  }
  return [...attacks!, ...moves!, ...rest!];
}

/** What the side to act might do, unit by unit. Only an action that is open to a unit is ever among them. */
export function ideasOf<World extends Position>(
  table: ActionTable<World>,
  world: World,
  own?: IdeasFor<World>,
  all = false,
): Idea<KeysIn<World>>[] {
  const side = table.play.side(world);
  const ideas = world.units.flatMap((unit) => {
    if (unit.card.side !== side || isDestroyed(unit)) return [];
    const isItsGo = (_: unknown, action: ActionIn<World>) =>
      !table.play.refusal({ world, unit, action, enemy: undefined });
    const open = openActions(table, world, unit, isItsGo);
    if (open.length === 0) return [];
    const usual = usualIdeas(table, world, unit, open);
    return (own?.(world, unit, usual, open, all) ?? usual)
      .filter(({ answer }) => open.some(({ order }) => order.action.do === answer.do))
      .map((idea) => ({ ...idea, label: `${unit.card.name}: ${idea.label}` }));
  });
  return ideas.sort((a, b) => (a.rank ?? 0) - (b.rank ?? 0));
}
