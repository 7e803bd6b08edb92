import { type Findings, Summary } from './findings.ts';

/** The findings as one JSON value, with a line for each row. */
export function* jsonLines(findings: Findings, summary = new Summary(findings)): Generator<string> {
  const { title, lab, rows, drafts } = findings;
  const head = {
    version: 1,
    title,
    drafts,
    seed: lab.seed,
    axes: lab.axes.map(({ name }) => name),
    methods: summary.methods,
    verdicts: drafts && summary.verdicts,
    'unending-rows': summary.unending?.rows ?? 0,
    notes: summary.notes,
  };
  yield `${JSON.stringify(head, undefined, 2).slice(0, -2)},`;
  yield '  "rows": [';
  let left = lab.count;
  for (const row of rows) yield `    ${JSON.stringify(row)}${--left > 0 ? ',' : ''}`;
  yield* ['  ]', '}'];
}
