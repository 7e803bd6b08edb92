import type { Referee } from '../../engine/referee.ts';
import { approached } from '../../space/approach.ts';
import { inchesBetween, nearestTo } from '../../space/body.ts';
import type { Path } from '../../space/course.ts';
import { afterChange, attackersIn, defendersIn, type Fray, isEngaged, stirring } from './combat.ts';
import { prefersGun } from './shooting.ts';
import { canShoot } from './sight.ts';
import { chooseWay, follow, isEnemyOf, type Manner, surroundings } from './ways.ts';
import { type Stand, withStand, type World } from './world.ts';

const CONSOLIDATE: Manner = {
  name: 'consolidation',
  verb: 'consolidates',
  rule: 'WS-CON-1',
  policy:
    'Close in: a model makes for contact with the nearest enemy on its level, unless it has a shot that is deadlier than its swings.',
};

const NOBODY: readonly Stand[] = [];

function byPolicy(world: World, body: Stand, target: Stand | undefined, inches: number, shy: boolean): Path {
  const model = body.of;
  if (!target || model.profile.need('attacks') === 0) return [];
  for (const gun of world.options.sequence.includes('shooting') ? model.assaultGuns : []) {
    if (prefersGun(gun, model, target) && canShoot(world, body, gun, target)) return [];
  }
  const { camp, profile, facing } = model;
  const approach = { body, base: profile.base, facing, inches, target, willDo: isEnemyOf(camp) };
  return approached(approach, surroundings(world, camp, shy));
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
    const target = nearestTo(
      stand,
      world.field.surfaces.raised.length > 0 ? defenders.filter(({ up }) => up === stand.up) : defenders,
    );
    movers.push({ stand, braced, target, gap: target ? inchesBetween(stand, target) : 0 });
  }
  // The nearest go first, to make room.
  for (const { stand, braced, target } of movers.sort((a, b) => a.gap - b.gap)) {
    const most = stand.of.profile.need('move') / 2;
    // WS-CON-2: after a two-handed shot it cannot move into engagement.
    const shy = braced ? 'WS-CON-2' : undefined;
    const usual = byPolicy(world, stand, target, most, braced);
    const path = chooseWay(ref, {
      world,
      stand,
      manner: CONSOLIDATE,
      most,
      from: NOBODY,
      shy,
      usual,
      demand: undefined,
    });
    if (path.length > 0) world = withStand(world, follow(ref, stand, path, CONSOLIDATE));
  }
  return world === fray.world ? fray : afterChange(world, stirring(combat), combat.attacker, 'moved-away');
}
