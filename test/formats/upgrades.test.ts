import { describe, expect, test } from 'vitest';
import { withoutPick, withPick } from '../../src/formats/upgrades/ticking.ts';
import {
  loadouts,
  makeLink,
  matchUp,
  odds,
  openGame,
  openLink,
  parseScenario,
  saveGame,
  startGame,
  sweep,
} from '../../src/index.ts';
import { firefight } from '../../src/index.ts';
import { weaponsOf } from './lists.ts';

const STATS = { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 3 };
const [GAFF, BOW] = [
  { name: 'Gaff', range: 'assault' },
  { name: 'Bow', range: 18 },
];
const MAUL = { name: 'Maul', range: 'assault', dice: 3, ap: 2 };
const EELERS = {
  name: 'Eelers',
  side: 'red',
  models: 4,
  points: 60,
  stats: STATS,
  weapons: [GAFF, BOW],
  traits: ['Shield (1)'],
  upgrades: [
    { name: 'Extra Eeler', points: 10, models: 1, max: 3 },
    { name: 'Maul', points: 15, max: 3, group: 'Arms', count: 1, replaces: 'Gaff', weapons: [MAUL] },
    {
      name: 'Sling team',
      points: 20,
      max: 2,
      group: 'Arms',
      count: 2,
      replaces: 'Bow',
      weapons: [{ name: 'Sling', range: 30, count: 1 }],
    },
    { name: 'Reeve, of the Fen', points: 25, count: 1, stats: { nerve: 4 }, traits: ['Leadership'] },
    { name: 'Horn', points: 5, count: 1, for: 'Reeve, of the Fen', traits: ['Inspiring'] },
    { name: 'Pavises', points: 8, max: 2, needs: ['Extra Eeler', 'Extra Eeler'], traits: ['Shield (+1)'] },
    { name: 'Otter', points: 12, models: 1, as: 'Otter', replaces: ['all weapons', 'Shield'], stats: { speed: 9 } },
  ],
  limits: [
    { of: 'Arms', max: 2 },
    { of: 'Arms', max: 3, with: 'Extra Eeler', unless: 'Otter' },
  ],
};
const WARDENS = { name: 'Wardens', side: 'blue', models: 5, stats: STATS, weapons: [GAFF] };
const question = (unit, more = {}) => ({
  game: 'firefight',
  units: [unit, WARDENS],
  fight: { attacker: 'Eelers', defender: 'Wardens' },
  ...more,
});
const read = (scenario) => parseScenario(JSON.stringify(scenario));
const fielded = (take, unit = {}) => startGame(question({ ...EELERS, take, ...unit })).setting.scenario.units[0];

describe('a unit that takes upgrades', () => {
  test('fights as the same unit written out does', () => {
    const written = {
      ...EELERS,
      upgrades: undefined,
      limits: undefined,
      members: [{ name: 'Maul', count: 2, weapons: [BOW, MAUL] }],
    };
    const taken = odds(question({ ...EELERS, take: ['Maul', 'maul'] }));
    expect(taken.outcomes).toEqual(odds(question(written)).outcomes);
    expect(taken.outcomes['attacker-wins']).toBeGreaterThan(odds(question(EELERS)).outcomes['attacker-wins']);
  });

  test('pays for each pick, and gives each to the plainest model', () => {
    const unit = fielded(['Horn', 'Sling team', 'Extra Eeler', 'Maul', 'Reeve']);
    expect([unit.models, unit.points]).toEqual([5, 135]);
    expect(weaponsOf(unit)).toEqual({ Gaff: 4, Bow: 3, Maul: 1, Sling: 1 });
    expect(unit.members.map(({ name, count, traits }) => [name, count, ...traits])).toEqual([
      ['Reeve, of the Fen', 1, 'Leadership', 'Inspiring'],
      ['Sling team', 2],
      ['Maul', 1],
    ]);
  });

  test('adds a figure such as +1 to its own, and a model that differs lacks what it replaces', () => {
    expect(fielded(['Extra Eeler', 'Extra Eeler', 'Pavises', 'Pavises']).traits).toEqual(['Shield (3)']);
    expect(fielded(['Otter'])).toMatchObject({
      traits: [],
      members: [
        { name: 'Otter', stats: { speed: 9 }, weapons: [], traits: [] },
        { count: 4, traits: ['Shield (1)'] },
      ],
    });
  });

  test('keeps its counted weapons, and arms a new model like the most', () => {
    const unit = fielded(['Extra Eeler'], { weapons: [{ ...GAFF, count: 3 }, { ...MAUL, count: 1 }, BOW] });
    expect([weaponsOf(unit), unit.members]).toEqual([{ Gaff: 4, Maul: 1, Bow: 5 }, []]);
  });

  test.each([
    [['Mawl'], 'Eelers has no upgrade called "Mawl"; did you mean "Maul"?'],
    [['Otter', 'Otter'], 'may take at most 1 of Otter, not 2'],
    [['Maul', 'Maul', 'Sling team'], 'may take at most 2 from Arms, not 3'],
    [['Maul', 'Maul', 'Maul', 'Extra Eeler', 'Otter'], 'may take at most 2 from Arms, not 3'],
    [['Horn'], 'cannot take Horn: it is for Reeve, of the Fen'],
    [['Pavises', 'Extra Eeler'], 'Pavises needs 2 × Extra Eeler'],
  ])('is refused %j, with the reason', (take, reason) => {
    expect(() => fielded(take)).toThrow(reason);
  });

  test('is refused more than its models can give up, and is allowed what a limit with a condition allows', () => {
    expect(() => fielded(['Sling team', 'Sling team'], { models: 3 })).toThrow('too few models have Bow left');
    expect(weaponsOf(fielded(['Maul', 'Maul', 'Maul', 'Extra Eeler'])).Maul).toBe(3);
  });

  test('has a slip in its upgrades named, whatever it takes', () => {
    const upgrades = [{ name: 'Horn', for: 'Reve' }, { name: 'Reeve', traits: ['Blast (lots)'] }, { name: 'horn' }];
    expect(() => fielded(undefined, { upgrades, limits: undefined })).toThrow(
      /did you mean "Reeve"[^]*Blast[^]*another upgrade or a group is called "horn"/,
    );
  });

  test('needs a place for each model that it gains, and is deployed with them', () => {
    const unit = { ...EELERS, take: ['Extra Eeler'] };
    const zone = (y) => [
      [0, y],
      [24, y],
      [24, y + 6],
      [0, y + 6],
    ];
    const scenario = read(
      question(unit, { fight: undefined, mission: { deployment: { red: zone(0), blue: zone(18) } } }),
    );
    expect(scenario.units[0]).toMatchObject({ models: 4, take: ['Extra Eeler'], at: { length: 5 } });
    expect(read(scenario)).toEqual(scenario);
    const fewer = { ...scenario.units[0], at: scenario.units[0].at.slice(1) };
    expect(() => read({ ...scenario, units: [fewer, scenario.units[1]] })).toThrow('expected 5 positions');
  });

  test('keeps its picks in a link, and their effect in a saved game', () => {
    const scenario = read(question({ ...EELERS, take: ['Maul'] }));
    expect(openLink(makeLink(scenario)).scenario).toEqual(scenario);
    expect(weaponsOf(openGame(saveGame(startGame(scenario))).position.units[0]).Maul).toBe(1);
  });

  test('in a game of single models, gives each its picks', () => {
    const stats = { speed: 5, melee: 5, armour: 5, nerve: 5, wounds: 1, 'melee-dice': 1 };
    const upgrades = [{ name: 'Pony', points: 5, base: '30mm', stats: { speed: 8 } }];
    const riders = { name: 'Eelers', side: 'red', models: 2, points: 20, stats, upgrades, take: 'Pony' };
    const { units } = startGame({
      ...question(riders),
      game: 'vanguard',
      units: [riders, { name: 'Wardens', side: 'blue', stats }],
    }).setting.scenario;
    expect(units[2]).toMatchObject({ name: 'Eelers 2', points: 15, base: '30mm square', stats: { speed: 8 } });
  });
});

describe('changing the picks', () => {
  const scenario = read(question({ ...EELERS, take: ['Otter'] }));
  const pointsWith = (set) => loadouts('firefight', matchUp({ scenario }, { set }).units[0])[0].unit.points;

  test('by name replaces them, commas and all; and points follow the size', () => {
    expect(pointsWith({ 'attacker.take': 'Reeve, of the Fen,Horn' })).toBe(90);
    expect(pointsWith({ 'attacker.take': '' })).toBe(60);
    expect(pointsWith({ 'attacker.models': 6 })).toBe(92);
    const plain = read(question({ ...WARDENS, name: 'Eelers', side: 'red', points: 50 }));
    expect(matchUp({ scenario: plain }, { set: { 'attacker.models': 8 } }).units[0].points).toBe(80);
  });

  test('in a sweep gives a row for each, and skips one that is forbidden', async () => {
    const rows = [];
    const lab = sweep({ scenarios: [{ name: 'a', scenario }], vary: ['attacker.take=-,Maul,[Maul,Maul],Horn'] });
    for await (const row of lab.rows()) rows.push(row);
    const wins = [[], ['Maul'], ['Maul', 'Maul']].map((take) => odds(question({ ...EELERS, take })).outcomes);
    expect(rows.map(({ outcomes }) => outcomes)).toEqual([...wins, {}]);
    expect(rows[3].reason).toContain('cannot take Horn');
  });

  test('by tick takes the place of a rival, and unticking drops what needed it', () => {
    const [unit, { fields }] = [scenario.units[0], firefight];
    const either = { ...unit, take: ['Maul'], limits: [{ of: 'Arms', max: 1 }] };
    expect(withPick(either, unit.upgrades[2], fields).take).toEqual(['Sling team']);
    expect(withoutPick({ ...unit, take: ['Horn', 'Maul', 'Reeve'] }, 'Reeve, of the Fen', fields).take).toEqual([
      'Maul',
    ]);
  });

  test('a unit’s loadouts are as given, bare, and each upgrade with what it needs', () => {
    expect(loadouts('firefight', scenario.units[0]).map(({ take, unit }) => [unit.points, ...take])).toEqual([
      [72, 'Otter'],
      [60],
      [70, 'Extra Eeler'],
      [75, 'Maul'],
      [80, 'Sling team'],
      [85, 'Reeve, of the Fen'],
      [90, 'Reeve, of the Fen', 'Horn'],
      [88, 'Extra Eeler', 'Extra Eeler', 'Pavises'],
    ]);
  });
});
