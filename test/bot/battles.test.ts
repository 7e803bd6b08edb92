import { describe, expect, test } from 'vitest';
import { advise, games, policies, startGame } from '../../src/index.ts';
import { examples } from '../support.ts';
import { answerOf, box, field, firstMove, FISTS, squad } from './scenes.ts';

const all = examples();

describe.each(games.filter(({ map }) => map !== 'none').map(({ id }) => id))('the battle of %s', (id) => {
  const scenario = all[`${id}-battle`];
  const [first, second] = new Set(scenario.units.map(({ side }) => side));
  const played = (sides, seed, turns = scenario.mission.turns) => {
    const players = policies(sides, { seed });
    return startGame({ ...scenario, mission: { ...scenario.mission, turns } }, { seed, ask: players.ask }).playOn(
      players,
    );
  };

  test('the quick policies play it to a result', () => {
    expect(played({ [first]: 'random', [second]: 'greedy' }, 1, 2).outcome).toMatch(/-wins$|^draw$/);
  });

  test('the bot beats random soundly, with a second try in case of bad dice', () => {
    const trounces = (seed) => {
      const { outcome, score } = played({ [first]: 'random', [second]: 'bot' }, seed);
      return outcome === `${second}-wins` && score.points[second] >= score.points[first] + 3;
    };
    expect([2, 3].some(trounces)).toBe(true);
  });
});

describe('a sure win is not put off', () => {
  const raiders = (models) =>
    squad('Raiders', 'red', [20 - 0.4 * models, 20], { models, stats: { melee: 2 }, weapons: [{ ...FISTS, dice: 6 }] });
  const straggler = (melee, dice) =>
    squad('Straggler', 'blue', [21, 25], {
      models: 1,
      stats: { speed: 1, defence: 2, melee },
      weapons: [{ ...FISTS, dice }],
    });
  const mission = { turns: 2, objectives: [{ at: [21, 19], points: 3 }] };

  test.for([
    ['to go on scoring an objective', [raiders(3), straggler(6, 1)]],
    ['to save the models that it would cost', [raiders(6), straggler(3, 4)]],
  ])('%s', ([, units]) => {
    expect(firstMove(field(units, mission))).toMatchObject({ target: 'Straggler' });
  });
});

describe('in Vanguard', () => {
  const model = (name, side, at, facing, stats = {}, more = {}) => ({
    name,
    side,
    at,
    facing,
    base: '20mm square',
    stats: { speed: 5, melee: 4, armour: 4, nerve: 5, wounds: 3, 'melee-dice': 3, ...stats },
    ...more,
  });
  const skirmish = (...units) => ({
    game: 'vanguard',
    table: { size: [36, 36] },
    sides: { red: { power: 0 }, blue: { power: 0 } },
    units,
  });

  test('of two like enemies that have acted, the bot charges the one that shows its back', () => {
    const [facing, away] = [model('Facing', 'blue', [14, 18], 270), model('Away', 'blue', [22, 18], 90)];
    const spent = [facing, away].map((each) => ({ ...each, state: { activated: true } }));
    const lastTurn = { ...skirmish(model('Cutthroat', 'red', [18, 11], 90), ...spent), mission: { turns: 1 } };
    expect(firstMove(lastTurn)).toMatchObject({
      do: 'charge',
      target: 'Away',
    });
  });

  test('a Sneaky model walks round to the rear, and strikes there', () => {
    const cutthroat = model('Cutthroat', 'red', [16, 17], 45, { 'melee-dice': 6 }, { traits: ['Sneaky'] });
    const game = startGame(skirmish(cutthroat, model('Guard', 'blue', [18, 18], 270, { armour: 3, wounds: 6 })));
    expect(answerOf(game)).toMatchObject({ do: 'walk', target: 'Guard', side: 'rear' });
    game.choose(answerOf(game));
    expect(answerOf(game)).toMatchObject({ do: 'melee', target: 'Guard' });
  });
});

describe('in WarStrike', () => {
  const unit = (name, side, y, attacks) => ({
    name,
    side,
    models: 3,
    stats: {
      'weapon-skill': 3,
      evasion: 3,
      armour: 3,
      toughness: 1,
      strength: 3,
      attacks,
      'push-back': 1,
      move: 5,
      leadership: 3,
      nerve: 4,
    },
    weapons: [{ name: 'Knives', range: 'melee', penetration: 3 }],
    at: [10, 11.2, 12.4].map((x) => [x, y]),
  });
  const meeting = (ours, theirs) => ({
    game: 'warstrike',
    table: { size: [48, 48] },
    units: [unit('Ours', 'red', 20, ours), unit('Theirs', 'blue', 30, theirs)],
  });
  const gapAfter = (scenario, policy) => {
    const [ours, theirs] = startGame(scenario)
      .playOn(policies({ red: policy }))
      .position().units;
    return theirs.at[0][1] - ours.at[0][1];
  };

  test('the bot starts a combat that it should win, and keeps out of one that it should lose, where greedy does not', () => {
    expect(gapAfter(meeting(4, 1), 'bot')).toBeLessThan(7);
    expect(gapAfter(meeting(1, 4), 'bot')).toBeGreaterThan(7);
    expect(gapAfter(meeting(1, 4), 'greedy')).toBeLessThan(7);
  });

  test('it judges a combat by the rules in force: where that is one round, the weaker unit strikes and is not struck', () => {
    expect(gapAfter({ ...meeting(1, 4), options: { 'round-limit': 1 } }, 'bot')).toBeLessThan(7);
  });

  test('it keeps out of range of a stronger unit, unless a friend is engaged with it', () => {
    const { units, ...rest } = meeting(1, 2);
    const friend = { ...unit('Friends', 'red', 30.985, 1), state: { activated: true, 'started-combat': 1 } };
    expect(gapAfter({ ...rest, units }, 'bot')).toBeGreaterThan(7);
    expect(gapAfter({ ...rest, units: [...units, friend] }, 'bot')).toBeLessThan(7);
  });

  describe('within a combat', () => {
    const PISTOLS = { name: 'Pistols', range: 10, hands: 1, penetration: 5, firepower: 5 };
    /** The bot's answer to red's first choice of this name, and the default policy's. */
    const answersTo = (name, units, attacker = 'Ours') => {
      const [defender, bot] = [
        units.filter(({ side }) => side !== units.find((each) => each.name === attacker).side),
        policies({ red: 'bot' }),
      ];
      const fight = { attacker, defender: defender.map((each) => each.name), action: 'none' };
      const game = startGame({ game: 'warstrike', table: { size: [48, 48] }, units, fight }, { seed: 1, ask: bot.ask });
      game.playOn((choice) => (choice.name === name ? undefined : choice.suggestion()));
      expect(game.waiting).toMatchObject({ name, side: 'red' });
      return { bot: bot(game.waiting, game), usual: game.waiting.suggestion() };
    };
    const steady = (each, stats = {}) => ({ ...each, stats: { ...each.stats, nerve: 6, ...stats } });

    test('WS-CON-3: it leaves the last step to an enemy that must close, and so swings first', () => {
      const { bot, usual } = answersTo('consolidation', [
        steady(unit('Ours', 'red', 20, 1)),
        unit('Theirs', 'blue', 23, 1),
      ]);
      expect([bot.path.length, usual.path.length > 0]).toEqual([0, true]);
    });

    test('it closes with an enemy whose swings it need not fear', () => {
      const units = [steady(unit('Ours', 'red', 20, 5)), unit('Theirs', 'blue', 23, 1)];
      expect(answersTo('consolidation', units).bot.path.at(-1)[1]).toBeGreaterThan(21.9);
    });

    test('it asks for no stat that an enemy without attacks lacks', () => {
      const { stats, weapons: _weapons, ...porters } = unit('Theirs', 'blue', 23, 0);
      const { strength: _strength, ...rest } = stats;
      const units = [steady(unit('Ours', 'red', 20, 1)), { ...porters, stats: rest }];
      expect(answersTo('consolidation', units).bot.path.at(-1)[1]).toBeGreaterThan(21.9);
    });

    test('it closes with an enemy that would rather shoot', () => {
      const gunners = { ...steady(unit('Theirs', 'blue', 23, 1), { 'ballistic-skill': 5 }), weapons: [PISTOLS] };
      const { bot } = answersTo('consolidation', [steady(unit('Ours', 'red', 20, 1)), gunners]);
      expect(bot.path.at(-1)[1]).toBeGreaterThan(21.9);
    });

    test('WS-HTH-6: it puts a hit on a model that is likely to bear it, where the default policy loses a plain one', () => {
      const tough = { ...steady(unit('Tough', 'red', 17, 1), { toughness: 6, armour: 6 }) };
      const units = [unit('Ours', 'red', 20, 1), tough, steady(unit('Theirs', 'blue', 20.985, 6))];
      const { bot, usual } = answersTo('casualties', units, 'Theirs');
      expect([bot.unit, usual.unit]).toEqual(['Tough', 'Ours']);
    });
  });

  describe('where the rest of the turn is a combat', () => {
    const acted = (each) => ({ ...each, state: { activated: true } });
    const lastTurn = (units, objectives = [], terrain = []) => ({
      game: 'warstrike',
      table: { size: [48, 48], terrain },
      mission: { turns: 1, objectives, scoring: { 'per-unit-destroyed': 1 } },
      units,
    });
    const playedBy = (policy, scenario) => {
      const red = policies({ red: policy });
      return startGame(scenario, { seed: 1, ask: red.ask }).playOn(
        (choice, game) => red(choice, game) ?? choice.suggestion(),
      );
    };
    const slow = (each, more) => ({ ...each, stats: { ...each.stats, nerve: 6, ...more } });

    test('WS-CON-1: it consolidates out of a combat that it would lose', () => {
      const ours = { ...slow(unit('Ours', 'red', 20, 1)), state: { activated: true, 'started-combat': 1 } };
      const scenario = lastTurn([ours, acted(slow(unit('Theirs', 'blue', 26, 6), { armour: 6 }))]);
      expect(['bot', 'greedy'].map((policy) => playedBy(policy, scenario).outcome)).toEqual(['draw', 'blue-wins']);
    });

    test('WS-CON-1: it consolidates onto an objective, where the default policy chases the enemy', () => {
      const ours = { ...slow(unit('Ours', 'red', 20, 1)), state: { activated: true, 'started-combat': 1 } };
      const units = [ours, acted(slow(unit('Theirs', 'blue', 26, 0))), acted(unit('Reserve', 'blue', 46, 1))];
      const mission = { turns: 1, objectives: [{ at: [16, 17], points: 3 }], scoring: { 'per-unit-destroyed': 0 } };
      const scenario = { ...lastTurn(units), mission };
      expect(['bot', 'greedy'].map((policy) => playedBy(policy, scenario).score.points.red)).toEqual([3, 0]);
    });

    test.each([
      ['its last action', []],
      ['an earlier action', [unit('Reserve', 'blue', 46, 1)]],
    ])(
      '%s is judged on the ground as it is: behind a fence it stays to fight what it would flee in the open',
      (_, more) => {
        const rifles = { name: 'Rifles', range: 6, penetration: 3, firepower: 3 };
        const gunners = { ...slow(unit('Ours', 'red', 23, 1), { 'ballistic-skill': 3 }), weapons: [rifles] };
        const theirs = acted(slow(unit('Theirs', 'blue', 28, 6), { move: 10 }));
        const fence = { name: 'Fence', kind: 'wall', height: 1, outline: box(0, 25, 48, 0.5) };
        expect(playedBy('bot', lastTurn([gunners, theirs, ...more], [], [fence])).outcome).toBe('red-wins');
        expect(playedBy('bot', lastTurn([gunners, theirs, ...more])).outcome).toBe('draw');
      },
    );

    test('advice says that a unit which holds will be in the combat', () => {
      const game = startGame(lastTurn([unit('Ours', 'red', 23, 1), acted(unit('Theirs', 'blue', 28, 1))]));
      expect(advise(game).find(({ answer }) => answer.do === 'hold').reason).toBe('stays in the fight');
    });
  });

  test('in the last turn it does not stake its last unit on a combat, for one of two enemies', () => {
    const units = [unit('Ours', 'red', 20, 1), unit('Theirs', 'blue', 30, 1), unit('Reserve', 'blue', 47, 1)];
    const mission = { turns: 4, scored: { red: 5 } };
    expect(gapAfter({ ...meeting(1, 1), units, mission, turn: { number: 4 } }, 'bot')).toBeGreaterThan(7);
  });
});
