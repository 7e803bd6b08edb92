// How the bot plays within a combat. The default policies are plainer, as they stand for any player in the odds.
import { CONTACT, Crowd, type ModelMove, type Path } from '../../board.ts';
import type { Arm } from './attacks.ts';
import { armsOf, type Card, type Model } from './cards.ts';
import { killsPerHit, prefersGun } from './deadliness.ts';
import { canShoot } from './sight.ts';
import type { Occasion } from './traits.ts';
import { enemiesOf, isEngaged, isLeader, type Stand, type World } from './world.ts';

/** How many times a plain model's loss it is to lose a leader or a special model, and one that is placed to swing. */
const [SPECIAL, ENGAGED] = [1.2, 1.01];
/** It makes for the enemy's guns once they are this share of the enemies near it. */
const MANY_GUNS = 1 / 3;

/** The model on which a hit costs least, going by its chance of killing; or most, if the hit is aimed. */
export function casualtyFor(
  world: World,
  living: readonly Model[],
  { arm, occasion, aimed }: { arm: Arm; occasion: Occasion; aimed: boolean },
): Model {
  const enemies = enemiesOf(world, living[0]!.unit);
  const costs = living.map(
    (model) =>
      (killsPerHit(arm.against(armsOf(model).kind, occasion)) / model.unit.roster.length) *
      (model.profile.special || isLeader(world, model) ? SPECIAL : 1) *
      (isEngaged(world.board.stands[model.id]!, enemies) ? ENGAGED : 1),
  );
  return living[costs.indexOf(costs.reduce((a, b) => (aimed ? Math.max(a, b) : Math.min(a, b))))]!;
}

/** Whether a model has a shot at an enemy that is deadlier than its swings. */
export const wouldShoot = (world: World, stand: Stand, target: Stand): boolean =>
  world.options.sequence.includes('shooting') &&
  armsOf(stand.of).assaultGuns.some(
    (gun) => prefersGun(gun, stand.of, target.of) && canShoot(world, stand, gun, target),
  );

/**
 * Whoever makes contact is swung at first (WS-CON-3). So a model joins in against enemies that are engaged already, makes for
 * those that would rather shoot, and leaves the last step to any others.
 */
export function bideOrClose(move: ModelMove<Card, World>, usual: Path): Path {
  const { world, stand } = move;
  const enemies = enemiesOf(world, stand.of.unit);
  const near = enemies.near(stand, world.options['combat-range']).sort((a, b) => stand.gapTo(a) - stand.gapTo(b));
  if (usual.length === 0 || near.length === 0) return usual;
  const friends = new Crowd(world.board.enemiesOf(near[0]!.of.unit));
  const metBy = (path: Path) => enemies.near(move.end(path), CONTACT);
  for (const enemy of near) {
    if (!isEngaged(enemy, friends) || !stand.isNear(enemy, move.distance)) continue;
    const path = move.towards(enemy);
    if (metBy(path).length > 0 && metBy(path).every((each) => isEngaged(each, friends))) return path;
  }
  const guns = near.filter((enemy) => !isEngaged(enemy, friends) && wouldShoot(world, enemy, stand));
  if (guns.length >= MANY_GUNS * near.length) return move.towards(guns[0]!);
  return guns[0] === near[0] || metBy(usual).length === 0 ? usual : [];
}
