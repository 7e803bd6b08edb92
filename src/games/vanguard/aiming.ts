// Whether a shot or a spell can be made, and with what.
import { bearing, within } from '../../board.ts';
import { inchesOf, optionalIn, Refusal, type Trait } from '../../toolkit.ts';
import { attackFrom, inAttack, type Plan } from './dice.ts';
import { whileEngaged } from './engaging.ts';
import { holding } from './language.ts';
import { isFromTheRear, otherThan, type Turn } from './melee.ts';
import type { Card, World } from './models.ts';
import { noMove } from './movement.ts';
import { mostPromising } from './policies.ts';
import { bearingOf, SCOPES, valueOf } from './scopes.ts';
import { sightOf, unseen } from './sight.ts';
import { meansOf, weaponFor } from './using.ts';

/** The `weapon` is the attacker's best in range, if left out. `distance` and `obscured` stand in for a table. */
export interface Shot extends Turn {
  readonly weapon: string | undefined;
  readonly bought: number;
  readonly distance: number;
  readonly obscured: boolean;
  readonly boosted?: boolean | undefined;
  /** It has only a short action for it; or it has taken the free turn of a long one. */
  readonly hurried?: boolean;
  readonly turned?: boolean;
  /** The spell that the attacker goes on casting, in a fight to the finish. */
  readonly spell?: string | undefined;
}

/** The spell or ability that a shot is made with, in place of a weapon. */
export const meansIn = ({ by, chosen }: Shot): Trait | undefined =>
  chosen?.length ? meansOf(optionalIn(SCOPES.named(by, chosen))) : undefined;

const sets = ({ is }: Trait, value: string) => is.effects?.find(({ change, when }) => change === value && !when)?.set;

/** Whether a spell has no dice to hit with. */
export const castsOnly = (means: Trait): boolean =>
  means.is.action === 'cast' && sets(means, 'ranged-dice') === undefined;

export const isHarmful = (means: Trait): boolean => !castsOnly(means) && sets(means, 'harm') !== 0;

/** The short actions that a spell or an ability takes, before any effect changes that. */
export function lengthOf({ is, value }: Trait): number {
  return is.action === 'cast' && /^long$/i.test(value ?? '')
    ? 2
    : is.action === 'cast' || is.action === 'shoot'
      ? 1
      : 0;
}

/** VG-SHT-1 and VG-MAG-1: the shooter needs a weapon, and an engaged model can neither shoot nor be shot at. */
export function cannotShoot(world: World, by: Card, on: Card | undefined, means?: Trait): Refusal | undefined {
  if (!means && by.profile.weapons.length === 0)
    return new Refusal('VG-SHT-1', `${by.name} has no weapon to shoot with`);
  const casts = means?.is.action === 'cast';
  const shooter = whileEngaged(world, by, casts ? 'VG-MAG-1' : 'VG-SHT-1', casts ? 'cannot cast' : 'cannot shoot');
  return (
    shooter ??
    (on && !(means && castsOnly(means)) ? whileEngaged(world, on, 'VG-SHT-1', 'cannot be shot at') : undefined)
  );
}

/** The shot as it would be with each weapon, and that weapon's range. */
function plansOf(shot: Shot): { plan: Plan; range: number }[] {
  const { world, terms, by, bought, chosen, boosted } = shot;
  const [{ board }, on, means] = [world, otherThan(terms, by), meansIn(shot)];
  const asked = by === terms.attacker ? shot.weapon : undefined;
  const carried = means
    ? [weaponFor(by)(means)]
    : asked === undefined
      ? by.profile.weapons
      : by.profile.weaponsCalled(asked);
  const obscured = board ? on !== by && sightOf(board, by, on) === 'partial' : shot.obscured;
  const facts = {
    shooting: true,
    casting: means?.is.action === 'cast',
    boosted,
    obscured,
    rear: on !== by && isFromTheRear(world, terms, by),
  };
  return carried.map((weapon) => {
    const own = bearingOf(world, by, holding(facts), { chosen, weapon });
    // VG-SPC-12: a long shot may be made as a short one.
    const hurried = shot.hurried && !facts.casting && valueOf('length', 1, own) > 1;
    const needsSight = valueOf('sight', 1, own) > 0;
    const plan = {
      by,
      on,
      weapon,
      facts: { ...facts, hurried, obscured: obscured && needsSight },
      slowed: false,
      bought,
      chosen,
      group: terms.group,
    };
    return { plan, range: valueOf('range', weapon.range, own) };
  });
}

const bestOf = (world: World, plans: readonly Plan[]): Plan =>
  plans.length > 1 ? plans[mostPromising(plans.map((plan) => attackFrom(world, plan)))]! : plans[0]!;

/** The attack that a shot would make, whatever it can see. With no weapon in range, it is made with the longest. */
export function armedFor(shot: Shot): { plan: Plan; refusal?: Refusal } {
  const [{ world, by }, all] = [shot, plansOf(shot)];
  const { on } = all[0]!.plan;
  const span = on === by ? undefined : world.board?.span(by, on);
  const inches = span?.inches ?? shot.distance;
  const inRange = all.filter(({ range }) => within(inches, range) || isUnaimed(shot));
  if (inRange.length > 0)
    return {
      plan: bestOf(
        world,
        inRange.map(({ plan }) => plan),
      ),
    };
  const { plan, range } = all.reduce((best, each) => (each.range > best.range ? each : best));
  const reason = `${on.name} is ${inchesOf(inches)} away, and the range of ${plan.weapon!.name} is ${inchesOf(range)}`;
  return { plan, refusal: new Refusal('VG-SHT-1', reason, span) };
}

function isUnaimed(shot: Shot): boolean {
  const means = meansIn(shot);
  return means !== undefined && castsOnly(means) && !means.is.target;
}

/** VG-SHT-1: the attack that a shot makes, if the target is in sight and within the weapon's range. */
export function aim(shot: Shot): Plan | Refusal {
  const [{ world, by }, { plan, refusal }] = [shot, armedFor(shot)];
  const blind = world.board && plan.on !== by && !isUnaimed(shot) && unseen(world.board, by, plan.on);
  return (blind && valueOf('sight', 1, inAttack(attackFrom(world, plan))) > 0 && blind) || (refusal ?? plan);
}

/** VG-SPC-12: a long shot has a free turn first. It is taken where that gives better sight, and there is room. */
export function withFreeTurn(shot: Shot): Shot {
  const [{ world, by, terms }, { board }] = [shot, shot.world];
  if (!board || sightOf(board, by, terms.defender) === 'clear') return shot;
  const own = board.standOf(by);
  const stand = noMove(board, by).after([], bearing(own.at, board.standOf(terms.defender).at));
  const turned = board.with(stand);
  const hasRoom = !noMove(board, by).obstacleAt(stand) && turned.touching(stand).length === 0;
  const isBetter = () => ![sightOf(board, by, terms.defender), 'blocked'].includes(sightOf(turned, by, terms.defender));
  return hasRoom && isBetter() ? { ...shot, world: { ...world, board: turned }, turned: true } : shot;
}
