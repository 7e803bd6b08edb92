import { listed, percent } from '../../engine/wording.ts';
import type { Sensitivity } from '../../lab/sensitivity.ts';
import type { SweepRow } from '../../lab/study.ts';
import { shownChance } from '../outcomes.ts';
import { columns, printable, wrapped } from '../plain-text.ts';
import { columnsOf, legendOf, shiftText } from './columns.ts';
import { type Findings, Summary, valueText } from './findings.ts';

const WIDTH = 104;
const MOST_MEASURES = 5;
const oneLine = (text: string) => printable(text).replaceAll('\n', ' ');

/** A heading on two lines, as evenly as its spaces allow. */
function folded(heading: string): [string, string] {
  const spaces = Array.from(heading.matchAll(/ /g), ({ index }) => index);
  const [at] = spaces.toSorted((a, b) => Math.abs(2 * a - heading.length) - Math.abs(2 * b - heading.length));
  return at === undefined ? ['', heading] : [heading.slice(0, at), heading.slice(at + 1)];
}

function* rowLines(findings: Findings, summary: Summary, measures: string[]): Generator<string> {
  const all = columnsOf(findings, summary, measures);
  const headings = all.map(({ heading }) => folded(oneLine(heading)));
  const widths = headings.map(([above, below]) => Math.max(above.length, below.length));
  for (const row of findings.rows)
    all.forEach((column, at) => (widths[at] = Math.max(widths[at]!, column.cell(row).length)));
  const line = (cells: readonly string[]) =>
    `  ${cells.map((cell, at) => (all[at]!.words ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))).join('  ')}`.trimEnd();
  yield* [0, 1].map((part) => line(headings.map((heading) => heading[part]!))).filter(Boolean);
  for (const row of findings.rows) yield line(all.map((column) => oneLine(column.cell(row))));
}

/** Attackers down the side and defenders along the top, by number where their names would not fit. */
function* matrixLines({ lab, rows }: Findings, summary: Summary): Generator<string> {
  const [attackers, defenders] = lab.axes.map((axis) =>
    Array.from({ length: axis.count }, (_, place) => oneLine(valueText(axis.at(place)))),
  ) as [string[], string[]];
  const side = Math.max(...attackers.map((name) => name.length));
  const named = defenders.reduce((sum, name) => sum + Math.max(name.length, 4) + 2, side) <= WIDTH;
  const headings = named ? defenders : defenders.map((_, place) => String(place + 1));
  const line = (first: string, cells: readonly string[]) =>
    `  ${first.padEnd(side)}${cells.map((cell, at) => cell.padStart(Math.max(headings[at]!.length, 4) + 2)).join('')}`;
  const { hoped } = summary;
  yield* ['', `The chance of ${listed(hoped, 'or')}, with the attackers down the side`, line('', headings)];
  let [cells, attacker] = [[] as string[], 0];
  for (const row of rows as Iterable<SweepRow>) {
    cells.push(
      row.method === 'skipped' ? '-' : shownChance(Summary.chanceOf(row, hoped).chance, row.method === 'sampled', 0),
    );
    if (cells.length < defenders.length) continue;
    yield line(attackers[attacker++]!, cells);
    cells = [];
  }
  if (!named) yield `  ${wrapped(defenders.map((name, place) => `${place + 1}: ${name}`).join('; '), WIDTH, '  ')}`;
}

/** The findings for a terminal, a line at a time. */
export function* tableLines(findings: Findings, summary = new Summary(findings)): Generator<string> {
  yield* [oneLine(findings.title), ''];
  const measures = findings.measures ? summary.means : summary.means.slice(0, MOST_MEASURES);
  const hidden = summary.means.slice(measures.length);
  yield* rowLines(findings, summary, measures);
  const pairs = findings.lab.axes.map(({ name }) => name).join() === 'attacker,defender';
  if (pairs && !findings.drafts && summary.hoped.length > 0) yield* matrixLines(findings, summary);
  yield '';
  const replay = 'To watch a seed, add --row N to this command, and pipe that to "affray play - --seed S".';
  const notes = [
    legendOf(findings, summary),
    ...(hidden.length > 0 ? [`--measures can also show ${hidden.join(', ')}.`] : []),
    ...summary.notes,
  ];
  for (const note of summary.methods.sampled > 0 && !findings.drafts ? [...notes, replay] : notes)
    yield `  - ${wrapped(oneLine(note), WIDTH, '    ')}`;
}

/** The house options that matter, and a line for those that do not. */
export function sensitivityLines(all: readonly Sensitivity[]): string[] {
  if (all.length === 0) return ['This answer rests on no house option that can be moved.'];
  const rows = all.flatMap(({ option, rule, from, to, step, matters, change }) => {
    if (!matters || !change) return [];
    const outcome = change.outcomes[change.outcome ?? '']!;
    const means = Object.entries(change.means).filter(([, { real, change: by }]) => real && Math.abs(by) >= 0.005);
    const [mean] = means.toSorted(([, a], [, b]) => Math.abs(b.change) - Math.abs(a.change));
    const chances = [outcome.before, outcome.after].map((chance) =>
      outcome.noise > 0 ? shownChance(chance, true) : percent(chance),
    );
    return [
      [
        `${option}: ${step ?? `${valueText(from)} → ${valueText(to)}`}`,
        rule,
        ...(outcome.change === 0
          ? ['same outcomes', '']
          : [`${change.outcome} ${chances.join(' → ')}`, shiftText(outcome, 100, 1)]),
        mean ? `${mean[0]} ${shiftText(mean[1], 1, 2)}` : '',
      ],
    ];
  });
  const mattering = new Set(all.filter(({ matters }) => matters).map(({ option }) => option));
  const rest = [
    ...new Set(all.filter(({ option, change }) => change && !mattering.has(option)).map(({ option }) => option)),
  ];
  const sampled = all.some(({ change }) => Object.values(change?.outcomes ?? {}).some(({ noise }) => noise > 0));
  return [
    rows.length > 0
      ? 'House options that matter, each moved by one step'
      : 'No house option matters, moved by one step',
    ...columns(rows, [3]),
    ...(rest.length > 0
      ? [
          `  ${wrapped(`Little or no change${sampled ? ' beyond sampling noise (±)' : ''}: ${rest.join(', ')}.`, WIDTH, '  ')}`,
        ]
      : []),
    ...all.flatMap(({ option, to, reason }) => (reason ? [`  With ${option} at ${valueText(to)}: ${reason}.`] : [])),
  ];
}
