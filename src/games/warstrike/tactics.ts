// How the bot plays within a combat. The default policies are plainer, as they stand for any player in the odds.
import { CONTACT, Crowd, ModelMove, type Path } from '../../board.ts';
import type { Arm } from './attacks.ts';
import { armsOf, type Card, type Model } from './cards.ts';
import { deadliness, killsPerHit, prefersGun } from './deadliness.ts';
import { canShoot } from './sight.ts';
import type { Occasion } from './traits.ts';
import { enemiesOf, isEngaged, isInRange, isLeader, type Stand, type World } from './world.ts';

type Move = ModelMove<Card, World>;
type Site = World['board']['table']['sites'][number];

/** How many times a plain model's loss it is to lose a leader or a special model, and one that is placed to swing. */
const [SPECIAL, ENGAGED] = [1.2, 1.6];
/** It makes for the enemy's guns once they are this share of the enemies near it. */
const MANY_GUNS = 1 / 3;
/** Where its swings are so many times as deadly as an enemy's, a model lets that one swing first; or it backs away. */
const [FAR_BETTER, WORSE] = [3, 0.8];
/** A model that keeps its distance stays this far inside combat range. */
const MARGIN = 0.2;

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

/** A model with no attacks need not have the stats for them. */
const swingsOf = ({ of }: Stand, enemy: Stand) =>
  of.profile.stats.attacks ? deadliness(armsOf(of).melee, enemy.of) : 0;

/** How many times as deadly a model's swings are as an enemy's. */
const advantage = (stand: Stand, enemy: Stand) => swingsOf(stand, enemy) / (swingsOf(enemy, stand) + 1e-3);

/**
 * Whoever makes contact is swung at first (WS-CON-3). So a model joins in against enemies that are engaged already, makes for
 * those that would rather shoot, and leaves the last step to any others that can hurt it.
 */
function bideOrClose(move: Move, usual: Path): Path {
  const [{ world, stand }, near] = [move, inRangeOf(move)];
  if (usual.length === 0 || near.length === 0 || advantage(stand, near[0]!) > FAR_BETTER) return usual;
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

function fightOrBackAway(move: Move, usual: Path): Path {
  const [nearest] = inRangeOf(move);
  return nearest && advantage(move.stand, nearest) < WORSE ? backAway(move) : bideOrClose(move, usual);
}

function goForWeakest(move: Move, usual: Path): Path {
  const { stand, distance } = move;
  const appeal = (enemy: Stand) => advantage(stand, enemy) * (stand.isNear(enemy, distance) ? 2 : 1);
  const [weakest] = inRangeOf(move).sort((a, b) => appeal(b) - appeal(a));
  return weakest && usual.length > 0 ? move.towards(weakest) : usual;
}

/** A tactic for the models that have no contact to make. */
const unlessMeeting = (otherwise: (move: Move, fighting: Path) => Path) => (move: Move, usual: Path) => {
  const fighting = bideOrClose(move, usual);
  return metBy(move, fighting).length > 0 ? fighting : otherwise(move, fighting);
};

function keepDistance(move: Move): Path {
  const [{ world, stand, terms, distance }, near] = [move, inRangeOf(move)];
  const room = near[0] ? world.options['combat-range'] - MARGIN - stand.gapTo(near[0]) : 0;
  return room > 0
    ? new ModelMove(world, stand, terms, Math.min(distance, room)).back(stand.awayFromAll(near)).path
    : [];
}

/** An enemy that follows draws those friends into the combat (WS-CC-3). */
function makeForFriends(move: Move, usual: Path): Path {
  const { world, stand } = move;
  const [{ unit, side }, enemies] = [stand.of, enemiesOf(world, stand.of.unit)];
  const friend = stand.nearestOf(
    world.board.all.filter(
      (each) => each.of.side === side && each.of.unit !== unit && !isInRange(world, each, enemies),
    ),
  );
  const path = friend && move.towards(friend);
  return path && metBy(move, path).length === 0 ? path : bideOrClose(move, usual);
}

const isAt = ({ at, shape }: Stand, site: Site) => site.shortfall(at, shape) === 0;

/** Whether a model's friends would hold an objective without it. */
function isHeld({ world, stand }: Move, site: Site): boolean {
  const there = world.board.all.filter((other) => other !== stand && isAt(other, site));
  return 2 * there.filter(({ of }) => of.side === stand.of.side).length > there.length;
}

/** Objectives are scored where a combat leaves its models. So one with no contact to make goes to the nearest that is `wanted`. */
const makeFor = (wanted: (move: Move, site: Site) => boolean) =>
  unlessMeeting((move, fighting) => {
    const { world, stand } = move;
    const away = (site: Site) => site.shortfall(stand.at, stand.shape);
    const site = world.board.table.sites.toSorted((a, b) => away(a) - away(b)).find((each) => wanted(move, each));
    if (!site) return fighting;
    return isAt(stand, site) ? [] : move.towards(stand.movedTo(site.middle, world.surfaces.heightAt(site.middle)));
  });

/** WS-CON-1 lets a model move any way, and not only at the enemy. The most useful come first. */
export const CONSOLIDATING = [
  bideOrClose,
  makeFor(() => true),
  backAway,
  makeFor((move, site) => !isHeld(move, site)),
  fightOrBackAway,
  goForWeakest,
  unlessMeeting(keepDistance),
  makeForFriends,
  unlessMeeting(() => []),
];
