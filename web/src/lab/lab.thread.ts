import { InputError, type Progress, type Study, sweep, type SweepRow } from 'affray';
import { csvLines, Summary } from '#ui';
import { serve } from '../work/serve.ts';

/** A chart cannot show more, and a phone should not hold more. */
const MOST_POINTS = 10_000;
const REPORT_MS = 200;

export interface Report {
  /** The rows since the last report. */
  readonly rows: readonly SweepRow[];
  readonly progress: Progress;
  /** The values along each axis. */
  readonly axes: readonly { readonly name: string; readonly values: readonly unknown[] }[];
}

export const jobs = {
  /** Reports as it goes, so that whatever is done before a cancel is kept. */
  async sweep(study: Study, report: (report: Report) => unknown) {
    const lab = sweep(study);
    if (lab.count > MOST_POINTS) {
      const count = lab.count.toLocaleString('en');
      throw new InputError(
        `That is ${count} points, and the app’s limit is 10,000. Take bigger steps, or use "affray sweep".`,
      );
    }
    const axes = lab.axes.map((axis) => ({
      name: axis.name,
      values: Array.from({ length: axis.count }, (_, index) => axis.at(index)),
    }));
    const rows: SweepRow[] = [];
    let progress: Progress | undefined;
    let [sent, sentAt] = [0, performance.now()];
    for await (const row of lab.rows({ onProgress: (latest) => void (progress = latest) })) {
      rows.push(row);
      if (performance.now() - sentAt < REPORT_MS && rows.length < lab.count) continue;
      await report({ rows: rows.slice(sent), axes, progress: { ...progress!, done: rows.length, count: lab.count } });
      [sent, sentAt] = [rows.length, performance.now()];
    }
    const { method, warnings, basis } = new Summary({ title: '', lab, rows });
    return { method, warnings, basis };
  },
  csv: (study: Study, rows: readonly SweepRow[]) =>
    `${[...csvLines({ title: '', lab: sweep(study), rows })].join('\r\n')}\r\n`,
};

serve(jobs);
