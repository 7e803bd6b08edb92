import { compareDrafts, InputError, makeLink, parseHouseRules, play, type Study, sweep } from 'affray';
import {
  csvLines,
  type Draft,
  fightsWhere,
  isCompared,
  notesOf,
  type Row,
  shiftLinesOf,
  Summary,
  type DraftStudy,
  type Lab,
  type PointOdds,
  type Progress,
} from '#ui';
import { attempt } from '../question/attempt.ts';
import { serve } from '../work/serve.ts';

/** A chart cannot show more, and a phone should not hold more. */
const MOST_POINTS = 10_000;
const GLIMPSE = 40;
const REPORT_MS = 200;
const DRAFT_NAMES = { before: 'the rules before', after: 'the rules after' };

export interface Report<Of = Row> {
  /** The rows since the last report. */
  readonly rows: readonly Of[];
  readonly progress: Progress;
  /** The values along each axis. */
  readonly axes: readonly (readonly unknown[])[];
}

const open = (study: Study | DraftStudy): Lab<Row> => ('after' in study ? compareDrafts(study) : sweep(study));

const summaryOf = (study: Study | DraftStudy, lab: Lab<Row>, rows: readonly Row[]) =>
  new Summary({ title: '', lab, rows, drafts: 'after' in study ? DRAFT_NAMES : undefined });

export const jobs = {
  /** Reports as it goes, so that whatever is done before a cancel is kept. It goes on from the rows that are `done`. */
  async run(study: Study | DraftStudy, done: readonly Row[], report: (report: Report) => unknown) {
    const lab = open(study);
    if (lab.count > MOST_POINTS) {
      const count = lab.count.toLocaleString('en');
      throw new InputError(
        `That is ${count} points, and the app’s limit is 10,000. Take bigger steps, or use "affray sweep".`,
      );
    }
    const axes = lab.axes.map((axis) => Array.from({ length: axis.count }, (_, index) => axis.at(index)));
    const rows = [...done];
    let [sent, sentAt, latest]: [number, number, unknown] = [rows.length, performance.now(), undefined];
    const onProgress = (progress: Progress) => {
      if (performance.now() - sentAt < REPORT_MS && rows.length < lab.count) return;
      latest = report({ rows: rows.slice(sent), axes, progress });
      [sent, sentAt] = [rows.length, performance.now()];
    };
    for await (const row of lab.rows({ onProgress, from: done.length })) rows.push(row);
    await latest;
    const [summary, [first]] = [summaryOf(study, lab, rows), rows];
    const { worst, point } = summary.unending ?? {};
    const seed = point?.replays?.unending?.seed;
    const draft: Draft = worst && isCompared(worst) && worst.before === point ? 'before' : 'after';
    return {
      notes: notesOf(summary, false),
      unending: worst && seed !== undefined ? { row: worst.row, draft, seed } : undefined,
      shifts: first && isCompared(first) ? shiftLinesOf(first, summary) : [],
    };
  },
  /** A glimpse of what a fight can come to, long before its odds are known. */
  glimpse: (study: Study) => sweep({ ...study, sample: GLIMPSE }).row(0),
  /** The conditions that this study can look for. If it cannot be run anyway, they are not to blame. */
  fitting(study: Study, when: readonly string[]) {
    const runs = (some: readonly string[]) => !(attempt(() => sweep({ ...study, when: some })) instanceof Error);
    return runs([]) ? when.filter((condition) => runs([condition])) : when;
  },
  csv: (study: Study | DraftStudy, rows: readonly Row[]) =>
    `${[...csvLines(summaryOf(study, open(study), rows))].join('\r\n')}\r\n`,
  /** The link of the fight that a seed plays in a row. */
  link: (study: Study | DraftStudy, row: number, seed: number, draft?: Draft) =>
    makeLink(play(open(study).scenarioOf(row, draft), { seed })),
  /** The first few fights of a one-point study in which its conditions hold, each with its link. */
  fights(study: Study | DraftStudy, odds: Pick<PointOdds, 'when' | 'trials'>, most: number, draft?: Draft) {
    const lab = open(study);
    return fightsWhere(lab.when, lab.settingAt(0, draft), odds, lab.seed, most).map((fight) => ({
      ...fight,
      link: makeLink(play(lab.scenarioOf(1, draft), { seed: fight.seed })),
    }));
  },
  houseRules: async (file: File, game: string) =>
    parseHouseRules(new Uint8Array(await file.arrayBuffer()), { file: file.name, game }),
};

serve(jobs);
