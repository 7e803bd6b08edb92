import { ifPossible, Refusal } from '../errors.ts';
import { type ActionIn, enemiesOf, type Position, type UnitIn } from '../position/position.ts';
import type { ActionRule, Order } from './rows.ts';
import type { ActionTable } from './table.ts';

/** One way of taking an action that a unit may take, before it has a target or paths. */
export interface OpenAction<World extends Position> {
  /** The action's name, or its way's. */
  readonly name: string;
  readonly row: ActionRule<World>;
  /** In the world where it is paid for. */
  readonly order: Order<World>;
}

function waysOf<World extends Position>(table: ActionTable<World>, world: World, action: ActionIn<World>) {
  const row = table.rows[action.do]!;
  return row.ways ? (ifPossible(() => row.ways!(table.order(world, action))) ?? []) : [{ name: row.name, keys: {} }];
}

/** Each way of each action that a unit may take, whoever's turn it is. */
export function openActions<World extends Position>(
  table: ActionTable<World>,
  world: World,
  unit: UnitIn<World>,
  wanted: (row: ActionRule<World>, action: ActionIn<World>) => unknown = () => true,
): OpenAction<World>[] {
  return Object.entries(table.rows).flatMap(([name, row]) => {
    const action = { unit: unit.card.name, do: name } as ActionIn<World>;
    if (!wanted(row, action)) return [];
    return waysOf(table, world, action).flatMap((way) => {
      const order = ifPossible(() => table.judge(world, { ...action, ...way.keys }));
      return order && !(order instanceof Refusal) ? [{ name: way.name, row, order }] : [];
    });
  });
}

/** The rest of the actions that are `wanted`, unpaid for, so that a player who tries one can be told why not. */
export function shutActions<World extends Position>(
  table: ActionTable<World>,
  world: World,
  unit: UnitIn<World>,
  wanted: (row: ActionRule<World>) => unknown,
  open: readonly OpenAction<World>[],
): OpenAction<World>[] {
  return Object.entries(table.rows).flatMap(([name, row]) => {
    if (!wanted(row) || open.some((each) => each.row === row)) return [];
    const action = { unit: unit.card.name, do: name } as ActionIn<World>;
    const way = waysOf(table, world, action).at(-1);
    return [{ name: row.name, row, order: table.order(world, { ...action, ...way?.keys }) }];
  });
}

/** How far each of a unit's living models may go, in the scenario's order. */
export function distancesOf<World extends Position>({ row, order }: Omit<OpenAction<World>, 'name'>): number[] {
  const { card, alive } = order.unit;
  return alive
    .toSorted((a, b) => a - b)
    .map((model) => ifPossible(() => row.move!.distance(card.roster[model]!, order)) ?? 0);
}

export const paceOf = <World extends Position>(each: OpenAction<World>) =>
  each.row.move ? Math.min(...distancesOf(each)) : 0;

export const reachesOf = <World extends Position>({ row, order }: OpenAction<World>): readonly number[] =>
  [ifPossible(() => row.target!.reach(order)) ?? []].flat();

export const labelAgainst = <World extends Position>(
  { name, row }: Omit<OpenAction<World>, 'order'>,
  enemy: string,
): string =>
  // A way called "Walk (tiring)" is the action's own name with a note after it.
  name === row.name || name.startsWith(`${row.name} (`)
    ? (row.target?.label?.(enemy) ?? `${row.name} ${enemy}`) + name.slice(row.name.length)
    : `${row.name} ${enemy}: ${name}`;

/** A unit's enemies, the nearest first. */
export function nearestFirst<World extends Position>(table: ActionTable<World>, world: World, unit: UnitIn<World>) {
  return enemiesOf(world, unit)
    .map((enemy) => ({ enemy, gap: table.gap(world, unit, enemy) }))
    .sort((a, b) => a.gap - b.gap);
}
