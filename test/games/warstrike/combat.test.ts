import fc from 'fast-check';
import { expect, test } from 'vitest';
import { conform, odds, play, warstrike } from '../../../src/index.ts';
import { examples, failureOf, mean } from '../../support.ts';
import { BLADE, blue, PISTOL, placesOf, played, red, roof, round, row, told, unit, wall } from './scenes.ts';

const ALL = { fight: { rounds: 'all' } };

test('WS-CC-3: every model within range of an enemy is in, whatever its unit, and only those move', () => {
  const units = [
    red([[10, 7]]),
    unit('Pink', 'red', [
      [17, 10],
      [10, 17.01],
    ]),
    blue([[10, 10]]),
  ];
  const game = played(round(['consolidation'], units));
  expect(told(game, 'WS-CC-3')).toEqual(['Round 1: Red (1) and Pink (1) attacking Blue (1)']);
  expect(placesOf(game, 'Pink')).toEqual([
    [14, 10],
    [10, 17.01],
  ]);
});

test('WS-CC-3: a model that a move brings within range joins in the next round', () => {
  const game = played(
    round(
      ['consolidation'],
      [
        red([[10, 6]]),
        blue([
          [10, 10],
          [10, 15],
        ]),
      ],
      { fight: { rounds: 2 } },
    ),
  );
  expect(told(game, 'WS-CC-3')).toEqual(['Round 1: Red (1) attacking Blue (1)', 'Round 2: Blue (2) attacking Red (1)']);
});

test('WS-CC-9: a round takes its steps in order, and then the sides change roles', () => {
  const units = [
    red(
      [
        [10, 9],
        [10, 5],
      ],
      { 'push-back': 2, attacks: 2 },
      { weapons: [BLADE, PISTOL] },
    ),
    blue([[10, 10]]),
  ];
  const game = played({ ...round([], units, ALL), options: {} }, [[1, 1], [4, 1], [6], [1, 1]]);
  const order = ['WS-CC-3', 'WS-LD-2', 'WS-HTH-1', 'WS-PB-4', 'WS-SHT-4', 'WS-CON-1'];
  expect([...new Set(game.log.map(({ rule }) => rule))].filter((rule) => order.includes(rule))).toEqual(order);
  expect(game.waiting.text).toContain('Blue: 2 dice for Leadership');
});

test('WS-CC-9: a designer may reorder the steps, but not repeat one', () => {
  const units = [red([[10, 7]]), blue([[10, 10]])];
  expect(played(round(['consolidation', 'swings'], units)).waiting.text).toContain('Red: 1 die to hit');
  expect(() => odds(round(['leadership', 'leadership'], units))).toThrow('given twice');
});

test('WS-CC-10: the combat ends when a round starts with nobody in range, and the side that left it loses', () => {
  const options = { 'push-back-needs-hit': false, 'push-back-distance': 6.1 };
  const game = played(round(['push-backs'], [red(1), blue(1, { 'push-back': 2 })], { ...ALL, options }));
  expect([game.outcome, told(game, 'WS-CC-10')]).toEqual([
    'defender-wins',
    ['The combat is over after 1 round: red has been pushed out of it'],
  ]);
});

test('WS-CC-11: engaged means base contact, and a combat that no range links to this one is no part of it', () => {
  expect(played(round(['swings'], [red([[10, 8.98]]), blue([[10, 10]])])).waiting.kind).toBe('over');
  const units = [red([[10, 9]]), blue([[10, 10]]), unit('Pink', 'red', [[30, 9]]), unit('Grey', 'blue', [[30, 10]])];
  expect(played(round(['swings'], units), [[1]]).waiting.kind).toBe('over');
});

test('WS-CC-12: two idle rounds are a stalemate, and the first attacker withdraws out of range', () => {
  const game = played(round(['swings'], [red([[10, 7]]), blue([[10, 10]])], ALL));
  expect([game.outcome, told(game, 'WS-CC-3').length, placesOf(game, 'Red')]).toEqual(['stalemate', 2, [[10, 2.9]]]);
});

test('WS-CC-12: so is reaching the round limit; and with no room it withdraws as far as it can', () => {
  const terrain = [wall([9, 6], [9.5, 11]), wall([10.5, 6], [11, 11]), wall([9, 5], [11, 6])];
  const game = played(
    round(['swings'], [red([[10, 9]]), blue([[10, 10]])], { ...ALL, terrain, options: { 'round-limit': 3 } }),
    [[1], [1], [1]],
  );
  expect([game.outcome, placesOf(game, 'Red')]).toEqual(['stalemate', [[10, 6.5]]]);
});

test('a duel to the death is won by the first to swing 8 times in 15', () => {
  const { method, intervals } = odds(
    round(['swings'], [red(1), blue(1)], { ...ALL, options: { 'round-limit': 200 } }),
    { sample: 1000 },
  );
  expect(method).toBe('sampled');
  expect(intervals['attacker-wins'][0]).toBeLessThan(8 / 15);
  expect(intervals['attacker-wins'][1]).toBeGreaterThan(8 / 15);
});

test('a whole combat says how it ended, how many dice it took, and how each model died', () => {
  const scenario = examples()['warstrike-rooftop'];
  const { measures } = odds(scenario, { sample: 40 });
  const causes = ['killed-by-swings', 'killed-by-shots', 'killed-by-falls', 'lost-out-of-coherency', 'lost-in-a-rout'];
  const total = (names) => names.reduce((sum, name) => sum + mean(measures[name]), 0);
  expect(total(causes)).toBeCloseTo(total(['attacker-losses', 'defender-losses']), 9);
  expect(mean(measures['killed-by-falls'])).toBeGreaterThan(0.5);
  const duel = odds(
    round(['swings'], [red(1, { 'weapon-skill': 9, strength: 6 }), blue(1, { armour: 0, toughness: 3 })], ALL),
    { sample: 60 },
  );
  expect([duel.measures.ending, Object.keys(duel.measures.dice)]).toEqual([{ 'wiped-out': 1 }, ['4', '5']]);
});

test('the walker example says how often the squad runs under each ruling', () => {
  const [{ options }] = odds(examples()['warstrike-walker'], { sample: 60, compare: true }).comparisons;
  expect(options.map(({ name }) => name)).toEqual(['stay', 'retreat']);
  expect(options[0].means['defender-fled']).toBeGreaterThan(0);
  expect(options[1].means['defender-fled']).not.toBe(options[0].means['defender-fled']);
});

test('fights in a list carry their losses and markers forward', () => {
  const units = [red(1, { 'weapon-skill': 9, strength: 6 }), blue(5, { armour: 0 })];
  const scenario = round(['swings'], units);
  const { measures } = odds({ ...scenario, fight: [scenario.fight, scenario.fight] });
  expect([measures['defender-losses'], measures['defender-markers'], measures.rounds].map(mean)).toEqual([2, 2, 2]);
});

test.for([
  [[red(1), blue(1), unit('Green', 'green', 1)], {}, 'two sides'],
  [[red(1), unit('Blue', 'red', 1)], {}, 'same side'],
  [[red(3, {}, { state: { 'starting-models': 2 } }), blue(1)], {}, 'started with at least'],
  [[red(3, {}, { state: { leader: 'Sarge' } }), blue(1)], {}, 'no model "Sarge"'],
  [[red(1, {}, { stats: { attacks: 1 } }), blue(1)], {}, 'needs a "weapon-skill" stat'],
  [[red([[10, 9]]), blue([[10, 10]])], { terrain: [roof(2, [0, 0], [20, 10.2])] }, 'hanging over the edge of Roof 2'],
  [[red([[10, 9]]), blue([[10, 10]])], { terrain: [roof(0, [0, 0], [20, 20])] }, 'needs a "height"'],
])('bad input is named: case %#', ([units, more, message]) => {
  const error = failureOf(() => odds(round(['swings'], units, more)));
  expect([error.name, error.message]).toEqual(['InputError', expect.stringContaining(message)]);
});

test('in any crowded scene no base overlaps another or an edge, and a replay accepts every path that a policy found', () => {
  const terrain = [
    roof(5, [2, 2], [11, 9]),
    roof(2, [11, 2], [15, 12]),
    wall([4, 7.5], [7, 7.8]),
    wall([2, 2], [2.3, 9]),
  ];
  const bases = fc.constantFrom('25mm', '1in', '20mm square', '18x25mm');
  fc.assert(
    fc.property(
      bases,
      bases,
      fc.integer({ min: 0, max: 359 }),
      fc.nat(3),
      fc.nat(1000),
      (ours, theirs, facing, push, seed) => {
        const units = [
          red(
            [...row(4, 6, 3.2, 1.3), ...row(2, 7, 4.6, 1.3)],
            { 'push-back': push, attacks: 2, toughness: 2 },
            { base: ours, facing },
          ),
          blue(
            [...row(4, 6.2, 6.3, 1.3), ...row(2, 8.5, 8, 1.3)],
            { toughness: 2 },
            { base: theirs, weapons: [BLADE, PISTOL] },
          ),
        ];
        const options = {
          'round-limit': 10,
          'push-back-needs-hit': false,
          'failed-engaged': seed % 2 ? 'stay' : 'retreat',
        };
        const scenario = {
          game: 'warstrike',
          options,
          table: { size: [16, 13], terrain },
          units,
          fight: { attacker: 'Red', defender: 'Blue' },
        };
        const game = play(scenario, { seed });
        expect(play(scenario, { seed, tape: JSON.parse(JSON.stringify(game.tape)) }).log).toEqual(game.log);
        expect(() => play({ ...game.position(), actions: [] })).not.toThrow();
      },
    ),
    { seed: 4, numRuns: 8 },
  );
});

test('a fight with no table passes the conformance kit', () => {
  const swings = { ...round([], [red(3, { attacks: 2 }), blue(4)]), options: { 'marker-count': 3 } };
  const findings = conform(
    warstrike,
    { swings, whole: { ...swings, fight: { attacker: 'Red', defender: 'Blue', distance: 3 } } },
    { games: 2, trials: 500, restores: 10 },
  );
  expect(findings.filter(({ fault }) => fault)).toEqual([]);
});
