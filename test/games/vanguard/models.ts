import { check, odds } from '../../../src/index.ts';
import { rolled, unitIn } from '../../support.ts';

const STATS = { speed: 5, melee: 4, ranged: 5, armour: 5, nerve: 5, wounds: 2, 'melee-dice': 2, 'ranged-dice': 1 };

/** A model on a base one inch square. Its name's first letter gives its side: R is red, and any other blue. */
export function model(name, at?, facing?, { stats = {}, ...more } = {}) {
  return {
    name,
    side: name.startsWith('R') ? 'red' : 'blue',
    base: '1in square',
    stats: { ...STATS, ...stats },
    weapons: [{ name: 'Bow', range: 12 }],
    ...(at && { at: [at], facing }),
    ...more,
  };
}

export const having = (...traits) => ({ traits });

export const piece = (kind, [left, bottom, right, top], height = 0) => ({
  name: `the ${kind} ground`,
  kind,
  height,
  outline: [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top],
  ],
});

/** A table in mid-round: nobody has Power unless `red` or `blue` says so. */
export function table(units, { terrain = [], red = {}, blue = {}, ...more } = {}) {
  const sides = { red: { power: 0, ...red }, blue: { power: 0, ...blue } };
  return { game: 'vanguard', table: { size: [48, 48], terrain }, units, sides, ...more };
}

/** Red faces Blue across so many inches. */
export const facing = (gap, red = {}, blue = {}, others = [], more = {}) =>
  table([model('Red', [10, 10], 0, red), model('Blue', [11 + gap, 10], 180, blue), ...others], more);

/** Red attacks Blue, with no table. */
export function duel(fight = {}, red = {}, blue = {}, more = {}) {
  const units = [model('Red', undefined, undefined, red), model('Blue', undefined, undefined, blue)];
  return { game: 'vanguard', units, fight: { attacker: 'Red', defender: 'Blue', action: 'melee', ...fight }, ...more };
}

export const asked = (scenario, fight = {}, options = {}) =>
  odds({ ...scenario, fight: { attacker: 'Red', defender: 'Blue', ...fight } }, options);

/** Actions of Red, unless they name another. */
const ofRed = (actions) => actions.map((action) => ({ unit: 'Red', ...action }));

export const verdict = (scenario, ...actions) => check({ ...scenario, actions: ofRed(actions) });

/** The rule that refuses these actions, or "legal". */
export function ruling(scenario, ...actions) {
  const result = verdict(scenario, ...actions);
  return result.legal ? 'legal' : result.rule;
}

export const played = (scenario, actions, throws = [], answers = {}) =>
  rolled({ ...scenario, actions: ofRed(actions) }, throws, answers);

export const to = (...points) => ({ paths: [points] });
export const walk = (...points) => ({ do: 'walk', ...to(...points) });
export const run = (...points) => ({ do: 'run', ...to(...points) });
export const charge = { do: 'charge', target: 'Blue' };
export const melee = { do: 'melee', target: 'Blue' };
export const shoot = { do: 'shoot', target: 'Blue' };

export const stateOf = (game, name) => unitIn(game, name).state;
export const isGone = (game, name) => unitIn(game, name).lost !== undefined;

/** Where a model stands, to a thousandth of an inch, and its facing. */
export function placeOf(game, name) {
  const { at, facing } = unitIn(game, name);
  return [...at[0].map((inches) => Math.round(inches * 1000) / 1000), facing[0]];
}

/** The roll that is waiting, as "3 dice for hit, 4+". */
export function nextRoll({ waiting }) {
  const [, dice, needs] = /(\d+) di(?:e|ce).*needing ([^ ]+)/.exec(waiting.text) ?? [];
  return `${dice} for ${waiting.name}, ${needs}`;
}
