import { oncePer } from '../once.ts';
import {
  type CardIn,
  isDestroyed,
  type KeysIn,
  marked,
  type Position,
  type UnitIn,
  withUnits,
} from '../position/position.ts';
import type { Battle, Standing } from '../ruleset.ts';
import { readOrThrow, record } from '../scenario/field-groups.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { ActionTable } from './table.ts';
import { abilitiesOf } from './threats.ts';

/** How a unit is doing, where that is more than how many of its models are left. */
export type Condition<World extends Position> = (world: World, unit: UnitIn<World>) => Partial<Standing<KeysIn<World>>>;

type Able<World extends Position> = Pick<Standing<KeysIn<World>>, 'pace' | 'threats' | 'tired'>;

const UNABLE = { pace: 0, threats: [], tired: undefined };

/** A unit as missions and computer players see it, worked out from the table of actions. */
export function standingFrom<World extends Position>(
  table: ActionTable<World>,
  setUp: (scenario: Scenario) => World,
  faces: boolean,
  condition?: Condition<World>,
): Pick<Battle<World, KeysIn<World>>, 'standing' | 'condition'> {
  const offTable = oncePer(({ table: _table, mission: _mission, sides: _sides, ...scenario }: Scenario) => {
    let world: World | undefined;
    const units = (state: object) =>
      scenario.units.map(({ at: _at, lost: _lost, ...unit }) => ({ ...unit, state: { ...state } }));
    return (state: object) => (world ??= setUp({ ...scenario, units: units(state) }));
  });
  function measure({ scenario, fields, index }: CardIn<World>, alive: readonly number[]): Able<World> {
    const fresh = offTable(scenario)(readOrThrow(record(fields.state, { required: true }), {}));
    const ableWith = (flags: readonly string[]) => {
      const unit = marked(
        { ...fresh.units[index]!, alive },
        Object.fromEntries(flags.map((flag) => [flag, true])) as never,
      );
      return alive.length > 0 ? abilitiesOf(table, withUnits(fresh, unit), unit) : { pace: 0, threats: [], tiring: [] };
    };
    const { pace, threats, tiring } = ableWith([]);
    return { pace, threats, tired: tiring.length > 0 ? { ...ableWith(tiring), by: tiring } : undefined };
  }
  // What a unit could do is asked very often, and depends only on which kinds of its models are left.
  const known = oncePer((_card: CardIn<World>) => new Map<string, Able<World>>());
  function ableOf({ card, alive }: UnitIn<World>): Able<World> {
    const kinds = new Set(alive.map((model) => card.models.indexOf(card.models[model]!)));
    const [own, key] = [known(card), [...kinds].sort((a, b) => a - b).join()];
    if (!own.has(key))
      own.set(
        key,
        measure(
          card,
          [...card.models.keys()].filter((model) => kinds.has(card.models.indexOf(card.models[model]!))),
        ),
      );
    return own.get(key)!;
  }
  const standingWith = (abilities: typeof ableOf) => (world: World, index: number) => {
    const [unit, { board }] = [world.units[index]!, world];
    const stands = board?.of(unit.card) ?? [];
    const own = condition?.(world, unit);
    return {
      strength: unit.alive.length / unit.card.models.length,
      fitness: 1,
      obeys: 1,
      holds: true,
      ready: !isDestroyed(unit) && table.play.isReady(world, unit),
      engaged: own?.engaged ?? board?.inContactWith(unit.card).map((enemy) => enemy.index) ?? [],
      cover: false,
      ...abilities(unit),
      at: stands.map(({ at }) => at),
      facing: faces ? stands[0]?.facing : undefined,
      marks: unit.marks,
      ...own,
    };
  };
  return { standing: standingWith(ableOf), condition: standingWith(() => UNABLE) };
}
