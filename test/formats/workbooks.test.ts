import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { refusal, sheet, weaponsOf } from './lists.ts';

const RELATED = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, or else its attributes and its content as XML. */
function sheetXml({ rows = [], merges = [] }) {
  const cellXml = (cell, address) => {
    const [attributes, content] = Array.isArray(cell) ? cell : ['t="inlineStr"', `<is><t>${cell}</t></is>`];
    return cell === '' ? '' : `<c r="${address}" ${attributes}>${content}</c>`;
  };
  const rowXml = (row, at) =>
    `<row r="${at + 1}">${(Array.isArray(row) ? row : row.split(',')).map((cell, index) => cellXml(cell, `${'ABCDEFGHIJ'[index]}${at + 1}`)).join('')}</row>`;
  const merged = merges.map((ref) => `<mergeCell ref="${ref}"/>`).join('');
  return `<worksheet><sheetData>${rows.map(rowXml).join('')}</sheetData><mergeCells>${merged}</mergeCells></worksheet>`;
}

function workbook(...sheets) {
  const each = (write) => sheets.map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATED}"><sheets>${each(({ state = 'visible' }, at) => `<sheet name="Sheet ${at}" state="${state}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each(({ type = 'worksheet' }, at) => `<Relationship Id="r${at}" Type="${RELATED}/${type}" Target="${at % 2 ? '/xl/' : ''}s${at}.xml"/>`)}</Relationships>`,
    ...Object.fromEntries(sheets.map((one, at) => [`xl/s${at}.xml`, one.type ? '<chartsheet/>' : sheetXml(one)])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])));
}

const names = ({ units }) => units.map(({ name }) => name);

describe('a workbook', () => {
  test.each([
    ['an error', ['t="e"', '<f>1/0</f><v>#DIV/0!</v>'], /the error #DIV\/0!/],
    ['an error with no text', ['t="e"', '<f>1/0</f>'], /the error/],
    ['a formula with no value', ['', '<f>B2+1</f>'], /saved without its value/],
    ['a formula for text with no value', ['t="str"', '<f>B2</f>'], /saved without its value/],
    ['a date', ['t="d"', '<v>2024-06-12</v>'], /the date 2024-06-12/],
  ])('loses only the unit with %s, in whichever column, and names the cell', async (_, bad, reason) => {
    const rows = ['Name,Spd,Traits', 'Good,5', ['Slow', bad], [bad, '5'], ['Odd', '5', bad]];
    const army = await sheet(workbook({ rows }));
    expect(names(army)).toEqual(['Good']);
    expect(army.skipped).toMatchObject(
      ['B3', 'A4', 'C5'].map((cell) => ({
        reason: expect.stringMatching(reason),
        place: expect.stringMatching(`${cell}$`),
      })),
    );
  });

  test("takes a formula's saved value, even an empty one, and minds no error in a column that it does not read", async () => {
    const row = ['Eelers', ['', '<f>2+3</f><v>5</v>'], ['t="str"', '<f>""</f><v></v>'], ['t="e"', '<v>#N/A</v>']];
    expect((await sheet(workbook({ rows: ['Name,Spd,Traits,Painted', row] }))).units).toMatchObject([
      { stats: { speed: 5 }, traits: [] },
    ]);
  });

  test('gives a merged cell to every unit and every stat that it covers', async () => {
    const rows = ['Name,Models,Mel,Acc,Weapon,Range', 'Eelers,4,3+,,Gaff,A', 'Wardens', 'Ogre,1,5+,6+'];
    const { units } = await sheet(workbook({ rows, merges: ['B2:B3', 'C2:D3', 'E2:E3', 'F2:F3'] }));
    expect(units.map((unit) => [unit.stats.melee, unit.stats.accuracy, weaponsOf(unit)])).toEqual([
      [3, 3, { Gaff: 4 }],
      [3, 3, { Gaff: 4 }],
      [5, 6, {}],
    ]);
  });

  test('reads a unit that is merged down its weapons and its member as one', async () => {
    const rows = ['Name,Models,Spd,Member,Weapon,Range', 'Eelers,5,6,,Gaff,A', ',,,,Sling,12', ',,,Reeve,Sword,A'];
    const { units } = await sheet(workbook({ rows, merges: ['A2:A4', 'B2:B4', 'C2:C4'] }));
    expect(units.map(weaponsOf)).toEqual([{ Gaff: 4, Sling: 4, Sword: 1 }]);
  });

  test('reads headings on two rows, under a merged title and above a merged banner', async () => {
    const rows = ['My list', 'Name,Stats', ',Spd,Def', 'INFANTRY', 'Eelers,5,4+'];
    const army = await sheet(workbook({ rows, merges: ['A1:C1', 'A2:A3', 'B2:C2', 'A4:C4'] }));
    expect([army.units, army.skipped]).toMatchObject([[{ name: 'Eelers', stats: { speed: 5, defence: 4 } }], []]);
  });

  test('leaves out its charts, and its hidden sheets with a note', async () => {
    const holding = (name, state?) => ({ state, rows: ['Name,Spd', `${name},5`] });
    const army = await sheet(
      workbook({ type: 'chartsheet' }, holding('Old', 'hidden'), holding('Older', 'veryHidden'), holding('New')),
    );
    expect([names(army), army.notes.map(({ name }) => name)]).toEqual([['New'], ['Sheet 1', 'Sheet 2']]);
    expect(await refusal(sheet(workbook(holding('Old', 'hidden'), {})))).toMatch(
      /Hidden sheets are not read: "Sheet 0"/,
    );
  });
});
