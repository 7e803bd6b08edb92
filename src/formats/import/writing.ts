import { strToU8, zipSync } from 'fflate';
import Papa from 'papaparse';
import { isRecord } from '../../engine/scenario/field-groups.ts';
import type { MemberText, UnitText } from '../../engine/scenario/scenario.ts';
import { traitName } from '../../engine/traits.ts';
import type { Army } from '../army.ts';
import { equipped } from '../upgrades/equipping.ts';
import { writeYaml } from '../yaml-writing.ts';
import type { Reader } from './cells.ts';
import { columnsFor } from './columns.ts';
import { letters } from './grid.ts';

/** An army as YAML, for people to read and change. */
export const writeArmy = (army: Army): string => writeYaml(army);

/** The headings, and then a row for each unit, with more for its other weapons and its members. */
export function rowsOf(units: readonly UnitText[], reader: Reader): string[][] {
  const columns = columnsFor(reader);
  const { fields } = reader.ruleset;
  const written = (value: unknown, kind?: string): string => {
    if (Array.isArray(value))
      return value.map((each) => (isRecord(each) ? traitName({ name: String(each['name']) }) : each)).join(', ');
    if (typeof value === 'number') return kind === 'target' ? `${value}+` : String(value);
    return typeof value === 'string' || typeof value === 'boolean' ? String(value) : '';
  };
  const bodyRows = (unit: object, { stats, weapons = [] }: UnitText | MemberText) =>
    (weapons.length > 0 ? weapons : [{}]).map((weapon, index) => {
      const parts: Record<string, Record<string, unknown> | undefined> =
        index > 0 ? { weapon } : { unit: { ...unit }, stats, weapon };
      return columns.map(({ of, key }) => written(parts[of]?.[key], of === 'unit' ? undefined : fields[of][key]?.kind));
    });
  const rows = units
    .map((unit) => equipped(unit, fields))
    .flatMap((unit) => [
      ...bodyRows(unit, unit),
      ...unit.members.flatMap(({ name, count, ...member }) =>
        bodyRows({ ...member, member: name, models: count }, { ...member, name, count }),
      ),
    ]);
  return [columns.map(({ heading }) => heading), ...rows];
}

export const writeDelimited = (rows: readonly string[][], delimiter: string): string =>
  `${Papa.unparse([...rows], { delimiter, newline: '\n', escapeFormulae: /^[=+\-@\t\r]/ })}\n`;

const escaped = (text: string) =>
  text.replaceAll(/\p{Cc}/gu, ' ').replaceAll(/[&<>]/g, (char) => `&#${char.charCodeAt(0)};`);

/** The least that spreadsheets accept as a workbook. Every column is text, so that a range of 6-12 is not made a date. */
export function writeWorkbook(rows: readonly (readonly string[])[]): Uint8Array {
  const schemas = 'http://schemas.openxmlformats.org';
  const [main, related] = [
    `xmlns="${schemas}/spreadsheetml/2006/main"`,
    `${schemas}/officeDocument/2006/relationships`,
  ];
  const relations = (...to: (readonly [type: string, target: string])[]) =>
    `<Relationships xmlns="${schemas}/package/2006/relationships">${to.map(([type, target], index) => `<Relationship Id="rId${index + 1}" Type="${related}/${type}" Target="${target}"/>`).join('')}</Relationships>`;
  const typed = (part: string, type: string) =>
    `<Override PartName="/xl/${part}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
  const cells = (row: readonly string[], at: number) =>
    row
      .map(
        (text, index) =>
          text && `<c r="${letters(index)}${at + 1}" s="1" t="inlineStr"><is><t>${escaped(text)}</t></is></c>`,
      )
      .join('');
  const parts = {
    '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"><Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>${typed('workbook', 'sheet.main')}${typed('worksheets/sheet1', 'worksheet')}${typed('styles', 'styles')}</Types>`,
    '_rels/.rels': relations(['officeDocument', 'xl/workbook.xml']),
    'xl/_rels/workbook.xml.rels': relations(['worksheet', 'worksheets/sheet1.xml'], ['styles', 'styles.xml']),
    'xl/workbook.xml': `<workbook ${main} xmlns:r="${related}"><sheets><sheet name="Units" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    'xl/styles.xml': `<styleSheet ${main}><fonts><font/></fonts><fills><fill><patternFill/></fill></fills><borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="49" applyNumberFormat="1"/></cellXfs></styleSheet>`,
    'xl/worksheets/sheet1.xml': `<worksheet ${main}><cols><col min="1" max="${rows[0]?.length ?? 1}" width="14" customWidth="1" style="1"/></cols><sheetData>${rows.map((row, at) => `<row r="${at + 1}">${cells(row, at)}</row>`).join('')}</sheetData></worksheet>`,
  };
  const declared = Object.entries(parts).map(
    ([name, xml]) => [name, strToU8(`<?xml version="1.0" encoding="UTF-8"?>\n${xml}`)] as const,
  );
  return zipSync(Object.fromEntries(declared));
}
