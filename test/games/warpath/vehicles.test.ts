import { describe, expect, test } from 'vitest';
import { odds, parseScenario, startGame } from '../../../src/index.ts';
import { asked, blue, box, move, question, red, ruling, script, unit } from './support.ts';

describe('a ram', () => {
  const PROW = { name: 'Prow', range: 'R', dice: 2 };
  const unarmed = { weapons: [], stats: { resilience: 1, nerve: 9 }, models: 9 };
  const harmless = (answer, measure = 'defender-losses') => answer.measures[measure][0];

  test('WP-VEH-1: is an assault weapon in the Assault of its own charge, with the die for charging', () => {
    expect(harmless(asked([red({ weapons: [PROW] }), blue(unarmed)]))).toBeCloseTo(0.75 ** 3, 12);
  });

  test('is not used otherwise, even by a unit that has charged this turn, and is no gun', () => {
    const charged = { weapons: [PROW], state: { charged: true } };
    expect(harmless(asked([red(charged), blue(unarmed)], { charge: false }))).toBe(1);
    expect(harmless(asked([red(unarmed), blue(charged)]), 'attacker-losses')).toBe(1);
    expect(harmless(asked([red(charged), blue(unarmed)], { action: 'shoot', distance: 1 }))).toBe(1);
    const later = asked([red({ weapons: [PROW] }), blue(unarmed)], { rounds: 'all' });
    expect(later.outcomes.stalemate).toBeCloseTo(1, 9);
  });
});

/** A hull 2 inches wide and 4 long, with its middle at (10, 10) and its nose up the table. */
const truck = (more = {}) =>
  unit('Red truck', {
    base: '2x4in',
    at: [[10, 10]],
    facing: 90,
    weapons: [],
    traits: ['Vehicle', 'Transport (3)'],
    ...more,
  });
const OPEN = { traits: ['Vehicle', 'Transport (3)', 'Open-Topped'] };
const riders = (more = {}) => red({ models: 2, state: { aboard: 'Red truck' }, ...more });
const foe = (more = {}) => blue({ at: [[10, 24]], ...more });
const after = (units, actions, more?) =>
  startGame(script(units, actions, more), { mode: 'actions' })
    .playOn((choice) => choice.options()[0].answer)
    .position().units;

describe('a transport', () => {
  const afoot = (more = {}) =>
    red({
      at: [
        [18, 10],
        [19.5, 10],
      ],
      ...more,
    });

  test('WP-VEH-3: takes a unit whose Move ends with every model within 3 inches', () => {
    const embark = (x) => [{ do: 'embark', paths: [[[13, 10]], [[x, 10]]] }];
    expect(ruling([afoot(), truck(), foe()], embark(14.5))).toBe('legal');
    expect(ruling([afoot(), truck(), foe()], embark(14.6))).toBe('WP-VEH-3');
    expect(ruling([afoot({ stats: { speed: 4 } }), truck(), foe()], [{ do: 'embark' }])).toBe('WP-VEH-3');
    expect(after([afoot(), truck(), foe()], [{ do: 'embark' }])[0]).toMatchObject({ state: { aboard: 'Red truck' } });
  });

  test('WP-VEH-2: carries no more than its figure, counting those aboard, and none that is Bulky or a Vehicle', () => {
    const first = (models) => unit('Red first', { models, state: { aboard: 'Red truck' } });
    const embarking = (own, ...more) => ruling([own, truck(), foe(), ...more], [{ do: 'embark', target: 'Red truck' }]);
    expect([embarking(afoot(), first(1)), embarking(afoot(), first(2))]).toEqual(['legal', 'WP-VEH-2']);
    expect(embarking(afoot({ members: [{ name: 'Ogre', traits: ['Bulky'] }] }))).toBe('WP-VEH-2');
    expect(embarking(afoot({ traits: ['Vehicle'] }))).toBe('WP-VEH-2');
    expect(() => ruling([riders({ models: 4 }), truck(), foe()], [])).toThrow('it has room for 3 models, not 4');
  });

  test('WP-VEH-3: takes its passengers along, and a saved position reads back', () => {
    const units = after([riders(), truck(), foe()], [{ unit: 'Red truck', ...move([[10, 15]]) }]);
    expect(units[0]).toMatchObject({
      at: [
        [10, 15],
        [10, 15],
      ],
      state: { aboard: 'Red truck' },
    });
    expect(parseScenario(JSON.stringify({ game: 'firefight', units })).units).toEqual(units);
  });

  test.each([['2x4in'], ['2in']])(
    'WP-VEH-3, WP-VEH-5: is left by a Move from its hull of %s to the far side of the base',
    (base) => {
      const units = [riders(), truck({ base }), foe()];
      const out = (x, action = 'disembark') => ruling(units, [{ do: action, paths: [[[15, 10]], [[x, 10]]] }]);
      expect([out(16.5), out(16.6), out(16.5, 'move'), out(16.5, 'double-move')]).toEqual([
        'legal',
        'WP-VEH-3',
        'legal',
        'WP-VEH-3',
      ]);
      expect(ruling(units, [{ do: 'disembark', paths: [[[12, 10]], []] }])).toBe('WP-VEH-3');
      for (const keys of [{}, { towards: [20, 10] }, { paths: [[[14, 10]], [[14, 10]]] }])
        expect(after(units, [{ do: 'disembark', ...keys }])[0].state.aboard).toBeUndefined();
    },
  );

  test('WP-VEH-3: keeps its passengers from all else, and from every attack', () => {
    const units = [riders(), truck(), foe({ at: [[10, 16]] })];
    const own = ['rally', 'overwatch', 'shoot'].map((action) =>
      ruling(units, [{ do: action, ...(action === 'shoot' && { target: 'Blue' }) }]),
    );
    const theirs = ['shoot', 'move'].map((action) => ruling(units, [{ unit: 'Blue', do: action, target: 'Red' }]));
    expect(new Set([...own, ...theirs])).toEqual(new Set(['WP-VEH-3']));
    expect(() => asked(units, { attacker: 'Blue', defender: 'Red', charge: false })).toThrow('cannot be attacked');
  });

  test('WP-VEH-5: lets them charge out with a Move', () => {
    const charge = (y) => asked([riders(), truck(), foe({ at: [[10, y]] })]).outcomes['charge-fails'] ?? 0;
    expect([charge(18), charge(19)]).toEqual([0, 1]);
  });

  test('WP-VEH-2: that is Open-Topped lets them shoot from its hull, and be shot at in cover; WP-VEH-5: unless engaged', () => {
    const at = (y, ...more) => [riders(), truck(OPEN), foe({ at: [[10, y]] }), ...more];
    const shoot = [{ do: 'shoot', target: 'Blue' }];
    expect([ruling(at(36.5), shoot), ruling(at(36.6), shoot)]).toEqual(['legal', 'WP-SHT-1']);
    expect(ruling(at(24, unit('Blue boarders', { at: [[11.5, 10]] })), shoot)).toBe('WP-VEH-5');
    const offTable = at(24).map((each) => ({ ...each, at: undefined, facing: undefined }));
    for (const units of [at(24), offTable])
      expect(
        asked(units, { attacker: 'Blue', defender: 'Red', action: 'shoot' }).measures['defender-losses'][1],
      ).toBeCloseTo(1 / 6, 12);
  });

  const SURE = { traits: [{ name: 'Sure', effects: { roll: ['hit', 'damage'], automatic: 'all' } }] };
  const killer = (more = {}) => foe({ traits: ['Sure'], ...more });
  const SHOT = { attacker: 'Blue', defender: 'Red truck', action: 'shoot' };

  test.each([
    ['shoot', 24],
    ['move', 16],
  ])('WP-VEH-3: that a %s destroys puts them beside it, with two tokens', (action, y) => {
    const [passengers] = after(
      [riders(), truck(), killer({ at: [[10, y]] })],
      [{ unit: 'Blue', do: action, target: 'Red truck' }],
      SURE,
    );
    expect([passengers.lost, passengers.state.aboard, passengers.state.suppression]).toEqual([undefined, undefined, 2]);
    expect(
      Math.hypot(passengers.at[0][0] - passengers.at[1][0], passengers.at[0][1] - passengers.at[1][1]),
    ).toBeGreaterThanOrEqual(1);
  });

  test('WP-VEH-3: and those with no room are lost, in the odds too', () => {
    const terrain = [
      [0, 0, 8.9, 20],
      [11.1, 0, 20, 20],
      [8.9, 0, 11.1, 7.9],
      [8.9, 12.1, 11.1, 20],
    ].map((corners) => box('impassable', corners, { height: 0 }));
    const losses = (base) =>
      asked([riders({ models: 3, base }), truck(), killer()], SHOT, { ...SURE, table: { terrain } }).measures[
        'defender-losses'
      ];
    expect([losses('1in'), losses('1.9in'), losses('3in')]).toEqual([{ 1: 1 }, { 2: 1 }, { 4: 1 }]);
  });

  test('WP-VEH-3: with no table, leaves them shaken for the next fight', () => {
    const units = [
      riders(),
      truck({ at: undefined, facing: undefined }),
      killer({ at: undefined }),
      unit('Blue second', { weapons: [] }),
    ];
    const fight = [SHOT, { attacker: 'Blue second', defender: 'Red', action: 'shoot' }];
    expect(odds({ ...question(units), ...SURE, fight }).measures['defender-tokens']).toEqual({ 2: 1 });
  });

  test('whose figure is in words is listed as not applied, and is no error', () => {
    const answer = asked([red({ traits: ['Transport (10 - Eelers Only)'] }), blue()]);
    expect(answer['not-applied'].map(({ trait }) => trait)).toEqual(['Transport (10 - Eelers Only)']);
  });
});

describe('a Fixed gun', () => {
  const tank = (arc) =>
    red({
      base: '2x4in',
      at: [[10, 10]],
      facing: 90,
      weapons: [{ name: 'Gun', range: 24, traits: [`Fixed (${arc})`] }],
    });
  const shot = (arc, at, ...first) =>
    ruling([tank(arc), blue({ at: [at] })], [...first, { do: 'shoot', target: 'Blue' }]);

  test('WP-VEH-4: shoots only at a base of which some part is in its quarter', () => {
    expect([shot('front', [20.7, 20]), shot('Front', [20.8, 20])]).toEqual(['legal', 'WP-VEH-4']);
    expect([shot('Left', [2, 10]), shot('Right', [2, 10]), shot('Rear', [10, 2])]).toEqual([
      'legal',
      'WP-VEH-4',
      'legal',
    ]);
  });

  test('WP-VEH-4: is brought to bear by a turn, which a player is offered', () => {
    expect(shot('Front', [24, 10], { ...move([]), facing: 0 })).toBe('legal');
    const { waiting } = startGame(script([tank('Front'), blue({ at: [[24, 10]] })], []), { mode: 'battle' });
    expect(waiting.options().find(({ label }) => label.includes('Turn towards Blue')).answer.facing).toBe(0);
  });
});
