import type { Scenario } from 'affray';
import { answer, loadExplainer, loadGame, openingOf, readScenario } from '#ui';
import { serve } from '../work/serve.ts';

const settingOf = async (scenario: Scenario) => readScenario(scenario, [await loadGame(scenario.game)]);

export const jobs = {
  /** With the fights that it is about, as the question may have moved on by the time it is shown. */
  async odds(scenario: Scenario) {
    const setting = await settingOf(scenario);
    const opening = openingOf(setting);
    return { odds: answer(setting, opening, { compare: true }), fights: opening.fights };
  },
  explain: async (scenario: Scenario) => (await loadExplainer())(await settingOf(scenario)),
};

serve(jobs);
