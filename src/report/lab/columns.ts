import type { Shift } from '../../lab/change.ts';
import type { CompareRow, Draft, SweepRow } from '../../lab/study.ts';
import { shownChance } from '../../odds/sampled.ts';
import { decidingFigure, isCompared, leadingShift, pointsOf, type Row } from './findings.ts';
import { type ShiftLine, shiftLinesOf } from './shifts.ts';
import type { Summary } from './summary.ts';
import { axisLabel, chanceText, meanText, shiftText, valueText, VERDICTS } from './wording.ts';

interface Column<Of> {
  readonly heading: string;
  readonly words?: true;
  cell(row: Of): string;
}

/** The table for people, in a terminal or on a page. Its lines can be gone through more than once. */
export interface Table {
  readonly columns: readonly Omit<Column<never>, 'cell'>[];
  readonly lines: () => Iterable<string[]>;
  /** How to read it. */
  readonly legend: string;
  /** The measures that there was no room for. */
  readonly hidden: readonly string[];
}

const spaced = (key: string) => key.replaceAll('-', ' ');

function sweepColumns(summary: Summary, measures: readonly string[]): Column<SweepRow>[] {
  const sought = summary.findings.lab.when.length > 0;
  const seed = (kind: 'typical' | 'extreme' | 'when'): Column<SweepRow> => ({
    heading: `${kind} seed`,
    cell: ({ replays }) => String(replays?.[kind]?.seed ?? ''),
  });
  const sampling: Column<SweepRow>[] = [
    { heading: 'fights', cell: ({ trials, method }) => String(trials ?? (method === 'exact' ? method : '')) },
    ...(sought ? [seed('when')] : [seed('typical'), seed('extreme')]),
  ];
  return [
    ...(sought ? [{ heading: 'when', cell: (row: SweepRow) => chanceText(row, 'when') }] : []),
    ...summary.outcomes.map((name) => ({ heading: spaced(name), cell: (row: SweepRow) => chanceText(row, [name]) })),
    ...measures.map((name) => ({
      heading: spaced(name),
      cell: (row: SweepRow) => meanText(row, name),
    })),
    ...Array.from(summary.chosen, (name) => ({
      heading: `best ${name}`,
      words: true as const,
      cell: ({ chosen }: SweepRow) => chosen?.[name] ?? '',
    })),
    ...(summary.methods.sampled > 0 ? sampling : []),
  ];
}

/** A verdict is about the whole row, so it says so where the chance that is shown did not earn it. */
function verdictText(row: CompareRow): string {
  if (!row.change) return '';
  const { verdict } = row.change;
  if (verdict !== 'real' || leadingShift(row)?.real) return VERDICTS[verdict];
  return `real in ${spaced(decidingFigure(row)!.name)}`;
}

function compareColumns({ findings: { lab } }: Summary, measures: readonly string[]): Column<CompareRow>[] {
  const sought = lab.when.length > 0;
  const shifted = (cell: (shift: Shift, row: CompareRow) => string) => (row: CompareRow) => {
    const shift = sought || row.change?.size ? leadingShift(row) : undefined;
    return shift ? cell(shift, row) : '';
  };
  const chance = (draft: Draft) => ({
    heading: draft,
    cell: shifted((shift, row) => shownChance(shift[draft], row[draft].trials)),
  });
  const mean = (name: string) => (row: CompareRow) => {
    const shift = row.change?.means[name];
    return shift ? shiftText(shift, 1, 2) : '';
  };
  const most: Column<CompareRow> = {
    heading: 'moved most',
    words: true,
    cell: ({ change }) => (change?.size === 0 ? 'no outcome' : spaced(change?.outcome ?? '')),
  };
  return [
    ...(sought ? [] : [most]),
    chance('before'),
    chance('after'),
    { heading: 'change', cell: shifted((shift) => shiftText(shift, 100, 1)) },
    { heading: 'verdict', words: true, cell: verdictText },
    ...measures.map((name) => ({ heading: spaced(name), cell: mean(name) })),
  ];
}

function rowColumns(summary: Summary, measures: readonly string[]): Column<Row>[] {
  const [{ lab, drafts }, { sampled, skipped }] = [summary.findings, summary.methods];
  const number: Column<Row> = { heading: 'row', cell: ({ row }) => String(row) };
  const reason: Column<Row> = {
    heading: 'skipped',
    words: true,
    cell: (row) => pointsOf(row).find((point) => point.reason)?.reason ?? '',
  };
  const values = lab.axes.map((axis): Column<Row> => ({
    heading: axisLabel(axis.name),
    ...(typeof axis.at(0) !== 'number' && { words: true }),
    cell: (row) => valueText(row.values[axis.name]),
  }));
  return [
    ...(lab.count > 1 && (sampled > 0 || summary.unending) ? [number] : []),
    ...values,
    ...((drafts ? compareColumns(summary, measures) : sweepColumns(summary, measures)) as Column<Row>[]),
    ...(skipped > 0 ? [reason] : []),
  ];
}

const SHIFT_COLUMNS: readonly Column<ShiftLine>[] = [
  { heading: 'figure', words: true, cell: ({ kind, name }) => (kind === 'mean' ? `mean ${name}` : name) },
  ...(['before', 'after', 'change'] as const).map((key) => ({ heading: key, cell: (line: ShiftLine) => line[key] })),
  { heading: 'verdict', words: true, cell: ({ verdict }) => verdict },
];

/** The row of a comparison of one fight, which has room to give each figure a line. */
export function onlyComparison({ findings: { lab, rows } }: Summary): CompareRow | undefined {
  const [row] = lab.axes.length === 0 ? rows : [];
  return row && isCompared(row) && row.change ? row : undefined;
}

function legendOf(summary: Summary): string {
  const [{ lab, drafts }, { means, methods }] = [summary.findings, summary];
  const sampled = methods.sampled > 0;
  const sought = lab.when.length > 0 && !onlyComparison(summary) && `"${summary.label('when')}"`;
  const parts = drafts
    ? [
        'Changes are in percentage points',
        sought && `before and after are the chance of ${sought}`,
        means.length > 0 && "a measure's is in its mean",
        sampled && '± is how far sampling alone could move a figure',
      ]
    : [
        'Outcomes are chances',
        sought && `when is the chance of ${sought}`,
        means.length > 0 && 'measures are means',
        sampled && '95% intervals are in brackets, or after ±',
      ];
  return `${parts.filter(Boolean).join('; ')}.`;
}

export function tableOf(summary: Summary, mostMeasures = Infinity): Table {
  const of = <Line>(columns: readonly Column<Line>[], lines: Iterable<Line>, hidden: readonly string[]): Table => ({
    columns,
    *lines() {
      for (const line of lines) yield columns.map((column) => column.cell(line));
    },
    legend: legendOf(summary),
    hidden,
  });
  const only = onlyComparison(summary);
  if (only) return of(SHIFT_COLUMNS, shiftLinesOf(only, summary), []);
  const { rows, measures: asked } = summary.findings;
  const measures = asked ? summary.means : summary.means.slice(0, mostMeasures);
  return of(rowColumns(summary, measures), rows, summary.means.slice(measures.length));
}
