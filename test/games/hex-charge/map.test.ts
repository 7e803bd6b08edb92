import { describe, expect, test } from 'vitest';
import { check, drawTable, hexCharge, odds, openGame, play, saveGame, startGame } from '../../../src/index.ts';
import { withSetting } from '../../../src/library/settings.ts';
import { expectChances, failureOf, unitIn } from '../../support.ts';
import { at, blue, BLUE_FIRST, BOW, chances, next, PIKE, red, ruling, scene, script, thrown, walls } from './scenes.ts';

const apart = (q, more = {}) => [red({ at: [0, 0], ...more }), blue({ at: [q, 0] })];
const move = (stride, ...path) => ({ do: 'move', stride, paths: [path] });
const ATTACK = { do: 'attack', target: 'Blue' };

describe('movement', () => {
  test('HX-MOV-1: each action point buys a stride of hexes, up to 8', () => {
    const rulings = [move(2, [10, 0]), move(2, [11, 0]), move(8, [40, 0]), move(9, [9, 0])].map((each) =>
      ruling(apart(50), [each]),
    );
    expect(rulings).toEqual(['legal', 'HX-MOV-1', 'legal', 'HX-MOV-1']);
  });

  test('HX-CHG-4: a mover is shown where it would be struck, while its enemy decides', () => {
    const units = [red({ at: [0, 0] }), blue({ at: [6, 1], weapons: PIKE })];
    const game = startGame({ ...scene(units), fight: undefined, actions: [{ unit: 'Red', ...move(4, [10, 0]) }] });
    const { text, world } = game.playOn(() => undefined).waiting;
    expect(text).toMatch(/attack of opportunity on Red .*at \[5, 0\]/);
    expect(world.board.all[0].at).toEqual([5, 0]);
  });

  test('HX-MOV-1: and one turn of 60 degrees', () => {
    const about = (points) => ruling(apart(50, { 'action-points': points }), [move(8, [-2, 0])]);
    expect([about(3), about(2)]).toEqual(['legal', 'HX-MOV-1']);
    const zigzag = [
      [1, 0],
      [1, 1],
      [2, 1],
      [2, 2],
      [2, 4],
    ];
    expect(
      ruling(
        [red({ at: [0, 0] }), blue({ at: [2, 5] })],
        [{ do: 'charge', target: 'Blue', stride: 4, paths: [zigzag] }],
      ),
    ).toBe('HX-MOV-1');
  });

  test('HX-MOV-1: stride changes once a round, and unspent points are lost', () => {
    const strides = (...all) =>
      ruling(
        apart(50),
        all.map((stride, step) => move(stride, [step + 1, 0])),
      );
    expect([strides(1, 4, 4), strides(1, 4, 2)]).toEqual(['legal', 'HX-MOV-1']);
    expect(ruling(apart(50), [{ do: 'end' }, { unit: 'Blue', do: 'end' }, move(1, [6, 0])])).toBe('HX-MOV-1');
  });

  test('HX-MOV-1: a move is offered at the fastest stride of each pace', () => {
    const strides = withSetting({ game: 'hex-charge', units: apart(50) }, {}, ({ world }) =>
      hexCharge.guides.meanings(world, { unit: 'Red', paths: [[[1, 0]]] }).flatMap(({ answer }) => answer.stride ?? []),
    );
    expect(strides).toEqual([1, 3, 5, 8]);
  });

  test('HX-MOV-2: an attack costs 2, leaving melee 1 more, and a held hex cannot be entered', () => {
    expect([4, 5].map((q) => ruling(apart(q), [move(1, [q - 1, 0]), ATTACK]))).toEqual(['legal', 'HX-MOV-2']);
    expect([4, 5].map((q) => ruling(apart(1, { facing: 180 }), [move(1, [-q, 0])]))).toEqual(['legal', 'HX-MOV-2']);
    expect([ruling(apart(2), [move(4, [3, 0])]), ruling(apart(2), [ATTACK])]).toEqual(['HX-MOV-2', 'HX-MOV-2']);
  });

  test('HX-MOV-3: a war-trained mount reaches 17; nobody enters a blocked hex or leaves the map', () => {
    const gallop = (more, stride = 17) => ruling(apart(50, more), [move(stride, [17, 0])]);
    expect([gallop({ mounted: true }), gallop({ weight: 1200 })]).toEqual(['legal', 'legal']);
    expect([gallop({ mounted: true }, 18), gallop({ weight: 1200, mounted: false })]).toEqual(['HX-MOV-1', 'HX-MOV-1']);
    expect(ruling(apart(5), [move(4, [3, 0])], walls([2, 0]))).toBe('HX-MOV-3');
    expect(ruling(apart(5), [move(4, [0, -1])], { table: { size: [8, 8] } })).toBe('HX-MOV-3');
  });

  test('HX-MOV-4: a missile needs sight and range of some hex of the run', () => {
    const first = (weapons, more) =>
      next(thrown(scene([...apart(5), blue({ at: [0, 6], weapons }, 'Archer')], {}, more), []));
    const screen = walls(...[-1, 0, 1, 2, 3].map((q) => [q, 3]));
    expect([first(BOW), first(BOW, screen), first([{ ...BOW[0], range: 5 }])]).toEqual([
      'Archer hit 10+',
      'Red initiative',
      'Red initiative',
    ]);
  });

  test('a refusal is measured in hexes, and drawn', () => {
    const far = script(apart(20), [{ do: 'charge', target: 'Blue', stride: 4 }]);
    const { measurement } = check(far);
    expect(measurement).toEqual({ from: [0, 0], to: [20, 0], inches: 19 });
    expect(drawTable(far, { measurement })).toContain('>19 hexes<');
  });

  test('an advance goes round a wall, and keeps the points to attack', () => {
    const game = thrown(
      script(apart(6), [{ do: 'advance', target: 'Blue' }, ATTACK], walls([3, -1], [3, 0], [3, 1])),
      [],
    );
    expect(next(game)).toBe('Red hit 10+');
  });
});

describe('rounds', () => {
  test('HX-RND-1: a side finishes before the next begins, and the round then comes round', () => {
    const units = [...apart(9), red({ at: [0, 3] }, 'Friend')];
    const game = startGame({ game: 'hex-charge', units });
    expect(failureOf(() => game.choose({ unit: 'Blue', do: 'end' })).rule).toBe('HX-RND-1');
    game.choose({ unit: 'Red', ...move(1, [1, 0]) });
    expect(failureOf(() => game.choose({ unit: 'Friend', do: 'end' })).rule).toBe('HX-RND-1');
    for (const unit of ['Red', 'Friend', 'Blue']) game.choose({ unit, do: 'end' });
    expect([game.waiting.side, game.position().turn.number]).toEqual(['red', 2]);
  });

  test("HX-RND-1: a combatant's round ends with its last action point", () => {
    const toAct = (q) =>
      thrown({ game: 'hex-charge', units: apart(50) }, [], { action: [{ unit: 'Red', ...move(1, [q, 0]) }] }).waiting
        .side;
    expect([toAct(4), toAct(5)]).toEqual(['red', 'blue']);
  });

  test("HX-MOV-2: without a map, a referee's list of who is in melee replaces what the enemy says", () => {
    const units = [red(), blue({ state: { 'in-melee': ['Red'] } }), blue({}, 'Other')];
    const game = startGame(scene(units, { defender: 'Other', charge: 'none' }));
    game.amend('Red', { 'in-melee': ['Other'] });
    expect(unitIn(game, 'Red').state['in-melee']).toEqual(['Other']);
  });

  test("HX-RND-2: a polearm reaches 2, and a blow at contact uses up the defender's attack", () => {
    expect([2, 3].map((q) => ruling(apart(q, { weapons: PIKE }), [ATTACK]))).toEqual(['legal', 'HX-MOV-2']);
    const game = thrown({ game: 'hex-charge', units: apart(5) }, [...BLUE_FIRST, 1, 1, 1], {
      action: [{ unit: 'Red', do: 'charge', target: 'Blue' }],
    });
    expect(failureOf(() => game.choose({ unit: 'Blue', do: 'attack', target: 'Red' })).rule).toBe('HX-RND-2');
  });

  test('a second charger finds the first fight as it was left', () => {
    const units = [red(), red({}, 'Second'), blue({ weapons: PIKE, morale: 2 })];
    const both = { ...scene(units), fight: ['Red', 'Second'].map((attacker) => ({ attacker, defender: 'Blue' })) };
    expect(next(thrown(both, [1, [3, 3], ...BLUE_FIRST, 1, 1, 1]))).toBe('Second initiative');
  });

  test('HX-CHG-8: a defender strikes at a second charger just as it did at the first', () => {
    const puny = { thac0: 50, weapons: [] };
    const units = [red(puny), red(puny, 'Second'), blue()];
    const both = { ...scene(units), fight: ['Red', 'Second'].map((attacker) => ({ attacker, defender: 'Blue' })) };
    expectChances(odds(both).measures['attacker-hp-left'], odds(scene(units)).measures['attacker-hp-left']);
  });

  test.for([false, true])('chargers in turn are exact, and forgetting the first changes no figure (map: %s)', (map) => {
    const on = (q, facing = 0) => (map ? { at: [q, 0], facing } : {});
    const asked = (hp) => ({
      game: 'hex-charge',
      options: { criticals: hp > 10 },
      units: [
        red({ hp, ...on(0) }),
        red({ hp, ...on(10, 180) }, 'Second'),
        blue({ hp, weapons: PIKE, morale: 6, ...on(5) }),
      ],
      fight: ['Red', 'Second'].map((attacker) => ({ attacker, defender: 'Blue' })),
    });
    expect(odds(asked(35)).method).toBe('exact');
    const whole = { ...hexCharge, question: { ...hexCharge.question, gist: undefined } };
    const [brief, full] = [odds(asked(10)), odds(asked(10), { rulesets: [whole] })];
    expectChances(brief.outcomes, full.outcomes);
    for (const name of Object.keys(full.measures)) expectChances(brief.measures[name], full.measures[name]);
  });

  test('HX-CHG-20: with no hexes to run, a charger would start in melee', () => {
    expect(failureOf(() => chances([red(), blue()], { distance: 0 })).rule).toBe('HX-CHG-20');
  });

  test('one who is never hit need not give its hit points', () => {
    const { measures } = odds(scene([red({ hp: undefined }), blue({ weapons: [] })]));
    expect(Object.keys(measures)).toEqual(['defender-hp-left']);
  });

  test('a whole game among walls comes to blows, and ends', () => {
    const units = [
      red({ at: [1, 1], hp: 12 }),
      red({ at: [1, 4], hp: 12, weapons: BOW }, 'Archer'),
      blue({ at: [28, 2], hp: 8, morale: 7, weapons: PIKE }),
    ];
    const table = {
      size: [30, 8],
      terrain: [
        {
          hexes: [
            [14, 1],
            [14, 2],
            [14, 3],
          ],
        },
      ],
    };
    for (const seed of [1, 2, 3]) {
      const game = play({ game: 'hex-charge', units, table }, { seed });
      expect(game.log.some(({ rule }) => rule === 'HX-CHG-2')).toBe(true);
      expect(game.outcome).toMatch(/-wins|draw/);
    }
  });
});

describe('the question', () => {
  test('has the same odds on an open map as without one', () => {
    for (const charge of ['direct', 'passing', 'mutual']) {
      const [one, other] = [{ hp: 12 }, { hp: 9, morale: 6, weapons: PIKE }];
      const mapped = odds(scene([red({ ...one, at: [0, 0] }), blue({ ...other, at: [5, 0] })], { charge }));
      expectChances(mapped.outcomes, chances([red(one), blue(other)], { charge }));
    }
  });

  test('lets each of a list of defenders make its attack of opportunity', () => {
    const units = [
      red({ hp: 1 }),
      blue({ weapons: [] }),
      blue({ weapons: PIKE }, 'Left'),
      blue({ weapons: PIKE }, 'Right'),
    ];
    expect(chances(units, { defender: ['Blue', 'Left', 'Right'] })['charge-stopped']).toBeCloseTo(1 - 0.45 ** 2, 12);
  });

  test('names each thing that is wrong with a set-up', () => {
    const wrong = scene([red({ at: [0, 0] }), blue({ at: [5, 0], facing: 90 })], {}, walls([5, 0]));
    expect(failureOf(() => odds(wrong)).problems.map(({ path }) => path.join('.'))).toEqual([
      'units.1.facing',
      'units.1.at',
    ]);
  });

  test('is drawn with names as text', () => {
    expect(drawTable(scene([red({ at: [0, 0] }, '<b>'), blue({ at: [5, 0] })], { attacker: '<b>' }))).toContain(
      '&lt;b&gt;',
    );
  });
});

describe('a board', () => {
  const ask = (units, work) =>
    withSetting({ game: 'hex-charge', units }, {}, ({ world }) => work(hexCharge.guides, world));

  test('is offered a charge for a counter dropped on an enemy, and a move for a path that stops short', () => {
    const [dropped] = ask(apart(15), (guides, world) =>
      guides.meanings(world, { unit: 'Red', paths: [[]], onto: 'Blue' }),
    );
    expect(at(thrown(script(apart(15), [dropped.answer]), []), 'Red')).toEqual([14, 0]);
    const [dragged] = ask(apart(15), (guides, world) =>
      guides.meanings(world, {
        unit: 'Red',
        paths: [
          [
            [1, 0],
            [2, 0],
          ],
        ],
      }),
    );
    expect(unitIn(thrown(script(apart(15), [dragged.answer]), []), 'Red').state['points-spent']).toBe(2);
  });

  test('asks about the slowest charge that arrives, and none that cannot', () => {
    expect([15, 26].map((q) => ask(apart(q), (guides, world) => guides.charge(world, 'Red', 'Blue')?.stride))).toEqual([
      5,
      undefined,
    ]);
  });

  test('HX-CHG-20: shows no odds for a charge that is refused', () => {
    const [target, beside] = [blue({ at: [8, 0] }), blue({ at: [-1, 0] }, 'Other')];
    const shown = (state, ...others) =>
      ask([red({ at: [0, 0], state }), target, ...others], (guides, world) => guides.charge(world, 'Red', 'Blue'));
    expect(shown({})).toMatchObject({ defender: 'Blue', stride: 4 });
    const refused = [
      shown({}, beside),
      shown({ stunned: true }),
      shown({ broken: true }),
      shown({ 'attacks-made': 1 }),
    ];
    expect(refused).toEqual([undefined, undefined, undefined, undefined]);
  });

  test('HX-CHG-18: is offered a passing charge, after the plain moves, for a path that goes by an enemy', () => {
    const paths = [[1, 2, 3, 4, 5, 6, 7].map((q) => [q, 0])];
    const offered = ask([red({ at: [0, 0] }), blue({ at: [4, 1] })], (guides, world) =>
      guides.meanings(world, { unit: 'Red', paths }).map(({ answer }) => answer),
    );
    expect(offered[0].do).toBe('move');
    expect(offered).toContainEqual({ unit: 'Red', do: 'charge', charge: 'passing', target: 'Blue', paths });
  });

  test('turns a counter to the nearest side of its hex', () => {
    const [turn] = ask(apart(15), (guides, world) => guides.meanings(world, { unit: 'Red', paths: [[]], facing: 70 }));
    expect(unitIn(thrown(script(apart(15), [turn.answer]), []), 'Red').facing).toEqual([60]);
  });
});

test('HX-RND-2: the bot knows that a polearm threatens a hex further than a sword', () => {
  const reach = (more) =>
    withSetting({ game: 'hex-charge', units: [red({ at: [0, 0], ...more }), blue({ at: [26, 0] })] }, {}, ({ world }) =>
      Math.max(...hexCharge.battle.standing(world, 0).threats.map((threat) => threat.reach)),
    );
  expect([reach({}), reach({ weapons: PIKE })]).toEqual([25, 26]);
  const closing = [
    { do: 'advance', target: 'Blue' },
    { do: 'attack', target: 'Blue' },
  ];
  expect(ruling([red({ at: [0, 0], weapons: PIKE }), blue({ at: [26, 0] })], closing)).toBe('legal');
});

test('HX-RND-1: a position names the side that is to act, and a save that names the side that acted last still replays', () => {
  const save = JSON.parse(saveGame(thrown(script(apart(15), [{ do: 'end' }]), [])));
  expect(save.position.turn.side).toBe('blue');
  save.position.turn.side = 'red';
  expect(openGame(JSON.stringify(save)).notice).toBeUndefined();
});
