import type { Referee } from '../../engine/referee.ts';
import { isNear } from '../../space/sliding/body.ts';
import { type Tiers, tiersOf } from './allocation.ts';
import type { Arm } from './attacks.ts';
import { attackersIn, defendersIn, type Fray, isEngaged } from './combat.ts';
import { type Model, type ModelName, otherCamp } from './models.ts';
import { canShoot, markFor } from './sight.ts';
import { type Occasion, OCCASIONS } from './traits.ts';
import { type Stand, standsOf, type World } from './world.ts';
import { join, type Volley } from './wounds.ts';

export const shotOccasion = ({ combat }: Fray): Occasion => (combat.round === 1 ? OCCASIONS.firstShot : OCCASIONS.shot);

/** Which of a model's assault weapons, counted from 1, and at whom. */
type Shot = { readonly gun: number; readonly at: ModelName } | 'hold';

const POLICY =
  'Shoot unless blows are better: a model fires its deadliest gun at the nearest enemy, but holds a two-handed one if it can reach contact and its swings are deadlier.';

/** Whether a model would rather shoot this gun at an enemy than swing at it. */
export const prefersGun = (gun: Arm, model: Model, { of: { kind } }: Stand): boolean =>
  gun.against(kind, OCCASIONS.shot).deadliness >= model.melee.against(kind, OCCASIONS.swing).deadliness;

function byPolicy({ world, combat }: Fray, stand: Stand, guns: readonly Arm[], defenders: readonly Stand[]): Shot {
  const model = stand.of;
  const mayClose =
    !combat.failed.includes(model.unit) && world.options.sequence.includes('consolidation', combat.steps);
  let shot: Shot = 'hold';
  let most = -1;
  for (const gun of guns) {
    const mark = markFor(world, stand, gun, defenders);
    if (!mark) continue;
    const { deadliness } = gun.against(mark.of.kind, OCCASIONS.shot);
    if (deadliness <= most) continue;
    const forgoes = gun.weapon.hands === 2 && mayClose && mark.level === stand.level && !prefersGun(gun, model, mark);
    if (forgoes && isNear(stand, mark, model.profile.need('move') / 2)) continue;
    shot = { gun: model.assaultGuns.indexOf(gun) + 1, at: mark.of.name };
    most = deadliness;
  }
  return shot;
}

function chooseShot(ref: Referee, fray: Fray, stand: Stand, guns: readonly Arm[], defenders: readonly Stand[]): Shot {
  const model = stand.of;
  return ref.choose<Shot>({
    name: 'shoot',
    rule: 'WS-SHT-1',
    side: model.unit.side,
    prompt: () => `Does ${model.label} shoot?`,
    policy: POLICY,
    routine: true,
    pick: () => byPolicy(fray, stand, guns, defenders),
    options: () => [
      ...guns.flatMap((gun) =>
        defenders
          .filter((target) => canShoot(fray.world, stand, gun, target))
          .map(({ of }) => ({
            answer: { gun: model.assaultGuns.indexOf(gun) + 1, at: of.name },
            label: `Fire ${gun.weapon.name} at ${of.label}`,
          })),
      ),
      { answer: 'hold', label: 'Hold fire' },
    ],
  });
}

/** WS-SHT-1: unengaged attackers shoot, with assault weapons. WS-CC-4: only models in the combat can be targets. */
export function shooting(ref: Referee, fray: Fray): { volleys: Volley[]; braced: Model[] } {
  const { world, combat } = fray;
  const defenders = defendersIn(fray);
  const volleys: Volley[] = [];
  const braced: Model[] = [];
  for (const stand of attackersIn(fray)) {
    const { unit, assaultGuns } = stand.of;
    // WS-LD-10: a failed unit below half strength does not shoot.
    if (assaultGuns.length === 0 || combat.running.includes(unit) || isEngaged(stand, defenders)) continue;
    // WS-LD-6: any other failed unit fires only one-handed weapons.
    const guns = combat.failed.includes(unit) ? assaultGuns.filter(({ weapon }) => weapon.hands === 1) : assaultGuns;
    if (!guns.some((gun) => defenders.some((target) => canShoot(world, stand, gun, target)))) continue;
    const shot = chooseShot(ref, fray, stand, guns, defenders);
    if (shot === 'hold') continue;
    const gun = assaultGuns[shot.gun - 1]!;
    // WS-SHT-2 and WS-SHT-3: one shot each, and only a two-handed weapon hinders a move.
    join(volleys, stand, gun, world.field.model(shot.at).kind, 1);
    ref.cite(gun.weapon.hands === 2 ? 'WS-SHT-2' : 'WS-SHT-3');
    if (gun.weapon.hands === 2) braced.push(stand.of);
  }
  if (volleys.length > 0 && world.field.surfaces.walls.length + world.field.surfaces.raised.length > 0)
    ref.cite('WS-TER-2');
  return { volleys, braced };
}

/** WS-SHT-5: once all in the combat are dead, hits may go to enemies outside it that are visible and in range. */
export function outsiders(world: World, { arm, from }: Volley): Tiers {
  const exposed = standsOf(world, otherCamp(from[0]!.of.camp)).filter((target) =>
    from.some((shooter) => canShoot(world, shooter, arm, target)),
  );
  return tiersOf(world, exposed, []);
}
