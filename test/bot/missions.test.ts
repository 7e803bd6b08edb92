import { describe, expect, test } from 'vitest';
import { drawTable, InputError, openGame, saveGame, startGame } from '../../src/index.ts';
import { failureOf } from '../support.ts';
import { box, field, idle, squad } from './scenes.ts';

const [RED, BLUE] = [squad('Reavers', 'red', [10, 10]), squad('Wardens', 'blue', [10, 40])];
const CACHE = { name: 'Cache', at: [10, 12] };
const RUIN = { name: 'Ruin', kind: 'defensible', height: 3, outline: box(8, 8, 8, 4) };
const holderIn = (scenario) => startGame(scenario).score.objectives[0].holder;

describe('scoring', () => {
  test('an objective scores as each turn ends, and the higher score wins at the turn limit', () => {
    const game = idle(field([RED, BLUE], { turns: 3, objectives: [{ ...CACHE, points: 2 }] }));
    expect([game.outcome, game.score.points]).toEqual(['red-wins', { red: 6, blue: 0 }]);
    expect(game.log.at(-2)).toMatchObject({ rule: 'HOUSE-MISSION', text: 'Cache: held by red, for 2 points' });
    expect(game.log.at(-1).text).toBe('Points after turn 3 of 3: red 6 and blue 0');
  });

  test.for([
    [{ 'from-turn': 2 }, 2],
    [{ objectives: 'at-end' }, 1],
  ])('scoring %o gives %i of three turns', ([scoring, red]) => {
    expect(idle(field([RED, BLUE], { turns: 3, objectives: [CACHE], scoring })).score.points).toEqual({ red, blue: 0 });
  });

  test('an objective that is for one side scores nothing for the other, and equal scores are a draw', () => {
    const game = idle(field([RED, BLUE], { turns: 2, objectives: [{ ...CACHE, for: 'blue' }] }));
    expect([game.outcome, game.score.points]).toEqual(['draw', { red: 0, blue: 0 }]);
  });

  test('each enemy unit that is gone scores', () => {
    const gone = squad('Scouts', 'red', [30, 10], { lost: [1, 2, 3] });
    const game = idle(
      field([RED, gone, BLUE], { turns: 1, objectives: [CACHE], scoring: { 'per-unit-destroyed': 2 } }),
    );
    expect([game.outcome, game.score.points]).toEqual(['blue-wins', { red: 1, blue: 2 }]);
  });

  test('the last side on the table wins, whatever the score', () => {
    const scenario = field([{ ...RED, lost: [1, 2, 3] }, BLUE], { scored: { red: 50 } });
    expect(startGame(scenario).outcome).toBe('blue-wins');
  });

  test('the score goes with a position and a saved game, and back with an undo', () => {
    const game = startGame(field([RED, BLUE], { turns: 3, objectives: [CACHE] }));
    for (const unit of ['Reavers', 'Wardens']) game.choose({ unit, do: 'end' });
    expect(idle(game.position()).score.points.red).toBe(3);
    expect(openGame(saveGame(game)).game.score.points.red).toBe(1);
    game.undo();
    expect(game.score.points.red).toBe(0);
  });
});

describe('holding', () => {
  test('a marker is held from within 3 inches of a base edge, and no further', () => {
    const lone = squad('Reavers', 'red', [10, 10], { models: 1, base: '2in' });
    expect(holderIn(field([lone, BLUE], { objectives: [{ at: [10, 14] }] }))).toBe('red');
    expect(holderIn(field([lone, BLUE], { objectives: [{ at: [10, 14.01] }] }))).toBeUndefined();
  });

  test('more models hold it, and as many leave it to nobody', () => {
    const near = (models) =>
      field([RED, squad('Wardens', 'blue', [9, 13], { models })], { objectives: [{ at: [11, 11.5] }] });
    expect([2, 3, 4].map((models) => holderIn(near(models)))).toEqual(['red', undefined, 'blue']);
  });

  test('terrain is held from inside, however many stand against its wall', () => {
    const outside = squad('Wardens', 'blue', [9, 12.5], { models: 5 });
    expect(holderIn(field([RED, outside], { objectives: [{ terrain: 'Ruin' }] }, [RUIN]))).toBe('red');
    expect(holderIn(field([RED, outside], { objectives: [{ terrain: 'Ruin', within: 1 }] }, [RUIN]))).toBe('blue');
  });

  test('a grounded unit holds nothing', () => {
    expect(holderIn(field([{ ...RED, state: { suppression: 6 } }, BLUE], { objectives: [CACHE] }))).toBeUndefined();
  });
});

describe('deployment', () => {
  const deployment = { red: box(0, 0, 48, 12), blue: box(0, 36, 48, 12) };
  const unplaced = (name, side, models = 7) => ({ ...squad(name, side, [0, 0], { models }), at: undefined });

  test('units with no place are lined up in their zone, clear of terrain, coherent and facing the enemy', () => {
    const rock = { name: 'Rock', kind: 'impassable', outline: box(6, 8, 12, 4) };
    const game = startGame(
      field([unplaced('A', 'red'), unplaced('B', 'red'), unplaced('C', 'blue')], { deployment }, [rock]),
    );
    const { units } = game.position();
    expect(units.map(({ at }) => at.every(([, y]) => y < 12))).toEqual([true, true, false]);
    expect(units.map(({ facing }) => facing[0])).toEqual([90, 90, 270]);
    expect(game.waiting.options().filter(({ label }) => label.includes('close up'))).toEqual([]);
  });

  test('a position may be outside the zones once the game is under way', () => {
    const game = startGame(field([RED, BLUE], { deployment }));
    game.choose({ unit: 'Reavers', do: 'double-move', towards: [10, 30] });
    expect(drawTable(game.position())).toContain('<svg');
  });

  test.for([
    [
      [squad('A', 'red', [10, 11.8]), BLUE],
      { deployment },
      'units[0].at[0]: this model is outside the deployment zone of red',
    ],
    [[unplaced('A', 'red', 900), BLUE], { deployment }, 'there is no room left in the zone of red'],
    [[RED, BLUE], { deployment: { rad: deployment.red } }, 'did you mean "red"?'],
    [
      [RED, BLUE],
      {
        deployment: {
          red: [
            [0, 0],
            [9, 9],
          ],
        },
      },
      'an outline must enclose some ground',
    ],
    [[RED, BLUE], { objectives: [{ terrain: 'Ruins' }] }, 'no terrain is called "Ruins"; did you mean "Ruin"?'],
    [[RED, BLUE], { objectives: [{ name: 'Nowhere' }] }, 'either a marker "at" a point, or a piece of "terrain"'],
    [[RED, BLUE], { objectives: [{ at: [50, 4] }] }, 'off the 48 by 48 inch table'],
    [[RED, BLUE], { turns: 2, scoring: { 'from-turn': 3 } }, 'the game ends after turn 2'],
  ])('a wrong mission is named: case %#', ([units, mission, message]) => {
    const error = failureOf(() => startGame(field(units, mission, [RUIN])));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
  });
});
