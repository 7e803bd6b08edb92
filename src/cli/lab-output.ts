import { once } from 'node:events';
import { extname } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { outputFor } from '../node/output-file.ts';
import { csvLines } from '../report/lab/csv.ts';
import type { Findings } from '../report/lab/findings.ts';
import { jsonLines } from '../report/lab/json.ts';
import { notesOf } from '../report/lab/notes.ts';
import { Summary } from '../report/lab/summary.ts';
import { tableLines } from '../report/lab/table.ts';
import { FORMATS, type LabFlags } from './lab-flags.ts';
import { say, warn } from './output.ts';

const WRITERS = {
  table: tableLines,
  csv: csvLines,
  json: jsonLines,
  // The charts' library is large, so it is read only for a page.
  html: async (summary: Summary) => [(await import('../report/lab/html.ts')).htmlReport(summary)],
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

/** How the findings will be written. It is settled first, so that no work is done for an output that cannot be. */
export function labOutput({ json, format, out, force, measures }: LabFlags): (findings: Findings) => Promise<void> {
  if (json && format && format !== 'json' && out === undefined)
    throw new InputError(`--json and --format ${format} both want standard output; add --out FILE`);
  const output = outputFor(out, 'report', force);
  const ending = extname(out ?? '')
    .slice(1)
    .toLowerCase()
    .replace(/^htm$/, 'html');
  const chosen = format ?? FORMATS.find((each) => each === ending) ?? (json ? 'json' : 'table');
  return async (found) => {
    const summary = new Summary({ ...found, measures });
    const { method, unending, warnings } = notesOf(summary);
    // CSV has no place for them.
    if (out !== undefined || chosen === 'csv') summary.warnings.forEach((warning) => warn(warning));
    const written = async (as: typeof chosen) => chunked(await WRITERS[as](summary));
    output?.write(await written(chosen));
    if (out === undefined || json) {
      for (const chunk of await written(json ? 'json' : chosen))
        if (!process.stdout.write(chunk)) await once(process.stdout, 'drain');
    } else say(`Wrote ${out}. ${method}`);
    if (out !== undefined || chosen !== 'table') [...unending, ...warnings].forEach((warning) => warn(warning));
  };
}
