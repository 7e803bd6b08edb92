import { within } from '../../space/point.ts';
import { ifPossible } from '../errors.ts';
import type { Position, UnitIn } from '../position/position.ts';
import { openActions, paceOf, reachesOf } from './open-actions.ts';
import type { ActionTable } from './table.ts';

/** Whether a unit has a way to close with an enemy, whoever's turn it is; nothing, if no one action of its goes so far. */
export function canClose<World extends Position>(
  table: ActionTable<World>,
  world: World,
  unit: UnitIn<World>,
  enemy: UnitIn<World>,
): boolean | undefined {
  const gap = table.gap(world, unit, enemy);
  const open = openActions(table, world, unit, (row) => row.move && row.fight && row.target && !row.target.ranged);
  const inReach = open.filter((each) => reachesOf(each).some((reach) => within(gap, reach)));
  // The ways of one action that go as far as each other take the same path.
  const charges = [...new Map(inReach.map((each) => [`${each.order.action.do} ${paceOf(each)}`, each])).values()];
  if (charges.length === 0) return undefined;
  return charges.some(({ order }) =>
    ifPossible(() => table.begin(world, { ...order.action, target: enemy.card.name })),
  );
}
