import { Body } from '../../space/sliding/body.ts';
import type { Model } from './models.ts';
import type { Stand, World } from './world.ts';

const widthOf = (model: Model | undefined) => (model ? model.outline.maxX - model.outline.minX : 0);

/** WS-CC-14: with no table the sides stand in two facing lines, bases touching, paired off from one end. */
export function lineUp(world: World, attackers: readonly Model[], defenders: readonly Model[], gap: number): World {
  const stands: (Stand | undefined)[] = world.stands.map(() => undefined);
  const stride = (line: readonly Model[], place: number) =>
    line[place] ? (widthOf(line[place - 1]) + widthOf(line[place])) / 2 : 0;
  let x = 0;
  for (let place = 0; place < Math.max(attackers.length, defenders.length); place++) {
    // The line of smaller bases opens out, so that each model still faces its partner.
    x += Math.max(stride(attackers, place), stride(defenders, place));
    const [attacker, defender] = [attackers[place], defenders[place]];
    if (attacker)
      stands[attacker.id] = new Body(attacker, attacker.profile.base, [x, -attacker.outline.maxY], attacker.facing);
    if (defender)
      stands[defender.id] = new Body(
        defender,
        defender.profile.base,
        [x, gap + defender.outline.maxY],
        defender.facing,
      );
  }
  return { ...world, stands };
}
