// How the bot plays within a combat. The default policies are plainer, as they stand for any player in the odds.
import { CONTACT, Crowd, type ModelMove, type Path } from '../../board.ts';
import type { Arm } from './attacks.ts';
import { armsOf, type Card, type Model } from './cards.ts';
import { killsPerHit, prefersGun } from './deadliness.ts';
import { canShoot } from './sight.ts';
import type { Occasion } from './traits.ts';
import { enemiesOf, isEngaged, isLeader, type Stand, type World } from './world.ts';

type Move = ModelMove<Card, World>;
type Site = World['board']['table']['sites'][number];

/** How many times a plain model's loss it is to lose a leader or a special model, and one that is placed to swing. */
const [SPECIAL, ENGAGED] = [1.2, 1.6];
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

/** The enemies in combat range, the nearest first. */
const inRangeOf = ({ world, stand }: Move) =>
  enemiesOf(world, stand.of.unit)
    .near(stand, world.options['combat-range'])
    .sort((a, b) => stand.gapTo(a) - stand.gapTo(b));

const metBy = (move: Move, path: Path) => enemiesOf(move.world, move.stand.of.unit).near(move.end(path), CONTACT);

/**
 * Whoever makes contact is swung at first (WS-CON-3). So a model joins in against enemies that are engaged already, makes for
 * those that would rather shoot, and leaves the last step to any others.
 */
function bideOrClose(move: Move, usual: Path): Path {
  const [{ world, stand }, near] = [move, inRangeOf(move)];
  if (usual.length === 0 || near.length === 0) return usual;
  const friends = new Crowd(world.board.enemiesOf(near[0]!.of.unit));
  for (const enemy of near) {
    if (!isEngaged(enemy, friends) || !stand.isNear(enemy, move.distance)) continue;
    const path = move.towards(enemy);
    const met = metBy(move, path);
    if (met.length > 0 && met.every((each) => isEngaged(each, friends))) return path;
  }
  const guns = near.filter((enemy) => !isEngaged(enemy, friends) && wouldShoot(world, enemy, stand));
  if (guns.length >= MANY_GUNS * near.length) return move.towards(guns[0]!);
  return guns[0] === near[0] || metBy(move, usual).length === 0 ? usual : [];
}

function backAway(move: Move): Path {
  const near = inRangeOf(move);
  return near.length > 0 ? move.back(move.stand.awayFromAll(near)).path : [];
}

const isAt = ({ at, shape }: Stand, site: Site) => site.shortfall(at, shape) === 0;

/** Whether a model's friends would hold an objective without it. */
function isHeld({ world, stand }: Move, site: Site): boolean {
  const there = world.board.all.filter((other) => other !== stand && isAt(other, site));
  return 2 * there.filter(({ of }) => of.side === stand.of.side).length > there.length;
}

/** Objectives are scored where a combat leaves its models. So one with no contact to make goes to the nearest that is `wanted`. */
const makeFor = (wanted: (move: Move, site: Site) => boolean) => (move: Move, usual: Path) => {
  const [{ world, stand }, fighting] = [move, bideOrClose(move, usual)];
  const away = (site: Site) => site.shortfall(stand.at, stand.shape);
  const site = world.board.table.sites.toSorted((a, b) => away(a) - away(b)).find((each) => wanted(move, each));
  if (!site || metBy(move, fighting).length > 0) return fighting;
  return isAt(stand, site) ? [] : move.towards(stand.movedTo(site.middle, world.surfaces.heightAt(site.middle)));
};

/** WS-CON-1 lets a model move any way, and not only at the enemy. */
export const CONSOLIDATING = [bideOrClose, makeFor(() => true), makeFor((move, site) => !isHeld(move, site)), backAway];
