import { odds } from '../../../src/index.ts';

/** Red against Blue, each one model unless told. */
export const duel = (options, red, blue, fight = {}, traits = []) => ({
  game: 'custom',
  options,
  traits,
  units: [
    { name: 'Red', side: 'red', ...red },
    { name: 'Blue', side: 'blue', ...blue },
  ],
  fight: { attacker: 'Red', defender: 'Blue', ...fight },
});

/** The damage that Red does to a target that cannot answer, and has Wounds to spare. */
export function damageDone(options, red, blue = {}, traits = [], fight = {}) {
  const target = { ...blue, stats: { wounds: 1000, ...blue.stats } };
  return odds(duel(options, red, target, { 'strike-back': false, ...fight }, traits)).measures['defender-damage'];
}
