import { InputError } from '../engine/errors.ts';
import type { Ruleset } from '../engine/ruleset.ts';
import type { Scenario } from '../engine/scenario/scenario.ts';
import { type Locate, located } from '../formats/document.ts';
import { type Reading, readScenario } from '../formats/scenario.ts';
import { games, type ReadOptions } from './games.ts';

/** A scenario from `parseScenario`, or any plain object of the same shape. Either is checked before it is used. */
export type ScenarioInput = Scenario | Readonly<Record<string, unknown>>;

// Lets a stat that is found missing later be reported by its line, and a scenario keep a game of the user's own.
export const origins = new WeakMap<object, { readonly locate: Locate; readonly ruleset: Ruleset }>();

export function remembered({ written: scenario, ruleset }: Reading, locate: Locate = (problem) => problem): Scenario {
  origins.set(scenario, { locate, ruleset });
  return scenario;
}

/** Sets a scenario up, and runs `work` on it. */
export function withSetting<Result>(
  scenario: ScenarioInput,
  options: ReadOptions,
  work: (setting: Reading) => Result,
): Result {
  if (typeof scenario === 'string')
    throw new InputError('expected a scenario, not text: read it with parseScenario first');
  const origin = origins.get(scenario);
  const rulesets = [...(options.rulesets ?? []), ...(origin ? [origin.ruleset] : []), ...games];
  return located(origin?.locate, () => work(readScenario(scenario, rulesets)));
}
