import { meanSuccesses, oncePer, type Stage } from '../../toolkit.ts';
import type { Arm, Attack } from './attacks.ts';
import { armsOf, type Model } from './cards.ts';
import { occasionOf } from './traits.ts';

const chanceOf = (stages: readonly Stage[]) => meanSuccesses({ dice: 1, stages });

function killsOf({ toKill }: Attack, hits: number): number {
  let kills = hits;
  if (toKill.save) kills *= (1 - chanceOf(toKill.save)) / (toKill.certain ? 6 : 1);
  for (let each = 0; each < toKill.toughness; each++) kills *= 1 - chanceOf(toKill.survive);
  return kills;
}

export const killsPerHit = oncePer((attack: Attack) => killsOf(attack, 1));

const killsPerDie = oncePer((attack: Attack) =>
  killsOf(attack, chanceOf(attack.toHit.dice) / (attack.toHit.possible ? 1 : 6)),
);

/** About how many a shot kills, or a model's swings. */
export function deadliness(arm: Arm, target: Model, occasion = occasionOf(2, arm.isGun ? 'shooting' : 'swinging')) {
  return killsPerDie(arm.against(armsOf(target).kind, occasion)) * (arm.isGun ? 1 : arm.kind.profile.need('attacks'));
}

/** Whether a model would rather shoot this gun at an enemy than swing at it. */
export const prefersGun = (gun: Arm, model: Model, target: Model): boolean =>
  deadliness(gun, target) >= deadliness(armsOf(model).melee, target);
