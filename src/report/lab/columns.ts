import type { Shift } from '../../lab/change.ts';
import type { PointOdds } from '../../lab/point.ts';
import type { CompareRow, SweepRow } from '../../lab/study.ts';
import { shownChance } from '../outcomes.ts';
import { axisLabel, type Findings, pointsOf, type Row, signed, Summary, valueText } from './findings.ts';

/** A column of the table for people, in a terminal or on a page. */
export interface Column<Of = Row> {
  readonly heading: string;
  readonly words?: true;
  cell(row: Of): string;
}

const spaced = (key: string) => key.replaceAll('-', ' ');
const points = (chance: number) => (100 * chance).toFixed(1);

export function chanceText(point: PointOdds, outcomes: readonly string[]): string {
  if (point.method === 'skipped') return '';
  const { chance, range } = Summary.chanceOf(point, outcomes);
  const shown = shownChance(chance, range !== undefined);
  return range ? `${shown} (${points(range[0])}-${points(range[1])})` : shown;
}

export const shiftText = ({ change, noise }: Shift, scale: number, places: number): string =>
  signed(change * scale, places) + (noise > 0 ? ` ±${(noise * scale).toFixed(places)}` : '');

function sweepColumns(summary: Summary, measures: readonly string[]): Column<SweepRow>[] {
  const sampling: Column<SweepRow>[] = [
    { heading: 'fights', cell: ({ trials, method }) => String(trials ?? (method === 'exact' ? method : '')) },
    { heading: 'typical seed', cell: ({ replays }) => String(replays?.typical.seed ?? '') },
    { heading: 'extreme seed', cell: ({ replays }) => String(replays?.extreme.seed ?? '') },
  ];
  return [
    ...summary.outcomes.map((name) => ({ heading: spaced(name), cell: (row: SweepRow) => chanceText(row, [name]) })),
    ...measures.map((name) => ({
      heading: spaced(name),
      cell: ({ means }: SweepRow) => means[name]?.toFixed(2) ?? '',
    })),
    ...summary.chosen.map((name) => ({
      heading: `best ${name}`,
      words: true as const,
      cell: ({ chosen }: SweepRow) => chosen?.[name] ?? '',
    })),
    ...(summary.methods.sampled > 0 ? sampling : []),
  ];
}

const VERDICTS = { real: 'real', noise: 'within noise', none: 'unchanged' };

/** A verdict is about the whole row, so it says so where the outcome that is shown did not earn it. */
function verdictText({ change }: Pick<CompareRow, 'change'>): string {
  if (!change) return '';
  const { verdict, outcome = '', outcomes, means } = change;
  if (verdict !== 'real' || outcomes[outcome]?.real) return VERDICTS[verdict];
  return `real in ${spaced(Object.entries({ ...outcomes, ...means }).find(([, { real }]) => real)![0])}`;
}

function compareColumns(summary: Summary, measures: readonly string[]): Column<CompareRow>[] {
  const shifted = (cell: (shift: Shift, row: CompareRow) => string) => (row: CompareRow) => {
    const shift = row.change?.size ? row.change.outcomes[row.change.outcome ?? ''] : undefined;
    return shift ? cell(shift, row) : '';
  };
  const chance = (draft: 'before' | 'after') => ({
    heading: draft,
    cell: shifted((shift, row) => shownChance(shift[draft], row[draft].method === 'sampled')),
  });
  const mean = (name: string) => (row: CompareRow) => {
    const shift = row.change?.means[name];
    return shift ? shiftText(shift, 1, 2) : '';
  };
  return [
    {
      heading: 'moved most',
      words: true,
      cell: ({ change }) => (change?.size === 0 ? 'no outcome' : spaced(change?.outcome ?? '')),
    },
    chance('before'),
    chance('after'),
    { heading: 'change', cell: shifted((shift) => shiftText(shift, 100, 1)) },
    { heading: 'verdict', words: true, cell: verdictText },
    ...measures.map((name) => ({ heading: spaced(name), cell: mean(name) })),
  ];
}

export function columnsOf({ lab, drafts }: Findings, summary: Summary, measures = summary.means): Column[] {
  const { sampled, skipped } = summary.methods;
  const number: Column = { heading: 'row', cell: ({ row }) => String(row) };
  const reason: Column = {
    heading: 'skipped',
    words: true,
    cell: (row) => pointsOf(row).find((point) => point.reason)?.reason ?? '',
  };
  const values = lab.axes.map((axis): Column => ({
    heading: axisLabel(axis.name),
    ...(typeof axis.at(0) !== 'number' && { words: true }),
    cell: (row) => valueText(row.values[axis.name]),
  }));
  return [
    ...(lab.count > 1 && (sampled > 0 || summary.unending) ? [number] : []),
    ...values,
    ...((drafts ? compareColumns(summary, measures) : sweepColumns(summary, measures)) as Column[]),
    ...(skipped > 0 ? [reason] : []),
  ];
}

/** How to read the columns. */
export function legendOf({ drafts }: Findings, { methods, means }: Summary): string {
  const sampled = methods.sampled > 0;
  const parts = drafts
    ? [
        'Changes are in percentage points',
        means.length > 0 && "a measure's is in its mean",
        sampled && '± is how far sampling alone could move a figure',
      ]
    : ['Outcomes are chances', means.length > 0 && 'measures are means', sampled && '95% intervals are in brackets'];
  return `${parts.filter(Boolean).join('; ')}.`;
}
