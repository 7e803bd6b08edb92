import { describe, expect, test } from 'vitest';
import { games, policies, startGame } from '../../src/index.ts';
import { examples } from '../support.ts';
import { answerOf, firstMove } from './scenes.ts';

const all = examples();

describe.each(games.filter(({ map }) => map !== 'none').map(({ id }) => id))('the battle of %s', (id) => {
  const scenario = all[`${id}-battle`];
  const [first, second] = new Set(scenario.units.map(({ side }) => side));
  const played = (sides, seed) => {
    const players = policies(sides, { seed });
    return startGame(scenario, { seed, ask: players.ask }).playOn(players);
  };

  test('the quick policies play it to a result', () => {
    expect(played({ [first]: 'random', [second]: 'greedy' }, 1).outcome).toMatch(/-wins$|^draw$/);
  });

  test('the bot beats random soundly, with a second try in case of bad dice', () => {
    const trounces = (seed) => {
      const { outcome, score } = played({ [first]: 'random', [second]: 'bot' }, seed);
      return outcome === `${second}-wins` && score.points[second] >= score.points[first] + 3;
    };
    expect([2, 3].some(trounces)).toBe(true);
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

  test('in the last turn it does not stake its last unit on a combat, for one of two enemies', () => {
    const units = [unit('Ours', 'red', 20, 1), unit('Theirs', 'blue', 30, 1), unit('Reserve', 'blue', 47, 1)];
    const mission = { turns: 4, scored: { red: 5 } };
    expect(gapAfter({ ...meeting(1, 1), units, mission, turn: { number: 4 } }, 'bot')).toBeGreaterThan(7);
  });
});
