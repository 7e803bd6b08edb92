import { expect, test } from 'vitest';
import { odds } from '../../../src/index.ts';
import { expectChances } from '../../support.ts';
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
  roof,
  round,
  row,
  unit,
  wall,
} from './scenes.ts';

const BLUE = blue([[10, 10]]);
const armed = (weapons, at = [[10, 7]], stats = {}) => red(at, stats, { weapons: [BLADE, ...weapons] });
const shooting = (units, more = {}) => round(['shooting'], units, more);
const thenMoving = (weapon, options = {}) =>
  round(['shooting', 'consolidation'], [armed([weapon], undefined, { attacks: 3 }), BLUE], { options });
const FIRE = { shoot: [{ gun: 1, at: { unit: 'Blue', model: 1 } }] };

test('WS-SHT-1: only unengaged attackers shoot, and only with weapons of no minimum range', () => {
  const game = played(
    shooting([
      armed(
        [PISTOL],
        [
          [10, 9],
          [10, 7],
          [12, 7],
        ],
      ),
      blue(
        [
          [10, 10],
          [10, 12],
        ],
        {},
        { weapons: [PISTOL] },
      ),
    ]),
  );
  expect(game.waiting.text).toContain('Red: 2 dice to hit');
  game.roll([1, 1]);
  expect(game.waiting.kind).toBe('over');
  expect(played(shooting([armed([{ ...RIFLE, 'min-range': 1 }]), BLUE])).waiting.kind).toBe('over');
});

test('WS-SHT-1: a model that has swung, and pushed its foe away, may shoot', () => {
  const scenario = round(['swings', 'push-backs', 'shooting'], [armed([PISTOL], [[10, 9]], { 'push-back': 2 }), BLUE]);
  expect(played(scenario, [[4], [6]]).waiting.text).toContain('with Pistol');
});

test('WS-SHT-2: a two-handed weapon fires one shot, and its model then stands still', () => {
  expect(played(thenMoving(RIFLE), [], FIRE).waiting.text).toContain('1 die to hit');
  expect(placesOf(played(thenMoving(RIFLE), [[1]], FIRE), 'Red')).toEqual([[10, 7]]);
});

test('by default a model holds a two-handed gun only if its swings are deadlier and it can reach', () => {
  expect(placesOf(played(thenMoving(RIFLE)), 'Red')).toEqual([[10, 9]]);
  expect(played(thenMoving({ ...RIFLE, penetration: 9, firepower: 6 })).waiting.text).toContain('with Rifle');
});

test('WS-SHT-3: a one-handed weapon fires one shot, and its model may still move', () => {
  expect(placesOf(played(thenMoving({ ...PISTOL, shots: 3 }), [[1]]), 'Red')).toEqual([[10, 9]]);
});

test('WS-SHT-4: a shot tests Ballistic Skill against Evasion, and then Toughness against Firepower', () => {
  const game = played(
    shooting([
      armed([{ ...PISTOL, firepower: 5 }], undefined, { 'ballistic-skill': 4 }),
      blue([[10, 10]], { evasion: 5 }),
    ]),
  );
  expect(game.waiting.text).toContain('needing 5+');
  for (const thrown of [[5], [1]]) game.roll(thrown);
  expect(game.waiting.text).toContain('against Firepower 5, needing 6');
});

const OUTSIDE = [
  armed([PISTOL], row(3, 9, 7)),
  BLUE,
  unit('Near', 'blue', [[10, 16]]),
  unit('Far', 'blue', [[10, 30]]),
];
const KILL = [[1], [1]];

test('WS-SHT-5: hits go to the combat first, and then to those outside it that are visible and in range', () => {
  const game = played(shooting(OUTSIDE), [[4, 4, 4], ...KILL]);
  expect(game.waiting.text).toContain('Near: 1 die to save');
  for (const thrown of KILL) game.roll(thrown);
  expect(['Blue', 'Near', 'Far'].map((name) => lostOf(game.playOn(undefined, { realDice: true }), name))).toEqual([
    [1],
    [1],
    [],
  ]);
  const hidden = played(shooting(OUTSIDE, { terrain: [wall([0, 14], [20, 15])] }), [[4, 4, 4], ...KILL]);
  expect([lostOf(hidden, 'Near'), hidden.outcome]).toEqual([[], 'attacker-wins']);
});

test('WS-SHT-6: the attacker allocates a 6+6, and never outside the combat', () => {
  expect(lostOf(played(shooting([armed([PISTOL]), blue(row(3, 10, 10))]), [[6], [6], ...KILL]), 'Blue')).toEqual([1]);
  const game = played(shooting(OUTSIDE), [[6, 6, 1], [6, 6], ...KILL]);
  expect([lostOf(game, 'Near'), game.outcome]).toEqual([[], 'attacker-wins']);
});

test('WS-CC-4: a model outside the combat cannot be shot at, even where nobody in it can be seen', () => {
  expect(played(shooting(OUTSIDE, { terrain: [wall([0, 8.5], [20, 9])] })).waiting.kind).toBe('over');
  const aimed = () => played(shooting(OUTSIDE), [], { shoot: [{ gun: 1, at: { unit: 'Near', model: 1 } }] });
  expect(aimed).toThrow('not on offer');
});

test('WS-SHT-7: shots share the count, and the one marker for a first kill, with the swings of the round', () => {
  const scenario = round(
    ['swings', 'shooting'],
    [
      armed(
        [PISTOL],
        [
          [10, 9],
          [10, 7],
        ],
      ),
      blue(row(4, 10, 10)),
    ],
    { options: { 'marker-count': 4 } },
  );
  const game = played(scenario, [[4], ...KILL, [4], ...KILL]);
  expect([lostOf(game, 'Blue').length, markersOf(game, 'Blue')]).toEqual([2, 2]);
});

test('WS-SHT-8: Flame hits D3 times without a test', () => {
  const flamer = { ...RIFLE, penetration: 9, firepower: 6, traits: ['Flame'] };
  const units = [red(1, {}, { weapons: [{ ...flamer, shots: 1 }] }), blue(5, { evasion: 9 })];
  const answer = odds(round([], units, { fight: { action: 'open-fire', distance: 8 } }));
  expectChances(answer.measures['defender-losses'], { 1: 1 / 3, 2: 1 / 3, 3: 1 / 3 });
  expect(played(shooting([armed([flamer]), BLUE])).waiting.text).toContain('d3 for Flame');
});

test('WS-TER-2: a tall wall or a higher roof blocks sight, and a low wall or a model does not', () => {
  const shoots = (terrain, friends: any[] = []) =>
    played(shooting([armed([PISTOL]), BLUE, ...friends], { terrain })).waiting.kind === 'roll';
  const across = [
    [0, 8],
    [20, 9],
  ] as const;
  expect([wall(...across, 1), wall(...across, 1.5), roof(2, ...across)].map((piece) => shoots([piece]))).toEqual([
    true,
    false,
    false,
  ]);
  expect(shoots([], [unit('Pink', 'red', [[10, 8.5]])])).toBe(true);
  expect(shoots([wall(...across, 2), roof(3, [0, 0], [20, 7.8])])).toBe(true);
});

const moving = (units, more = {}) => round(['consolidation'], units, more);

test('WS-CON-1: an unengaged attacker moves up to half its Move, and an engaged one not at all', () => {
  const scenario = moving([
    red([
      [10, 11],
      [10, 4],
    ]),
    BLUE,
  ]);
  expect(placesOf(played(scenario), 'Red')).toEqual([
    [10, 11],
    [10, 7],
  ]);
  expect(refusing(scenario, [], 'consolidation', { path: [[10, 7.1]] })).toBe('WS-CON-1');
  expect(placesOf(played(scenario, [], { consolidation: [{ paths: [[], [[8, 4]]] }] }), 'Red')[1]).toEqual([8, 4]);
});

test('by default a model steps round friends and walls to make contact', () => {
  const gap = ([x, y]) => Math.hypot(x - 10, y - 10) - 1;
  expect(
    gap(
      placesOf(
        played(
          moving([
            red([
              [10, 9],
              [10, 7.8],
            ]),
            BLUE,
          ]),
        ),
        'Red',
      )[1],
    ),
  ).toBeCloseTo(0, 2);
  const walled = moving([red([[10, 7.5]], { move: 12 }), BLUE], { terrain: [wall([9, 8.5], [11, 9])] });
  expect(gap(placesOf(played(walled), 'Red')[0])).toBeCloseTo(0, 2);
});

test('WS-CON-2: where the option lets it move after a two-handed shot, it still may not engage', () => {
  const scenario = thenMoving(RIFLE, { 'two-handed-may-move': true });
  expect(placesOf(played(scenario, [[1]], FIRE), 'Red')).toEqual([[10, 8.98]]);
  expect(() => played(scenario, [[1]], { ...FIRE, consolidation: [{ path: [[10, 9]] }] })).toThrow('WS-CON-2');
});

test('WS-CON-3: a model that moves into contact is struck first, in the next round', () => {
  const game = played(round(['swings', 'consolidation'], [red([[10, 7]]), BLUE], { fight: { rounds: 2 } }));
  expect(game.waiting.text).toContain('Blue: 1 die to hit');
});

test('WS-TER-3: a model may consolidate up a step, if it can pay for the climb and get its whole base on', () => {
  const below = (height) => moving([red([[10, 7.6]]), BLUE], { terrain: [roof(height, [0, 8.8], [20, 20])] });
  const units = [red([[10, 7.5]]), blue([[10, 10.5]])];
  const low = moving(units, { terrain: [roof(0.5, [0, 8.5], [20, 20])] });
  expect(placesOf(played(low), 'Red')).toEqual([[10, 9.5]]);
  expect(placesOf(played(below(2.5)), 'Red')).toEqual([[10, 8.3]]);
  expect(refusing(low, [], 'consolidation', { path: [[10, 8.6]] })).toBe('WS-TER-1');
  expect(refusing(below(2.5), [], 'consolidation', { path: [[8.5, 9.4]] })).toBe('WS-CON-1');
});

test('by default a model climbs down beside an enemy that stands at the foot of its ledge', () => {
  const scenario = moving([red([[10, 8.5]], { move: 8 }), blue([[10, 9.5]])], { terrain: [roof(2, [0, 0], [20, 9])] });
  expect(placesOf(played(scenario), 'Red')[0][1]).toBeGreaterThanOrEqual(9.5);
});
