import { oncePer } from '../once.ts';
import { isDestroyed, type KeysIn, type Position, type UnitIn, withUnits } from '../position/position.ts';
import type { Standing, Threat } from '../ruleset.ts';
import { readOrThrow, record } from '../scenario/field-groups.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { distancesOf, type OpenAction, openActions, reachesOf } from './open-actions.ts';
import type { ActionTable } from './table.ts';

/** How a unit is doing, where that is more than how many of its models are left. */
export type Condition<World extends Position> = (world: World, unit: UnitIn<World>) => Partial<Standing<KeysIn<World>>>;

/** The attacks that a fresh unit can make in one activation: each alone, after a move, and twice over. */
function threatsOf<World extends Position>(table: ActionTable<World>, open: readonly OpenAction<World>[]) {
  return open.flatMap((each): Threat<KeysIn<World>>[] => {
    const { row, order } = each;
    if (!row.target || !row.fight) return [];
    const follows = ({ order: { world } }: OpenAction<World>) =>
      table.play.isReady(world, world.units[order.unit.card.index]!) &&
      // One that is left only in some other way, such as at a price, is not counted on.
      openActions(table, world, world.units[order.unit.card.index]!, (other) => other === row).some(
        ({ name }) => name === each.name,
      );
    const step = Math.max(
      0,
      ...open.filter((other) => other.row.move && follows(other)).map((other) => Math.min(...distancesOf(other))),
    );
    const { ranged = false } = row.target;
    return reachesOf(each).flatMap((reach) => {
      const threat = { ranged, by: [order.action.do], fight: row.fight!(order, ranged ? reach : 0, reach) };
      if (!threat.fight) return [];
      return [{ ...threat, reach: reach + step }, ...(follows(each) ? [{ ...threat, reach, times: 2 }] : [])];
    });
  });
}

/** A unit as missions and computer players see it, worked out from the table of actions. */
export function standingFrom<World extends Position>(
  table: ActionTable<World>,
  setUp: (scenario: Scenario) => World,
  faces: boolean,
  condition?: Condition<World>,
): (world: World, unit: number) => Standing<KeysIn<World>> {
  // What a unit could do is asked very often, and depends only on which of its models are left.
  const abilities = oncePer(({ scenario, fields }: UnitIn<World>['card']) => ({
    fresh: () => offTable(scenario)(readOrThrow(record(fields.state, { required: true }), {})),
    known: new Map<string, Pick<Standing<KeysIn<World>>, 'pace' | 'threats'>>(),
  }));
  const offTable = oncePer(({ table: _table, mission: _mission, sides: _sides, ...scenario }: Scenario) => {
    let world: World | undefined;
    const units = (state: object) =>
      scenario.units.map(({ at: _at, lost: _lost, ...unit }) => ({ ...unit, state: { ...state } }));
    return (state: object) => (world ??= setUp({ ...scenario, units: units(state) }));
  });
  function abilitiesOf({ card, alive }: UnitIn<World>) {
    const [{ fresh, known }, key] = [abilities(card), alive.join()];
    if (!known.has(key)) {
      const world = withUnits(fresh(), { ...fresh().units[card.index]!, alive });
      const open =
        alive.length > 0 ? openActions(table, world, world.units[card.index]!, (row) => row.move ?? row.target) : [];
      const paces = open.filter(({ row }) => row.move).map((each) => Math.min(...distancesOf(each)));
      known.set(key, { pace: Math.max(0, ...paces), threats: threatsOf(table, open) });
    }
    return known.get(key)!;
  }
  return (world, index) => {
    const [unit, { board }] = [world.units[index]!, world];
    const stands = board?.of(unit.card) ?? [];
    const own = condition?.(world, unit);
    return {
      strength: unit.alive.length / unit.card.models.length,
      fitness: 1,
      holds: true,
      ready: !isDestroyed(unit) && table.play.isReady(world, unit),
      engaged: own?.engaged ?? board?.inContactWith(unit.card).map((enemy) => enemy.index) ?? [],
      cover: false,
      ...abilitiesOf(unit),
      at: stands.map(({ at }) => at),
      facing: faces ? stands[0]?.facing : undefined,
      ...own,
    };
  };
}
