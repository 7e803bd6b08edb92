import type { KeysIn, Position, UnitIn } from '../position/position.ts';
import type { Abilities, Threat } from '../ruleset.ts';
import { type OpenAction, openActions, paceOf, reachesOf } from './open-actions.ts';
import type { ActionTable } from './table.ts';

const MOST_ACTIONS = 3;

/** The flags that an action leaves on its unit beyond this turn, such as fatigue. */
function lasting<World extends Position>({ order: { unit } }: OpenAction<World>): string[] {
  return Object.keys(unit.marks).filter(
    (key) => unit.marks[key] === true && unit.card.fields.state[key]?.lasts !== 'turn',
  );
}

/**
 * How far a unit can go in one activation, and the attacks that it can make: each alone and after a move, and as often as
 * it may be repeated. `tiring` lists the flags that any of those leave on it.
 */
export function abilitiesOf<World extends Position>(
  table: ActionTable<World>,
  start: World,
  { card }: UnitIn<World>,
): Abilities<KeysIn<World>> & { readonly tiring: readonly string[] } {
  const openIn = (world: World) => openActions(table, world, world.units[card.index]!, (row) => row.move ?? row.target);
  const after = ({ order: { world } }: OpenAction<World>) =>
    table.play.isReady(world, world.units[card.index]!) ? openIn(world) : [];
  const [threats, tiring] = [[] as Threat<KeysIn<World>>[], new Set<string>()];

  function addAttacks(each: OpenAction<World>, step: number, actions: number): void {
    const { name, row, order } = each;
    if (!row.target || !row.fight) return;
    const { ranged = false, pending } = row.target;
    const isAgain = (other: OpenAction<World>) =>
      !other.row.move &&
      other.row.fight &&
      (ranged ? other.row === row && other.name.startsWith(name) : !other.row.target!.ranged);
    let last: OpenAction<World> | undefined = each;
    for (let times = 1; last && times <= actions; times++, last = after(last).find(isAgain)) {
      const flags = lasting(last);
      for (const flag of flags) tiring.add(flag);
      for (const reach of reachesOf(each)) {
        const [fight, moves] = [row.fight(order, ranged ? reach : 0, reach), step + paceOf(each)];
        const tires = flags.length > 0;
        if (fight)
          threats.push({ reach: reach + step, moves, ranged, pending, by: [order.action.do], times, tires, fight });
      }
    }
  }

  let pace = 0;
  for (const each of openIn(start)) {
    addAttacks(each, 0, MOST_ACTIONS);
    if (!each.row.move) continue;
    const then = after(each);
    for (const next of then) addAttacks(next, paceOf(each), MOST_ACTIONS - 1);
    // Only a move that is paid for by tiring is sure to add to the first.
    const further = then.filter((next) => lasting(next).length > 0).map(paceOf);
    pace = Math.max(pace, paceOf(each) + Math.max(0, ...further));
  }
  return { pace, threats, tiring: [...tiring] };
}
