import { zipSync } from 'fflate';
import Papa from 'papaparse';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../engine/errors.ts';
import { grouped } from '../../engine/limits.ts';
import { decodeText } from '../decoding.ts';
import type { Reader } from './cells.ts';
import { findHeader, HEADER_WITHIN, type Sheet } from './sheet.ts';

const MOST_CELLS = 50_000_000;

const titleOf = (file: string) =>
  file
    .replace(/^.*[\\/]/, '')
    .replace(/\.\w+$/, '')
    .replace(/^-?$/, 'Spreadsheet');

/** The first rows of a text, as each delimiter would part them. */
export const delimitedTops = (text: string) =>
  [',', ';', '\t', '|'].map((delimiter) => ({
    delimiter,
    rows: Papa.parse<string[]>(text.slice(0, 100_000), { delimiter, newline: '\n', preview: HEADER_WITHIN }).data,
  }));

/** The delimiter is whichever gives the best row of headings, as a title or decimal commas would mislead a count. */
export function textSheet(text: string, file: string, reader: Reader): Sheet {
  const { delimiter } = delimitedTops(text)
    .map((top) => ({ ...top, known: findHeader(top.rows, reader)?.known ?? 0 }))
    .reduce((best, each) => (each.known > best.known ? each : best));
  // People who type a space after a delimiter type it before a quotation mark too.
  const { data, errors } = Papa.parse<string[]>(
    text.replaceAll(new RegExp(`(?<=[${delimiter}]) +(?="[^"\\n]*" *(?:[${delimiter}]|$))`, 'gm'), ''),
    { delimiter, newline: '\n' },
  );
  return { file, title: titleOf(file), rows: data, broken: errors.find(({ code }) => code === 'MissingQuotes')?.row };
}

// The library lays out every cell up to the last one, so one far away would fill the memory.
function checkExtent(xml: string, file: string): void {
  let [columns, rows] = [0, 0];
  for (const [, column = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)/g)) {
    columns = Math.max(
      columns,
      column.split('').reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0),
    );
    rows = Math.max(rows, Number(row));
  }
  if (Math.max(columns, 20) * rows > MOST_CELLS)
    throw new InputError([
      {
        file,
        message: `a sheet spans ${grouped(rows)} rows and ${grouped(columns)} columns; the limit is ${grouped(MOST_CELLS)} cells`,
      },
    ]);
}

function cellText(value: unknown): string {
  // A spreadsheet turns a range such as 6-12 into a date, which must then be seen to be wrong.
  if (value instanceof Date) return `the date ${value.toJSON()?.slice(0, 10)}`;
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** The sheets of an XLSX workbook, from its parts, which have been unzipped within the limit already. */
export async function workbookSheets(parts: ReadonlyMap<string, Uint8Array>, file: string): Promise<Sheet[]> {
  const xml = [...parts].filter(([name]) => /\.(xml|rels)$/.test(name));
  for (const [, bytes] of xml) checkExtent(decodeText(bytes), file);
  try {
    const sheets = await readXlsxFile(zipSync(Object.fromEntries(xml), { level: 0 }).buffer as ArrayBuffer);
    return sheets.map(({ sheet, data }) => ({
      file: sheets.length > 1 ? `${file}, sheet ${sheet}` : file,
      title: sheets.length > 1 ? sheet : titleOf(file),
      rows: data.map((row) => row.map(cellText)),
    }));
  } catch (error) {
    const reason = error instanceof Error ? `: ${error.message.slice(0, 200)}` : '';
    throw new InputError([{ file, message: `this workbook is damaged${reason}` }]);
  }
}
