import type { GameFields, Scenario, UnitText } from './scenario.ts';

/** The name of the unit that one is inside, if it is. */
export function carrierOf(unit: UnitText | undefined, { state }: GameFields): string | undefined {
  const key = Object.keys(state).find((each) => state[each]!.carrier);
  return key && (unit?.state?.[key] as string | undefined);
}

/** A scenario in which each unit that is carried, and has no places, is at its carrier. */
export function withCarriedPlaced(scenario: Scenario, fields: GameFields): Scenario {
  if (!scenario.units.some((unit) => carrierOf(unit, fields))) return scenario;
  const units = scenario.units.map((unit) => {
    const name = unit?.at ? undefined : carrierOf(unit, fields);
    const [spot] = (name && scenario.units.find((each) => each?.name === name)?.at) || [];
    return spot ? { ...unit, at: Array.from({ length: unit.models }, () => spot) } : unit;
  });
  return { ...scenario, units };
}
