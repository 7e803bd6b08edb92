import type { Setting } from './ruleset.ts';
import { type Scenario, sidesOf } from './scenario.ts';

/** The table as it stands, as a scenario that can be drawn, stored, or played on from. */
export function positionOf<World>({ ruleset, scenario }: Setting<World>, world: World): Scenario {
  const { units, turn, sides } = ruleset.snapshot(world);
  const { fight: _fight, actions: _actions, ...lasting } = scenario;
  return {
    ...lasting,
    units: scenario.units.map((unit, index) => {
      const { lost: _lost, ...before } = unit;
      const { lost, at, facing, state } = units[index]!;
      return { ...before, state, ...(lost.length > 0 && { lost }), ...(at && { at }), ...(facing && { facing }) };
    }),
    turn,
    ...(sides && { sides }),
  };
}

export const DEFAULT_TURNS = 6;

/** How a whole game has ended, if it has: `red-wins`, or `draw`. */
export function resultOf<World>({ ruleset, scenario }: Setting<World>, world: World): string | undefined {
  const { units, turn } = ruleset.snapshot(world);
  const standing = sidesOf({ units: scenario.units.filter((unit, index) => units[index]!.lost.length < unit.models) });
  if (standing.length === 1) return `${standing[0]}-wins`;
  return standing.length === 0 || turn.number > (scenario.mission?.turns ?? DEFAULT_TURNS) ? 'draw' : undefined;
}
