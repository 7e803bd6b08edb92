import { describe, expect, test } from 'vitest';
import { loadScenario } from '../../src/cli/changes.ts';
import { games, generateBattle, policies, startGame } from '../../src/index.ts';
import { openMatch, resultOfMatch } from '../../src/lab/selfplay.ts';
import { notApplied } from '../../src/report/not-applied.ts';

const GAMES = ['firefight', 'warpath', 'vanguard', 'warstrike', 'hex-charge'];
const battles = (game, count) => Array.from({ length: count }, (_, seed) => generateBattle(game, seed));
const kinds = (list, of) => new Set(list.flatMap(of));

const armyOf = ({ units }, own) =>
  units
    .filter(({ side }) => side === own)
    .map((unit) => JSON.stringify({ ...unit, side: '' }).replaceAll(/"(Red|Blue) /g, '"'))
    .toSorted();

const isGun = ({ range }) => typeof range === 'number';

describe.for(GAMES)('generated battles of %s', (game) => {
  const some = battles(game, 60);

  test('a seed always gives one battle, and the next seed another', () => {
    expect(generateBattle(game, 7)).toEqual(some[7]);
    expect(kinds(some, ({ units }) => JSON.stringify(units)).size).toBe(some.length);
  });

  test('both sides have the same army, still to be placed, and each half of the table is as the other', () => {
    for (const battle of some) {
      const { table, mission, units } = battle;
      expect(armyOf(battle, 'blue')).toEqual(armyOf(battle, 'red'));
      expect(units.filter(({ at }) => at)).toEqual([]);
      const [width, depth] = table.size.map((length) => length - Number(game === 'hex-charge'));
      const markers = mission.objectives.flatMap(({ at }) => (at ? [[at]] : []));
      const points = [...table.terrain.map(({ outline }) => outline), ...markers].flat();
      const listed = (list) => list.map(([x, y]) => `${x.toFixed(2)} ${y.toFixed(2)}`).toSorted();
      const twins = [(x) => x, (x) => width - x].map((across) =>
        [points, mission.deployment.red].map((list) => listed(list.map(([x, y]) => [across(x), depth - y]))),
      );
      expect(twins).toContainEqual([listed(points), listed(mission.deployment.blue)]);
    }
  });

  test('armies run from all melee to all guns, and missions over every length, number of objectives and way to score', () => {
    const armed = kinds(some, ({ units }) => units.filter(({ weapons }) => weapons.some(isGun)).length / units.length);
    expect([armed.has(0), armed.has(1), armed.size > 4]).toEqual([true, true, true]);
    expect(kinds(some, ({ mission }) => mission.turns)).toEqual(new Set([3, 4, 5, 6]));
    expect(kinds(some, ({ mission }) => mission.objectives.length)).toEqual(new Set([0, 1, 2, 3, 4]));
    expect(kinds(some, ({ mission }) => mission.scoring.objectives).size).toBe(2);
  });

  test('every unit finds room, and every special rule is one that is applied', () => {
    for (const battle of some.slice(0, 8)) expect(notApplied(startGame(battle).setting)).toEqual([]);
  });

  test('random players finish', () => {
    const players = policies({ red: 'random', blue: 'random' });
    const battle = some.find(({ mission }) => mission.turns === 3);
    expect(startGame(battle, { mode: 'battle' }).playOn(players).outcome).toMatch(/-wins|draw/);
  });
});

test('a game with no generated battles, and a seed that is no whole number, are refused', () => {
  expect(() => generateBattle('custom', 1)).toThrow('no battles are generated for a game called "custom"');
  expect(() => generateBattle('vanguard', 1.5)).toThrow('seed');
});

test('generated:GAME:SEED names the battle that the library gives, and needs its seed', () => {
  expect(loadScenario('generated:warpath:17')).toEqual(startGame(generateBattle('warpath', 17)).setting.scenario);
  expect(() => loadScenario('generated:warpath')).toThrow('as in generated:warpath:17');
});

describe('self-play', () => {
  const match = { scenario: generateBattle('hex-charge', 0), generated: true, players: ['random', 'random'], games: 4 };

  test('each pair of games has a battle of its own, under the house rules, and the players change sides within it', () => {
    const plan = openMatch(
      { ...match, scenario: { ...match.scenario, options: { criticals: false } }, keep: true },
      games,
    );
    const [fourth, first, second, third] = [3, 0, 1, 2].map((index) => plan.row(index));
    expect([second.battle, fourth.battle]).toEqual([first.battle, third.battle]);
    expect(third.battle).not.toBe(first.battle);
    expect([third.sides, fourth.sides.toReversed()]).toEqual([first.sides, first.sides]);
    const { table } = generateBattle('hex-charge', third.battle);
    expect(JSON.parse(third.saved).scenario).toMatchObject({ table, options: { criticals: false } });
  });

  test('the same side deploys last whoever plays it, so neither of two bots always does', () => {
    const plan = openMatch({ scenario: generateBattle('warpath', 2), players: ['bot', 'bot'], keep: true }, games);
    const [first, second] = [0, 1].map((index) => JSON.parse(plan.row(index).saved).scenario.units);
    expect(second).toEqual(first);
  });

  test('a draw is half a win in the score', () => {
    const rows = [0, 0, undefined, 1].map((winner) => ({
      sides: ['red', 'blue'],
      points: {},
      winner,
      outcome: winner === undefined ? 'draw' : 'won',
    }));
    const { score, scoreIntervals } = resultOfMatch(rows);
    expect(score).toEqual([0.625, 0.375]);
    expect(scoreIntervals[0][0]).toBeCloseTo(0.219, 3);
  });
});
