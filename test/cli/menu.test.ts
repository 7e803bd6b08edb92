import { expect, test } from 'vitest';
import { Console } from '../../src/cli/console.ts';
import { startGame } from '../../src/index.ts';
import { blue, red, unit } from '../games/warpath/support.ts';

const scenarioWith = (...friends) => ({
  game: 'firefight',
  table: { size: [24, 24] },
  units: [red({ at: [[4, 4]] }), ...friends, blue({ at: [[20, 20]] })],
});

function playing(...friends) {
  const game = startGame(scenarioWith(...friends), { seed: 1 });
  const console = new Console(game, { byUnit: true });
  const type = (...lines) => (lines.forEach((line) => console.take(line)), console.prompt());
  return { type, acted: () => game.tape.find(({ choice }) => choice === 'action')?.answer };
}
const SCOUT = unit('Red scout', { at: [[10, 4]] });

test('the unit is asked for first, and then only its own actions are offered', () => {
  const { type, acted } = playing(SCOUT);
  expect(type()).toBe('red to choose. Which unit acts?\n  1. Red\n  2. Red scout');
  expect(type('2')).toMatch(/^red to choose\. An action for Red scout:\n.* \d\. Do no more\n.* Back to the units$/s);
  expect(type('back', 'red')).toContain('An action for Red:');
  expect(() => type('99')).toThrow('expected an option from 1 to');
  expect([type('state'), acted()]).toEqual([expect.stringContaining('An action for Red:'), undefined]);
  const [, number] = /(\d+)\. Go on overwatch/.exec(type('back', '2'));
  type(number);
  expect(acted()).toMatchObject({ unit: 'Red scout', do: 'overwatch' });
});

test.each([
  [['Red scout: do no more']],
  [['1', 'Red scout: do no more']],
  [['{ unit: Red scout, do: end }']],
  [['2', '']],
])('the lines %j give an action of the second unit', (lines) => {
  const { type, acted } = playing(SCOUT);
  type(...lines);
  expect(acted().unit).toBe('Red scout');
});

test('a side with one unit to act is not asked which', () => {
  expect(playing().type()).toMatch(/An action for Red:(?!.*Back)/s);
});

test('for a script, a number is a place in the whole list of options', () => {
  const game = startGame(scenarioWith(SCOUT), { seed: 1 });
  const options = game.waiting.options();
  new Console(game).take(String(options.length));
  expect(game.tape.find(({ choice }) => choice === 'action').answer).toMatchObject(options.at(-1).answer);
});
