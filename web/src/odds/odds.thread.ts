import type { Scenario } from 'affray';
import { answer, loadExplainer, loadGame, openingOf, readScenario } from '#ui';
import { serve } from '../work/serve.ts';
import { withTableCode } from '../work/table-code.ts';

async function ask<Result>(scenario: Scenario, work: (setting: ReturnType<typeof readScenario>) => Result) {
  const ruleset = await loadGame(scenario.game, scenario.system);
  return withTableCode(() => work(readScenario(scenario, [ruleset])));
}

/** With the fights that it is about, as the question may have moved on by the time it is shown. */
const oddsOf = (scenario: Scenario, compare: boolean) =>
  ask(scenario, (setting) => {
    const opening = openingOf(setting);
    return { odds: answer(setting, opening, { compare }), fights: opening.fights };
  });

export const jobs = {
  odds: (scenario: Scenario) => oddsOf(scenario, true),
  /** Several questions, without the comparisons beside each. */
  trials: (trials: { label: string; scenario: Scenario }[]) =>
    Promise.all(trials.map(async ({ label, scenario }) => ({ label, ...(await oddsOf(scenario, false)) }))),
  explain: async (scenario: Scenario) => ask(scenario, await loadExplainer()),
};

serve(jobs);
