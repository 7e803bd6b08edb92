import { describe, expect, test } from 'vitest';
import { advise, deploy, generateBattle, policies, startGame } from '../../src/index.ts';
import { failureOf, unitIn } from '../support.ts';
import { answerOf, box, field, firstMove, FISTS, RIFLES, squad } from './scenes.ts';

const BLADES = { name: 'Blades', range: 'assault', dice: 3, ap: 1 };
const armed = { weapons: [FISTS, RIFLES] };
const lone = (name, side, at, more) => squad(name, side, at, { models: 1, at, ...more });

describe('the bot', () => {
  test('keeps back the unit that can take an objective until the enemy has moved', () => {
    const units = [
      squad('Runners', 'red', [10, 10], { stats: { speed: 7 } }),
      lone('Cook', 'red', [45, 3], { stats: { speed: 1 } }),
      squad('Gunners', 'blue', [10, 34], { weapons: [FISTS, { ...RIFLES, range: 14, dice: 3 }], stats: { speed: 1 } }),
    ];
    const mission = { turns: 1, objectives: [{ at: [11, 24], within: 1.5, points: 3 }] };
    expect(firstMove(field(units, mission))).toMatchObject({ unit: 'Cook' });
  });

  test('heads for an objective, but stops out of reach of a charge that it would lose', () => {
    const butchers = squad('Butchers', 'blue', [10, 32], { models: 5, weapons: [BLADES], stats: { speed: 5 } });
    const scenario = (blue) =>
      field([squad('Scouts', 'red', [10, 12]), blue], { turns: 2, objectives: [{ at: [11, 25], within: 1 }] });
    const reached = (blue) => {
      const game = startGame(scenario(blue));
      game.choose(answerOf(game));
      return Math.max(...unitIn(game, 'Scouts').at.map(([, y]) => y));
    };
    expect(reached(butchers)).toBeLessThan(21);
    expect(reached(lone('Cook', 'blue', [10, 32], { stats: { speed: 5, melee: 7 } }))).toBeGreaterThan(21);
  });

  test('at a higher strength, takes an objective that a chasm keeps a charge from reaching', () => {
    const butchers = squad('Butchers', 'blue', [10, 32], { models: 5, weapons: [BLADES], stats: { speed: 5 } });
    const reached = (terrain) => {
      const mission = { turns: 1, objectives: [{ at: [11, 25], within: 1 }], scoring: { 'per-unit-destroyed': 3 } };
      const game = startGame(field([squad('Scouts', 'red', [10, 12]), butchers], mission, terrain));
      game.choose(answerOf(game, 'bot', { strength: 2 }));
      return Math.max(...unitIn(game, 'Scouts').at.map(([, y]) => y));
    };
    expect(reached([{ name: 'Chasm', kind: 'impassable', height: 0, outline: box(0, 28, 48, 2) }])).toBeGreaterThan(23);
    expect(reached([])).toBeLessThan(23);
  });

  test('at a higher strength, shoots first, and trusts a unit that is out of reach not to walk into a charge', () => {
    const units = [
      squad('Scouts', 'red', [4, 4], { models: 5, points: 300 }),
      squad('Gunners', 'red', [42, 10], { ...armed, points: 100 }),
      squad('Butchers', 'blue', [4, 22], { models: 5, weapons: [BLADES], stats: { speed: 5 }, points: 300 }),
      squad('Rivals', 'blue', [42, 22], { ...armed, points: 100 }),
    ];
    const game = startGame(field(units, { turns: 1, scoring: { 'per-unit-destroyed': 1 } }));
    expect(answerOf(game, 'bot', { strength: 5 })).toMatchObject({ unit: 'Gunners', target: 'Rivals' });
  });

  test('goes on overwatch where it must hold its ground against a charge that it cannot yet shoot at', () => {
    const flamers = { weapons: [FISTS, { name: 'Flamers', range: 6, dice: 4, ap: 1 }] };
    const units = [
      squad('Burners', 'red', [10, 10], { ...flamers, stats: { speed: 2 } }),
      squad('Reavers', 'blue', [10, 24], { weapons: [BLADES], stats: { speed: 7 } }),
    ];
    const mission = { turns: 1, objectives: [{ at: [11, 10], within: 1, points: 3 }] };
    expect(firstMove(field(units, mission))).toMatchObject({ do: 'overwatch' });
  });
});

describe('in Vanguard, the bot', () => {
  const stats = { speed: 5, melee: 4, armour: 4, nerve: 5, wounds: 3, 'melee-dice': 3 };
  const model = (name, side, at, more) => ({
    name,
    side,
    at,
    facing: side === 'red' ? 90 : 270,
    base: '20mm square',
    stats,
    ...more,
  });
  const skirmish = (power, ...units) => ({
    game: 'vanguard',
    table: { size: [36, 36] },
    mission: { turns: 1 },
    sides: { red: { power }, blue: { power: 0 } },
    units,
  });

  test('spends its Power on an attack, rather than lose it as the game ends', () => {
    const game = startGame(skirmish(2, model('Knight', 'red', [18, 11]), model('Guard', 'blue', [18, 18])));
    expect(answerOf(game)).toMatchObject({ target: 'Guard', 'bonus-dice': 1 });
  });

  test('names whom its advice is about', () => {
    const game = startGame(skirmish(0, model('Knight', 'red', [18, 11]), model('Guard', 'blue', [18, 18])));
    expect(advise(game).find(({ answer }) => answer.do === 'charge').text).toMatch(
      /\d% to (remove Guard|knock Guard down)/,
    );
  });

  test('gangs up on the enemy that a friend is fighting', () => {
    const spent = { state: { activated: true } };
    const [free, held] = [model('Free', 'blue', [14, 18], spent), model('Held', 'blue', [22, 18], spent)];
    const friend = model('Squire', 'red', [22, 18 + 20 / 25.4], { facing: 270, ...spent });
    expect(firstMove(skirmish(0, model('Knight', 'red', [18, 11]), friend, free, held))).toMatchObject({
      target: 'Held',
    });
  });
});

describe('deployment', () => {
  const unplaced = ({ at: _at, ...unit }) => unit;
  const battle = (red) =>
    field([red, unplaced(squad('Wardens', 'blue', [0, 0], armed))], {
      turns: 1,
      deployment: { red: box(0, 0, 48, 8), blue: box(0, 40, 48, 8) },
      objectives: [{ at: [44, 18], points: 3 }],
    });
  const placesIn = (scenario, name) => unitIn(startGame(scenario), name).at;

  test('the bot puts a unit within reach of an objective, and leaves the enemy where it was', () => {
    const scenario = battle(unplaced(squad('Reavers', 'red', [0, 0])));
    const deployed = deploy(scenario, 'red');
    expect(startGame(scenario).playOn(policies({ red: 'bot', blue: 'greedy' })).score.points.red).toBe(0);
    expect(startGame(deployed).playOn(policies({ red: 'bot', blue: 'greedy' })).score.points.red).toBe(3);
    expect(placesIn(deployed, 'Wardens')).toEqual(placesIn(scenario, 'Wardens'));
  });

  test('it hides no unit in a corner, away from the objectives', () => {
    for (const seed of [17, 21]) {
      const scenario = generateBattle('warstrike', seed);
      const remoteness = ({ at }) =>
        scenario.mission.objectives.reduce(
          (sum, goal) => sum + Math.hypot(at[0][0] - goal.at[0], at[0][1] - goal.at[1]),
          0,
        ) / scenario.mission.objectives.length;
      const [line, deployed] = [scenario, deploy(scenario, 'red')].map((each) => startGame(each).position().units);
      deployed.forEach((unit, place) => expect(remoteness(unit)).toBeLessThan(remoteness(line[place]) + 4));
    }
  });

  test('a side that somebody has placed stays where it is', () => {
    const scenario = battle(squad('Reavers', 'red', [3, 3]));
    expect(placesIn(deploy(scenario, 'red'), 'Reavers')).toEqual(placesIn(scenario, 'Reavers'));
  });

  test('both sides of a generated battle can be deployed, one after the other', () => {
    const scenario = generateBattle('warpath', 3);
    const [before, after] = [scenario, deploy(deploy(scenario, 'red'), 'blue')].map((each) =>
      startGame(each).position(),
    );
    expect(after.units).not.toEqual(before.units);
  });

  test('a side that is not there is named', () => {
    expect(failureOf(() => deploy(generateBattle('warpath', 3), 'rad')).message).toContain('did you mean "red"?');
  });
});
