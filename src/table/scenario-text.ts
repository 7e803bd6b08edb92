import { type Scenario, sidesOf } from '../engine/scenario.ts';
import type { Army } from '../formats/army.ts';
import { writeArmy } from '../formats/import/writing.ts';

/** A scenario as YAML, for people to read and change. */
export function writeScenario(scenario: Scenario): string {
  const { mission } = scenario;
  // An empty score would be left out, and with it the sign that the game is past its deployment.
  const noughts = Object.fromEntries(sidesOf(scenario).map((side) => [side, 0]));
  const whole = mission?.scored
    ? { ...scenario, mission: { ...mission, scored: { ...noughts, ...mission.scored } } }
    : scenario;
  return writeArmy(whole as unknown as Army);
}
