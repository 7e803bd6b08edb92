import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { importArmy } from '../../src/import.ts';
import { matchUp, odds } from '../../src/index.ts';
import {
  armedWith,
  bound,
  catalogue,
  entry,
  imported,
  issued,
  link,
  points,
  profile,
  refusal,
  set,
  system,
  trooper,
  weapon,
  weaponsOf,
} from './lists.ts';

const FIREFIGHT = system('Warpath: Firefight', {
  categoryEntries: [{ id: 'tanks', name: 'Vehicle' }],
  sharedRules: [
    { id: 'Blast (x)', name: 'Blast (x)', description: 'Hits multiply.' },
    { id: 'Lurker', name: 'Lurker', description: 'Starts in any marsh.' },
  ],
  sharedProfiles: [weapon('Gaff', 'A')],
});

const unit = (name, more = {}) =>
  entry(name, 'unit', { profiles: [trooper(name)], selectionEntries: [armedWith(weapon('Knife', 'A'))], ...more });
const read = (entries, more = {}) => imported([FIREFIGHT, catalogue({ selectionEntries: entries, ...more })]);
const only = async (one, more = {}) => (await read([one], more)).units[0];

const EELERS = unit('Eelers Unit (5)', {
  costs: points('60.0'),
  infoLinks: [link('rule', 'Lurker')],
  selectionEntries: [
    issued('Gaffs', {
      infoLinks: [link('profile', 'Gaff', { modifiers: [set('Dice', 2), set('name', 'Long gaff')] })],
    }),
    armedWith(weapon('Lobber', '12-40"', 1, 2, 'Blast (2D3+1), Slow Reload')),
    entry('Additional Eelers', 'upgrade', { costs: points(12) }),
    entry('Harpoon', 'upgrade', { profiles: [weapon('Harpoon', '9"')], costs: points(5) }),
  ],
});

describe('a catalogue', () => {
  test('gives each unit its default size, weapons, traits and points, and none of its options', async () => {
    expect(await only(EELERS)).toMatchObject({
      name: 'Eelers',
      models: 5,
      points: 60,
      stats: { speed: 6, melee: 4, accuracy: 4, defence: 5, resilience: 1, nerve: 3, height: 2 },
      weapons: [
        { name: 'Long gaff', range: 'assault', dice: 2, ap: 0, traits: [] },
        { name: 'Lobber', range: 40, 'min-range': 12, dice: 1, ap: 2, traits: ['Blast (2D3+1)', 'Slow Reload'] },
      ],
    });
  });

  test('makes the weapons marked (X) modes of one, so that a vehicle fires only one of them', async () => {
    const racks = issued('(X) Racks', { profiles: [weapon('Racks', '12"')] });
    const guns = [armedWith(weapon('(X) Bombs', '12"')), armedWith(weapon('Turret', '24"')), racks];
    const { weapons } = await only(unit('Heron', { selectionEntries: guns }));
    expect(weapons.map((each) => [each.name, each['mode-of']])).toEqual([
      ['Bombs', undefined],
      ['Turret', undefined],
      ['Racks', 'Bombs'],
    ]);
  });

  test('in format 2.01, with values in attributes, reads the same', async () => {
    const old = ({ name, content }) => ({
      name,
      content: content
        .replaceAll(/ typeId="([^"]*)">([^<]*)<\/characteristic>/g, ' characteristicTypeId="$1" value="$2"/>')
        .replaceAll('typeName', 'profileTypeName')
        .replace('2.03', '2.01'),
    });
    const army = await imported([FIREFIGHT, catalogue({ selectionEntries: [EELERS] })].map(old));
    expect(army.units).toEqual([await only(EELERS)]);
  });

  test('reads the same zipped, or in one zip with its game system', async () => {
    const cat = catalogue({ selectionEntries: [EELERS] });
    const zip = (...files) => ({
      name: 'data.zip',
      content: zipSync(Object.fromEntries(files.map(({ name, content }) => [name, strToU8(content)]))),
    });
    const expected = [await only(EELERS)];
    expect((await imported([zip(cat), zip(FIREFIGHT)])).units).toEqual(expected);
    expect((await imported(zip(cat, FIREFIGHT, { name: 'README.md', content: 'Hello' }))).units).toEqual(expected);
  });

  test("reads the same as New Recruit's JSON, and so does its game system", async () => {
    const files = [FIREFIGHT, catalogue({ selectionEntries: [EELERS] })];
    const army = await imported(files.map(({ json }) => ({ name: 'data.json', content: json })));
    expect([army.units, army.skipped, army.notes]).toEqual([[await only(EELERS)], [], []]);
  });

  test('is read from a zip that also holds files of other kinds, which are noted', async () => {
    const others = { 'settings.json': '{ "theme": "dark" }', 'torn.json': '{ "a": ', 'sales.csv': 'Month,Sum' };
    const zipOf = (files) => ({
      name: 'data.zip',
      content: zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)]))),
    });
    const { content } = catalogue({ selectionEntries: [unit('Warden')] });
    const { units, notes } = await imported(zipOf({ ...others, 'clans.cat': content }));
    expect([units.length, notes.map(({ name }) => name)]).toEqual([
      1,
      ['data.zip/settings.json', 'data.zip/torn.json', 'sales'],
    ]);
    expect(await refusal(imported(zipOf({ ...others, 'clans.cat': content.slice(0, 200) })))).toMatch(
      /clans.cat.*damaged/,
    );
  });

  test('keeps the text of a special rule that is not implemented, and shows it beside the answer', async () => {
    const scenario = matchUp(
      { armies: [await read([EELERS, unit('Warden')])] },
      { attacker: 'Warden', defender: 'eelers' },
    );
    expect(odds(scenario)['not-applied']).toEqual([{ unit: 'Eelers', trait: 'Lurker', text: 'Starts in any marsh.' }]);
  });

  test('takes Vehicle from a category, and a base from a name', async () => {
    const barge = unit('Barge (60mm Round Base)', { categoryLinks: [{ name: 'New CategoryLink', targetId: 'tanks' }] });
    expect(await only(barge)).toMatchObject({ name: 'Barge', base: '60mm', traits: ['Vehicle'] });
  });

  test('says how many units it gives no base for', async () => {
    const { notes } = await importArmy([
      FIREFIGHT,
      catalogue({ selectionEntries: [EELERS, unit('Barge (60mm Round Base)')] }),
    ]);
    expect(notes).toEqual([
      { name: 'Bases', reason: expect.stringContaining('none is given for 1 unit, so 25mm is used') },
    ]);
  });

  test('takes the default of a group, and says so where it has to take the first', async () => {
    const options = ['Pike', 'Axe'].map((name) =>
      entry(name, 'upgrade', { profiles: [weapon(name, 'A')], costs: points(name.length) }),
    );
    const choosing = (name, defaultSelectionEntryId?) =>
      unit(name, {
        selectionEntries: [],
        selectionEntryGroups: [
          { name: 'Arms', defaultSelectionEntryId, constraints: [bound('min', 1)], selectionEntries: options },
        ],
      });
    const { units, notes } = await read([choosing('Guard', 'entry Axe'), choosing('Levy')]);
    expect(units.map((each) => [weaponsOf(each), each.points])).toEqual([
      [{ Axe: 1 }, 3],
      [{ Pike: 1 }, 4],
    ]);
    expect(notes).toMatchObject([{ name: 'Levy', reason: '"Arms" has no default, so the first was taken: Pike' }]);
  });

  test('counts the teams that a Warpath unit must have, each with its weapons and its cost', async () => {
    const team = entry('Punt Team', 'unit', {
      constraints: [bound('min', 2)],
      costs: points(40),
      selectionEntries: [armedWith(weapon('Poles', 'A', 4))],
    });
    const stats = profile('Punts', 'Vehicle', {
      Height: 2,
      Speed: 5,
      Accuracy: 'N/A',
      Defence: '10+',
      Resilience: 4,
      Nerve: 2,
    });
    const army = await imported([
      system('Warpath'),
      catalogue({ selectionEntries: [entry('Punts', 'unit', { profiles: [stats], selectionEntries: [team] })] }),
    ]);
    expect(army).toMatchObject({
      game: 'warpath',
      units: [{ models: 2, points: 80, traits: ['Vehicle'], members: [] }],
    });
    expect(army.units[0].stats).toEqual({ height: 2, speed: 5, defence: 10, resilience: 4, nerve: 2 });
    expect(weaponsOf(army.units[0])).toEqual({ Poles: 2 });
  });

  test('follows links into another catalogue, and prefers its own where ids clash', async () => {
    const armoury = catalogue(
      { sharedSelectionEntries: [unit('Hireling')], sharedProfiles: [weapon('Club', 'A', 9)] },
      'Armoury',
    );
    const clubbed = unit('Thug', { selectionEntries: [issued('Club', { infoLinks: [link('profile', 'Club')] })] });
    const own = catalogue({
      selectionEntries: [clubbed],
      entryLinks: [link('selectionEntry', 'entry Hireling', { modifiers: [set('name', 'Marsh hireling')] })],
      sharedProfiles: [weapon('Club', 'A', 2)],
    });
    const { units } = await imported([armoury, own, FIREFIGHT]);
    expect(units.map(({ name, weapons }) => [name, weapons[0].dice])).toEqual([
      ['Thug', 2],
      ['Marsh hireling', 1],
    ]);
  });

  test('accounts for every unit profile: optional, second or unused', async () => {
    const drone = entry('Drone', 'upgrade', { profiles: [trooper('Drone', { Mel: '-' })] });
    const { units, skipped } = await read(
      [
        unit('Scouts', { selectionEntries: [drone] }),
        unit('Rider', { profiles: [trooper('Rider'), trooper('Rider on foot', { Spd: 4 })] }),
      ],
      { sharedProfiles: [trooper('Orphan')] },
    );
    expect(units.map(({ name, models, stats }) => [name, models, stats.speed])).toEqual([
      ['Scouts', 1, 6],
      ['Rider', 1, 6],
      ['Drone', 1, 6],
      ['Rider on foot', 1, 4],
    ]);
    expect(skipped).toMatchObject([{ name: 'Orphan', reason: expect.stringContaining('no entry uses this profile') }]);
  });

  test('says which units offer a model that cannot be bought alone, though they be skipped', async () => {
    const option = (name) => entry(name, 'upgrade', { id: name, profiles: [trooper(name)] });
    const offering = (...names) => ({ entryLinks: names.map((name) => link('selectionEntry', name)) });
    const { units } = await read(
      [
        unit('Scouts', { selectionEntryGroups: [{ id: 'pets', name: 'Pets', ...offering('Drone', 'Walker') }] }),
        unit('Blanks', { profiles: [trooper('Blanks', { Def: '' })], ...offering('Drone') }),
        unit('Rider', { profiles: [trooper('Rider'), trooper('Rider on foot')] }),
      ],
      { sharedSelectionEntries: ['Drone', 'Walker', 'Hermit'].map(option), ...offering('Walker') },
    );
    expect(Object.fromEntries(units.map((each) => [each.name, each['bought-with']?.toSorted()]))).toStrictEqual({
      Scouts: undefined,
      Rider: undefined,
      Walker: undefined,
      Hermit: undefined,
      Drone: ['Blanks', 'Scouts'],
      'Rider on foot': ['Rider'],
    });
  });

  test('is asked for, where its game system comes alone', async () => {
    const { notes } = await imported(system('Warpath: Firefight'));
    expect(notes).toMatchObject([{ name: 'game.gst', needs: 'a catalogue (.cat)' }]);
  });

  test('for one game is refused as another', async () => {
    const cat = catalogue({ selectionEntries: [EELERS] });
    expect(await refusal(imported(cat, 'warpath'))).toMatch(/is for Warpath: Firefight, not Warpath/);
    expect(await refusal(imported([system('Sky Pirates'), cat], 'firefight'))).toMatch(
      /is for Sky Pirates, which Affray does not/,
    );
  });
});

describe('a modifier', () => {
  const has = (childId, type = 'atLeast', value = 1) => ({ type, value, childId, field: 'selections', scope: 'self' });
  const modified = (...modifiers) => read([unit('Warden', { profiles: [trooper('Warden', {}, { modifiers })] })]);

  test.each([
    ['increments', { type: 'increment', field: 'Ner', value: 1 }, { nerve: 4 }],
    ['decrements a target', { type: 'decrement', field: 'Mel', value: '1.0' }, { melee: 3 }],
    ['applies when its condition holds', set('Spd', 9, { conditions: [has('entry Knife')] }), { speed: 9 }],
    ['waits when its condition does not', set('Spd', 9, { conditions: [has('entry Lance')] }), { speed: 6 }],
    [
      'needs one of an "or"',
      set('Spd', 9, { conditionGroups: [{ type: 'or', conditions: [has('x'), has('upgrade')] }] }),
      { speed: 9 },
    ],
    [
      'needs all of an "and"',
      set('Spd', 9, { conditionGroups: [{ type: 'and', conditions: [has('x'), has('upgrade')] }] }),
      { speed: 6 },
    ],
    ['knows what it is an instance of', set('Spd', 9, { conditions: [has('tanks', 'notInstanceOf')] }), { speed: 9 }],
    [
      'repeats',
      { type: 'increment', field: 'Res', value: 1, repeats: [{ ...has('entry Knife'), repeats: 3 }] },
      { resilience: 4 },
    ],
  ])('%s', async (_, modifier, stats) => {
    expect((await modified(modifier)).units[0].stats).toMatchObject(stats);
  });

  test('that depends on the whole list is listed, and not applied', async () => {
    const { units, notes } = await modified(
      set('Spd', 9, { conditions: [{ ...has('any'), field: 'limit::pts', scope: 'roster' }] }),
    );
    expect(units[0].stats.speed).toBe(6);
    expect(notes).toMatchObject([
      {
        name: 'Warden',
        reason: expect.stringContaining('Spd of Warden'),
        place: expect.stringMatching(/cat:\d+:\d+$/),
      },
    ]);
  });

  test('hides a rule, names a rule and changes a cost', async () => {
    const infoLinks = [
      link('rule', 'Lurker', { modifiers: [set('hidden', true)] }),
      link('rule', 'Blast (x)', { modifiers: [set('name', 'Blast (D3)')] }),
    ];
    const changed = unit('Warden', {
      infoLinks,
      costs: points(10),
      modifierGroups: [{ modifiers: [{ type: 'increment', field: 'pts', value: 5 }] }],
    });
    expect(await only(changed)).toMatchObject({ traits: ['Blast (D3)'], points: 15 });
  });
});

describe('one bad value', () => {
  const armed = (arm) => ({ selectionEntries: [armedWith(arm)] });

  test.each([
    [{ profiles: [trooper('Bad', { Def: '++' })] }, /^Def of Bad: expected a target .* not "\+\+"$/],
    [{ profiles: [trooper('Bad', { Res: '' })] }, /^Res of Bad has no value$/],
    [{ profiles: [profile('Bad', 'Weapon', { Range: '', Dice: '' })] }, /a Weapon profile with no values/],
    [armed(weapon('Sling', 'Far')), /^Range of Sling: .* not "Far"$/],
    [armed(weapon('Flail', 'A', '')), /^Dice of Flail has no value$/],
    [armed(weapon('Bomb', '6"', 1, 1, 'Blast (2D)')), /Blast needs a number or dice/],
    [{ name: 'Bad (9000)' }, /9,000 models; the limit is 5,000/],
    [{ entryLinks: [link('selectionEntry', 'entry Bad', { constraints: [bound('min', 1)] })] }, /its links loop/],
  ])('costs its own unit and no other: %#', async (fault, reason) => {
    const { units, skipped } = await read([unit('Bad', fault), unit('Good')]);
    expect(units.map(({ name }) => name)).toEqual(['Good']);
    expect(skipped).toEqual([
      {
        name: 'Bad',
        reason: expect.stringMatching(reason),
        place: expect.stringMatching(/^Marsh Clans\.cat:\d+:\d+$/),
      },
    ]);
  });

  test('is not a known rule with words in its brackets: that is kept, and not applied', async () => {
    const rules = [{ name: 'Inspiring ( Eelers only )', description: 'Some listen.' }];
    expect((await only(unit('Elder', { rules }))).traits).toEqual([
      { name: 'Inspiring [Eelers only]', text: 'Some listen.' },
    ]);
  });
});
