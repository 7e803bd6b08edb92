import { bentTotal, enemiesOf, type Referee, traitEffects, withSide } from '../../toolkit.ts';
import { warbandOf, type World } from './models.ts';
import { traitsOf } from './scopes.ts';

/** VG-RND-5: the faces of each colour, and how many of it every warband has. */
const POWER_DICE = [
  { colour: 'Red', faces: [0, 0, 1, 1, 1, 2], own: 3 },
  { colour: 'White', faces: [0, 1, 1, 1, 2, 2], own: 0 },
  { colour: 'Blue', faces: [1, 1, 2, 2, 2, 3], own: 0 },
];

export function rollPower(ref: Referee, world: World, side: string): number {
  const warband = warbandOf(world, side);
  if (warband.length === 0) return 0;
  const [traits, enemy] = [warband, enemiesOf(world, warband[0]!)].map((units) =>
    units.map(({ card }) => traitsOf(world, card)),
  );
  // A trait counts once however many have it, and bends the warband's own red dice.
  const all = traitEffects('power', { own: traits!, enemy: enemy!, circumstances: [] });
  const effects = [...new Map(all.map((effect) => [JSON.stringify(effect), effect])).values()];
  return POWER_DICE.reduce((power, { colour, faces, own }) => {
    const count = traits!.reduce((sum, each) => sum + each.number(`Power Dice ${colour}`), own);
    const dice = { handfuls: [{ count, sides: 6, faces }], plus: 0 };
    const label = `for Power (${colour.toLowerCase()} dice: ${faces.join(' ')})`;
    const sum = { by: { name: side, side }, name: 'power', label, rule: 'VG-RND-5', dice };
    return count === 0 ? power : power + bentTotal(ref, sum, own > 0 ? effects : []);
  }, 0);
}

export const powerOf = (world: World, side: string): number => world.sides[side]!.power ?? 0;

/** Takes what Power there is: a question may buy dice without saying how much its side has. */
export function drained(world: World, side: string, points: number): World {
  const power = powerOf(world, side);
  return points === 0 || power === 0 ? world : withSide(world, side, { power: Math.max(0, power - points) });
}

export const withoutPower = (world: World): World =>
  Object.keys(world.sides).reduce((each, side) => drained(each, side, Infinity), world);
