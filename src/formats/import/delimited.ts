import Papa from 'papaparse';
import { InputError } from '../../engine/errors.ts';
import type { Reader } from './cells.ts';
import { HEADER_WITHIN, type Sheet, titleOf } from './grid.ts';
import { findHeader } from './sheet.ts';

/** The first rows of a text, as each delimiter would part them. */
export const delimitedTops = (text: string) =>
  [',', ';', '\t', '|'].map((delimiter) => ({
    delimiter,
    rows: Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, newline: '\n', preview: HEADER_WITHIN }).data,
  }));

/** Whether a quoted cell holds the rest of its row and the start of another, as when an inch mark closes a stray quotation. */
function swallowsRows(row: readonly string[], width: number, delimiter: string): boolean {
  return row.some((cell, index) => {
    if (!cell.includes(delimiter)) return false;
    const widths = cell.split('\n').map((line) => line.split(delimiter).length);
    const [before, after] = [index, row.length - index - 1];
    if (widths.length === 1) return index === 0 && widths[0]! > 3 && widths[0]! + after === width;
    return before + widths[0]! === width && widths.at(-1)! + after === width;
  });
}

/** The delimiter is whichever gives the best row of headings, as a title or decimal commas would mislead a count. */
export function textSheet(text: string, file: string, reader: Reader): Sheet {
  const { delimiter, header } = delimitedTops(text)
    .map((top) => ({ ...top, header: findHeader(top, reader) }))
    .reduce((best, each) => ((each.header?.known ?? 0) > (best.header?.known ?? 0) ? each : best));
  // People who type a space after a delimiter type it before a quotation mark too.
  const { data, errors } = Papa.parse<string[]>(
    text.replaceAll(new RegExp(`(?<=[${delimiter}]) +(?="[^"\\n]*" *(?:[${delimiter}]|$))`, 'gm'), ''),
    { delimiter, newline: '\n' },
  );
  const width = header?.headings.length ?? 0;
  const unclosed = errors.find(({ code }) => code === 'MissingQuotes')?.row;
  const misclosed = new Set(errors.map(({ row }) => row));
  const stray = data.findIndex(
    (row, at) =>
      at === unclosed ||
      (misclosed.has(at) && row.some((cell) => cell.trim().includes('\n'))) ||
      (at > (header?.at ?? Infinity) && swallowsRows(row, width, delimiter)),
  );
  if (stray < 0) return { file, title: titleOf(file), rows: data };
  const message = `a quotation mark opens here, and ${stray === unclosed ? 'never closes' : 'takes in the cells after it'}`;
  throw new InputError([{ file: `${file}, row ${stray + 1}`, message }]);
}
