import { titleOf } from '../../engine/wording.ts';
import { importanceOf } from '../../lab/change.ts';
import { type CompareRow, DRAFTS, type PointOdds, type SweepRow } from '../../lab/study.ts';
import { shownChance } from '../../odds/sampled.ts';
import type { Answers } from './best.ts';
import { changesFigure, heat, mapFigure, seriesFigure } from './chart-markup.ts';
import type { Mark, Series } from './charts.ts';
import { onlyComparison } from './columns.ts';
import { chanceOf, type Happening, leadingShift } from './findings.ts';
import { Layout, type Shown, spread } from './layout.ts';
import { type ShiftLine, shiftLinesOf } from './shifts.ts';
import type { Summary } from './summary.ts';
import { chanceText, meanText, rowName, signed } from './wording.ts';

const [MOST_LINES, MOST_BARS] = [6, 20];

const PALETTES = { attacker: [1, 2, 3], defender: [4, 5, 6], neither: [0, 7, 8] };
const colour = (index: number) => `var(--c${index})`;
const LINE_COLOURS = [4, 5, 7, 2, 1, 8].map(colour);

function chanceMark(point: PointOdds | undefined, happening: Happening): Mark | undefined {
  if (!point || point.method === 'skipped') return undefined;
  const { chance, range } = chanceOf(point, happening);
  return {
    value: chance,
    range,
    text: chanceText(point, happening),
    brief: (places) => shownChance(chance, point.trials, places),
  };
}

const linesAlong = (x: Shown, series: readonly Series[], answers?: Answers, chances = true) =>
  ({ kind: 'lines', x, series, answers, chances }) as const;

function alongOneAxis(layout: Layout, summary: Summary): string[] {
  const { across, panels } = layout;
  const rows = (across?.names ?? ['']).map((_, index) => layout.rowAt(panels[0]!.places, 0, index) as SweepRow);
  // Each side's likeliest outcome takes its plainest colour.
  const weight = (name: string) => rows.reduce((sum, { outcomes }) => sum + (outcomes[name] ?? 0), 0);
  const ranked = summary.outcomes.toSorted((a, b) => weight(b) - weight(a));
  const series = summary.outcomes.map((name): Series => {
    const { label, favours } = summary.outcome(name);
    const marks = rows.map((row) => chanceMark(row, [name]));
    const rank = ranked.filter((other) => summary.outcome(other).favours === favours).indexOf(name);
    return { name: label, colour: colour(PALETTES[favours][rank % 3]!), marks };
  });
  const sought = (summary.headline === 'when' ? [summary.label('when')] : []).map((name): Series => ({
    name,
    colour: 'var(--real)',
    marks: rows.map((row) => chanceMark(row, 'when')),
  }));
  if (!across?.numeric)
    return [
      seriesFigure('Outcomes', {
        kind: 'strips',
        x: across ?? { label: 'fight', names: ['The fight'] },
        series,
        answers: [rows],
        chances: true,
      }),
    ];
  // The two sides' losses share a chart; losses and rounds do not.
  const kindOf = (measure: string) => measure.replace(/^(attacker|defender)-/, '');
  const means = [...new Set(summary.means.map(kindOf))].map((kind) => {
    const alike = summary.means
      .filter((name) => kindOf(name) === kind)
      .map((name): Series => ({
        name: summary.measure(name),
        colour: colour(name === kind ? 7 : name.startsWith('attacker') ? 1 : 4),
        marks: rows.map((row) =>
          row.means[name] === undefined ? undefined : { value: row.means[name], text: meanText(row, name) },
        ),
      }));
    return seriesFigure(`${titleOf(kind)}, on average`, linesAlong(across, alike, [rows], false));
  });
  return [
    ...sought.map((each) => seriesFigure(each.name, linesAlong(across, [each], [rows]))),
    seriesFigure('Outcomes', linesAlong(across, series, [rows])),
    ...means,
  ];
}

const titled = (title: string, panel: string) => (panel ? `${title}, with ${panel}` : title);

function overTwoAxes(layout: Layout, across: Shown, down: Shown, summary: Summary): string[] {
  const [{ headline }, label] = [summary, summary.label(summary.headline)];
  return layout.panels.flatMap(({ name, places }) => {
    const rowAt = (row: number, column: number) => layout.rowAt(places, row, column) as SweepRow;
    const title = titled(label, name);
    const answers = down.names.map((_, row) => across.names.map((_name, column) => rowAt(row, column)));
    const map = mapFigure(title, { x: across, y: down, answers }, ['0%', '100%'], (row, column) => {
      const mark = chanceMark(rowAt(row, column), headline);
      return (
        mark && {
          ...heat(2 * mark.value - 1),
          text: mark.brief!(0),
          more: `${rowName(rowAt(row, column))}: ${mark.text}`,
        }
      );
    });
    if (!across.numeric) return [map];
    const series = spread(down.names.length, MOST_LINES).map((row, index, all) => ({
      name: down.names[row]!,
      colour: LINE_COLOURS[spread(MOST_LINES - 1, all.length)[index] ?? MOST_LINES - 1]!,
      marks: across.names.map((_, column) => chanceMark(rowAt(row, column), headline)),
    }));
    return [seriesFigure(title, linesAlong(across, series), down.label), map];
  });
}

const barOf = ({ shift, before, after, change }: ShiftLine, name: string, of = '') => ({
  ...shift,
  name,
  what: `${of}${before} → ${after}`,
  text: change,
});

function biggest(summary: Summary): string {
  const only = onlyComparison(summary);
  if (only) {
    const chances = shiftLinesOf(only, summary).filter(({ kind }) => kind !== 'mean');
    return changesFigure(
      'The changes, in percentage points',
      chances.map((line) => barOf(line, line.label)),
    );
  }
  let top: CompareRow[] = [];
  const trim = () => (top = top.toSorted((a, b) => importanceOf(b) - importanceOf(a)).slice(0, MOST_BARS));
  for (const row of summary.findings.rows as Iterable<CompareRow>)
    if (row.change && top.push(row) > 10 * MOST_BARS) trim();
  const bars = trim().map((row) => {
    const line = shiftLinesOf(row, summary).find(({ shift }) => shift === leadingShift(row))!;
    return barOf(line, rowName(row), `${line.label}: `);
  });
  return changesFigure('The biggest changes, in percentage points', bars);
}

/** Both drafts' answers, where they differ. */
function chosenIn({ before, after }: CompareRow): Pick<PointOdds, 'chosen'> {
  const both = Object.entries(after.chosen ?? {}).map(([key, is]) => {
    const was = before.chosen?.[key] ?? is;
    return [key, was === is ? is : `${was} → ${is}`] as const;
  });
  return { chosen: Object.fromEntries(both) };
}

function changes(layout: Layout, summary: Summary): string[] {
  const [{ across, down }, { headline }, label] = [layout, summary, summary.label(summary.headline)];
  const marksAt = (places: readonly number[], row: number, column: number) => {
    const found = layout.rowAt(places, row, column) as CompareRow;
    const [before, after] = [found.before, found.after].map((point) => chanceMark(point, headline));
    return { found, before, after, change: before && after && after.value - before.value };
  };
  const panels = layout.panels.flatMap(({ name, places }) => {
    if (!across || (!down && !across.numeric)) return [];
    const rows = (down?.names ?? ['']).map((_, row) =>
      across.names.map((_name, column) => marksAt(places, row, column)),
    );
    const answers = rows.map((row) => row.map(({ found }) => chosenIn(found)));
    if (!down) {
      const series = DRAFTS.map((draft) => ({
        name: summary.findings.drafts![draft],
        colour: draft === 'before' ? colour(0) : 'var(--real)',
        marks: rows[0]!.map((marks) => marks[draft]),
      }));
      return [seriesFigure(label, linesAlong(across, series, answers))];
    }
    const all = rows.flat().map(({ change }) => change ?? 0);
    const reach = Math.max(0.05, ...all.map(Math.abs));
    const title = `${label}: the change in points${summary.verdicts.noise > 0 ? ' (in brackets, within noise)' : ''}`;
    const ends = [signed(-100 * reach, 0), signed(100 * reach, 0)] as const;
    return mapFigure(titled(title, name), { x: across, y: down, answers }, ends, (row, column) => {
      const { found, before, after, change } = rows[row]![column]!;
      if (change === undefined) return undefined;
      const real =
        headline === 'when'
          ? found.change?.when?.real
          : headline.some((outcome) => found.change?.outcomes[outcome]?.real);
      const text = Math.abs(change) < 1e-9 ? '0' : signed(100 * change, 1);
      const more = `${rowName(found)}: ${before!.text} → ${after!.text}`;
      return { ...heat(real ? change / reach : 0), text: real || text === '0' ? text : `(${text})`, more };
    });
  });
  return [...panels, biggest(summary)];
}

/** The charts that suit the shape of the grid, and whether they had to leave points out. */
export function figuresOf(summary: Summary): { figures: string[]; thinned: boolean } {
  const layout = new Layout(summary.findings);
  const { across, down, thinned } = layout;
  if (summary.findings.drafts) return { figures: changes(layout, summary), thinned };
  return {
    figures: across && down ? overTwoAxes(layout, across, down, summary) : alongOneAxis(layout, summary),
    thinned,
  };
}
