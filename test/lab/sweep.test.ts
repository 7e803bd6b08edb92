import { describe, expect, test } from 'vitest';
import { games, matchUp, odds, play, sweep } from '../../src/index.ts';
import { examples, expectChances, failureOf } from '../support.ts';
import { allRows, blow, charge, of } from './support.ts';

const valuesOf = (text, scenario = charge) => {
  const [axis] = sweep(of(scenario, { vary: [text] })).axes;
  return Array.from({ length: axis.count }, (_, index) => axis.at(index));
};

describe('what is varied', () => {
  test('the grid has every combination, and its last axis changes fastest', () => {
    const rows = allRows(sweep(of(blow(), { vary: ['units.St. Anne.models=1..2', 'units.st. anne.stats.hit=3+,6+'] })));
    expect(rows.map(({ values }) => Object.values(values).join())).toEqual(['1,3', '1,6', '2,3', '2,6']);
    [4 / 6, 1 / 6, 8 / 9, 11 / 36].forEach((chance, at) =>
      expect(rows[at].outcomes['attacker-wins']).toBeCloseTo(chance, 12),
    );
  });

  test.each([
    ['fight.distance=0..12:5', [0, 5, 10]],
    ['distance=0.1..0.4:0.1', [0.1, 0.2, 0.3, 0.4]],
    ['fight[0].distance=3..1, 6"', [3, 2, 1, 6]],
    ['defender.defense=4+..6+', [4, 5, 6]],
    ['units.*.state.overwatch=yes,false', [true, false]],
    ['fight.rounds=1,all', [1, 'all']],
    ['units.Reavers.traits=[],[Headstrong, Shredder]', [[], ['Headstrong', 'Shredder']]],
    ['options.leftover-damage=Kept,discarded', ['kept', 'discarded']],
  ])('%s', (text, values) => expect(valuesOf(text)).toEqual(values));

  test("a weapon's key, and a figure in a user's trait, can be varied", () => {
    const lab = sweep(of(charge, { vary: ['units.Reavers.weapons.Maul.dice=7'] }));
    expect(lab.scenarioOf(1).units[0].weapons.map(({ dice }) => dice)).toEqual([1, 7, 1]);
    const traits = [{ name: 'Keen', everyone: true, effects: { roll: 'hit', modify: 1 } }];
    const rows = allRows(sweep(of(blow({ traits }), { vary: ['traits.Keen.effects.modify=-1,2'] })));
    expectChances(
      rows.map(({ outcomes }) => outcomes['attacker-wins']),
      [2 / 6, 5 / 6],
    );
  });

  test.each([
    ['sides.red.broken', false, ({ sides }) => sides.red.broken],
    ['sides.*.power', 3, ({ sides }) => sides.blue.power],
    ['table.terrain.Barn.height', 2, ({ table }) => table.terrain[0].height],
    ['units.0.points', 7, ({ units }) => units[0].points],
  ])('%s can be set as well as varied', (path, value, read) => {
    const scenario = examples()['broken-warband'];
    const set = matchUp({ scenario }, { set: { [path]: String(value) } });
    expect(read(set)).toBe(value);
    expect(sweep(of(scenario, { vary: [`${path}=${value}`] })).scenarioOf(1)).toEqual(set);
    expect(() => matchUp({ scenario }, { set: { [`${path}x`]: value } })).toThrow('did you mean');
  });

  test.each([
    ['units.Revers.models=1', 'did you mean "Reavers"'],
    ['units.Reavers.modles=1', 'did you mean "models"'],
    ['units.Reavers.melee=4', 'did you mean "stats.melee"'],
    ['units.Reavers.stats=4', 'a group of keys'],
    ['units.Reavers.models.x=4', 'has no "x" in it'],
    ['options.grounded=1', 'did you mean "grounded-at"'],
    ['options.__proto__.x=1', 'there is no "__proto__"'],
    ['options.grounded-at=0..3', 'from 1 to 1000, not 0'],
    ['units.Reavers.models=1..3:0.5', 'not 1.5'],
    ['units.Reavers.models=1..x', 'expected a range'],
    ['units.Reavers.models=1,,2', 'a value is missing'],
    ['units.Reavers.models', 'expected PATH=VALUES'],
    ['fight.3.distance=1', 'a number from 0 to 0'],
    ['game=warpath', 'there is no "game"'],
  ])('%s is refused before any work', (text, message) => {
    expect(failureOf(() => sweep(of(charge, { vary: [text] })))).toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(message),
    });
  });

  test('every wrong path is named at once, and no place may be varied twice', () => {
    const vary = ['nothing=1', 'units.Reavers.models=1', 'attacker.models=2'];
    expect(failureOf(() => sweep(of(charge, { vary }))).problems).toHaveLength(2);
  });

  test('ten million points are allowed, and one more row of them is not', () => {
    const vary = (most) => ['attacker.models=1..1000', `fight.distance=1..${most}`];
    expect(sweep(of(charge, { vary: vary('10000') })).count).toBe(10_000_000);
    expect(() => sweep(of(charge, { vary: vary('10000,0') }))).toThrow('the limit is 10,000,000');
  });

  test('a point that cannot be is skipped with its reason, and a sweep of nothing else is refused', () => {
    const vary = (counts) => [`units.Reavers.weapons.Maul.count=${counts}`];
    const [fine, wrong] = allRows(sweep(of(charge, { vary: vary('5,6') })));
    expect(fine.method).toBe('exact');
    expect(wrong).toMatchObject({ method: 'skipped', outcomes: {}, reason: expect.stringContaining('only 5 models') });
    expect(() => sweep(of(charge, { vary: vary('6..9') }))).toThrow('only 5 models');
  });

  test('a unit on a table that is made smaller keeps its first places', () => {
    const scenario = examples()['table-charge'];
    const smaller = sweep(of(scenario, { vary: ['units.Wardens.models=2'] })).scenarioOf(1);
    expect(smaller.units[1].at).toEqual(scenario.units[1].at.slice(0, 2));
  });
});

describe('sampling', () => {
  test('a precision is met, with about as few fights as it takes', () => {
    const [even, lopsided] = allRows(
      sweep(of(blow(), { vary: ['attacker.models=1,6'], sample: 1e6, precision: 0.02 })),
    );
    for (const { outcomes, intervals } of [even, lopsided])
      for (const name in outcomes)
        for (const end of intervals[name]) expect(Math.abs(end - outcomes[name])).toBeLessThanOrEqual(0.02);
    // An even chance needs 1.96² / (4 × 0.02²), which is 2,401.
    expect(even.trials).toBeGreaterThan(2300);
    expect(even.trials).toBeLessThan(2700);
    expect(lopsided.trials).toBeLessThan(800);
  });

  test('a precision alone leaves exact what can be, and a count caps it', () => {
    expect(sweep(of(blow(), { precision: 0.01 })).row(0).method).toBe('exact');
    expect(sweep(of(blow(), { precision: 0.001, sample: 500 })).row(0).trials).toBe(500);
  });

  test('trials that were shared out add up to the same as one run of them', () => {
    const { outcomes, measures, intervals } = odds(charge, { sample: 250, seed: 9 });
    expect(sweep(of(charge, { sample: 250, seed: 9 })).row(0)).toMatchObject({ outcomes, measures, intervals });
  });

  test('the typical fight has the likeliest outcome, and the extreme one the rarest', () => {
    const { replays } = sweep(of(blow(), { vary: ['attacker.models=4'], sample: 300 })).row(0);
    expect(replays.typical).toMatchObject({ outcome: 'attacker-wins', measures: { 'defender-losses': 1 } });
    expect(replays.extreme.measures['defender-losses']).toBe(0);
  });

  test('a fight that nobody can win is reported, exactly and with a seed', () => {
    const study = of(blow({ fight: { attacker: 'St. Anne', defender: 'Foe', rounds: 'all' } }), {
      vary: ['units.*.stats.hit=4,7'],
    });
    expect(allRows(sweep(study)).map(({ unending }) => unending)).toEqual([undefined, 1]);
    const lab = sweep({ ...study, sample: 2 });
    const { seed, outcome } = lab.row(1).replays.unending;
    expect(play(lab.scenarioOf(2), { seed }).outcome).toBe(outcome);
    expect(lab.row(0).replays.unending).toBeUndefined();
  });
});

describe.each(games.map(({ id }) => id))('in %s', (game) => {
  const fights = Object.values(examples()).filter((each) => each.game === game && each.fight);
  const scenario = fights.find(({ units }) => !units[0].at) ?? fights[0];

  test('a row is what odds gives for that point, and its seeds replay its fights', () => {
    const lab = sweep(of(scenario, { vary: ['attacker.points=1,2'], sample: 20, seed: 5 }));
    const [{ outcomes, measures, replays }, point] = [lab.row(1), lab.scenarioOf(2)];
    expect(odds(point, { sample: 20, seed: 5 })).toMatchObject({ outcomes, measures });
    for (const { seed, outcome } of Object.values(replays)) expect(play(point, { seed }).outcome).toBe(outcome);
  });

  test('one list meets another', () => {
    const units = [scenario.units[0], scenario.units.at(-1)];
    const houseRules = { options: scenario.options, traits: scenario.traits };
    const rows = allRows(sweep({ lists: { game, attackers: units, defenders: units, houseRules }, sample: 3 }));
    expect(rows[1]).toMatchObject({ method: 'sampled', values: { attacker: units[0].name, defender: units[1].name } });
    expect(rows).toHaveLength(4);
  });
});

test('every unit of one list meets every unit of another, itself included, on the terms that are set', () => {
  const units = [2, 5].map((hit) => ({ name: `Hits on ${hit}`, stats: { hit } }));
  const houseRules = { options: { rolls: ['hit'] } };
  const lists = { game: 'custom', attackers: units, defenders: units, houseRules, set: { 'defender.hit': 6 } };
  const rows = allRows(sweep({ lists }));
  expectChances(
    rows.map(({ means }) => means['defender-losses']),
    [5 / 6, 5 / 6, 2 / 6, 2 / 6],
  );
  expectChances(
    rows.map(({ means }) => means['attacker-losses']),
    [1 / 6, 1 / 6, 1 / 6, 1 / 6],
  );
});

test('a run reports its progress, and stops when it is told to', async () => {
  const lab = sweep(of(blow(), { vary: ['attacker.models=1..3'], sample: 300 }));
  const [rows, seen, stop] = [[], [], new AbortController()];
  for await (const row of lab.rows({ onProgress: (progress) => seen.push(progress) })) rows.push(row);
  expect(rows).toEqual(allRows(lab));
  expect(seen.at(-1)).toEqual({ done: 3, count: 3, secondsLeft: 0 });
  const run = lab.rows({ signal: stop.signal });
  await run.next();
  stop.abort(new Error('Enough.'));
  await expect(run.next()).rejects.toThrow('Enough.');
});
