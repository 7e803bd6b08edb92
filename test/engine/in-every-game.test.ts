import { describe, expect, test } from 'vitest';
import {
  check,
  extendGame,
  firefight,
  flag,
  games,
  odds,
  oddsFromHere,
  parseScenario,
  saveGame,
  startGame,
} from '../../src/index.ts';
import { examples, failureOf } from '../support.ts';

const all = Object.values(examples());
const pathsOf = (call) => failureOf(call).problems.map(({ path }) => path.join('.'));

describe.each(games.map(({ id }) => id))('%s', (game) => {
  test('a unit cannot be set to fight its own side, and the error has its line', () => {
    const text = `game: ${game}\nunits: [{ name: A, side: red }, { name: B, side: red }]\nfight:\n  attacker: A\n  defender: B`;
    expect(failureOf(() => parseScenario(text)).problems).toMatchObject([
      { line: 5, message: 'A and B are on the same side' },
    ]);
  });
});

test.for([
  ['firefight', 'rally'],
  ['warpath', 'overwatch'],
  ['vanguard', 'brace'],
  ['warstrike', 'hold'],
  ['hex-charge', 'set'],
])('in %s, a key that "%s" has no use for is an error, and is not dropped', ([game, action]) => {
  const battle = all.find((each) => each.game === game && each.mission);
  const stray = { unit: battle.units[0].name, do: action, towards: [1, 1] };
  expect(pathsOf(() => check({ ...battle, actions: [stray] }))).toEqual(['actions.0.towards']);
  expect(() =>
    startGame(battle)
      .playOn(() => undefined)
      .choose(stray),
  ).toThrow('takes no "towards"');
});

describe('a variant that adds keys', () => {
  const seen = [];
  const variant = extendGame(firefight, {
    id: 'uphill',
    fields: { fight: { uphill: flag({ default: true }) }, action: { quietly: flag() } },
  });
  const assumptions = (_world, [fight]) => (seen.push(fight.uphill), []);
  const rulesets = [{ ...variant, question: { ...variant.question, assumptions } }];
  const {
    fight: [{ attacker, defender }],
    ...table
  } = { ...examples()['table-charge'], game: 'uphill' };
  const actions = [{ unit: attacker, do: 'double-move', target: defender, quietly: true }];

  test('may give its own with any action', () => {
    expect(check({ ...table, actions }, { rulesets })).toEqual({ legal: true });
  });

  test('finds its defaults in the question that an action amounts to', () => {
    oddsFromHere(startGame({ ...table, actions }, { rulesets }));
    expect(seen).toEqual([true]);
  });
});

test('two hex guards may be written as one unit of two', () => {
  const stats = { hp: 8, ac: 5, thac0: 19, weight: 180, morale: 7 };
  const unit = (name, side, models) => ({ name, side, models, stats, weapons: [{ kind: 'polearm', damage: '1d6' }] });
  const ask = (guards) =>
    odds({
      game: 'hex-charge',
      units: [unit('Maud', 'party', 1), ...guards],
      fight: { attacker: 'Maud', defender: ['Guard', 'Guard 2'] },
    }).outcomes;
  expect(ask([unit('Guard', 'watch', 2)])).toEqual(ask([unit('Guard', 'watch', 1), unit('Guard 2', 'watch', 1)]));
});

describe('a call that is wrong', () => {
  const { charge, 'firefight-battle': battle } = examples();

  test.for([
    ['a battle with no table', () => startGame(charge, { mode: 'battle' }), 'actions need a table'],
    ['a fight where there is none', () => startGame(battle, { mode: 'fight' }), 'no "fight" to play'],
    ['a mode that does not exist', () => startGame(charge, { mode: 'fihgt' }), 'did you mean "fight"'],
    ['text for a scenario', () => odds('game: firefight'), 'parseScenario'],
    ['a scenario for text', () => parseScenario(charge), "a file's text or bytes"],
  ])('%s is an input error', ([, call, words]) => {
    expect(failureOf(call)).toMatchObject({ name: 'InputError', message: expect.stringContaining(words) });
  });

  test('a player that throws does not use up a roll that was undone', () => {
    const game = startGame(battle).playOn(undefined, { realDice: true });
    game.roll();
    game.undo();
    const before = saveGame(game);
    expect(() => game.playOn(() => 'nonsense')).toThrow();
    expect(saveGame(game)).toBe(before);
  });

  test('a ruling needs no reason', () => {
    const game = startGame(charge).playOn(undefined, { realDice: true });
    game.rule(-1);
    expect(game.log.at(-1).text).toBe('Ruling on the next roll: −1');
  });
});

test('a charger shot down in an earlier fight of the list is the one that is named as destroyed', () => {
  const { units } = examples()['charge'];
  const fight = [
    { attacker: 'Wardens', defender: 'Reavers', action: 'shoot', distance: 5 },
    { attacker: 'Reavers', defender: 'Wardens', distance: 5 },
  ];
  const alone = { ...units[0], models: 1, weapons: [], members: [] };
  const { verdict } = odds({ game: 'firefight', units: [alone, units[1]], fight });
  expect(verdict).toMatch(/^Bad odds .* to end with Reavers destroyed/);
});

test.for([
  ['firefight', { speed: 6 }, [{ range: 'assault' }], 'move'],
  ['warpath', { speed: 6 }, [{ range: 'assault' }], 'move'],
  ['firefight', { height: 2 }, [{ range: 12 }], 'shoot'],
  ['vanguard', { speed: 6 }, [], 'charge'],
  ['hex-charge', {}, [], 'charge'],
])('checking a %s attack needs none of the stats that only its dice would', ([game, stats, weapons, action]) => {
  const units = [
    { name: 'A', side: 'red', stats, weapons, at: [0, 0] },
    { name: 'B', side: 'blue', stats, at: [5, 0] },
  ];
  expect(check({ game, units, actions: [{ unit: 'A', do: action, target: 'B' }] })).toEqual({ legal: true });
});
