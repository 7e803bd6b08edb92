import { describe, expect, test } from 'vitest';
import { fewestModels, resized } from '../../src/formats/resizing.ts';
import { gameNamed, matchUp, odds, parseScenario, sweep } from '../../src/index.ts';
import { mean } from '../support.ts';
import { TABLES } from '../table/tables.ts';

const FIGHT = { attacker: 'Raiders', defender: 'Guards' };
const STATS = { custom: { hit: 4, wound: 4, toughness: 4 }, firefight: TABLES.firefight.units[0].stats };
const scenarioOf = (game, unit, more = {}) =>
  parseScenario(
    JSON.stringify({
      game,
      units: [
        { name: 'Raiders', side: 'red', stats: STATS[game], ...unit },
        { name: 'Guards', side: 'blue', models: 60, stats: STATS[game] },
      ],
      fight: FIGHT,
      ...more,
    }),
  );
const set = (scenario, changes) => matchUp({ scenario }, { set: changes });
const varied = (scenario, ...vary) => sweep({ scenarios: [{ name: 'one', scenario }], vary });
const kit = ({ weapons }) => weapons.map(({ name, count }) => `${name} ${count ?? 'all'}`).join(', ');

test("a short key that only weapons have is for all the unit's weapons", () => {
  const weapons = ['Rifle', 'Pistol'].map((name) => ({ name, range: 12 }));
  const scenario = scenarioOf('firefight', { weapons });
  const aps = ({ units }) => units[0].weapons.map(({ ap }) => ap);
  expect(aps(set(scenario, { 'attacker.ap': 2 }))).toEqual([2, 2]);
  expect(aps(set(scenario, { 'attacker.weapons.Pistol.ap': 1, 'attacker.ap': 2 }))).toEqual([2, 1]);
  expect(() => set(scenario, { 'attacker.rnage': 2 })).toThrow('did you mean "range"');
});

describe('the models that come or go are like the rest', () => {
  const gun = (name, count?, more?) => ({ name, range: 12, count, ...more });
  const blade = (name, count?) => ({ name, range: 'assault', count });
  const squad = (weapons, models = 5, members = []) => scenarioOf('firefight', { models, weapons, members });
  const { fields } = gameNamed('firefight');

  test.each([
    ['a specialist stays one', [gun('Rifle', 4), gun('Cannon', 1)], 8, 'Rifle 7, Cannon 1'],
    ['in any order', [gun('Cannon', 1), gun('Rifle', 4)], 8, 'Cannon 1, Rifle 7'],
    ['a count of everyone stays so', [gun('Rifle', 5), blade('Maul', 1)], 8, 'Rifle all, Maul 1'],
    [
      'guns and blades are counted apart',
      [gun('A', 2), gun('B', 1), gun('C', 1), gun('D', 1), blade('E', 4), blade('F', 1)],
      6,
      'A 3, B 1, C 1, D 1, E 5, F 1',
    ],
    ['most may carry two', [gun('Rifle', 4), gun('Pistol', 4), gun('Cannon', 1)], 6, 'Rifle 5, Pistol 5, Cannon 1'],
    ['a mode follows its weapon', [gun('Rifle', 4), gun('Burst', 4, { 'mode-of': 'Rifle' })], 7, 'Rifle 6, Burst all'],
    ['the rest go first', [gun('Rifle', 4), gun('Cannon', 1)], 3, 'Rifle 2, Cannon 1'],
    [
      'the last is one of the rest',
      [gun('Cannon', 1), gun('Burst', 1, { 'mode-of': 'Cannon' }), gun('Rifle', 4)],
      1,
      'Rifle 1',
    ],
  ])('%s', (_, weapons, models, expected) => {
    expect(kit(set(squad(weapons), { 'attacker.models': models }).units[0])).toBe(expected);
    expect(kit(varied(squad(weapons), `units.Raiders.models=${models}`).scenarioOf(1).units[0])).toBe(expected);
  });

  test.each([
    [[gun('Cannon', 1), gun('Rifle', 4)]],
    [[blade('Blade'), blade('Maul', 1)]],
    [[gun('Rifle', 3), gun('Cannon', 1), gun('Flamer', 1), blade('Maul', 1)]],
  ])('a unit that is made as small as it can be, and then as it was, is armed as it was: %#', (weapons) => {
    const [unit] = squad(weapons).units;
    const back = resized(resized(unit, fewestModels(unit, fields), fields), 5, fields);
    expect(kit(back).split(', ').toSorted()).toEqual(kit(unit).split(', ').toSorted());
  });

  test('where only members are armed, the commonest grows', () => {
    const members = [
      { name: 'Boss', weapons: [blade('Maul')] },
      { name: 'Trooper', count: 4, weapons: [gun('Rifle', 4)] },
    ];
    const [{ members: after }] = set(squad([], 5, members), { 'attacker.models': 9 }).units;
    expect(after.map((member) => `${member.count}: ${kit(member)}`)).toEqual(['1: Maul all', '8: Rifle all']);
  });

  test("a scenario's own size for a unit from an army", () => {
    const [unit, guards] = squad([gun('Rifle', 4), gun('Cannon', 1)]).units;
    const open = () => JSON.stringify({ affray: 'army', game: 'firefight', units: [unit] });
    const units = [{ army: 'mine.yaml', name: 'Raiders', models: 8 }, guards];
    expect(kit(parseScenario(JSON.stringify({ game: 'firefight', units }), { open }).units[0])).toBe(
      'Rifle 7, Cannon 1',
    );
  });

  test('a count that is given has the last word, in whichever order', () => {
    const changes = { 'units.Raiders.weapons.Rifle.count': 6, 'attacker.models': 9 };
    expect(kit(set(squad([gun('Rifle', 4), gun('Cannon', 1)]), changes).units[0])).toBe('Rifle 6, Cannon 1');
  });
});

describe('a stat that is changed counts, even where the usual weapon had its own', () => {
  const weapons = [
    { name: 'Axe', attacks: 2, wound: 2, count: 9 },
    { name: 'Flail', attacks: 5, wound: 2, count: 1 },
  ];
  const mob = scenarioOf(
    'custom',
    { models: 10, stats: { hit: 4 }, weapons },
    { fight: { ...FIGHT, 'strike-back': false } },
  );

  test('weapons that differed from the usual one still do', () => {
    const { measures } = odds(set(mob, { 'attacker.attacks': 3, 'attacker.wound': 5 }));
    expect(mean(measures['defender-damage'])).toBeCloseTo((9 * 3 + 5) / 2 / 3, 9);
  });

  test('in a sweep', () => {
    const lab = varied(mob, 'attacker.attacks=1,4');
    expect([0, 1].map((row) => lab.row(row).means['defender-damage'])).toEqual(
      [14, 41].map((dice) => expect.closeTo((dice / 2) * (5 / 6), 9)),
    );
  });

  test("a Vanguard model's ranged dice", () => {
    const archer = { weapons: [{ name: 'Bow', range: 12, dice: 2 }] };
    const [
      {
        stats,
        weapons: [bow],
      },
    ] = set(scenarioOf('vanguard', archer), { 'attacker.ranged-dice': 4 }).units;
    expect(bow.dice ?? stats['ranged-dice']).toBe(4);
  });
});

describe('a change that could alter no answer is refused', () => {
  test.each(['vanguard', 'hex-charge'])('%s has no sizes to change, though a file may list several alike', (game) => {
    const [{ stats, weapons }] = TABLES[game].units;
    const scenario = scenarioOf(game, { stats, weapons, models: 2 });
    expect(scenario.units.map(({ name }) => name)).toContain('Raiders 2');
    const why = /"models" would change nothing: in .* each model is a unit/;
    expect(() => set(scenario, { 'attacker.models': 3 })).toThrow(why);
    expect(() => set(scenario, { 'units.Guards.models': 3 })).toThrow(why);
    expect(() => varied(scenario, 'units.*.models=1..3')).toThrow(why);
  });

  test('nor has a game of your own a stat that its rolls never read', () => {
    const scenario = scenarioOf('custom', { stats: { hit: 4, wound: 4, strength: 4 } });
    const rolls = ['hit', { roll: 'wound', needs: 'ratio' }];
    expect(() => set(scenario, { 'attacker.strength': 5 })).toThrow('would change nothing');
    expect(() => varied(scenario, 'defender.ward=2..6')).toThrow('would change nothing');
    expect(() => set(scenario, { 'attacker.wound': 2, 'options.rolls': rolls })).toThrow('would change nothing');
    expect(set(scenario, { 'attacker.strength': 5, 'options.rolls': rolls }).units[0].stats.strength).toBe(5);
    expect(varied(scenario, 'attacker.initiative=1,2', 'options.strikes=together,by-initiative').count).toBe(4);
  });
});
