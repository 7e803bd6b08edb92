// A table of cells, whatever file it came from.
import { InputError } from '../../engine/errors.ts';
import { grouped, LIMITS } from '../../engine/limits.ts';

/** A cell with no value that could be read. */
export interface BadCell {
  readonly holds: string;
}

/** Cells merged into one, counted from 0. Its value is in the top left. */
export interface Merge {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A CSV file, or one sheet of a workbook. */
export interface Sheet {
  /** As messages name it. */
  readonly file: string;
  readonly title: string;
  readonly rows: readonly (readonly (string | BadCell)[])[];
  readonly merges?: readonly Merge[];
}

/** A title, a date or some remarks may come before the headings. */
export const HEADER_WITHIN = 50;
const MOST_COLUMNS = 1000;

export const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

export const titleOf = (file: string): string =>
  file
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w+$/, '')
    .replace(/^-?$/, 'Spreadsheet');

/** For each row, the merged cells that reach into it. */
export function mergesByRow({ file, rows, merges = [] }: Sheet): Map<number, Merge[]> {
  const byRow = new Map<number, Merge[]>();
  let cells = 0;
  for (const { top, left, bottom, right } of merges) {
    const merge = { top, left, bottom: Math.min(bottom, rows.length - 1), right: Math.min(right, MOST_COLUMNS) };
    if ((cells += Math.max(0, merge.bottom - top + 1) * Math.max(1, merge.right - left + 1)) > LIMITS.merged)
      throw new InputError([{ file, message: `too many cells are merged; the limit is ${grouped(LIMITS.merged)}` }]);
    for (let row = top; row <= merge.bottom; row++) (byRow.get(row) ?? byRow.set(row, []).get(row)!).push(merge);
  }
  return byRow;
}

/** The rows that could be headings, as text. A heading that is merged downwards stands in each of its rows. */
export function topRows({ rows, merges = [] }: Pick<Sheet, 'rows' | 'merges'>): string[][] {
  const texts = rows.slice(0, HEADER_WITHIN).map((row) => row.slice(0, MOST_COLUMNS).map(textOf));
  for (const { top, left, bottom } of merges)
    for (const row of texts.slice(top + 1, bottom + 1)) if (left < row.length) row[left] = texts[top]?.[left] ?? '';
  return texts;
}

export const textOf = (cell: string | BadCell): string => (typeof cell === 'string' ? cell : cell.holds);
