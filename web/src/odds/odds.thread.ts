import type { Scenario } from 'affray';
import { answer, loadExplainer, loadGame, openingOf, readScenario } from '#ui';
import { serve } from '../work/serve.ts';
import { withTableCode } from '../work/table-code.ts';

async function ask<Result>(scenario: Scenario, work: (setting: ReturnType<typeof readScenario>) => Result) {
  const ruleset = await loadGame(scenario.game, scenario.system);
  return withTableCode(() => work(readScenario(scenario, [ruleset])));
}

export const jobs = {
  /** With the fights that it is about, as the question may have moved on by the time it is shown. */
  odds: (scenario: Scenario) =>
    ask(scenario, (setting) => {
      const opening = openingOf(setting);
      return { odds: answer(setting, opening, { compare: true }), fights: opening.fights };
    }),
  explain: async (scenario: Scenario) => ask(scenario, await loadExplainer()),
};

serve(jobs);
