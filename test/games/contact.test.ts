import { describe, expect, test } from 'vitest';
import { check, odds } from '../../src/index.ts';
import { expectChances, failureOf } from '../support.ts';
import { GAMES } from './random-tables.ts';
import * as warpath from './warpath/support.ts';
import * as warstrike from './warstrike/scenes.ts';

const INEXACT = [-0.01, -0.004, 0.006, 0.01];

describe.each([
  ['firefight', { charge: false }, { do: 'move', target: 'Blue' }],
  ['vanguard', { action: 'melee' }, { do: 'walk', target: 'Blue' }],
  ['warstrike', { rounds: 1 }, { do: 'advance', target: 'Blue' }],
])('%s', (game, fight, move) => {
  const apart = (inches) => ({
    game,
    units: [
      { ...GAMES[game].unit, name: 'Red', side: 'red', at: [[10, 10]], facing: 90 },
      { ...GAMES[game].unit, name: 'Blue', side: 'blue', at: [[10, 11 + inches]], facing: 90 },
    ],
  });
  const fought = (inches) =>
    odds(
      { ...apart(inches), fight: { attacker: 'Red', defender: 'Blue', ...fight } },
      game === 'warstrike' ? { sample: 200 } : {},
    );

  test('bases typed up to 0.01 inch apart, or overlapping by that much, fight as those that touch', () => {
    const touching = fought(0);
    for (const answer of INEXACT.map(fought)) {
      expectChances(answer.outcomes, touching.outcomes);
      for (const [key, measure] of Object.entries(touching.measures)) expectChances(answer.measures[key], measure);
    }
  });

  test('WP-MOVE-10, VG-SET-2 and WS-CC-15: an answer says so only where it rests on that', () => {
    const listed = (inches) => fought(inches)['house-rules'].filter((id) => /MOVE-10|SET-2|CC-15/.test(id)).length;
    expect([0, 0.005, -0.005].map(listed)).toEqual([0, 1, 1]);
  });

  test('bases that overlap by more are an error', () => {
    expect(failureOf(() => fought(-0.02)).message).toContain('overlaps');
  });

  test('a path may end that far short of its target, or that far into it', () => {
    const isLegal = (off) =>
      check({ ...apart(2), actions: [{ unit: 'Red', ...move, paths: [[[10, 12 - off]]] }] }).legal;
    expect([...INEXACT, -0.02].map(isLegal)).toEqual([true, true, true, true, false]);
  });
});

test('WP-TER-6 and WP-TER-9: a base typed that near to terrain touches it', () => {
  const { blue, box, red, ruling, WARPATH } = warpath;
  const behind = (off) => [red({ at: [[10, 5]] }), blue({ at: [[10, 12.5 + off]] })];
  const charge = (off) =>
    ruling(behind(off), [{ do: 'move', target: 'Blue' }], { terrain: [box('obstacle', [0, 11, 20, 12])] });
  expect([...INEXACT, 0.02].map(charge)).toEqual(['legal', 'legal', 'legal', 'legal', 'WP-CHG-1']);
  const enter = (off) =>
    ruling([red({ at: [[10, 9.5 - off]] }), blue({ at: [[40, 40]] })], [{ do: 'enter' }], {
      ...WARPATH,
      terrain: [box('defensible', [5, 10, 15, 15])],
    });
  expect([...INEXACT, 0.02].map(enter)).toEqual(['legal', 'legal', 'legal', 'legal', 'WP-TER-9']);
});

test('WS-PB-5: a model is pushed out from between friends that it was typed a little into', () => {
  const { blue, placesOf, played, red, round } = warstrike;
  const line = blue([
    [10, 10],
    [9.005, 10.02],
    [10.995, 10.02],
  ]);
  const scenario = round(['push-backs'], [red([[10, 9]], { 'push-back': 5 }), line], {
    options: { 'push-back-needs-hit': false },
  });
  expect(placesOf(played(scenario, []), 'Blue')[0]).toEqual([10, 12]);
});
