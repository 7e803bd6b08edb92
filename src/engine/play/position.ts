import type { Setting } from '../ruleset.ts';
import type { Score } from '../scenario/mission.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** The table as it stands, as a scenario that can be drawn, stored, or played on from. */
export function positionOf<World>(setting: Setting<World>, world: World, scored?: Score): Scenario {
  const { ruleset, scenario } = setting;
  const { mission } = scenario;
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
    ...(mission && world !== setting.world && { mission: { ...mission, scored: scored ?? mission.scored ?? {} } }),
  };
}
