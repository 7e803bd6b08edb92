import { describe, expect, test } from 'vitest';
import { readScenario } from '../../../src/formats/scenario.ts';
import { check, extendGame, firefight, games, odds, startGame } from '../../../src/index.ts';
import { blue, box, question, red, ruling, script, unit, WARPATH } from './support.ts';

function table(units, more = {}, actions = []) {
  const { actions: _actions, ...scenario } = script(units, actions, more);
  const { ruleset, world } = readScenario(scenario, games);
  return { scenario, world, guides: ruleset.guides!, battle: ruleset.battle };
}

const far = blue({ at: [[40, 40]] });
const pacesOf = ({ guides, world }) => guides.leeway(world, 'Red').paces.map(({ label }) => label);

describe('the rings', () => {
  const shaken = (suppression, traits: string[] = []) => [red({ at: [[10, 10]], state: { suppression }, traits }), far];

  test.each([
    [0, [], ['Move', 'Double Move']],
    [3, [], ['Move']],
    [6, [], []],
    [3, ['Headstrong'], ['Move', 'Double Move']],
    [6, ['Headstrong'], ['Move']],
  ])('WP-SUP-1: with %i tokens and %j, a unit is drawn just the moves that it may make', (tokens, traits, paces) => {
    const units = shaken(tokens, traits);
    expect(pacesOf(table(units))).toEqual(paces);
    expect(ruling(units, [{ do: 'move', paths: [[[12, 10]]] }]) === 'legal').toBe(paces.includes('Move'));
    expect(ruling(units, [{ do: 'double-move', paths: [[[12, 10]]] }]) === 'legal').toBe(paces.length === 2);
  });

  test('WP-SUP-1: a drag of a grounded unit means nothing that is legal, and it is shown no charge', () => {
    const { guides, battle, world } = table([shaken(6)[0], blue({ at: [[14, 10]] })]);
    expect(guides.charge(world, 'Red', 'Blue')).toBeUndefined();
    expect(battle.ideas(world).map(({ answer }) => answer.do)).toEqual(['rally', 'end']);
  });

  test('WP-TRT-7: a unit that is held by a Tenacious one is drawn no Disengage', () => {
    const held = (traits) => table([red({ at: [[10, 10]] }), blue({ at: [[11, 10]], traits })]);
    expect(pacesOf(held([]))).toEqual(['Disengage']);
    expect(pacesOf(held(['Tenacious']))).toEqual([]);
  });

  test('WP-TER-8: a drag spends its climb, and only its length where there is no such level', () => {
    const terrain = [box('defensible', [5, 5, 15, 15], { height: 2 })];
    const { guides, world } = table([red({ at: [[10, 10]] }), far], { terrain });
    const spent = (level) => guides.spent(world, { unit: 'Red', paths: [[[10, 13, level]]] });
    expect([spent(1), spent(2)]).toEqual([[5], [3]]);
  });

  describe('of a garrison', () => {
    const [units, more] = [
      [red({ at: [[12, 12]] }), far],
      { ...WARPATH, terrain: [box('defensible', [10, 10, 20, 14])] },
    ];

    test('WP-TER-10: it has a Move and no Double Move, drawn round its piece', () => {
      const { guides, world } = table(units, more);
      const [pace, ...others] = guides.leeway(world, 'Red').paces;
      expect([pace.label, others]).toEqual(['Move', []]);
      const xs = pace.outlines![0].map(([x]) => x);
      expect([Math.min(...xs), Math.max(...xs)]).toEqual([4, 26]);
    });

    test.each([
      [25.5, 6, 'legal'],
      [25.75, 6.25, 'WP-TER-10'],
    ])('WP-TER-10: a base that ends at %d has used %d inches, to its far side', (x, inches, verdict) => {
      const [{ guides, world }, paths] = [table(units, more), [[[x, 12] as const]]];
      expect(guides.spent!(world, { unit: 'Red', paths })).toEqual([inches]);
      expect(ruling(units, [{ do: 'move', paths }], more)).toBe(verdict);
    });
  });
});

test('WP-ASL-1: the models that are marked as fighting are those that roll, counting one that is near another enemy', () => {
  const line = [10, 11.5, 13, 14.5, 16].map((x) => [x, 10]);
  const units = [red({ at: line }), blue({ at: [[10, 14]] }), unit('Blue 2', { at: [[18.5, 14.5]] })];
  const paths = line.map(([x]) => [[x, 13] as const]);
  const { guides, world } = table(units);
  expect(guides.fighters(world, { unit: 'Red', paths })).toEqual([
    { unit: 'Red', models: [0, 1, 2, 4] },
    { unit: 'Blue', models: [0] },
  ]);
  const game = startGame(script(units, [{ do: 'move', target: 'Blue', paths }]), { seed: 1 }).playOn();
  expect(game.log.map(({ text }) => text)).toContain('Red: 4 of 5 models within 3 inches of an enemy');
});

describe('the question of a charge', () => {
  test('is shown with the best reaction and the best pace, even where a Move would reach', () => {
    const { guides, world } = table([red({ at: [[10, 10]] }), blue({ at: [[14, 10]] })]);
    expect(guides.charge(world, 'Red', 'Blue')).toEqual({
      attacker: 'Red',
      defender: 'Blue',
      reaction: 'best',
      move: 'best',
    });
  });

  const fort = { ...WARPATH, terrain: [box('defensible', [8, 8, 12, 12])] };
  test.each([
    ['grounded', { state: { suppression: 6 } }, {}, 'WP-SUP-1'],
    ['suppressed', { state: { suppression: 3 } }, {}, 'WP-SUP-1'],
    ['engaged elsewhere', { state: { engaged: ['Blue 2'] } }, {}, 'WP-ACT-5'],
    ['inside a piece', {}, fort, 'WP-TER-10'],
  ])('is refused as the action is, for a Double Move by a unit that is %s', (_, state, more, rule) => {
    const units = [red({ at: [[10, 10]], ...state }), blue({ at: [[16, 10]] }), unit('Blue 2', { at: [[40, 40]] })];
    expect(check(script(units, [{ do: 'double-move', target: 'Blue' }], more))).toMatchObject({ rule });
    const fight = { attacker: 'Red', defender: 'Blue', move: 'double-move' };
    expect(() => odds({ ...table(units, more).scenario, fight })).toThrow(rule);
  });
});

describe('a fight to the finish', () => {
  const toTheFinish = { charge: false, rounds: 'all' };
  const armoured = question([red({ stats: { defence: 9 } }), blue({ stats: { defence: 9 } })], toTheFinish);
  const varied = (scenario, strike, options = {}) => {
    const rulesets = [extendGame(firefight, { id: 'varied', replace: { strike } })];
    return odds({ ...scenario, game: 'varied' }, { rulesets, ...options }).outcomes;
  };

  test.each([{}, { sample: 50 }])('is no stalemate where a replaced strike can win it: %j', (options) => {
    const pierces = (ref, { attack }) => {
      const stages = [{ name: 'hit', rule: 'WP-ASL-3', sides: 6, target: 6, effects: [] }];
      return { damage: attack.by.name === 'Red' ? ref.roll({ by: attack.by, dice: 1, stages }) : 0 };
    };
    expect(odds(armoured).outcomes.stalemate).toBe(1);
    expect(varied(armoured, pierces, options)['attacker-wins']).toBeCloseTo(1, 9);
  });

  test('is a stalemate where a replaced strike does nothing', () => {
    expect(varied(question([red(), blue()], toTheFinish), () => ({ damage: 0 }), { sample: 5 }).stalemate).toBe(1);
  });

  test('WP-TRT-11: tokens that were taken under Protection count once the protector has fallen', () => {
    // The Priest falls in the third round, making 4 tokens, so the last model is overrun before it can kill Red.
    const members = [{ name: 'Priest', traits: ['Protection'], stats: { resilience: 4 } }];
    const guarded = blue({ models: 2, members, stats: { nerve: 2 }, state: { wounded: 1, damage: 1 } });
    const strike = (_ref, { attack }) => ({ damage: attack.ranks.length === 1 ? 1 : 0 });
    const fight = question([red(), guarded], toTheFinish);
    expect(varied(fight, strike)['attacker-wins']).toBe(1);
  });
});

test("the bot's view of a unit leaves out its dead", () => {
  const members = [{ name: 'Gunner', stats: { speed: 2 }, weapons: [{ name: 'Cannon', range: 48, dice: 1 }] }];
  const viewOf = (lost) => {
    const { battle, world } = table([
      red({
        at: [
          [10, 10],
          [11.5, 10],
        ],
        members,
        lost,
      }),
      far,
    ]);
    const { pace, threats } = battle.standing!(world, 0);
    return [pace, Math.max(...threats.map(({ reach }) => reach))];
  };
  expect(viewOf([])).toEqual([4, 50]);
  expect(viewOf([1])).toEqual([12, 30]);
});
