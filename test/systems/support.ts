import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { odds } from '../../src/index.ts';
import { ROOT } from '../support.ts';

/** Red against Blue in a game that is named, or in a system that is written out. */
export const fight = (game, red, blue, facts = {}, traits = []) => ({
  ...(typeof game === 'string' ? { game } : { system: game }),
  traits,
  units: [
    { name: 'Red', side: 'red', ...red },
    { name: 'Blue', side: 'blue', ...blue },
  ],
  fight: { attacker: 'Red', defender: 'Blue', ...facts },
});

export const damageOf = (...given: Parameters<typeof fight>) => odds(fight(...given)).measures['defender-damage'];

export const fileOf = (path) => readFileSync(join(ROOT, path), 'utf8');

/** Every throw of so many dice. */
export const throwsOf = (dice, sides = 6) =>
  dice === 0
    ? [[]]
    : throwsOf(dice - 1, sides).flatMap((rest) => Array.from({ length: sides }, (_, face) => [...rest, face + 1]));

/** The chance of each result of some that are equally likely. */
export function shares(results) {
  const chances = {};
  for (const result of results) chances[result] = (chances[result] ?? 0) + 1 / results.length;
  return chances;
}
