import Papa from 'papaparse';
import type { PointOdds } from '../../lab/point.ts';
import type { CompareRow } from '../../lab/study.ts';
import { printable } from '../plain-text.ts';
import { type Findings, type Row, Summary, valueText } from './findings.ts';

type Cell = string | number | undefined;
type Column<Of> = readonly [heading: string, cell: (row: Of) => Cell];

function pointColumns({ outcomes, means, chosen, methods, unending }: Summary): Column<PointOdds>[] {
  const chance = (point: PointOdds, names: readonly string[]) =>
    point.method === 'skipped' ? undefined : Summary.chanceOf(point, names);
  const sampling: Column<PointOdds>[] = [
    ['trials', ({ trials }) => trials],
    ...outcomes.flatMap((name): Column<PointOdds>[] => [
      [`${name} low`, (point) => chance(point, [name])?.range?.[0]],
      [`${name} high`, (point) => chance(point, [name])?.range?.[1]],
    ]),
    ['typical seed', ({ replays }) => replays?.typical.seed],
    ['extreme seed', ({ replays }) => replays?.extreme.seed],
  ];
  const when = (wanted: unknown, ...these: Column<PointOdds>[]) => (wanted ? these : []);
  return [
    ['method', ({ method }) => method],
    ...outcomes.map((name): Column<PointOdds> => [name, (point) => chance(point, [name])?.chance]),
    ...means.map((name): Column<PointOdds> => [`mean ${name}`, (point) => point.means[name]]),
    ...chosen.map((name): Column<PointOdds> => [`best ${name}`, (point) => point.chosen?.[name]]),
    ...when(methods.sampled, ...sampling),
    ...when(unending && methods.sampled, ['unending seed', ({ replays }) => replays?.unending?.seed]),
    ...when(methods.skipped, ['reason', ({ reason }) => reason]),
  ];
}

function compareColumns(summary: Summary): Column<CompareRow>[] {
  const most = ({ change }: CompareRow) => change?.outcomes[change.outcome ?? ''];
  return [
    ['verdict', ({ change }) => change?.verdict],
    ['moved most', ({ change }) => change?.outcome],
    ['change', (row) => most(row)?.change],
    ['noise', (row) => most(row)?.noise],
    ...(['before', 'after'] as const).flatMap((draft) =>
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
export function* csvLines(findings: Findings, summary = new Summary(findings)): Generator<string> {
  const valueCell = (value: unknown) => (typeof value === 'number' ? value : valueText(value));
  const columns: Column<Row>[] = [
    ['row', ({ row }) => row],
    ...findings.lab.axes.map(({ name }): Column<Row> => [name, ({ values }) => valueCell(values[name])]),
    ...((findings.drafts ? compareColumns(summary) : pointColumns(summary)) as Column<Row>[]),
  ];
  yield line(columns.map(([heading]) => heading));
  for (const row of findings.rows) yield line(columns.map(([, cell]) => cell(row)));
}
