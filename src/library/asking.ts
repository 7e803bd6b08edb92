import { checkActions, type Verdict } from '../engine/play/check.ts';
import { openComparison, openSweep, probed } from '../lab/lab.ts';
import { type Sensitivity, sensitivityStudy } from '../lab/sensitivity.ts';
import { type CompareRow, DRAFTS, type DraftStudy, type Lab, type Study, type SweepRow } from '../lab/study.ts';
import { openingOf } from '../odds/query.ts';
import { answer, type Odds, type OddsOptions } from '../report/answer.ts';
import { explainFight, type Explanation } from '../report/explain.ts';
import { type ReadOptions, withOurs } from './games.ts';
import { type ScenarioInput, withSetting } from './settings.ts';

/** The odds of the scenario's `fight`. Throws a `Refusal` if the rules forbid it. */
export function odds(scenario: ScenarioInput, options: OddsOptions & ReadOptions = {}): Odds {
  return withSetting(scenario, options, (setting) => answer(setting, openingOf(setting), options));
}

/** The dice, the targets and the rule behind each, along a fight in which every roll is typical. */
export function explain(scenario: ScenarioInput, options: ReadOptions = {}): Explanation[] {
  return withSetting(scenario, options, explainFight);
}

/** Are the scenario's `actions` legal? */
export function check(scenario: ScenarioInput, options: ReadOptions = {}): Verdict {
  return withSetting(scenario, options, checkActions);
}

/** Each house option that the odds rest on, moved by one step each way; biggest change first. */
export function sensitivity(scenario: ScenarioInput, options: OddsOptions & ReadOptions = {}): Sensitivity[] {
  return withSetting(scenario, options, (setting) =>
    sensitivityStudy(setting, answer(setting, openingOf(setting), options)).here(),
  );
}

/** The odds over a grid of fights, ready to run. Whatever is wrong with the study is thrown here, before any work. */
export function sweep(study: Study, options: ReadOptions = {}): Lab<SweepRow> {
  return probed(openSweep(study, withOurs(options)));
}

/** What two drafts of house rules do to the same fights, ready to run. */
export function compareDrafts(study: DraftStudy, options: ReadOptions = {}): Lab<CompareRow> {
  return probed(openComparison(study, withOurs(options)), DRAFTS);
}
