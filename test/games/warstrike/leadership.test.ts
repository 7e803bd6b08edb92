import { expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import {
  BLADE,
  blue,
  lostOf,
  markersOf,
  PISTOL,
  placesOf,
  played,
  red,
  refusing,
  RIFLE,
  round,
  row,
  told,
  unit,
} from './scenes.ts';

const FAIL = [6, 6];
const BLUE = blue([[10, 10]]);
const testing = (units, options = {}, sequence = ['leadership']) => round(sequence, [...units, BLUE], { options });
const state = (suppression, starting?) => ({
  state: { suppression, ...(starting && { 'starting-models': starting }) },
});

/** The first is engaged, and the second is 2 inches from Blue. */
const PAIR = [
  [10, 11],
  [10, 7],
];

test('WS-LD-1: each attacking unit tests once, however many markers it has, and no defender does', () => {
  const game = played(testing([red(PAIR, {}, state(3)), unit('Pink', 'red', [[13, 10]])]), [
    [1, 1],
    [1, 1],
  ]);
  expect([told(game, 'WS-LD-2').map((line) => line.split(':')[0]), game.outcome]).toEqual([
    ['Red', 'Pink'],
    'fighting-on',
  ]);
});

test('WS-LD-1: with the option off, a unit with no markers does not test', () => {
  const options = { 'test-without-markers': false };
  expect(played(testing([red(PAIR)], options)).waiting.kind).toBe('over');
  expect(played(testing([red(PAIR, {}, state(1))], options)).waiting.kind).toBe('roll');
});

/** The chance of passing, read from a unit that a failure destroys. */
const passes = (stats, markers, more = {}, traits: any[] = []) =>
  odds(
    round(['leadership', 'swings'], [red(1, { attacks: 0, ...stats }, { ...state(markers, 5), ...more }), blue(1)], {
      traits,
    }),
  ).outcomes['fighting-on'] ?? 0;

test('WS-LD-2: any die at or under Nerve passes, and each marker after the first lowers Nerve', () => {
  const chances = [0, 1, 2, 3, 4].map((markers) => Number((36 * passes({}, markers)).toFixed(9)));
  expect(chances).toEqual([27, 27, 20, 11, 0]);
});

test('WS-LD-3: a unit of Leadership 1 whose leader is dead has no die to roll, and fails', () => {
  const leaderless = (leadership) => passes({ leadership }, 0, { models: 2, lost: [1] });
  expect([leaderless(2), leaderless(1)]).toEqual([expect.closeTo(1 / 2, 12), 0]);
});

test('WS-LD-2: a bonus never lowers the chance of passing', () => {
  const brave = [{ name: 'Brave', effects: [{ roll: 'leadership', modify: 1 }] }];
  for (const markers of [0, 2, 4]) {
    const plain = passes({}, markers);
    expect(passes({}, markers, { traits: ['Brave'] }, brave)).toBeGreaterThan(plain);
    expect(passes({ nerve: 4 }, markers)).toBeGreaterThan(plain);
    expect(passes({ leadership: 3 }, markers)).toBeGreaterThanOrEqual(plain);
  }
});

test('WS-LD-2: a pass sheds a marker for each success only with the option', () => {
  const after = (options) => markersOf(played(testing([red(PAIR, {}, state(3))], options), [[1, 1]]), 'Red');
  expect([after({}), after({ 'pass-removes-markers': true })]).toEqual([3, 1]);
});

test('WS-LD-3: a leader who is dead or out of the combat costs 1 Leadership, and another may be named', () => {
  const dice = (more) => played(testing([red([[30, 30], ...PAIR], {}, more)])).waiting.text.slice(5, 10);
  expect([dice({}), dice({ state: { leader: 2 } }), dice({ state: { leader: 2 }, lost: [2] })]).toEqual([
    '1 die',
    '2 dic',
    '1 die',
  ]);
});

test('WS-LD-4: a hero in the combat lends his Leadership to units within 6 inches', () => {
  const dice = (at, leadership = 5) =>
    played(testing([red([[10, 7]]), unit('Hero', 'red', [at], { leadership }, { traits: ['Hero'] })])).waiting.text[5];
  expect([dice([10, 14]), dice([10, 14.1]), dice([10, 2]), dice([10, 14], 1)]).toEqual(['5', '2', '2', '2']);
});

test('WS-LD-5: a unit that passes stands, and goes on to consolidate', () => {
  const game = played(testing([red(PAIR, {}, state(2))], {}, ['leadership', 'consolidation']), [[1, 6]]);
  expect([placesOf(game, 'Red'), told(game, 'WS-LD-5')]).toEqual([
    [
      [10, 11],
      [10, 9],
    ],
    ['Red pass'],
  ]);
});

test('WS-LD-6: at half strength, unengaged models retreat an inch a marker, no closer to any enemy', () => {
  const shaken = red(PAIR, {}, state(2, 4));
  expect(placesOf(played(testing([shaken]), [FAIL]), 'Red')).toEqual([
    [10, 11],
    [10, 5],
  ]);
  const behind = testing([shaken, unit('Far', 'blue', [[10, -20]])]);
  expect(placesOf(played(behind, [FAIL]), 'Red')[1][1]).toBe(7);
  expect(refusing(behind, [FAIL], 'retreat', { path: [[10, 5]] })).toBe('WS-LD-6');
});

test('WS-LD-6: a shaken unit fires only one-handed weapons', () => {
  const after = (weapons) =>
    played(testing([red([[10, 7]], {}, { weapons })], {}, ['leadership', 'shooting']), [FAIL]).waiting;
  expect(after([RIFLE]).kind).toBe('over');
  expect(after([{ ...RIFLE, firepower: 6 }, PISTOL]).text).toContain('with Pistol');
});

test('WS-LD-7: below half strength, unengaged models run their full Move directly away', () => {
  const running = testing([red(PAIR, { move: 3 }, state(0, 5))]);
  expect(placesOf(played(running, [FAIL]), 'Red')).toEqual([
    [10, 11],
    [10, 4],
  ]);
  expect(refusing(running, [FAIL], 'retreat', { path: [[13, 7]] })).toBe('WS-LD-7');
});

test('WS-LD-8: one that runs out of the combat is lost unless it ends within Leadership inches of its unit', () => {
  const lost = (at) => lostOf(played(testing([red(at, {}, state(0, 7))]), [FAIL]), 'Red');
  expect(
    lost([
      [10, 11],
      [10, 7],
    ]),
  ).toEqual([2]);
  expect(
    lost([
      [10, 11],
      [9.5, 7],
      [10.5, 7],
    ]),
  ).toEqual([]);
  expect(
    lost([
      [10, 11],
      [10, 7],
      [10, -2],
    ]),
  ).toEqual([]);
  expect(
    lost([
      [10, 11],
      [10, 7],
      [10, -2.1],
    ]),
  ).toEqual([2]);
});

test('WS-LD-9: a unit that fails below a quarter is destroyed, outlying models and all', () => {
  const fate = (starting) =>
    played(
      testing([
        red(
          [
            [10, 11],
            [30, 30],
          ],
          {},
          state(0, starting),
        ),
      ]),
      [FAIL],
    );
  expect([lostOf(fate(9), 'Red'), fate(9).outcome]).toEqual([[1, 2], 'defender-wins']);
  expect(lostOf(fate(8), 'Red')).toEqual([]);
});

test('WS-LD-10: engaged models of a failed unit stay and swing, or by the option retreat', () => {
  const game = (options) => played(testing([red([[10, 11]], {}, state(2))], options, ['leadership', 'swings']), [FAIL]);
  expect(game({}).waiting.text).toContain('to hit');
  const retreating = game({ 'failed-engaged': 'retreat' });
  expect([placesOf(retreating, 'Red'), retreating.outcome]).toEqual([[[10, 13]], 'fighting-on']);
});

test('WS-LD-10: a failed unit does not consolidate, and below half strength does not shoot', () => {
  expect(placesOf(played(testing([red(PAIR)], {}, ['leadership', 'consolidation']), [FAIL]), 'Red')).toEqual(PAIR);
  const running = red(PAIR, { move: 1 }, { ...state(0, 5), weapons: [BLADE, PISTOL] });
  expect(played(testing([running], {}, ['leadership', 'shooting']), [FAIL]).waiting.kind).toBe('over');
});

test('a side that runs out of range has fled, and loses', () => {
  const { outcomes, measures } = odds(round(['leadership'], [red(row(2, 9.5, 7), { nerve: 0 }, state(0, 5)), BLUE]), {
    sample: 3,
  });
  expect([outcomes, measures.ending, measures['attacker-fled']]).toEqual([
    { 'defender-wins': 1 },
    { fled: 1 },
    { 1: 1 },
  ]);
});

test.for([2, 3, 5, 10])('WS-LD-8: a line of %d runs abreast, and so loses nobody out of coherency', (models) => {
  const units = [red(models, {}, { state: { 'starting-models': 3 * models } }), blue(models)];
  const { outcomes, measures } = odds(round(['leadership', 'swings'], units, { fight: { distance: 1 } }));
  expect(outcomes['defender-wins']).toBeCloseTo(1 / 4, 12);
  expect(Object.keys(measures['attacker-losses'])).toEqual(['0']);
});
