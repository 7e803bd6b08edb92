import type { Handful } from '../../dice/expression.ts';
import { bentTotal } from '../../engine/bent-sum.ts';
import { Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { traitEffects } from '../../engine/traits.ts';
import { plural } from '../../engine/wording.ts';
import type { Fighter } from './models.ts';
import { modelsOf, warbandOf, withWarband, type World } from './world.ts';

/** VG-RND-5: the faces of each colour, and how many of it every warband has. */
const POWER_DICE = [
  { colour: 'Red', faces: [0, 0, 1, 1, 1, 2], own: 3 },
  { colour: 'White', faces: [0, 1, 1, 1, 2, 2], own: 0 },
  { colour: 'Blue', faces: [1, 1, 2, 2, 2, 3], own: 0 },
];

export function rollPower(ref: Referee, world: World, side: string): number {
  const traits = modelsOf(world, side).map(({ who }) => who.traits);
  const enemy = world.warbands.flatMap((other) =>
    other.side === side ? [] : modelsOf(world, other.side).map(({ who }) => who.traits),
  );
  // A trait counts once however many have it, and bends the warband's own red dice.
  const all = traitEffects('power', { own: traits, enemy, circumstances: [] });
  const effects = [...new Map(all.map((effect) => [JSON.stringify(effect), effect])).values()];
  let power = 0;
  for (const { colour, faces, own } of POWER_DICE) {
    const count = traits.reduce((sum, each) => sum + each.number(`Power Dice ${colour}`), own);
    if (count === 0) continue;
    const handfuls: Handful[] = [{ count, sides: 6, faces }];
    const label = `for Power (${colour.toLowerCase()} dice: ${faces.join(' ')})`;
    const sum = { by: { name: side, side }, name: 'power', label, rule: 'VG-RND-5', dice: { handfuls, plus: 0 } };
    power += bentTotal(ref, sum, own > 0 ? effects : []);
  }
  return power;
}

export const powerOf = (world: World, side: string): number => warbandOf(world, side).power ?? 0;

/** Takes what Power there is: a question may buy dice without saying how much its side has. */
export function drained(world: World, side: string, points: number): World {
  const power = powerOf(world, side);
  return points === 0 || power === 0 ? world : withWarband(world, side, { power: Math.max(0, power - points) });
}

export function paid(world: World, side: string, points: number, what: string): World {
  const power = powerOf(world, side);
  if (power < points) throw new Refusal('VG-RND-5', `${what} costs ${points} Power, and ${side} has ${power}`);
  return drained(world, side, points);
}

export interface Purse {
  readonly power: number;
  /** What the question says to buy, if it says. */
  readonly asked: number | undefined;
}

/** VG-RND-7: bonus Armour dice are bought once the hits are known. */
export function buyArmourDice(ref: Referee, who: Fighter, wounds: number, hits: number, purse: Purse): number {
  const { power, asked } = purse;
  if (asked !== undefined || power === 0) return asked ?? 0;
  return ref.choose<number>({
    name: 'armour-dice',
    rule: 'VG-RND-7',
    side: who.side,
    prompt: () => `${who.name} takes ${plural(hits, 'hit')}. Buy bonus Armour dice, with ${power} Power left?`,
    policy: 'A model with Power to spend buys one Armour die when the hits could bring it to zero wounds.',
    pick: () => (hits >= wounds ? 1 : 0),
    options: () =>
      Array.from({ length: Math.min(power, 100) + 1 }, (_, dice) => ({
        answer: dice,
        label: dice === 0 ? 'No bonus die' : plural(dice, 'bonus die', 'bonus dice'),
      })),
    declined: 0,
  });
}
