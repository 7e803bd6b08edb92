import { dump } from 'js-yaml';
import { compareDrafts, type Odds, type Scenario, sweep } from '../index.ts';
import { importanceOf } from '../lab/change.ts';
import { sensitivityStudy, type Sensitivity } from '../lab/sensitivity.ts';
import type { Draft, Lab } from '../lab/study.ts';
import { withSetting } from '../library/settings.ts';
import { reading } from './inputs.ts';
import { runJob } from './jobs.ts';
import type { LabFlags } from './lab-flags.ts';
import { labOutput } from './lab-output.ts';
import { report } from './output.ts';
import { draftIn, studyIn } from './study-inputs.ts';

export { sensitivityLines } from '../report/lab/sensitivity.ts';

function showRow(lab: Lab<unknown>, { row = 1, json }: LabFlags, draft?: Draft): void {
  const scenario = lab.scenarioOf(row, draft);
  report(json, scenario, () => dump(scenario, { noRefs: true, flowLevel: 3 }).trimEnd());
}

export async function runSweep(files: readonly string[], flags: LabFlags, asLists: boolean): Promise<void> {
  const { study, title } = studyIn(files, flags, asLists);
  const lab = sweep(study, reading);
  if (flags.row !== undefined) return showRow(lab, flags);
  const write = labOutput(flags);
  await runJob({ task: 'sweep', spec: study, noun: 'points' }, flags, (rows) => write({ title, lab, rows }));
}

export async function runComparison(
  typed: Readonly<Record<Draft, string>>,
  files: readonly string[],
  flags: LabFlags & { readonly draft?: Draft },
): Promise<void> {
  const { study, games } = studyIn(files, flags, false);
  const [before, after] = [draftIn(typed.before, games), draftIn(typed.after, games)];
  const spec = { ...study, before: before.draft, after: after.draft };
  const lab = compareDrafts(spec, reading);
  if (flags.row !== undefined) return showRow(lab, flags, flags.draft ?? 'after');
  const [write, drafts] = [labOutput(flags), { before: before.name, after: after.name }];
  const title = `From ${drafts.before} to ${drafts.after}`;
  await runJob({ task: 'compare', spec, noun: 'match-ups' }, flags, (rows) =>
    write({ title, lab, drafts, rows: rows.ranked(importanceOf) }),
  );
}

/** Gives nothing if it is stopped. Only a sampled answer is slow enough to be worth starting workers for. */
export async function sensitivityOf(scenario: Scenario, answer: Odds): Promise<Sensitivity[] | undefined> {
  const { study, read, here } = withSetting(scenario, reading, (setting) => sensitivityStudy(setting, answer));
  if (!study || answer.method === 'exact') return here();
  let found: Sensitivity[] | undefined;
  await runJob({ task: 'sweep', spec: study, noun: 'steps' }, undefined, (rows) => void (found = read([...rows])));
  return found;
}
