import { describe, expect, test } from 'vitest';
import { explain, odds, parseScenario, play, startGame, vanguard } from '../../../src/index.ts';
import { withSetting } from '../../../src/library/settings.ts';
import { examples, expectChances, failureOf } from '../../support.ts';
import { asked, duel, isGone, model, piece, table } from './models.ts';

const comparison = (answer, key) => answer.comparisons.find((each) => each.key === key).options;
const compared = (scenario) => odds(scenario, { compare: true });

describe('the set-up', () => {
  test('VG-SET-1: reads a unit of several as single models, and a round base as a square', () => {
    const mob = {
      ...model('Rat'),
      base: '20mm',
      models: 3,
      members: [{ name: 'Boss', stats: { wounds: 4 }, traits: ['Inspiring'] }],
      weapons: [{ name: 'Sling', range: 9, count: 1 }],
      lost: [2],
      at: [
        [1, 1],
        [2, 1],
        [3, 1],
      ],
    };
    const text = JSON.stringify(
      table([mob, model('Blue', [3, 9], 0)], { fight: { attacker: 'Rat 3', defender: 'Blue' } }),
    );
    const scenario = parseScenario(text);
    const rows = scenario.units.map(({ name, base, stats, weapons, lost }) => [
      name,
      base,
      stats.wounds,
      weapons.length,
      lost,
    ]);
    expect(rows.filter(([name]) => name !== 'Blue')).toEqual([
      ['Rat', '20mm square', 4, 1, undefined],
      ['Rat 2', '20mm square', 2, 0, [1]],
      ['Rat 3', '20mm square', 2, 0, undefined],
    ]);
    expect(parseScenario(JSON.stringify(scenario))).toEqual(scenario);
  });

  test('reads dice as a card writes them', () => {
    expectChances(odds(duel({}, { stats: { 'melee-dice': '2D8' } })).outcomes, odds(duel()).outcomes);
    expect(() => odds(duel({}, { stats: { 'melee-dice': '2D6' } }))).toThrow('melee-dice');
  });

  test.for([
    [duel({}, { state: { wounds: 3 } }), 'more wounds left'],
    [duel({}, { state: { braced: true, 'knocked-down': true } }), 'no longer braced'],
    [duel({ defender: undefined }), 'needs a "defender"'],
    [duel({ action: 'charge', side: 'rear' }), 'needs a table'],
    [duel({}, { stats: { melee: undefined } }), 'Red needs a "melee" stat'],
    [
      table([model('Red', [5, 5], 0), model('Blue', [9, 9], 0)], { terrain: [piece('impassable', [4, 4, 6, 6])] }),
      'impassable',
    ],
  ])('names what is wrong: %#', ([scenario, words]) => {
    expect(failureOf(() => odds(scenario))).toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(words),
    });
  });

  test('lets a referee remove a model, and bring it back', () => {
    const game = startGame(table([model('Red', [5, 5], 0), model('Rob', [7, 5], 0), model('Blue', [9, 9], 0)]));
    game.amend('Rob', { wounds: 0 });
    expect(isGone(game, 'Rob')).toBe(true);
    game.amend('Rob', { wounds: 1 });
    expect(isGone(game, 'Rob')).toBe(false);
  });
});

describe('an answer', () => {
  test('says when a loss would break a warband, and not when it would leave exactly half', () => {
    const band = (starting) => ({ ...duel({}, {}, { models: 3 }), sides: { blue: { starting } } });
    const answer = odds(band(6));
    expect(answer.advice.join()).toContain('blue has 3 of its 6 models, so one more loss breaks it');
    expect(answer.measures['warband-blue-next-round'].broken).toBeCloseTo(answer.outcomes['attacker-wins'], 12);
    expect(odds(band(4)).advice).toEqual([]);
  });

  test('weighs going round to the rear against the Charge, by a real path', () => {
    const scenario = table([model('Red', [20, 14], 90), model('Blue', [20, 20], 270)]);
    const [front, round] = comparison(asked(scenario, {}, { compare: true }), 'rear');
    expectChances(front.outcomes, odds(duel({ action: 'charge' })).outcomes);
    expectChances(round.outcomes, odds(duel({ rear: true })).outcomes);
    expect(round.name).toContain('goes round');
    const far = table([model('Red', [20, 9], 90), model('Blue', [20, 20], 270)]);
    expect(comparison(asked(far, {}, { compare: true }), 'rear')[1].name).toBe('could get behind it');
  });

  test('offers a Walk round to the rear where the Charge has no sight, and nothing where nothing reaches', () => {
    const backTurned = table([model('Red', [20, 17], 270), model('Blue', [20, 20], 270)]);
    const { advice, comparisons } = asked(backTurned, {}, { compare: true });
    expect(advice.join()).toContain('VG-ARC-2');
    expect(comparisons.flatMap(({ options }) => options.map(({ outcomes }) => 'charge-fails' in outcomes))).toEqual([
      true,
      false,
    ]);
    expect(compared(duel({ action: 'charge', distance: 11 })).comparisons).toEqual([]);
  });

  test('weighs the bonus die and retaliation', () => {
    const answer = compared(duel());
    expectChances(
      comparison(answer, 'bonus-dice')[1].outcomes,
      odds(duel({}, { stats: { 'melee-dice': 3 } })).outcomes,
    );
    expectChances(
      comparison(answer, 'retaliate')[1].outcomes,
      odds(duel({ rounds: 'all', retaliate: false })).outcomes,
    );
  });

  test('gives two attackers in both orders', () => {
    const scenario = examples()['two-on-one'];
    const [, swapped] = comparison(compared(scenario), 'order');
    expectChances(swapped.outcomes, odds({ ...scenario, fight: scenario.fight.toReversed() }).outcomes);
  });

  test('carries facing forward, so a defender that turns to one attacker shows its back to the next', () => {
    const units = [
      model('Red', [20, 19], 90),
      model('Rob', [20, 21], 270),
      model('Blue', [20, 20], 90, { stats: { wounds: 50 } }),
    ];
    const fight = ['Red', 'Rob'].map((attacker) => ({ attacker, defender: 'Blue', action: 'melee' }));
    const bare = units.map(({ at: _at, facing: _facing, ...unit }) => unit);
    const told = fight.map((each) => ({ ...each, rear: true, outnumbering: true }));
    const tough = (all) => all.map((unit) => ({ ...unit, stats: { ...unit.stats, wounds: 50 } }));
    const [a, b] = [table(tough(units), { fight }), { game: 'vanguard', units: tough(bare), fight: told }].map((each) =>
      odds(each),
    );
    expectChances(a.measures['defender-wounds-left'], b.measures['defender-wounds-left']);
  });

  test('says which keys its action has no use for', () => {
    expect(odds(duel({ action: 'break-away', 'bonus-dice': 1 })).assumptions.join()).toContain(
      '"bonus-dice" is left out',
    );
    expect(odds(duel({ 'bonus-dice': 1 })).assumptions.join()).not.toContain('left out');
  });

  test('VG-ENG-5: with no table, a model breaks away on its Armour alone, and need give no Speed', () => {
    const unmeasured = { stats: { speed: undefined, wounds: 1 } };
    expectChances(odds(duel({ action: 'break-away' }, unmeasured)).outcomes, { escapes: 4 / 8, slain: 4 / 8 });
  });

  test('refuses a Charge by a fatigued model', () => {
    expect(failureOf(() => odds(duel({ action: 'charge' }, { state: { fatigued: true } }))).rule).toBe('VG-RND-4');
  });
});

describe('a whole game', () => {
  const line = (initial, y, facing) =>
    Array.from({ length: 5 }, (_, index) =>
      model(`${initial}${index}`, [14 + 3 * index, y], facing, index % 2 ? { weapons: [] } : {}),
    );
  const terrain = [piece('impassable', [18, 17, 21, 19], 3), piece('difficult', [24, 18, 30, 24], 1)];
  const mission = { objectives: [{ name: 'Well', at: [12, 20] }] };
  const battle = { ...table([...line('R', 14, 90), ...line('B', 24, 90)], { terrain, mission }), sides: undefined };

  test('offers shots, rear charges, and moves to cover and objectives', () => {
    const labels = startGame(battle)
      .playOn(() => undefined)
      .waiting.options()
      .map(({ label }) => label);
    for (const words of ['Shoot at B', 'Charge B', 'behind the impassable ground', 'towards Well', 'Brace'])
      expect(labels.join()).toContain(words);
  });

  test('is fought to an end by the default policies', () => {
    const game = play(battle, { seed: 3 });
    expect(game.outcome).toMatch(/wins|draw/);
    expect(game.log.some(({ rule }) => rule === 'VG-MEL-4')).toBe(true);
  });
});

describe('a model in the hand', () => {
  const scenario = table([model('Red', [20, 14], 90), model('Blue', [20, 20], 270)]);
  const guided = (work) => withSetting(scenario, {}, ({ world }) => work(vanguard.guides, world));
  const meant = (drag) =>
    guided((guides, world) => guides.meanings(world, { unit: 'Red', ...drag }).map(({ answer }) => answer));

  test('means a Walk, a Run or a Charge by where it is put', () => {
    const drags = [
      { paths: [[[16, 14]]] },
      { paths: [[[12, 14]]] },
      { paths: [[[20, 19]]] },
      { paths: [[]], onto: 'Blue' },
    ];
    expect(drags.map((drag) => meant(drag)[0].do)).toEqual(['walk', 'run', 'charge', 'charge']);
    expect(meant(drags[0])[0].facing).toBe(180);
  });

  test('is shown with its marks, its paces and its side’s Power', () => {
    const tired = table(
      [model('Red', [20, 14], 90, { state: { fatigued: true, wounds: 1 } }), model('Blue', [20, 20], 270)],
      { red: { power: 3, broken: true } },
    );
    const { guides } = vanguard;
    withSetting(tired, {}, ({ world }) => {
      expect(guides.markers(world, 'Red').map(({ label }) => label)).toEqual(['Fatigued', '1 wound left']);
      expect(guides.leeway(world, 'Red').paces).toMatchObject([{ label: 'Walk', distances: [5] }]);
      expect(guides.charge(world, 'Red', 'Blue')).toMatchObject({ action: 'melee', engage: true });
      expect(guides.stocks(world, 'red')).toEqual(['broken', '3 Power']);
    });
  });

  test('sees only what would be in its front arc', () => {
    const sight = (facing) =>
      guided((guides, world) => guides.sight(world, { unit: 'Red', paths: [[]], facing }, 'Blue'));
    expect([sight(90), sight(270)]).toEqual(['clear', 'blocked']);
  });
});

test('VG-ENG-4: the answer says whether a typed distance is within the Charge', () => {
  const said = (distance) =>
    odds({ ...examples()['vanguard-duel'], fight: { attacker: 'Champion', defender: 'Shieldbearer', distance } })
      .advice[0];
  expect(said(10)).toBe('Champion reaches: its Charge covers 10 inches.');
  expect(said(10.5)).toContain('cannot attack from here');
});

test('VG-ENG-4: the explanation counts the die for the Charge among those that are rolled', () => {
  const lines = explain(examples()['vanguard-duel']).map(({ text }) => text);
  expect(lines).toContainEqual(expect.stringMatching(/^Champion: 4 dice to hit/));
});
