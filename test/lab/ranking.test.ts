import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { odds, parseScenario, rank } from '../../src/index.ts';
import { rankingText } from '../../src/report/ranking/text.ts';
import { systems } from '../../src/systems/bundled.ts';
import { affray, folderWith, mean, ROOT } from '../support.ts';

const STATS = { speed: 6, melee: 4, accuracy: 4, defence: 4, resilience: 1, nerve: 20 };
const [RIFLE, BLADE] = [
  { name: 'Rifle', range: 18 },
  { name: 'Blade', range: 'assault' },
];
/** Each of its dice does a damage one time in four. */
const squad = (name, points, weapons, { stats = {}, ...more } = {}) => ({
  name,
  points,
  models: 4,
  weapons,
  stats: { ...STATS, ...stats },
  ...more,
});
const army = (...units) => ({ game: 'firefight', units });
const TARGET = squad('Target', 200, [], { models: 10 });
const close = (value) => expect.closeTo(value, 9);
const attackOn = async (mine, theirs, way, set = {}) =>
  (await rank(army(mine), army(theirs), { set })).rows[0]!.targets[0]!.ways[way]!;

describe('a value', () => {
  test('is points destroyed less points lost, for each point spent, by the better way', async () => {
    const mine = squad('Mine', 50, [RIFLE, BLADE], { stats: { resilience: 4 } });
    const [row] = (await rank(army(mine), army({ ...TARGET, weapons: [BLADE] }))).rows;
    // Four shots kill one of ten. Eight dice on the charge kill two, and ten back do 2.5 damage of 16.
    const assault = (40 - (50 * 2.5) / 16) / 50;
    expect(row).toMatchObject({ unit: 'Mine', take: [], points: 50, value: close(assault) });
    expect(row!.ways).toEqual({ shooting: close(20 / 50), assault: close(assault) });
  });

  test('counts damage that removes no model, in an Assault as from shooting', async () => {
    const tank = squad('Tank', 100, [], { models: 1, stats: { resilience: 10 } });
    const { targets } = (await rank(army(squad('Mine', 50, [RIFLE, BLADE])), army(tank))).rows[0]!;
    expect(targets[0]!.ways).toMatchObject({ shooting: { destroyed: close(10) }, assault: { destroyed: close(20) } });
  });

  test('is from the distance at which most guns bear, unless one is set', async () => {
    const mortar = { name: 'Mortar', range: 36, 'min-range': 20, dice: 8, count: 1 };
    const mine = squad('Mine', 50, [{ ...RIFLE, count: 3 }, mortar]);
    expect(await attackOn(mine, TARGET, 'shooting')).toMatchObject({ destroyed: close(40), fight: { distance: 36 } });
    expect((await attackOn(mine, TARGET, 'shooting', { distance: 10 })).destroyed).toBeCloseTo(15, 9);
    await expect(rank(army(mine), army(TARGET), { set: { distance: 40 } })).rejects.toThrow('no unit can attack');
  });

  test('follows house rules and settings for one side, where both have a unit of one name', async () => {
    const mine = squad('Same', 40, [RIFLE], { traits: ['Keen'] });
    const houseRules = { traits: [{ name: 'Keen', effects: [{ roll: ['hit'], modify: 1 }] }] };
    const { rows, enemies } = await rank(army(mine), army(mine), { houseRules, set: { 'attacker.models': 2 } });
    expect([rows[0]!.points, enemies[0]!.unit, rows[0]!.value]).toEqual([
      20,
      'Same',
      close((2 * (4 / 6) * 0.5 * 10) / 20),
    ]);
  });
});

describe('a ranking', () => {
  const upgrades = [
    {
      name: 'Cannon',
      points: 10,
      count: 1,
      replaces: ['Rifle'],
      weapons: [{ name: 'Cannon', range: 18, dice: 3, ap: 3 }],
    },
    { name: 'Banner', points: 10, traits: ['Gaudy'] },
  ];
  const mine = army(squad('Dear', 100, [RIFLE]), squad('Line', 50, [RIFLE], { upgrades }), squad('Cheap', 20, [RIFLE]));
  const theirs = army(TARGET, squad('Tank', 300, [], { models: 1, stats: { defence: 7, resilience: 10 } }));

  test('has each unit and loadout best first, and the best answer to each enemy', async () => {
    const { rows, enemies, 'not-applied': unknown } = await rank(mine, theirs);
    expect(rows.map(({ unit, take, points }) => [unit, ...take, points].join())).toEqual([
      'Line,Cannon,60',
      'Cheap,20',
      'Line,50',
      'Line,Banner,60',
      'Dear,100',
    ]);
    expect(enemies).toMatchObject([
      { unit: 'Target', answer: { unit: 'Cheap', value: close(1) }, next: { unit: 'Line', take: ['Cannon'] } },
      { unit: 'Tank', answer: { unit: 'Line', take: ['Cannon'], value: close((3 * 0.25 * 30) / 60) } },
    ]);
    expect(unknown).toMatchObject([{ unit: 'Line', trait: 'Gaudy' }]);
    expect((await rank(mine, theirs, { loadouts: false })).rows).toHaveLength(3);
  });

  test('gives the price at which a unit is as good as the median, though it would then fight another way', async () => {
    const both = squad('Both', 10, [RIFLE, BLADE]);
    const [others, enemy] = [
      [squad('A', 100, [RIFLE]), squad('B', 200, [RIFLE])],
      army({ ...TARGET, weapons: [BLADE] }),
    ];
    const { rows, median } = await rank(army(both, ...others), enemy);
    expect([rows[0]!.targets[0]!.way, median, rows[0]!['fair-price']]).toEqual(['assault', close(0.2), 100]);
    const repriced = await rank(army({ ...both, points: 100 }), enemy);
    expect(repriced.rows[0]).toMatchObject({ value: close(median), targets: [{ way: 'shooting' }] });
  });

  test('names those that it leaves out, and counts models where nothing has points', async () => {
    const [unpriced, blind] = [
      squad('Free', undefined, [RIFLE]),
      squad('Blind', 9, [RIFLE], { stats: { accuracy: undefined } }),
    ];
    const { rows, skipped } = await rank(army(unpriced, blind, squad('Line', 50, [RIFLE])), army(TARGET));
    expect([rows.length, skipped]).toEqual([
      1,
      [
        { name: 'Free', reason: 'it has no "points"' },
        { name: 'Blind', reason: 'Blind needs a "accuracy" stat for this' },
      ],
    ]);
    expect((await rank(army(unpriced), army(unpriced))).rows[0]).toMatchObject({ points: 4, value: close(0.25) });
    await expect(rank(army(unpriced), army(TARGET))).rejects.toThrow('no unit of the first list has "points"');
    await expect(rank(mine, { ...theirs, game: 'warpath' })).rejects.toThrow('one list is for "firefight"');
    await expect(rank(mine, theirs, { set: { distanse: 3 } })).rejects.toThrow('did you mean "distance"');
  });

  test('leaves out a unit that cannot be bought alone, unless it is all that is asked about', async () => {
    const drone = squad('Drone', 5, [RIFLE], { 'bought-with': ['Line', 'Scouts'] });
    const ours = { ...army(drone, squad('Line', 50, [RIFLE])), skipped: [{ name: 'Scouts', reason: 'it is blank' }] };
    expect(await rank(ours, army(TARGET, drone))).toMatchObject({
      rows: [{ unit: 'Line' }],
      enemies: [{ unit: 'Target' }],
      skipped: [
        { name: 'Scouts', reason: 'it was not imported: it is blank' },
        { name: 'Drone', reason: 'it can be bought only with Line or Scouts' },
      ],
    });
    expect((await rank(army(drone), army(TARGET))).rows).toMatchObject([{ unit: 'Drone', value: close(4) }]);
  });

  test('takes a passenger out of its transport', async () => {
    const aboard = squad('Line', 50, [RIFLE], { state: { aboard: 'Truck' } });
    expect((await attackOn(aboard, { ...TARGET, state: { engaged: ['Others'] } }, 'shooting')).destroyed).toBeCloseTo(
      20,
      9,
    );
  });

  test('is drawn as a map that needs no colour, within the width of the terminal', async () => {
    const many = army(
      ...Array.from({ length: 28 }, (_, index) => ({ ...TARGET, name: `T${index}`, points: 10 * (index + 1) })),
    );
    const text = rankingText(await rank(army(mine.units[2], mine.units[0]), many), 'Title', { width: 60 });
    const map = text.slice(text.indexOf('Shooting: value')).split('\n');
    expect(map.slice(1, 3).map((line) => line.trim().split(/ +/).slice(0, 5))).toEqual([
      ['A', 'B', 'C', 'D', 'E'],
      ['1', 'Cheap', '░░░5', '░░10', '▒▒15'],
    ]);
    expect(map.join('\n')).toMatch(/AA +AB\n.*█135 █140\n/);
    expect(Math.max(...map.filter((line) => /Cheap|Dear/.test(line)).map(({ length }) => length))).toBeLessThanOrEqual(
      60,
    );
  });

  test('is the same from the command, on its own thread or on workers', async () => {
    const cwd = folderWith({ 'a.json': { affray: 'army', ...mine }, 'b.json': { affray: 'army', ...theirs } });
    const asked = ['rank', 'a.json', '--against', 'b.json', '--attacker', 'line', '--json'];
    const expected = JSON.parse(JSON.stringify(await rank(army(mine.units[1]), theirs)));
    for (const flags of [[], ['--workers', '1']])
      expect(JSON.parse(affray([...asked, ...flags], { cwd }).stdout)).toEqual(expected);
  });
});

describe('an evasion', () => {
  const charger = squad('Charger', 50, [BLADE]);
  const runner = (speed, weapons = []) => ({ ...TARGET, weapons, stats: { ...STATS, speed } });

  test('is reported as one, beside the odds if the target stands, however it is asked for', async () => {
    for (const set of [{}, { reaction: 'best' }, { reaction: 'evade' }])
      expect(await attackOn(charger, runner(8), 'assault', set)).toMatchObject({
        evades: true,
        destroyed: close(40),
        wins: close(1 - 0.75 ** 8),
      });
    expect(rankingText(await rank(army(charger), army(runner(8))), '')).toContain(
      'would evade; 90% to win if it stands',
    );
  });

  test('is not reported for a target that would be caught, that cannot react, or that would rather stand', async () => {
    const attacks = await Promise.all([
      attackOn(charger, runner(6), 'assault'),
      attackOn(charger, runner(8), 'assault', { 'defender.activated': true }),
      attackOn(charger, runner(8, [{ ...BLADE, dice: 3 }]), 'assault'),
    ]);
    expect(attacks.map(({ evades }) => evades)).toEqual([undefined, undefined, undefined]);
  });
});

describe('other games', () => {
  const example = (name) => parseScenario(readFileSync(join(ROOT, `examples/${name}.yaml`)));
  /** The example's attacker and defender as two lists, at 100 points each. */
  function listsOf(scenario) {
    const named = (role) => scenario.units.find(({ name }) => name === [scenario.fight[0][role]].flat()[0]);
    const listOf = (role) => ({ game: scenario.game, units: [{ ...named(role), points: 100 }] });
    return [listOf('attacker'), listOf('defender')] as const;
  }

  const staying = systems.flatMap(({ id, fields }) => ('fled' in fields.state ? [] : id));

  test.each(staying)('%s is ranked by its own odds', async (game) => {
    const [mine, theirs] = listsOf(example(game));
    const [attacker, defender] = [mine.units[0], theirs.units[0]];
    const { way, ways } = (await rank(mine, theirs)).rows[0]!.targets[0]!;
    const { fight, outcomes, destroyed } = ways[way!]!;
    const asked = odds({
      game,
      units: [attacker, defender],
      fight: { ...fight, attacker: attacker.name, defender: defender.name },
    });
    expect(outcomes).toEqual(
      Object.fromEntries(Object.entries(asked.outcomes).map(([name, chance]) => [name, close(chance)])),
    );
    const health = defender.models * (defender.stats.wounds ?? defender.stats.health ?? defender.stats.hp ?? 1);
    const damage = asked.measures['defender-damage'] ?? asked.measures['defender-losses'];
    expect(destroyed).toBeCloseTo((100 * mean(damage)) / health, 9);
  });

  test('a unit that routs is lost whole', async () => {
    const { outcomes, destroyed } = (await rank(...listsOf(example('ranks-and-nerve')))).rows[0]!.targets[0]!.ways[
      'attack'
    ]!;
    expect(destroyed).toBeCloseTo(100 * outcomes['routs']!, 9);
    // A hit on 2+ that only a 6 blocks leaves one model of two, which routs unless it rolls a 6.
    const unit = (name, more) => ({ game: 'quality-and-defence', units: [{ name, points: 100, ...more }] });
    const striker = unit('A', { stats: { quality: 2, defence: 2 }, weapons: [{ attacks: 1 }] });
    const { rows } = await rank(striker, unit('B', { models: 2, stats: { quality: 6, defence: 6 } }));
    expect(rows[0]!.value).toBeCloseTo((25 / 36) * (5 / 6 + 1 / 6 / 2), 9);
  });

  test("a system's shooting and melee are apart, each with the profile that does most", async () => {
    const weapon = (name, type, attacks, more = {}) => ({ name, type, attacks, skill: 4, strength: 4, ...more });
    const weapons = [
      weapon('Gun', 'shooting', 2),
      weapon('Gun, overcharged', 'shooting', 4, { 'mode-of': 'Gun' }),
      weapon('Axe', 'melee', 8),
    ];
    const list = {
      game: 'hit-wound-save',
      units: [{ name: 'Giant', points: 100, stats: { toughness: 4, save: 7, wounds: 10 }, weapons }],
    };
    const { ways, rows } = await rank(list, list);
    expect([ways, rows[0]!.ways]).toEqual([['shooting', 'melee'], { shooting: close(0.1), melee: close(0.2) }]);
    expect((await rank(list, list, { set: { weapons: 'shooting' } })).rows[0]!.value).toBeCloseTo(0.1, 9);
  });

  test('Vanguard ranks one model of several, with its shot and its Charge apart', async () => {
    const stats = { speed: 5, melee: 5, ranged: 5, armour: 5, nerve: 5, wounds: 2, 'melee-dice': 2, 'ranged-dice': 2 };
    const archers = { name: 'Archer', models: 3, points: 30, stats, weapons: [{ name: 'Bow', range: 12 }] };
    const band = { game: 'vanguard', units: [archers] };
    const { points, targets } = (await rank(band, band)).rows[0]!;
    const units = ['A', 'B'].map((name) => ({ ...archers, name, side: name, models: 1 }));
    const lost = (action, role) =>
      5 *
      (2 -
        mean(
          odds({ game: 'vanguard', units, fight: { attacker: 'A', defender: 'B', action } }).measures[
            `${role}-wounds-left`
          ],
        ));
    expect([points, targets[0]!.ways]).toMatchObject([
      10,
      {
        shooting: { destroyed: close(lost('shoot', 'defender')), lost: 0 },
        assault: { lost: close(lost('charge', 'attacker')) },
      },
    ]);
  });

  test('the hex charge ranks a shot by the hit points that it takes', async () => {
    const stats = { hp: 20, ac: 5, thac0: 15, weight: 150 };
    const list = {
      game: 'hex-charge',
      units: [{ name: 'Wat', points: 10, stats, weapons: [{ kind: 'missile', damage: 2 }] }],
    };
    const { ways } = (await rank(list, list, { houseRules: { options: { criticals: false } } })).rows[0]!;
    expect(ways).toEqual({ shooting: close((0.55 * 2) / 20), assault: expect.any(Number) });
  });

  test("WarStrike's combat is sampled, and says how far it may be out", async () => {
    const { method, rows, assumptions } = await rank(...listsOf(example('warstrike-walker')), { sample: 10 });
    expect([method, rows[0]!.targets[0]!.ways['assault']!.trials]).toEqual(['sampled', 10]);
    expect(rows[0]!.margin).toBeGreaterThan(0);
    expect(assumptions[0]).toContain('with 10 fights each');
  });
});
