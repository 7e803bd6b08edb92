import { allNotes } from './notes.ts';
import type { Summary } from './summary.ts';

/** The findings as one JSON value, with a line for each row. */
export function* jsonLines(summary: Summary): Generator<string> {
  const { title, lab, rows, drafts } = summary.findings;
  const head = {
    warnings: summary.warnings.length > 0 ? summary.warnings : undefined,
    version: 1,
    title,
    drafts,
    seed: lab.seed,
    axes: lab.axes.map(({ name }) => name),
    methods: summary.methods,
    verdicts: drafts && summary.verdicts,
    'unending-rows': summary.unending?.rows ?? 0,
    notes: allNotes(summary),
  };
  yield `${JSON.stringify(head, undefined, 2).slice(0, -2)},`;
  yield '  "rows": [';
  let left = lab.count;
  for (const row of rows) yield `    ${JSON.stringify(row)}${--left > 0 ? ',' : ''}`;
  yield* ['  ]', '}'];
}
