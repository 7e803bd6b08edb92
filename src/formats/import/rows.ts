// A spreadsheet's row, as cells under their headings.
import { isAbsent } from '../../engine/scenario/fields.ts';
import { quoted } from '../../engine/wording.ts';
import { assumedFor, blankNote, type Cell, isBlank, type Reader } from './cells.ts';
import type { Column, Header } from './columns.ts';
import { letters, type Merge, type Sheet, textOf } from './grid.ts';
import { type Note, Unreadable } from './selection.ts';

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

/** What a blank cell will be taken as, unless that is as good as none. */
function assumedIn(row: Row, isFirst: boolean, { of, key }: Column, { value }: Cell, { ruleset, dialect }: Reader) {
  const isMember = row.unit.has('member');
  if (of === 'unit') return key === 'models' && (value ? isFirst || isMember : isFirst && !dialect.singles) && '1';
  if (of === 'weapon' && row.weapon.size === 0) return undefined;
  if (key === 'count') return !isAbsent(value) && 'all';
  if (value && dialect.zero?.includes(key)) return (isFirst || isMember) && !isAbsent(value) && '0';
  if (of === 'stats' && !isFirst) return isMember && value && "its unit's";
  const field = ruleset.fields[of][key];
  return field && assumedFor(field);
}

/** Notes the blanks that stand for a figure. "N/A" is no number of models, carriers or dice, so there it is a fault. */
export function checkBlanks(row: Row, isFirst: boolean, reader: Reader, note: Note): Unreadable[] {
  return (['unit', 'stats', 'weapon'] as const).flatMap((of) =>
    [...row.blanks[of]].flatMap(([key, cell]) => {
      const assumed = assumedIn(row, isFirst, { of, key }, cell, reader);
      if (assumed && ['models', 'count', 'dice'].includes(key) && !isAbsent(cell.value))
        return new Unreadable(`${cell.heading}: expected a whole number, not ${quoted(cell.value)}`, cell.place);
      if (assumed) note(blankNote(cell, assumed), cell.place);
      return [];
    }),
  );
}
