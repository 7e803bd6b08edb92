import { expect, test } from 'vitest';
import { check, odds, startGame } from '../../../src/index.ts';
import { withSetting } from '../../../src/library/settings.ts';
import { failureOf } from '../../support.ts';
import {
  battle,
  BLADE,
  blue,
  lostOf,
  markersOf,
  PISTOL,
  placesOf,
  played,
  red,
  RIFLE,
  roof,
  round,
  row,
  told,
  unit,
  wall,
} from './scenes.ts';

const BLUE = blue([[10, 30]]);
const order = (action, more = {}, name = 'Red') => ({ unit: name, do: action, ...more });
const to = (action, ...points) => order(action, { paths: [points] });
const ruleOn = (...scene: Parameters<typeof battle>) => (check(battle(...scene)) as any).rule;
const WHOLE = { mission: { turns: 1 }, options: { sequence: ['swings'] } };

test.for([
  ['open-fire', 3],
  ['advance', 6],
  ['at-the-double', 12],
] as const)('WS-ACT-1: %s allows %i inches of a Move of 6', ([action, inches]) => {
  const units = [red([[10, 5]]), BLUE];
  expect(ruleOn(units, [to(action, [10, 5 + inches])])).toBeUndefined();
  expect(check(battle(units, [to(action, [10, 5.1 + inches])]))).toMatchObject({
    rule: 'WS-ACT-1',
    measurement: { from: [10, 5] },
  });
});

test('WS-ACT-1: Open Fire has all its shots, and an Advance half unless they are one-handed', () => {
  const dice = (action, weapon) => {
    const scenario = battle(
      [red(row(3, 10, 20), {}, { weapons: [weapon] }), BLUE],
      [order(action, { target: 'Blue', paths: [[], [], []] })],
    );
    return played(scenario).waiting.text?.match(/(\d+) dice/)[1];
  };
  const found = [
    dice('open-fire', RIFLE),
    dice('advance', RIFLE),
    dice('advance', { ...PISTOL, shots: 2 }),
    dice('at-the-double', PISTOL),
  ];
  expect(found).toEqual(['6', '3', '6', undefined]);
});

test('WS-ACT-1: sides alternate, and a unit acts once a turn', () => {
  const units = [red([[10, 5]]), unit('Pink', 'red', [[20, 5]]), BLUE];
  const [first, pink, reply] = [order('hold'), order('hold', {}, 'Pink'), order('hold', {}, 'Blue')];
  expect(
    [
      [first, pink],
      [first, reply, first],
      [first, reply, pink],
    ].map((script) => ruleOn(units, script)),
  ).toEqual(['WS-ACT-1', 'WS-ACT-1', undefined]);
});

test('WS-ACT-1: a unit with markers tests first, and sheds one a success or falls back, off the table if it reaches the edge', () => {
  const marked = (y, thrown) =>
    played(battle([red([[10, y]], {}, { state: { suppression: 3 } }), BLUE], [to('advance', [12, y])]), [thrown]);
  const after = (game) => [markersOf(game, 'Red'), placesOf(game, 'Red')[0], lostOf(game, 'Red')];
  expect(after(marked(10, [1, 1]))).toEqual([1, [12, 10], []]);
  expect(after(marked(10, [2, 2]))).toEqual([2, [10, 4], []]);
  expect(lostOf(marked(6.5, [2, 2]), 'Red')).toEqual([1]);
  expect(lostOf(marked(3, [2, 2]), 'Red')).toEqual([1]);
});

test('WS-ACT-2: a move passes friends but not enemies, ends on nobody, and keeps coherency', () => {
  const units = [red([[10, 27]]), unit('Pink', 'red', [[12, 27]]), BLUE];
  const ends = [
    [14, 27],
    [12.5, 27],
    [10, 32],
    [10, 29],
  ];
  expect(ends.map((end) => ruleOn(units, [to('advance', end)]))).toEqual([
    undefined,
    'WS-ACT-2',
    'WS-ACT-2',
    undefined,
  ]);
  const apart = (x) => ruleOn([red(row(2, 10, 5)), BLUE], [order('advance', { paths: [[], [[x, 5]]] })]);
  expect([apart(13), apart(13.1)]).toEqual([undefined, 'WS-ACT-2']);
});

test('WS-ACT-2: a unit in contact can only hold', () => {
  const units = [red([[10, 29]]), BLUE];
  expect([ruleOn(units, [to('advance', [10, 25])]), ruleOn(units, [order('hold')])]).toEqual(['WS-ACT-2', undefined]);
});

test('WS-ACT-3: shooting needs range, and suppresses its target', () => {
  const fire = [order('open-fire', { target: 'Blue' })];
  const units = (y) => [red([[10, y]], {}, { weapons: [RIFLE] }), blue(row(3, 10, 30))];
  expect([ruleOn(units(5), fire), ruleOn(units(4.9), fire)]).toEqual([undefined, 'WS-ACT-3']);
  const game = played(battle(units(5), fire, [], { options: { 'marker-count': 3 } }), [[4, 4], [1], [1], [6]]);
  expect([lostOf(game, 'Blue').length, markersOf(game, 'Blue')]).toEqual([1, 2]);
});

test('WS-TER-1: no move crosses a wall, leaves the table or ends across an edge, and climbing costs its height', () => {
  const terrain = [wall([5, 0], [6, 20]), roof(2, [9, 7], [20, 12])];
  const rules = [
    [4.4, 5],
    [10, 0.4],
    [10, 7],
    [10, 9],
    [10, 9.1],
  ].map((end) => ruleOn([red([[10, 5]]), BLUE], [to('advance', end)], terrain));
  expect(rules).toEqual(['WS-TER-1', 'WS-TER-1', 'WS-TER-1', undefined, 'WS-ACT-1']);
});

test('WS-TER-1: combat range between levels is measured on the slant', () => {
  const from = (height) =>
    round([], [red([[10, 5]]), blue([[10, 10.8]])], { terrain: [roof(height, [0, 8], [20, 20])] });
  expect(played(from(3.6)).outcome).toBe('fighting-on');
  expect(failureOf(() => played(from(3.7))).rule).toBe('WS-CC-1');
});

test('a unit sent at an enemy finds its way round a wall, or up on to a roof', () => {
  const gap = (terrain) => {
    const game = played(battle([red(row(3, 9, 23)), BLUE], [order('at-the-double', { target: 'Blue' })], terrain));
    return Math.min(...placesOf(game, 'Red').map(([x, y]) => Math.hypot(x - 10, y - 30) - 1));
  };
  expect(gap([wall([7, 26], [13, 27])])).toBeCloseTo(0, 2);
  expect(gap([roof(3, [0, 27], [20, 35])])).toBeCloseTo(0, 2);
});

test('WS-CC-1: a move to 6 inches or less starts a combat, which waits for the Close Combat Phase', () => {
  const after = (y, ...rest) => played(battle([red([[10, 20]]), BLUE], [to('advance', [10, y]), ...rest], [], WHOLE));
  const hold = order('hold', {}, 'Blue');
  expect([told(after(23), 'WS-CC-1').length, told(after(23), 'WS-CC-3').length]).toEqual([1, 0]);
  expect(told(after(23, hold), 'WS-CC-3').length).toBeGreaterThan(0);
  expect(told(after(22.99, hold), 'WS-CC-3')).toEqual([]);
});

test('WS-CC-2: the unit that started it attacks first, though the enemy then moves in', () => {
  const script = [
    order('hold'),
    order('advance', { paths: [[[10, 26]]] }, 'Blue'),
    order('advance', { paths: [[[11, 26]]] }, 'Pink'),
  ];
  const units = [red([[40, 5]]), unit('Pink', 'red', [[11, 21]]), BLUE];
  const game = played(battle(units, script, [], { ...WHOLE, options: { sequence: ['leadership'] } }));
  expect(game.waiting.text).toContain('Blue: 2 dice for Leadership');
  const reversed = played(
    battle(units, [order('advance', { paths: [[[11, 25]]] }, 'Pink'), script[1], script[0]], [], WHOLE),
  );
  expect(told(reversed, 'WS-CC-3')[0]).toContain('Pink (1) attacking');
});

const TWO_COMBATS = [red([[10, 29]]), BLUE, unit('Pink', 'red', [[30, 29]]), unit('Grey', 'blue', [[30, 30]])].map(
  (each) => ({
    ...each,
    state: { activated: true },
  }),
);

test('WS-CC-13: enemies in range fight even if no move started it, the active player first', () => {
  const first = (side) =>
    played(battle(TWO_COMBATS, undefined, [], { ...WHOLE, turn: { side } })).waiting.text.split(':')[0];
  expect([first('red'), first('blue')]).toEqual(['Red', 'Blue']);
});

test('WS-CC-11: the active player picks the order of separate combats, and each is fought to its end', () => {
  const game = played(battle(TWO_COMBATS, undefined, [], WHOLE), [[4], [1], [1]], { 'combat-order': [2] });
  expect([lostOf(game, 'Grey'), game.waiting.text.split(':')[0]]).toEqual([[1], 'Red']);
});

test('a fight from beyond combat range is refused, unless it has an action', () => {
  const asked = (fight) =>
    odds(round(['swings'], [red(1), blue(1)], { fight: { distance: 13, ...fight } }), { sample: 5 });
  expect(failureOf(() => asked({})).rule).toBe('WS-CC-1');
  expect(asked({ action: 'advance' }).outcomes).toEqual({ 'no-combat': 1 });
  expect(asked({ action: 'at-the-double' }).outcomes).toEqual({ 'fighting-on': 1 });
});

test.for([
  ['WS-ACT-2', 'an engaged unit does not walk away', 29, { do: 'advance', paths: [[[10, 25]]] }],
  ['WS-ACT-3', 'a unit with no gun does not Open Fire', 15, { do: 'open-fire' }],
] as const)('%s: %s, in a question as in a game', ([rule, , y, { do: action, ...keys }]) => {
  const units = [red([[10, y]]), BLUE];
  expect(ruleOn(units, [order(action, { target: 'Blue', ...keys })])).toBe(rule);
  expect(failureOf(() => played(round(['swings'], units, { fight: { action, ...keys } }))).rule).toBe(rule);
});

test('WS-ACT-2: of several attackers, one that is engaged stays where it is while the others charge', () => {
  const units = [red([[10, 29]]), unit('Pink', 'red', [[16, 30]]), BLUE];
  const game = played(round([], units, { fight: { attacker: ['Red', 'Pink'], action: 'at-the-double' } }));
  expect(told(game, 'WS-ACT-1')).toEqual(['Pink: At The Double, moving up to 5 inches']);
});

test('WS-ACT-2: a lone attacker that is engaged already takes no action, and its combat is fought', () => {
  const game = played(round(['swings'], [red([[10, 29]]), BLUE], { fight: { action: 'at-the-double' } }));
  expect([told(game, 'WS-ACT-1'), game.waiting.kind]).toEqual([[], 'roll']);
});

test('WS-CC-14: lines that are put down in contact have made their move', () => {
  const asked = (action) => odds(round(['swings'], [red(2), blue(2)], { fight: { action } })).measures;
  expect(asked('at-the-double')).toEqual(asked('none'));
});

const standingOf = (units, index = 0) =>
  withSetting(battle(units, undefined), {}, ({ ruleset, world }) => ruleset.battle.standing(world, index));

test('a unit threatens with the guns of its living models alone', () => {
  const members = [{ name: 'Gunner', weapons: [RIFLE] }];
  const reaches = (lost) =>
    standingOf([red(row(2, 10, 5), {}, { members, lost }), BLUE]).threats.map(({ reach }) => reach);
  expect([reaches([2]), reaches([1])]).toEqual([
    [12, 18, 30, 27],
    [12, 18],
  ]);
});

test('WS-CC-2: the unit that started a combat is the one that is to attack before the turn ends', () => {
  const units = [red([[10, 25]], {}, { state: { 'started-combat': 1 } }), BLUE];
  expect([0, 1].map((index) => standingOf(units, index))).toMatchObject([
    { engaged: [1], pending: [{ enemy: 1 }] },
    { engaged: [0], pending: [] },
  ]);
});

test('every candidate is legal, and every attack among them has a question that can be answered', () => {
  const units = [
    red(row(3, 10, 18), {}, { weapons: [BLADE, RIFLE] }),
    unit('Pink', 'red', row(2, 20, 20)),
    blue(row(3, 10, 30)),
    unit('Grey', 'blue', [[30, 44]]),
  ];
  const scenario = battle(units, undefined, [wall([14, 22], [22, 23]), roof(2, [26, 40], [34, 47])], {
    mission: { objectives: [{ at: [24, 26] }] },
  });
  const { waiting } = startGame(scenario) as any;
  expect(waiting.options().length).toBeGreaterThan(10);
  for (const { answer } of waiting.options()) {
    expect(check({ ...scenario, actions: [answer] }).legal).toBe(true);
    const fight = withSetting(scenario, {}, ({ ruleset, world }) => ruleset.battle.fightOf(world, answer));
    expect(fight === undefined || odds({ ...scenario, fight }, { sample: 2 }).trials === 2).toBe(true);
  }
});

test('a drag means the slowest action that covers it, and the board is told who would fight there', () => {
  withSetting(
    battle(
      [
        red([[10, 20]], {}, { weapons: [RIFLE] }),
        blue([
          [10, 30],
          [10, 40],
        ]),
      ],
      undefined,
    ),
    {},
    ({ ruleset, world }) => {
      const drag = (y) => ({ unit: 'Red', paths: [[[10, y] as const]] });
      expect([22, 25, 28].map((y) => ruleset.guides!.meanings(world, drag(y))[0]!.answer.do)).toEqual([
        'open-fire',
        'advance',
        'at-the-double',
      ]);
      expect(ruleset.guides!.fighters(world, drag(22))).toEqual([]);
      expect(ruleset.guides!.fighters(world, drag(25))).toEqual([
        { unit: 'Red', models: [0] },
        { unit: 'Blue', models: [0] },
      ]);
    },
  );
});

test('a move needs no stat but Move', () => {
  const pair = [
    [10, 10],
    [12, 10],
  ];
  const units = [
    { ...red(pair), stats: { move: 6 } },
    { ...blue([[10, 20]]), stats: {} },
  ];
  for (const way of [{ paths: [[[10, 16]], [[12, 16]]] }, { target: 'Blue' }])
    expect(check(battle(units, [{ unit: 'Red', do: 'advance', ...way }]))).toEqual({ legal: true });
});

test('WS-ACT-1: how fit a unit stands follows from its real Leadership test, traits and all', () => {
  const fitness = (traits) => {
    const units = [red([[10, 10]], {}, { state: { suppression: 2 }, traits }), blue([[10, 40]])];
    const steady = { name: 'Steady', effects: [{ roll: 'leadership', modify: 1 }] };
    const scenario = { game: 'warstrike', traits: [steady], units };
    return withSetting(scenario, {}, ({ ruleset, world }) => ruleset.battle.standing(world, 0).fitness);
  };
  // Two dice at Nerve 3, less 1 for the second marker.
  expect(fitness([])).toBeCloseTo(1 - 0.8 * (4 / 6) ** 2, 9);
  expect(fitness(['Steady'])).toBeCloseTo(1 - 0.8 * (3 / 6) ** 2, 9);
});
