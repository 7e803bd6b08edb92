import { describe, expect, test } from 'vitest';
import { writeArmy } from '../../src/import.ts';
import { loadouts, parseArmy } from '../../src/index.ts';
import {
  armedWith,
  bound,
  catalogue,
  entry,
  imported,
  link,
  points,
  profile,
  set,
  system,
  trooper,
  weapon,
  weaponsOf,
} from './lists.ts';

const group = (name, constraints, selectionEntries, more = {}) => ({
  id: `group ${name}`,
  name,
  constraints,
  selectionEntries,
  ...more,
});
const option = (name, cost, most, more = {}) =>
  entry(name, 'upgrade', { costs: points(cost), constraints: [bound('max', most)], ...more });
const gun = (name, range = 18) => ({ profiles: [weapon(name, range)] });
const rules = (...names) => ({ rules: names.map((name) => ({ id: name, name })) });
const when = (type, value, name) => ({
  conditions: [
    { type, value, field: 'selections', scope: 'root-entry', includeChildSelections: true, childId: `entry ${name}` },
  ],
});

async function read(game, unit, more = {}) {
  const name = { firefight: 'Warpath: Firefight', warpath: 'Warpath', vanguard: 'Vanguard' }[game];
  const army = await imported([
    system(name, { costTypes: [{ id: 'pts', name: 'pts' }] }),
    catalogue({ selectionEntries: [unit], ...more }),
  ]);
  const taking = (...take) => loadouts(game, { ...army.units[0], take })[0].unit;
  return { army, taking, names: army.units[0].upgrades?.map((each) => each.name) };
}

describe('a Firefight unit', () => {
  const kit = group(
    'Kit',
    [bound('max', 1)],
    [option('Horn', 5, 1, rules('Inspiring')), option('Dart', 2, 1, gun('Dart')), option('Sling', 1, 1, gun('Sling'))],
  );
  const leader = (name, more = {}) =>
    option(name, 20, 1, { ...rules('Leadership'), entryLinks: [link('selectionEntryGroup', 'group Kit')], ...more });
  const eelers = entry('Eelers Unit (4)', 'unit', {
    costs: points(60),
    profiles: [trooper('Eelers')],
    selectionEntries: [
      armedWith(weapon('Gaff', 'A')),
      armedWith(weapon('Bow', 18)),
      option('Additional Eelers', 10, 4),
    ],
    selectionEntryGroups: [
      group(
        'Equipment Upgrades',
        [bound('max', 2)],
        [
          option('Sling (Replace 1 Bow)', 5, 2, gun('Sling')),
          option('Catapult (Replace 2 Bows)', 30, 1, gun('Catapult')),
          option('Netters (Replace all weapons of 2 models)', 9, 1, gun('Net')),
          option('Dud', 1, 1, { profiles: [weapon('Dud', 12, '')] }),
        ],
        { modifiers: [set('max', 1, when('atLeast', 1, 'Catapult (Replace 2 Bows)'))] },
      ),
      group(
        'Personnel',
        [],
        [
          leader('Reeve'),
          leader('Bailiff', { modifiers: [set('hidden', true, when('lessThan', 2, 'Additional Eelers'))] }),
        ],
      ),
      group('Support', [], [option('Otter', 12, 1, { profiles: [trooper('Otter', { Spd: 9 })] })]),
    ],
  });
  const reading = read('firefight', eelers, { sharedSelectionEntryGroups: [kit] });

  test('keeps its upgrades, with their points and what they replace', async () => {
    const { taking } = await reading;
    const unit = taking('Catapult', 'Additional Eelers', 'Reeve', 'Dart', 'Otter');
    expect([unit.models, unit.points, weaponsOf(unit)]).toEqual([6, 134, { Gaff: 5, Bow: 3, Catapult: 1, Dart: 1 }]);
    expect(weaponsOf(taking('Netters'))).toEqual({ Gaff: 2, Bow: 2, Net: 2 });
  });

  test('keeps their limits, and those that other picks set', async () => {
    const { taking } = await reading;
    expect(() => taking('Sling', 'Sling', 'Netters')).toThrow('at most 2 from Equipment Upgrades');
    expect(() => taking('Sling', 'Catapult')).toThrow('at most 1 from Equipment Upgrades with Catapult');
    expect(() => taking('Bailiff', 'Additional Eelers')).toThrow('Bailiff needs 2 × Additional Eelers');
    expect(() => taking('Reeve', 'Horn', 'Dart')).toThrow('has all that it may of Kit');
    expect(taking('Additional Eelers', 'Additional Eelers', 'Reeve', 'Bailiff', 'Horn', 'Dart').points).toBe(127);
  });

  test('has a note for an upgrade that cannot be read, and its army file reads back', async () => {
    const { army, names } = await reading;
    expect(names).not.toContain('Dud');
    expect(army.notes).toMatchObject([{ name: 'Dud', reason: 'this upgrade was left out: Dice of Dud has no value' }]);
    expect(parseArmy(writeArmy(army)).units).toEqual(army.units);
  });

  test('that is a vehicle has a hull and a ram, swaps its pattern, and adds to its room', async () => {
    const room = {
      id: 'room',
      name: 'Transport (5)',
      modifiers: [set('name', 'Transport (8)', when('atLeast', 1, 'Trailer'))],
    };
    const { army, taking } = await read(
      'firefight',
      entry('Barge', 'unit', {
        costs: points(100),
        profiles: [{ ...trooper('Barge', { Spd: 10, Res: 4 }), typeName: 'Vehicle' }],
        rules: [room],
        selectionEntries: [option('Trailer', 10, 2)],
        selectionEntryGroups: [
          group(
            'Pattern',
            [bound('min', 1), bound('max', 1)],
            [option('Prow', 0, 1, gun('Prow', 'R')), option('Gun', 15, 1, gun('Gun')), option('Jet', 5, 1, gun('Jet'))],
            { defaultSelectionEntryId: 'entry Prow' },
          ),
        ],
      }),
    );
    expect(army.units[0]).toMatchObject({ base: '90x140mm', weapons: [{ range: 'ram' }] });
    expect(taking('Gun', 'Trailer', 'Trailer')).toMatchObject({
      points: 135,
      weapons: [{ name: 'Gun' }],
      traits: ['Vehicle', 'Transport (11)'],
    });
    expect(() => taking('Gun', 'Jet')).toThrow('at most 1 from Pattern');
  });

  test('whose options hold themselves is kept, with a note', async () => {
    const box = option('Box', 1, 1, { entryLinks: [link('selectionEntry', 'entry Box')] });
    const unit = entry('Eelers', 'unit', {
      profiles: [trooper('Eelers')],
      entryLinks: [link('selectionEntry', 'entry Box')],
    });
    const { army } = await read('firefight', unit, { sharedSelectionEntries: [box] });
    expect([army.units.length, army.notes[0].reason]).toEqual([1, expect.stringContaining('options within options')]);
  });
});

describe('a Warpath unit', () => {
  const { Mel: _, ...cells } = Object.fromEntries(trooper('').characteristics.map(({ name, $text }) => [name, $text]));
  const once = { constraints: [bound('max', 1, { scope: 'entry Levy Unit' })] };
  const team = (name, cost, arm, ...more) =>
    entry(name, 'unit', {
      costs: points(cost),
      selectionEntries: [armedWith(weapon(arm, 18))],
      selectionEntryGroups: [
        group(
          `${name} extras`,
          [bound('max', 1)],
          [option('Reeve', 20, 1, { ...rules('Leadership'), ...once }), ...more],
        ),
      ],
    });
  const teams = [team('Bow Team', 40, 'Bow', option('Torch', 5, 1, gun('Torch'))), team('Sling Team', 55, 'Sling')];
  const reading = read(
    'warpath',
    entry('Levy Unit', 'unit', {
      profiles: [profile('Levy', 'Infantry', cells)],
      selectionEntryGroups: [
        group('Teams', [bound('min', 2), bound('max', 3)], teams, { defaultSelectionEntryId: 'entry Bow Team' }),
      ],
    }),
  );

  test('swaps a team or adds one, and each team picks for itself', async () => {
    const { taking } = await reading;
    const unit = taking('Sling Team', 'Reeve', 'Additional Bow Team', 'Torch', 'Torch');
    expect([unit.models, unit.points, weaponsOf(unit)]).toEqual([3, 165, { Bow: 2, Sling: 1, Torch: 2 }]);
    expect(unit.members.find(({ name }) => name === 'Sling Team').traits).toEqual(['Leadership']);
  });

  test('is held to the limits of the unit, and of each team', async () => {
    const { taking } = await reading;
    expect(() => taking('Additional Bow Team', 'Additional Sling Team')).toThrow('at most 1 from Additional Teams');
    expect(() => taking('Reeve', 'Reeve')).toThrow('at most 1 of Reeve');
    expect(() => taking('Sling Team', 'Sling Team', 'Torch')).toThrow('cannot take Torch');
    expect(() => taking('Reeve', 'Torch', 'Torch')).toThrow('has all that it may');
  });
});

test('a Vanguard model buys equipment, a mount and spells, and may swap a spell that it knows', async () => {
  const card = { Sp: 5, Me: '5+', Ra: '-', Ar: '5+', Ne: '5+', Wn: 2, H: 2, Ranged: '-', Melee: '2D8', Base: '20mm' };
  const spell = (name, cost) => option(name, cost, 1, { profiles: [profile(name, 'Spell', { Effect: 'Invented.' })] });
  const fewer = (field) => ({ type: 'decrement', field, value: 1, ...when('atLeast', 1, 'Fog') });
  const { taking, names } = await read(
    'vanguard',
    entry('Hedge Witch', 'model', {
      costs: points(30),
      profiles: [profile('Hedge Witch', 'Model', card)],
      ...rules('Crushing Strength (1)'),
      selectionEntryGroups: [
        group(
          'Items',
          [bound('max', 2)],
          [
            option('03 pts - Big Stick (Common)', 3, 1, rules('Equipment - Crushing Strength (+1)')),
            option('05 pts - Pony (Rare)', 5, 1, { profiles: [profile('Pony', 'ProMod', { Sp: '+2 (max 8)' })] }),
          ],
        ),
        group('Known', [bound('min', 2), bound('max', 2)], [spell('Spark', 0), spell('Mend', 0)], {
          modifiers: [fewer('min'), fewer('max')],
        }),
        group('Free', [bound('max', 1)], [spell('Fog', 0)]),
        group('Paid', [], [spell('Hail', 10)]),
      ],
    }),
  );
  expect(names).toEqual(['Big Stick', 'Pony', 'Fog instead of Spark', 'Fog instead of Mend', 'Hail']);
  const unit = taking('Big Stick', 'Pony', 'Hail', 'Fog instead of Spark');
  expect([unit.points, unit.stats.speed]).toEqual([48, 7]);
  expect(unit.traits.map((trait) => trait.name ?? trait)).toEqual(['Crushing Strength (2)', 'Mend', 'Hail', 'Fog']);
});
