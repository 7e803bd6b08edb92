import { odds } from '../../../src/index.ts';
import { failureOf, rolled, unitIn } from '../../support.ts';

const STATS = {
  'weapon-skill': 3,
  'ballistic-skill': 3,
  evasion: 3,
  armour: 3,
  toughness: 1,
  strength: 3,
  attacks: 1,
  'push-back': 1,
  move: 6,
  leadership: 2,
  nerve: 3,
};

export const BLADE = { name: 'Blade', range: 'melee', penetration: 3 };
export const PISTOL = { name: 'Pistol', range: 12, hands: 1, penetration: 3, firepower: 3 };
export const RIFLE = { name: 'Rifle', range: 24, hands: 2, shots: 2, penetration: 3, firepower: 3 };

/** Bases are an inch across, so that centres an inch apart touch. `at` is their places, or with no table their number. */
export function unit(name, side, at, stats = {}, more = {}) {
  const placed = typeof at === 'number' ? { models: at } : { models: at.length, at };
  return { name, side, base: '1in', stats: { ...STATS, ...stats }, weapons: [BLADE], ...placed, ...more };
}

export const red = (at, stats = {}, more = {}) => unit('Red', 'red', at, stats, more);
export const blue = (at, stats = {}, more = {}) => unit('Blue', 'blue', at, stats, more);

/** So many places in a row, running right. */
export const row = (count, x, y, step = 1) => Array.from({ length: count }, (_, index) => [x + index * step, y]);

const box = (name, kind, height, [left, bottom], [right, top]) => ({
  name,
  kind,
  height,
  outline: [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ],
});

export const wall = (from, to, height = 0) => box('Wall', 'wall', height, from, to);
export const roof = (height, from, to) => box(`Roof ${height}`, 'roof', height, from, to);

/** Red attacking Blue for one round, with only these steps in it. */
export function round(sequence, units, { options = {}, fight = {}, terrain = [], ...more }: any = {}) {
  return {
    game: 'warstrike',
    options: { sequence, ...options },
    ...(terrain.length > 0 && { table: { terrain } }),
    units,
    fight: { attacker: 'Red', defender: 'Blue', rounds: 1, ...fight },
    ...more,
  };
}

export const battle = (units, actions, terrain: any[] = [], more = {}) => ({
  game: 'warstrike',
  table: { size: [48, 48], terrain },
  units,
  ...(actions && { actions }),
  ...more,
});

export const played = (scenario, throws: any[] = [], answers = {}) => rolled(scenario, throws, answers);

/** The measures of a round in which only the swings are rolled. */
export const swung = (units, more = {}) => odds(round(['swings'], units, more)).measures;

export const placesOf = (game, name) => unitIn(game, name).at.map((at) => at.map((x) => Number(x.toFixed(3)) + 0));
export const lostOf = (game, name) => unitIn(game, name).lost ?? [];
export const markersOf = (game, name) => unitIn(game, name).state.suppression;
export const told = (game, rule) => game.log.filter((line) => line.rule === rule).map(({ text }) => text);

/** The rule that refuses an answer to the first choice of this name. */
export const refusing = (scenario, throws, name, answer) =>
  failureOf(() => played(scenario, throws, { [name]: [answer] })).rule;
