import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { dirname, extname, resolve } from 'node:path';
import { dump } from 'js-yaml';
import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import { compareDrafts, type Lab, type Odds, type Scenario, type Sensitivity, sweep } from '../index.ts';
import { withSetting } from '../library/settings.ts';
import { sensitivityStudy } from '../lab/sensitivity.ts';
import { bignessOf, type Draft } from '../lab/study.ts';
import { fileError, writeWhole } from '../node/files.ts';
import { csvLines } from '../report/lab/csv.ts';
import { type Findings, type Row, Summary } from '../report/lab/findings.ts';
import { htmlReport } from '../report/lab/html.ts';
import { jsonLines } from '../report/lab/json.ts';
import { tableLines } from '../report/lab/table.ts';
import { reading } from './inputs.ts';
import { runJob } from './jobs.ts';
import { FORMATS, type LabFlags } from './lab-flags.ts';
import { report, say, warn } from './output.ts';
import { draftIn, studyIn } from './study-inputs.ts';

export { sensitivityLines } from '../report/lab/table.ts';

const WRITERS = {
  table: tableLines,
  csv: csvLines,
  json: jsonLines,
  html: (findings: Findings, summary: Summary) => [htmlReport(findings, summary)],
};

/** Lines gathered into writes of a good size. */
function* chunked(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    if ((chunk += `${line}\n`).length < 1 << 15) continue;
    yield chunk;
    chunk = '';
  }
  yield chunk;
}

function checkWritable(file: string): void {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw Object.assign(new Error('a folder'), { code: 'EISDIR' });
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw fileError(file, 'write it', error);
  }
}

/** How the findings will be written. It is settled first, so that no work is done for an output that cannot be. */
function publisher({ json, format, out, rows, measures }: LabFlags): (findings: Findings) => Promise<void> {
  if (json && format && format !== 'json' && out === undefined)
    throw new InputError(`--json and --format ${format} both want standard output; add --out FILE`);
  if (out !== undefined && rows !== undefined && resolve(out) === resolve(rows))
    throw new InputError('--out and --rows must be different files');
  if (out !== undefined) checkWritable(out);
  const ending = extname(out ?? '')
    .slice(1)
    .toLowerCase()
    .replace(/^htm$/, 'html');
  const chosen = format ?? FORMATS.find((each) => each === ending) ?? (json ? 'json' : 'table');
  return async (found) => {
    const findings = { ...found, measures };
    const summary = new Summary(findings);
    const written = (as: typeof chosen) => chunked(WRITERS[as](findings, summary));
    if (out !== undefined) writeWhole(out, written(chosen));
    if (out === undefined || json) {
      for (const chunk of written(json ? 'json' : chosen))
        if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    } else say(`Wrote ${out}. ${summary.method}`);
    if (out !== undefined || chosen !== 'table') summary.warnings.forEach((warning) => warn(warning));
  };
}

function showRow(lab: Lab<Row>, { row = 1, json }: LabFlags, draft?: Draft): void {
  if (row > lab.count) throw new InputError(`there is no row ${row}; the last is ${grouped(lab.count)}`);
  const scenario = lab.scenarioAt(row - 1, draft);
  report(json, scenario, () => dump(scenario, { noRefs: true, flowLevel: 3 }).trimEnd());
}

export async function runSweep(files: readonly string[], flags: LabFlags, asLists: boolean): Promise<void> {
  const { study, title } = studyIn(files, flags, asLists);
  const lab = sweep(study, reading);
  if (flags.row !== undefined) return showRow(lab, flags);
  const publish = publisher(flags);
  await runJob({ task: 'sweep', spec: study, noun: 'points' }, flags, (rows) => publish({ title, lab, rows }));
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
  const [publish, drafts] = [publisher(flags), { before: before.name, after: after.name }];
  const title = `From ${drafts.before} to ${drafts.after}`;
  await runJob({ task: 'compare', spec, noun: 'match-ups' }, flags, (rows) =>
    publish({ title, lab, drafts, rows: rows.ranked(bignessOf) }),
  );
}

/** Gives nothing if it is stopped. Only a sampled answer is slow enough to be worth starting workers for. */
export async function sensitivityOf(scenario: Scenario, answer: Odds): Promise<Sensitivity[] | undefined> {
  const { study, read, here } = withSetting(scenario, reading, (setting) => sensitivityStudy(setting, answer));
  if (!study || answer.method === 'exact') return here();
  let found: Sensitivity[] | undefined;
  await runJob({ task: 'sweep', spec: study, noun: 'steps' }, {}, (rows) => void (found = read([...rows])));
  return found;
}
