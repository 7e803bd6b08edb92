import { describe, expect, test } from 'vitest';
import { writeWorkbook } from '../../src/formats/import/writing.ts';
import { importArmy, template, templateWorkbook } from '../../src/import.ts';
import { loadouts } from '../../src/index.ts';
import { examples } from '../support.ts';
import { imported, refusal, sheet, weaponsOf } from './lists.ts';

const PLAIN = `Name,Models,Speed,Melee,Defence,Resilience,Nerve,Traits,Weapon,Range,Dice,AP,Weapon traits
Égouttiers – nord,5,6.5,4+,5+,1,3,"Headstrong, Shield (2)",Gaff,assault,2,,Shredder
,,,,,,,,Sling,6-18,1,1,
`;

const latin = (text) => Uint8Array.from(text.replace('–', '\x96'), (char) => char.charCodeAt(0));
const semicolons = PLAIN.replaceAll(/,(?! Shield)/g, ';');

describe('a spreadsheet', () => {
  test('gives a unit for each named row, and a weapon for each row', async () => {
    expect((await sheet(PLAIN)).units).toMatchObject([
      {
        name: 'Égouttiers – nord',
        models: 5,
        stats: { speed: 6.5, melee: 4, defence: 5, resilience: 1, nerve: 3 },
        traits: ['Headstrong', 'Shield (2)'],
        weapons: [
          { name: 'Gaff', range: 'assault', dice: 2, ap: 0, traits: ['Shredder'] },
          { name: 'Sling', range: 18, 'min-range': 6, dice: 1, ap: 1, traits: [] },
        ],
      },
    ]);
  });

  test.each([
    ['a byte-order mark and CRLF', Buffer.from(`\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`)],
    ['UTF-16 and tabs', Buffer.from(`\uFEFF${semicolons.replaceAll(';', '\t')}`, 'utf16le')],
    ['Windows-1252', latin(PLAIN)],
    ['semicolons and decimal commas', semicolons.replace('6.5', '6,5')],
    ['a title, and empty rows', `My list, spring, 500 points\n\n${semicolons.replace('\n', '\n;;;\n\n')}\n\n`],
    [
      "the rulebook's headings",
      PLAIN.replace(/^.*/, ' UNIT ,Size,Spd.,me,Defense,RES,Ner,Special Rules,Weapon,Rng (in),Dice,ap,Special'),
    ],
    [
      'inch marks, bare targets and dashes',
      PLAIN.replace('6.5', '6.5”').replace('4+', '4').replace('assault,2,', 'A,2,-').replace('6-18', '6 - 18 in'),
    ],
    ['full-width figures', PLAIN.replace('4+', '４＋')],
    ['spaces after the commas', PLAIN.replaceAll(/,(?! )/g, ', ')],
    [
      'the unit written again beside its second weapon',
      PLAIN.replace('\n,,,,,,,', '\nÉgouttiers – nord,5,6.5,4+,5+,1,3,"Headstrong, Shield (2)"'),
    ],
    ['its headings repeated', `${PLAIN}${PLAIN.split('\n')[0]}`],
    [
      'XLSX',
      writeWorkbook([
        ['My list'],
        [],
        ...semicolons
          .replaceAll('"', '')
          .split('\n')
          .map((row) => row.split(';')),
      ]),
    ],
  ])('reads the same with %s', async (_, content) => {
    const { units, skipped, notes } = await sheet(content);
    expect({ units, skipped, notes }).toEqual({ units: (await sheet(PLAIN)).units, skipped: [], notes: [] });
  });

  test('loses only the unit with a bad value, and names every bad cell of it', async () => {
    const { units, skipped } = await sheet(
      'List\n\nName,Def,Res,Pts\nBad,++,x,5\nGood,4+,1,5\nVague,4+,1,"1,200"\n,4+,2,5\n',
    );
    expect(units.map(({ name }) => name)).toEqual(['Good']);
    expect(skipped).toEqual([
      {
        name: 'Bad',
        reason: expect.stringMatching(/^Def: .*"\+\+"; and in C4, Res: .*"x"$/),
        place: 'list.csv, row 4, cell B4',
      },
      { name: 'Vague', reason: expect.stringContaining('"1,200"'), place: 'list.csv, row 6, cell D6' },
      { name: 'No name', reason: 'name: this is needed', place: 'list.csv, row 7' },
    ]);
  });

  test('names the same cell in a workbook', async () => {
    const { skipped } = await sheet(writeWorkbook([[], [], ['', 'Name', 'Def'], [], ['', 'Bad', '++']]));
    expect(skipped).toMatchObject([{ place: 'list.csv, row 5, cell C5' }]);
  });

  test('is refused for every misspelt or repeated heading at once', async () => {
    expect((await refusal(sheet('Name,Spd,Defnce,Speed\nA,5,4+,5'))).split('\n')).toEqual([
      'list.csv, row 1, cell C1: unknown heading "Defnce"; did you mean "Defence"?',
      'list.csv, row 1, cell D1: "Speed" repeats another column',
    ]);
  });

  test('lists a column, a cell or a row that it does not read', async () => {
    const { units, notes } = await sheet('Name,Spd,Painted\nINFANTRY\nA,5,yes,stray');
    expect(units).toHaveLength(1);
    expect(notes.map(({ place }) => place)).toEqual([
      'list.csv, row 1, cell C1',
      'list.csv, row 2',
      'list.csv, row 3, cell D3',
    ]);
  });

  test('is refused without headings, with an open quotation, or with no game', async () => {
    expect(await refusal(sheet('a,b\n1,2'))).toMatch(/no row of headings.*affray template firefight/);
    expect(await refusal(sheet('Name,Spd\nA,5\n"B,6\nC,7'))).toBe(
      'list.csv, row 3: a quotation mark opens here, and never closes',
    );
    expect(await refusal(imported({ name: 'list.csv', content: PLAIN }))).toMatch(/say which game/);
  });

  test.each([
    ['a quoted name', '"Bad,5,Gaff,A\n"Next",6,Gaff,A'],
    ['an inch mark', '"Bad,5,Gaff,A\nNext,6,Sling,12"'],
    ['an inch mark, from a later cell', 'Bad,5,"Gaff,A\nNext,6",Sling,12'],
    ['an inch mark on its own row', '"Bad,5,Sling,12"'],
  ])('is refused for a stray quotation mark that seems to be closed by %s', async (_, rows) => {
    expect(await refusal(sheet(`Name,Spd,Weapon,Range\nGood,5,Gaff,A\n${rows}\n`))).toMatch(
      /^list.csv, row 3: a quotation mark/,
    );
  });

  test('may have a line break within a quoted cell', async () => {
    const { units } = await sheet('Name,Traits,Spd\nEelers,"Headstrong, Lurker,\nShield (2)",5');
    expect(units[0].traits).toEqual(['Headstrong', 'Lurker', 'Shield (2)']);
  });

  test.each([
    ['n/a,1,,', 'B2'],
    ['5,None,,', 'E2'],
    ['5,1,N/A,', 'F2'],
    ['5,1,,#REF!', 'G2'],
  ])('guesses no count from %s, and takes no error for a name', async (cells, cell) => {
    const row = cells.replace(',', ',Gaff,A,');
    const { units, skipped } = await sheet(`Name,Models,Weapon,Range,Dice,Carried by,Traits\nEelers,${row}`);
    expect([units, skipped]).toMatchObject([[], [{ name: 'Eelers', place: `list.csv, row 2, cell ${cell}` }]]);
  });

  test('says which figure it takes for a blank, unless that is as good as none', async () => {
    const { notes } = await sheet(
      'Name,Models,Acc,Member,Weapon,Range,Dice,AP\nEelers,-,4+,,Gaff,A,,-\n,,-,Reeve\nOgre,,4+',
    );
    expect(notes.map(({ reason }) => reason)).toEqual([
      'Models is "-", so it was taken as 1',
      'Dice is empty, so it was taken as 1',
      `Acc is "-", so it was taken as its unit's`,
      'Models is empty, so it was taken as 1',
    ]);
  });

  test("takes Special as the weapon's beside Traits, whichever comes first", async () => {
    const [unit] = (await sheet('Special,Range,Weapon,Traits,Spd,Name\nShredder,A,Gaff,Headstrong,5,Eelers')).units;
    expect([unit.traits, unit.weapons[0].traits]).toEqual([['Headstrong'], ['Shredder']]);
  });

  test("reads each rulebook's short headings", async () => {
    const [strike] = (await sheet('Name,WS,BS,T,S,Ld,Weapon,Rng,Pen\nWarden,4,3,5,2,7,Axe,melee,1', 'warstrike')).units;
    expect(strike).toMatchObject({
      stats: { 'weapon-skill': 4, 'ballistic-skill': 3, toughness: 5, strength: 2, leadership: 7 },
      weapons: [{ range: 'melee', penetration: 1 }],
    });
    const [rider] = (await sheet('Name,HP,AC,THAC0,Mounted,Weapon,Dmg\nRider,12,-1,17,yes,Lance,1D8+1', 'hex-charge'))
      .units;
    expect(rider).toMatchObject({ stats: { hp: 12, ac: -1, thac0: 17, mounted: true }, weapons: [{ damage: 'd8+1' }] });
  });

  test('gives a member its own stats and weapons', async () => {
    const [unit] = (await sheet('Name,Member,Models,Mel,Weapon,Range\nSquad,,5,4+,Rifle,18\n,Leader,,3+,Sword,A'))
      .units;
    expect([unit.members[0].stats, weaponsOf(unit)]).toEqual([{ melee: 3 }, { Rifle: 4, Sword: 1 }]);
  });

  test("takes a heading that models and weapons share as the weapon's after the Weapon column", async () => {
    const [unit] = (await sheet('Name,A,T,Weapon,A\nOgre,3,5,Club,D6', 'custom')).units;
    expect(unit).toMatchObject({ stats: { attacks: '3', toughness: 5 }, weapons: [{ attacks: 'd6' }] });
  });
});

describe('a template', () => {
  const profiles = (units) =>
    units.map(({ name, models, base, points, stats, weapons, traits, members }) => ({
      name,
      models,
      base,
      points,
      stats,
      weapons,
      traits,
      members,
    }));

  test.each(Object.entries(examples()))(
    'filled with the units of %s reads back as them',
    async (_, { game, units }) => {
      const fielded = units.map((unit) => loadouts(game, unit)[0].unit);
      const named = JSON.parse(JSON.stringify(fielded, (_key, value) => (value?.text ? value.name : value)));
      for (const content of [template(game, { units }), templateWorkbook(game, { units })]) {
        const army = await sheet(content, game);
        expect([profiles(army.units), army.skipped, army.notes]).toEqual([profiles(named), [], []]);
      }
    },
  );

  test.for(['firefight', 'vanguard', 'warstrike', 'hex-charge', 'custom'])(
    'for %s says which game it is for, and that it is still empty',
    async (id) => {
      for (const content of [template(id, { delimiter: ';' }), templateWorkbook(id)]) {
        const { game, notes } = await importArmy([{ name: 'list', content }], { likelyGame: 'firefight' });
        expect([game, notes]).toMatchObject([id, [{ reason: expect.stringContaining('no rows under them') }]]);
      }
    },
  );

  test('is read as the game that is named, and any other spreadsheet as the likely one', async () => {
    const gameOf = async (content, options) => (await importArmy([{ name: 'list', content }], options)).game;
    expect(await gameOf(template('firefight'), { game: 'warpath' })).toBe('warpath');
    expect(await refusal(gameOf(template('warpath'), { likelyGame: 'vanguard' }))).toMatch(
      /firefight and warpath alike/,
    );
    expect(await gameOf(PLAIN, { likelyGame: 'warpath' })).toBe('warpath');
  });

  test('writes no formula, and reads the name back as it was', async () => {
    const { units } = await sheet('Name,Spd\n=SUM(A1),5\n@home,5\n-1 Club,5\n+Plus,5');
    const written = template('firefight', { units });
    expect(written).not.toMatch(/(^|,)"?[=+@-]/m);
    expect((await sheet(written)).units.map(({ name }) => name)).toEqual(['=SUM(A1)', '@home', '-1 Club', '+Plus']);
  });
});
