import Papa from 'papaparse';
import { type CompareRow, DRAFTS, type PointOdds } from '../../lab/study.ts';
import { printable } from '../plain-text.ts';
import { chanceOf, decidingFigure, type Happening, type Row, verdictOn } from './findings.ts';
import type { Summary } from './summary.ts';
import { valueText } from './wording.ts';

type Cell = string | number | undefined;
type Column<Of> = readonly [heading: string, cell: (row: Of) => Cell];

const only = <Item>(wanted: unknown, ...items: Item[]) => (wanted ? items : []);

function pointColumns({ findings: { lab }, outcomes, means, chosen, methods, unending }: Summary): Column<PointOdds>[] {
  const sought = lab.when.length > 0;
  const chances = [...only<Happening>(sought, 'when'), ...outcomes.map((name) => [name])].map((happening) => ({
    name: String(happening),
    at: (point: PointOdds) => (point.method === 'skipped' ? undefined : chanceOf(point, happening)),
  }));
  const seeds = [
    'typical',
    'extreme',
    ...only(unending, 'unending' as const),
    ...only(sought, 'when' as const),
  ] as const;
  const sampling: Column<PointOdds>[] = [
    ['trials', ({ trials }) => trials],
    ...chances.flatMap(({ name, at }): Column<PointOdds>[] => [
      [`${name} low`, (point) => at(point)?.range?.[0]],
      [`${name} high`, (point) => at(point)?.range?.[1]],
    ]),
    ...seeds.map((kind): Column<PointOdds> => [`${kind} seed`, ({ replays }) => replays?.[kind]?.seed]),
  ];
  return [
    ['method', ({ method }) => method],
    ...chances.map(({ name, at }): Column<PointOdds> => [name, (point) => at(point)?.chance]),
    ...means.map((name): Column<PointOdds> => [`mean ${name}`, (point) => point.means[name]]),
    ...Array.from(chosen, (name): Column<PointOdds> => [`best ${name}`, (point) => point.chosen?.[name]]),
    ...only(methods.sampled, ...sampling),
    ...only<Column<PointOdds>>(methods.skipped, ['reason', ({ reason }) => reason]),
  ];
}

function compareColumns(summary: Summary): Column<CompareRow>[] {
  const figure = (row: CompareRow) => {
    const { name, mean } = decidingFigure(row) ?? {};
    return mean ? `mean ${name}` : name;
  };
  return [
    ['verdict', ({ change }) => change?.verdict],
    ['figure', figure],
    ['change', (row) => decidingFigure(row)?.shift.change],
    ['noise', (row) => decidingFigure(row)?.shift.noise],
    ...only<Column<CompareRow>>(
      summary.findings.lab.when.length > 0,
      ['when verdict', ({ change }) => change?.when && verdictOn(change.when)],
      ['when change', ({ change }) => change?.when?.change],
      ['when noise', ({ change }) => change?.when?.noise],
    ),
    ...DRAFTS.flatMap((draft) =>
      pointColumns(summary).map(([name, cell]): Column<CompareRow> => [`${draft} ${name}`, (row) => cell(row[draft])]),
    ),
  ];
}

// A spreadsheet would run text that starts as a formula does.
const line = (cells: readonly Cell[]) =>
  Papa.unparse([cells.map((cell) => (typeof cell === 'string' ? printable(cell) : (cell ?? '')))], {
    escapeFormulae: /^\s*[=+\-@]/,
  });

/** The findings for a spreadsheet, a line at a time. Chances run from 0 to 1. */
export function* csvLines(summary: Summary): Generator<string> {
  const { findings } = summary;
  const valueCell = (value: unknown) => (typeof value === 'number' ? value : valueText(value));
  const columns: Column<Row>[] = [
    ['row', ({ row }) => row],
    ...findings.lab.axes.map(({ name }): Column<Row> => [name, ({ values }) => valueCell(values[name])]),
    ...((findings.drafts ? compareColumns(summary) : pointColumns(summary)) as Column<Row>[]),
  ];
  yield line(columns.map(([heading]) => heading));
  for (const row of findings.rows) yield line(columns.map(([, cell]) => cell(row)));
}
