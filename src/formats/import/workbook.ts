import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { InputError } from '../../engine/errors.ts';
import { grouped, LIMITS } from '../../engine/limits.ts';
import { decodeText } from '../decoding.ts';
import { type BadCell, type Merge, type Sheet, titleOf } from './grid.ts';
import { readXml, type Tag } from './tree.ts';

type Parts = ReadonlyMap<string, Uint8Array>;

export interface Workbook {
  readonly sheets: readonly Sheet[];
  /** The names of the hidden sheets, which are not read. */
  readonly hidden: readonly string[];
}

const columnOf = (letters: string) =>
  letters.split('').reduce((sum, letter) => sum * 26 + Number.parseInt(letter, 36) - 9, 0);

/** The row and the column of a cell such as C3, counted from 0. */
function addressOf(cell: string): [row: number, column: number] {
  const [, letters = '', row] = /^\$?([A-Za-z]*)\$?(\d*)/.exec(cell)!;
  return [Number(row) - 1, columnOf(letters) - 1];
}

// The library lays out every cell up to the last one, so one far away would fill the memory.
function checkExtent(xml: string, file: string): void {
  let [columns, rows] = [0, 0];
  for (const [, letters = '', row] of xml.matchAll(/\sr\s*=\s*["']([A-Za-z]*)(\d+)/g))
    [columns, rows] = [Math.max(columns, columnOf(letters)), Math.max(rows, Number(row))];
  if (Math.max(columns, 20) * rows <= LIMITS.cells) return;
  const message = `a sheet spans ${grouped(rows)} rows and ${grouped(columns)} columns; the limit is ${grouped(LIMITS.cells)} cells`;
  throw new InputError([{ file, message }]);
}

const partOf = (parts: Parts, name: string, file: string) =>
  readXml(decodeText(parts.get(name) ?? ''), `${file}/${name}`);

/** The sheets that hold cells, as against charts and macros, each with the name of its part. */
function worksheetsIn(parts: Parts, file: string) {
  const relations = partOf(parts, 'xl/_rels/workbook.xml.rels', file).children;
  return partOf(parts, 'xl/workbook.xml', file)
    .list('sheets')
    .flatMap((sheet, index) => {
      const id = sheet.get(sheet.keys.find((key) => key.endsWith(':id')) ?? '');
      const relation = relations.find((each) => each.get('Id') === id && each.get('Type').endsWith('/worksheet'));
      if (!relation) return [];
      const part = relation.get('Target').replace(/^\/|^/, (root) => (root ? '' : 'xl/'));
      return { number: index + 1, name: sheet.get('name'), part, isHidden: /hidden/i.test(sheet.get('state')) };
    });
}

/** Why a cell has no value to read, if it has none. The library gives such a cell as empty. */
function faultOf(cell: Tag): string | undefined {
  const [type, value] = [cell.get('t'), cell.textOf('v')];
  if (type === 'e') return `the error ${value || 'of a formula'}`;
  const isText = (type === 'str' && cell.keys.includes('v')) || type === 'inlineStr';
  if (cell.keys.includes('f') && !value && !isText)
    return 'a formula that was saved without its value; open the workbook in a spreadsheet and save it again';
  return undefined;
}

function mergeOf(range: Tag): Merge {
  const [from = '', to = from] = range.get('ref').split(':');
  const [[top, left], [bottom, right]] = [addressOf(from), addressOf(to)];
  return { top, left, bottom, right };
}

function cellOf(value: unknown): string | BadCell {
  // A spreadsheet turns a range such as 6-12 into a date.
  if (value instanceof Date) return { holds: `the date ${value.toJSON()?.slice(0, 10)}; format it as text` };
  if (typeof value === 'number') return String(Number(value.toPrecision(15)));
  return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
}

/** A sheet's values, with what the library leaves out: its merged cells, and those that hold errors. */
function gridOf(values: readonly (readonly unknown[])[], xml: string, file: string): Pick<Sheet, 'rows' | 'merges'> {
  const rows = values.map((row) => row.map(cellOf));
  // A second reading costs many times the sheet's size, and most have no formula, error or merge.
  if (!/mergeCell|[<:]f[\s/>]|["']e["']/.test(xml)) return { rows };
  const sheet = readXml(xml, file);
  for (const cell of sheet.list('sheetData').flatMap((row) => row.children)) {
    const holds = faultOf(cell);
    if (!holds) continue;
    const [row, column] = addressOf(cell.get('r'));
    while (rows.length <= row) rows.push([]);
    while (rows[row]!.length < column) rows[row]!.push('');
    rows[row]![column] = { holds };
  }
  return { rows, merges: sheet.list('mergeCells').map(mergeOf) };
}

/** An XLSX workbook, from its parts, which have been unzipped within the limit already. */
export async function readWorkbook(parts: Parts, file: string): Promise<Workbook> {
  try {
    const all = worksheetsIn(parts, file);
    const shown = all.filter(({ isHidden }) => !isHidden);
    for (const { part } of shown) checkExtent(decodeText(parts.get(part) ?? ''), file);
    const xml = Object.fromEntries([...parts].filter(([name]) => /\.(xml|rels)$/.test(name)));
    const options = { sheets: shown.map(({ number }) => number) };
    const values = await readXlsxFile(zipSync(xml, { level: 0 }).buffer as ArrayBuffer, options as object);
    return {
      hidden: all.flatMap(({ name, isHidden }) => (isHidden ? name : [])),
      sheets: shown.map(({ name, part }, index) => ({
        file: shown.length > 1 ? `${file}, sheet ${name}` : file,
        title: shown.length > 1 ? name : titleOf(file),
        ...gridOf(values[index]!.data, decodeText(parts.get(part) ?? ''), `${file}/${part}`),
      })),
    };
  } catch (error) {
    if (error instanceof InputError) throw error;
    const reason = error instanceof Error ? `: ${error.message.slice(0, 200)}` : '';
    throw new InputError([{ file, message: `this workbook is damaged${reason}` }]);
  }
}
