import type { Referee } from '../../toolkit.ts';
import type { Arm } from './attacks.ts';
import { armsOf, type Model } from './cards.ts';
import { attackersIn, defendersIn, type InCombat } from './combat.ts';
import { join, type Volley } from './hits.ts';
import { chooseShot, inOrderOfLoss, type Victims } from './policies.ts';
import { canShoot } from './sight.ts';
import { isEngaged, type World } from './world.ts';

/** WS-SHT-1: unengaged attackers shoot, with assault weapons. WS-CC-4: only models in the combat can be targets. */
export function shooting(ref: Referee, state: InCombat): { volleys: Volley[]; firedTwoHanded: Model[] } {
  const [{ world, combat }, defenders] = [state, defendersIn(state)];
  const [volleys, firedTwoHanded]: [Volley[], Model[]] = [[], []];
  for (const stand of attackersIn(state)) {
    const [{ unit }, { assaultGuns }] = [stand.of, armsOf(stand.of)];
    // WS-LD-10: a failed unit below half strength does not shoot.
    if (assaultGuns.length === 0 || combat.running.includes(unit) || isEngaged(stand, defenders)) continue;
    // WS-LD-6: any other failed unit fires only one-handed weapons.
    const guns = combat.failed.includes(unit) ? assaultGuns.filter(({ weapon }) => weapon.hands === 1) : assaultGuns;
    const hasTarget = (gun: Arm) => defenders.near(stand, gun.range).some((each) => canShoot(world, stand, gun, each));
    if (!guns.some(hasTarget)) continue;
    const shot = chooseShot(ref, state, stand, guns, defenders);
    if (!shot) continue;
    // WS-SHT-2 and WS-SHT-3: one shot each, and only a two-handed weapon hinders a move.
    join(volleys, stand, shot.gun, shot.target, 1);
    ref.cite(shot.gun.weapon.hands === 2 ? 'WS-SHT-2' : 'WS-SHT-3');
    if (shot.gun.weapon.hands === 2) firedTwoHanded.push(stand.of);
  }
  if (volleys.length > 0 && world.surfaces.walls.length + world.surfaces.raised.length > 0) ref.cite('WS-TER-2');
  return { volleys, firedTwoHanded };
}

/** WS-SHT-5: once all in the combat are dead, hits may go to enemies outside it that are visible and in range. */
export function outsiders(world: World, { arm, from }: Volley): Victims {
  const enemies = world.board.enemiesOf(arm.kind.unit);
  return inOrderOfLoss(
    world,
    enemies.filter((target) => from.some((stand) => canShoot(world, stand, arm, target))),
    [],
  );
}
