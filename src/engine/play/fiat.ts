import { InputError } from '../errors.ts';
import type { Setting } from '../ruleset.ts';
import { overriding, readOrThrow, record } from '../scenario/field-groups.ts';
import { unitName } from '../scenario/fields.ts';
import type { Fiat } from './tape.ts';

/** A referee's change of state, read by the same rules as a scenario's `state`. */
export function checkFiat({ ruleset, scenario }: Setting, { unit, state, reason }: Fiat): Fiat {
  const names = scenario.units.map(({ name }) => name);
  const fiat = {
    unit: readOrThrow(unitName({ required: true }), unit, ['unit'], names),
    state: readOrThrow(record(overriding(ruleset.fields.state), { required: true }), state, ['state'], names),
    reason,
  };
  if (Object.keys(fiat.state).length === 0)
    throw new InputError(`say what changes: ${Object.keys(ruleset.fields.state).join(', ')}`);
  return fiat;
}

export function amendedBy<World>(setting: Setting<World>, world: World, fiat: Fiat): World {
  const { unit, state } = checkFiat(setting, fiat);
  return setting.ruleset.amend(world, unit, state);
}

/** Whether a fiat that a correction has set aside is still possible. */
export function canAmend<World>(setting: Setting<World>, world: World, fiat: Fiat): boolean {
  try {
    amendedBy(setting, world, fiat);
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function describeFiat({ unit, state, reason }: Fiat): string {
  const changes = Object.entries(state).map(([key, value]) => `${key} ${JSON.stringify(value)}`);
  return `By the referee's ruling, ${unit} now has ${changes.join(', ')}${reason ? `: ${reason}` : ''}`;
}
