import { refusalOf } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import type { Path } from '../../space/course.ts';
import { distance, heading, leftOf, rounded, stepped } from '../../space/point.ts';
import { awayFrom, inchesBetween, nearestTo } from '../../space/sliding/body.ts';
import { slideToMeet } from '../../space/sliding/meet.ts';
import { afterChange, attackersIn, defendersIn, type Fray, isEngaged, stirring } from './combat.ts';
import { prefersGun } from './shooting.ts';
import { canShoot } from './sight.ts';
import { checkWay, isEnemyOf, type Manner, surroundings, takeWay, type Way } from './ways.ts';
import { type Stand, type World } from './world.ts';

const CONSOLIDATE: Manner = {
  name: 'consolidation',
  verb: 'consolidates',
  rule: 'WS-CON-1',
  climbs: true,
  policy:
    'Close in: a model makes for contact with the nearest enemy, on its own level if there is one, unless it has a shot that is deadlier than its swings.',
};

const NOBODY: readonly Stand[] = [];
const NOWHERE: Path = [];

const CLIMB_STEP = 0.5;
const COMPASS = Array.from({ length: 16 }, (_, point) => heading(point * 22.5));

/** On to the level of an enemy, as near to it as it can get; if it can get there at all. */
function climbTowards(way: Way, target: Stand): Path | undefined {
  const { world, stand, most } = way;
  const { surfaces } = world.field;
  const reach = most - Math.abs(target.level - stand.level);
  if (reach <= 0 || surfaces.edgesNear(stand.level, stand.shape, reach).length === 0) return undefined;
  const gap = inchesBetween(stand.movedTo(stand.at, target.level), target);
  const ahead = awayFrom(target, stand);
  const paths = [[stepped(stand.at, ahead, Math.min(gap, reach))]];
  // The whole base must cross the edge, so nothing shorter than its own width will do.
  const least = 2 * Math.min(stand.outline.maxX, stand.outline.maxY);
  for (let inches = reach; inches >= least; inches -= CLIMB_STEP)
    paths.push(...COMPASS.map((towards) => [stepped(stand.at, towards, inches)]));
  // An enemy right at the edge has to be stepped round first.
  const aside = stand.radius + target.radius;
  for (const side of reach > aside ? [aside, -aside] : []) {
    const corner = stepped(stand.at, leftOf(ahead), side);
    paths.push([corner, stepped(corner, ahead, Math.min(reach - aside, gap + aside))]);
  }
  const isOpen = (path: Path) =>
    !surfaces.inTheWay(stand.movedTo(path.at(-1)!).shape) && !refusalOf(() => checkWay(way, path));
  return paths
    .map((path) => path.map(rounded))
    .filter((path) => surfaces.heightAt(path.at(-1)!) === target.level)
    .sort((a, b) => distance(a.at(-1)!, target.at) - distance(b.at(-1)!, target.at))
    .find(isOpen);
}

function byPolicy(way: Way, target: Stand): Path {
  const { world, stand: body, most: inches, shy } = way;
  const model = body.of;
  if (model.profile.need('attacks') === 0) return [];
  for (const gun of model.assaultGuns) {
    const shoots = world.options.sequence.includes('shooting') && prefersGun(gun, model, target);
    if (shoots && canShoot(world, body, gun, target)) return [];
  }
  const { camp, profile, facing } = model;
  const approach = { body, base: profile.base, facing, inches, target, willDo: isEnemyOf(camp) };
  const climb = target.level === body.level ? undefined : climbTowards(way, target);
  return climb ?? slideToMeet(approach, surroundings(world, camp, shy !== undefined));
}

function quarryOf({ field }: World, stand: Stand, enemies: readonly Stand[]): Stand {
  const level = field.surfaces.raised.length > 0 ? enemies.filter(({ level: up }) => up === stand.level) : enemies;
  return nearestTo(stand, level.length > 0 ? level : enemies)!;
}

/** WS-CON-1: each unengaged attacker may move half its Move. WS-CON-3: one that makes contact is engaged from then on. */
export function consolidation(ref: Referee, fray: Fray): Fray {
  const { combat } = fray;
  const defenders = defendersIn(fray);
  if (defenders.length === 0) return fray;
  let { world } = fray;
  const movers = [];
  for (const stand of attackersIn(fray)) {
    // WS-LD-10: a failed unit does not consolidate.
    if (combat.failed.includes(stand.of.unit) || isEngaged(stand, defenders)) continue;
    // WS-SHT-2: nor does a model that fired a two-handed weapon, unless the option allows it.
    const braced = combat.braced.includes(stand.of);
    if (braced && !world.options['two-handed-may-move']) continue;
    const target = quarryOf(world, stand, defenders);
    movers.push({ stand, braced, target, gap: inchesBetween(stand, target) });
  }
  // The nearest go first, to make room.
  for (const { stand, braced, target } of movers.sort((a, b) => a.gap - b.gap)) {
    const most = stand.of.profile.need('move') / 2;
    // WS-CON-2: after a two-handed shot it cannot move into engagement.
    const shy = braced ? 'WS-CON-2' : undefined;
    const way = { world, stand, manner: CONSOLIDATE, most, from: NOBODY, shy, usual: NOWHERE, demand: undefined };
    way.usual = byPolicy(way, target);
    world = takeWay(ref, way);
  }
  return world === fray.world ? fray : afterChange(world, stirring(combat), combat.attacker, 'moved-away');
}
