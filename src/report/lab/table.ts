import { listed } from '../../engine/wording.ts';
import { DRAFTS, type SweepRow } from '../../lab/study.ts';
import { shownChance } from '../../odds/sampled.ts';
import { printable, wrapped } from '../plain-text.ts';
import { onlyComparison, type Table, tableOf } from './columns.ts';
import { chanceOf } from './findings.ts';
import { allNotes } from './notes.ts';
import type { Summary } from './summary.ts';
import { valueText } from './wording.ts';

export const WIDTH = 104;
const MOST_MEASURES = 5;
const oneLine = (text: string) => printable(text).replaceAll('\n', ' ');

/** A heading on two lines, as evenly as its spaces allow. */
function folded(heading: string): [string, string] {
  const spaces = Array.from(heading.matchAll(/ /g), ({ index }) => index);
  const [at] = spaces.toSorted((a, b) => Math.abs(2 * a - heading.length) - Math.abs(2 * b - heading.length));
  return at === undefined ? ['', heading] : [heading.slice(0, at), heading.slice(at + 1)];
}

function* aligned({ columns: all, lines }: Table): Generator<string> {
  const headings = all.map(({ heading }) => folded(oneLine(heading)));
  const widths = headings.map(([above, below]) => Math.max(above.length, below.length));
  for (const cells of lines()) cells.forEach((cell, at) => (widths[at] = Math.max(widths[at]!, cell.length)));
  const line = (cells: readonly string[]) =>
    `  ${cells.map((cell, at) => (all[at]!.words ? cell.padEnd(widths[at]!) : cell.padStart(widths[at]!))).join('  ')}`.trimEnd();
  yield* [0, 1].map((part) => line(headings.map((heading) => heading[part]!))).filter(Boolean);
  for (const cells of lines()) yield line(cells.map(oneLine));
}

/** Attackers down the side and defenders along the top, by number where their names would not fit. */
function* matrixLines(summary: Summary): Generator<string> {
  const {
    findings: { lab, rows },
    headline,
  } = summary;
  const [attackers, defenders] = lab.axes.map((axis) =>
    Array.from({ length: axis.count }, (_, place) => oneLine(valueText(axis.at(place)))),
  ) as [string[], string[]];
  const side = Math.max(...attackers.map((name) => name.length));
  const cellWidth = summary.methods.sampled > 0 ? '10–100%'.length : '100%'.length;
  const named = defenders.reduce((sum, name) => sum + Math.max(name.length, cellWidth) + 2, side) <= WIDTH;
  const headings = named ? defenders : defenders.map((_, place) => String(place + 1));
  const line = (first: string, cells: readonly string[]) =>
    `  ${first.padEnd(side)}${cells.map((cell, at) => cell.padStart(Math.max(headings[at]!.length, cellWidth) + 2)).join('')}`;
  const shown = headline === 'when' ? `"${oneLine(summary.label(headline))}"` : listed(headline, 'or');
  yield* ['', `The chance of ${shown}, with the attackers down the side`, line('', headings)];
  let [cells, attacker] = [[] as string[], 0];
  for (const row of rows as Iterable<SweepRow>) {
    cells.push(row.method === 'skipped' ? '-' : shownChance(chanceOf(row, headline).chance, row.trials, 0));
    if (cells.length < defenders.length) continue;
    yield line(attackers[attacker++]!, cells);
    cells = [];
  }
  if (!named) yield `  ${wrapped(defenders.map((name, place) => `${place + 1}: ${name}`).join('; '), WIDTH, '  ')}`;
}

export const noteLine = (note: string): string => `  - ${wrapped(oneLine(note), WIDTH, '    ')}`;

/** How to get from the table to a fight. */
function watchingOf(summary: Summary): string[] {
  const { lab, drafts } = summary.findings;
  const row = `--row ${lab.count > 1 ? 'N' : 1}${drafts ? ' and --draft before or after' : ''}`;
  const only = onlyComparison(summary);
  const seeds = DRAFTS.flatMap((draft) => {
    const seed = only?.[draft].replays?.when?.seed;
    return seed === undefined ? [] : `seed ${seed} ${draft}`;
  });
  const hasSeeds = summary.methods.sampled > 0 && (!drafts || summary.unending || seeds.length > 0);
  return [
    ...(seeds.length > 0 ? [`"${summary.label('when')}" happens with ${listed(seeds)}.`] : []),
    ...(hasSeeds
      ? [
          `To watch a seed, add ${row} to this command, and pipe that to "affray play - --seed S"; to share it, to "affray link - --seed S".`,
        ]
      : []),
  ];
}

/** The findings for a terminal, a line at a time. */
export function* tableLines(summary: Summary): Generator<string> {
  const [{ title, lab, drafts }, table] = [summary.findings, tableOf(summary, MOST_MEASURES)];
  yield* [...summary.warnings.flatMap((warning) => [oneLine(warning), '']), oneLine(title), ''];
  yield* aligned(table);
  if (!drafts && lab.axes.map(({ name }) => name).join() === 'attacker,defender') yield* matrixLines(summary);
  yield '';
  const more = table.hidden.length > 0 ? [`--measures can also show ${table.hidden.join(', ')}.`] : [];
  yield* [table.legend, ...more, ...allNotes(summary), ...watchingOf(summary)].map(noteLine);
}
