import { describe, expect, test } from 'vitest';
import { matchUp, odds } from '../../src/index.ts';
import { catalogue, entry, imported, issued, pick, points, profile, roster, sheet, system } from './lists.ts';

const CARD = {
  Sp: 5,
  Me: '5+',
  Ra: '6+',
  Ar: '4+',
  Ne: '5+',
  Wn: 2,
  H: 2,
  Ranged: '1D8',
  Melee: '3D8',
  Race: 'Newt',
  Base: '20mm',
};
const card = (name, cells = {}) => profile(name, ' Warband Member', { ...CARD, ...cells });
const model = (name, cells = {}, more = {}) => entry(name, 'model', { profiles: [card(name, cells)], ...more });
const rules = (...names) => names.map((name) => ({ name, description: `About ${name}.` }));

const read = (...selectionEntries) =>
  imported([
    system('Vanguard', { categoryEntries: [{ id: 'grunts', name: 'Grunt' }] }),
    catalogue({ selectionEntries }),
  ]);
const picked = async (...selections) =>
  (
    await imported(
      roster('Vanguard', [
        pick('Newt', 'model', 1, {
          profiles: [card('Newt')],
          rules: rules('Crushing Strength (1)', 'Fly'),
          selections,
        }),
      ]),
    )
  ).units[0];

describe('a Vanguard catalogue', () => {
  test('tells the targets Me and Ra from the dice Melee and Ranged, and takes Grunt from the class', async () => {
    const army = await read(
      model(
        'Newt',
        {},
        {
          categoryLinks: [{ name: 'New CategoryLink', targetId: 'grunts' }],
          costs: [{ name: ' Points', value: '8.0' }],
        },
      ),
    );
    expect(army).toMatchObject({ game: 'vanguard', notes: [], units: [{ points: 8, traits: ['Grunt'] }] });
    expect(army.units[0].stats).toEqual({
      speed: 5,
      melee: 5,
      ranged: 6,
      armour: 4,
      nerve: 5,
      race: 'Newt',
      wounds: 2,
      height: 2,
      'melee-dice': 3,
      'ranged-dice': 1,
    });
    expect(odds(matchUp({ armies: [army] }, { attacker: 'Newt', defender: 'Newt' })).method).toBe('exact');
  });

  test('has square bases, and says which it took of two', async () => {
    const { units, notes } = await read(...['40mm', 'Cav', '20/25mm'].map((Base) => model(Base, { Base })));
    expect(units.map(({ base }) => base)).toEqual(['40mm square', '25x50mm', '20mm square']);
    expect(notes).toMatchObject([{ name: '20/25mm', reason: 'its base may be 20 or 25 mm; 20 mm was taken' }]);
  });

  test('loses only the models with a typo', async () => {
    const { units, skipped } = await read(
      model('A', { Ar: '++' }),
      model('B', { Melee: '2D2' }),
      model('C', { Base: 'Big' }),
      model('D', { Ra: '-', Ranged: '-' }),
    );
    expect(units.map(({ name }) => name)).toEqual(['D']);
    expect(skipped.map(({ reason }) => reason)).toEqual(
      ['"++"', '"2D2"', '"Big"'].map((value) => expect.stringContaining(value)),
    );
  });

  test('drops list-building checks, and reads the dice among the rules of a weapon', async () => {
    const sling = issued('Sling', {
      profiles: [profile('Sling', 'Equipment - Shooting', { Range: '9"', Rules: 'Piercing (1), 4D8' })],
      rules: rules('Equipment - Piercing (1)'),
    });
    const check = issued('Rule Check - Base Unit Count', { rules: rules('Rule Check - Base Unit Count') });
    const { units } = await read(model('Newt', {}, { selectionEntries: [sling, check] }));
    expect(units).toMatchObject([
      { traits: [], weapons: [{ name: 'Sling', range: 9, dice: 4, traits: ['Piercing (1)'] }] },
    ]);
  });
});

describe('a Vanguard roster', () => {
  test('makes a unit of each model', async () => {
    const { units } = await imported(
      roster('Vanguard', [pick('Newt', 'model', 2, { profiles: [card('Newt')], costs: points(16) })]),
    );
    expect(units.map(({ name, models, points: cost }) => [name, models, cost])).toEqual([
      ['Newt', 1, 8],
      ['Newt #2', 1, 8],
    ]);
  });

  test("adds an item's +1 to the model's own figure", async () => {
    const { traits } = await picked(pick('Maul', 'upgrade', 1, { rules: rules('Equipment - Crushing Strength (+1)') }));
    expect(traits).toEqual(['Crushing Strength (2)', 'Fly']);
  });

  test('applies the changes that a mount makes', async () => {
    const mount = profile('Toad', ' Warband ProMod', {
      Sp: '+4 (max 8)',
      Me: '',
      Ra: '',
      Ar: '',
      Ne: '',
      Wn: '+1',
      H: '+1',
      Rules: '+Cavalry, -Fly',
    });
    expect(await picked(pick('Toad', 'upgrade', 1, { profiles: [mount] }))).toMatchObject({
      models: 1,
      stats: { speed: 8, wounds: 3, height: 3, armour: 4 },
      traits: ['Crushing Strength (1)', 'Cavalry'],
    });
  });

  test('keeps a spell or a single-use item as text, and gives its rules to no attack', async () => {
    const spell = pick('Bolt', 'upgrade', 1, {
      profiles: [profile('Bolt', 'Spells', { Range: '9"', 'Dice Roll': '2D8' })],
      rules: rules('Piercing (2)'),
    });
    const dart = pick('Dart', 'upgrade', 1, {
      profiles: [profile('Dart', 'Items - Sundries', { Notes: 'Single Use' })],
      rules: rules('Equipment - Piercing (+1)'),
    });
    const { weapons, traits } = await picked(spell, dart);
    expect([weapons, traits.slice(2)]).toEqual([
      [],
      [
        { name: 'Bolt', text: expect.stringMatching(/9".*2D8\nPiercing/) },
        { name: 'Dart', text: expect.stringContaining('Single Use') },
      ],
    ]);
  });
});

test("a Vanguard spreadsheet may have a card's headings or the long ones", async () => {
  const short = await sheet('Name,Melee,Me,Ar,Base\nNewt,3D8,5+,4+,Cav', 'vanguard');
  const long = await sheet('Name,Melee dice,Melee,Armor,Base\nNewt,3,5,4,25x50mm', 'vanguard');
  expect(short.units).toMatchObject([{ base: '25x50mm', stats: { melee: 5, 'melee-dice': 3, armour: 4 } }]);
  expect(long.units).toEqual(short.units);
});
