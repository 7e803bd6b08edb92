// A spreadsheet's row, as cells under their headings.
import { type Cell, isBlank } from './cells.ts';
import type { Column, Header } from './columns.ts';
import { letters, type Merge, type Sheet, textOf } from './grid.ts';
import { Unreadable } from './selection.ts';

type Cells = Readonly<Record<Column['of'], Map<string, Cell>>>;

export interface Row extends Cells {
  readonly place: string;
  /** The cells under a heading that are empty, or say "none" in some way. */
  readonly blanks: Cells;
  readonly faults: Unreadable[];
  /** The first value under no heading. */
  stray?: Cell;
}

/** Errors such as #REF! stay as text when a workbook is saved as CSV, in whatever language. */
const ERROR = /^#(?:[¡¿]?[\p{Lu}\d/_ ]+[!?]|N\/[ADV]|NV)$/u;

const noCells = (): Cells => ({ unit: new Map(), stats: new Map(), weapon: new Map() });

const isFigure = (column: Column | undefined) =>
  column?.of === 'stats' || (column?.of === 'weapon' && !['name', 'traits'].includes(column.key));

/** `takes` says which columns take the value of a cell that is merged down from a row above. */
export function rowOf(
  { file, rows }: Sheet,
  at: number,
  { columns, headings }: Header,
  merges: readonly Merge[],
  takes: (column: Column) => boolean,
): Row {
  const row: Row = { ...noCells(), blanks: noCells(), faults: [], place: `${file}, row ${at + 1}` };
  const sources = new Map<number, readonly [row: number, column: number] | undefined>();
  for (const { top, left, right } of merges) {
    // One figure may be merged across several stats. Anything else that is merged across only takes up their room.
    const isShared = isFigure(columns[left]) && !columns.slice(left, right + 1).some((each) => each?.key === 'name');
    for (let index = left; index <= right; index++) {
      const column = columns[index];
      const isMeant = (index === left || (isShared && isFigure(column))) && (top === at || (column && takes(column)));
      sources.set(index, isMeant ? [top, left] : undefined);
    }
  }
  for (let index = 0; index < Math.max(rows[at]!.length, columns.length); index++) {
    const [y, x] = sources.get(index) ?? [at, index];
    const written = sources.has(index) && !sources.get(index) ? '' : (rows[y]![x] ?? '');
    // An apostrophe keeps a spreadsheet from taking text for a formula.
    const value = textOf(written)
      .trim()
      .replace(/^'(?=[=+@-])/, '');
    const [column, heading] = [columns[index], headings[index] ?? ''];
    const cell = { heading, value, place: `${file}, row ${y + 1}, cell ${letters(x)}${y + 1}` };
    if (!column) {
      if (!heading && !isBlank(value)) row.stray ??= cell;
      continue;
    }
    if (isBlank(value)) row.blanks[column.of].set(column.key, cell);
    if (column.of === 'stats' ? value : !isBlank(value)) row[column.of].set(column.key, cell);
    const holds = typeof written === 'string' ? ERROR.test(value) && `the error ${value}` : written.holds;
    if (holds) row.faults.push(new Unreadable(`${heading}: this cell holds ${holds}`, cell.place));
  }
  return row;
}
