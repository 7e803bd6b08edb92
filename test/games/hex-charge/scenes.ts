import { check, odds } from '../../../src/index.ts';
import { rolled, unitIn } from '../../support.ts';

/** Hits on 10+ before bonuses, overbears an equal on 5+ less 2 for charging, and is stunned by 10 damage. */
function combatant(name, side, { at, facing, state, traits, weapons = [{ name: 'Sword', damage: '1d8' }], ...stats }) {
  return { name, side, at, facing, state, traits, weapons, stats: { hp: 40, ac: 5, thac0: 15, weight: 200, ...stats } };
}

export const red = (more = {}, name = 'Red') => combatant(name, 'red', more);
export const blue = (more = {}, name = 'Blue') => combatant(name, 'blue', { facing: more.at && 180, ...more });
export const PIKE = [{ name: 'Pike', kind: 'polearm', damage: '1d8' }];
export const BOW = [
  { name: 'Bow', kind: 'missile', damage: '1d6' },
  { name: 'Sword', damage: '1d8' },
];
export const dealing = (damage) => [{ name: 'Club', damage }];
export const walls = (...hexes) => ({ table: { terrain: [{ name: 'Wall', hexes }] } });

export const scene = (units, fight = {}, more = {}) => ({
  game: 'hex-charge',
  units,
  fight: { attacker: 'Red', defender: 'Blue', ...fight },
  ...more,
});

export const script = (units, actions, more = {}) => ({
  game: 'hex-charge',
  units,
  actions: actions.map((action) => ({ unit: 'Red', ...action })),
  ...more,
});

/** The rule that refuses a script, or "legal". */
export const ruling = (units, actions, more = {}) => check(script(units, actions, more)).rule ?? 'legal';

/** Real dice, where a number is one die. */
export const thrown = (scenario, dice, answers = {}) =>
  rolled(
    scenario,
    dice.map((each) => [each].flat()),
    answers,
  );

/** Initiative rolls. */
export const [RED_FIRST, BLUE_FIRST] = [
  [6, 1],
  [1, 6],
];

export const next = ({ waiting, outcome }) =>
  outcome ?? `${waiting.unit} ${waiting.name}${waiting.needs ? ` ${waiting.needs}` : ''}`;
export const hp = (game, name) => unitIn(game, name).state.hp;
export const at = (game, name) => unitIn(game, name).at[0];
export const chances = (units, fight = {}, more = {}) => odds(scene(units, fight, more)).outcomes;
