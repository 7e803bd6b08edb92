import { meanSuccesses } from '../../dice/pool.ts';
import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf, plainKey, quoted, suggestion } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { armourAgainst, type Attack, attackDice } from './dice.ts';
import { spanBetween } from './ground.ts';
import { beginTurn, isFromTheRear, otherThan, type Terms, withoutPower, woundsLeft } from './melee.ts';
import { type Arm, type Fighter, isRemoved } from './models.ts';
import { sightOf, sightRefusal } from './sight.ts';
import { holding } from './traits.ts';
import { foesOf, type Next, type World } from './world.ts';
import { resolveAttack } from './wounds.ts';

export interface Shot {
  readonly world: World;
  readonly terms: Terms;
  /** The best in range, if left out. */
  readonly weapon: string | undefined;
  readonly bought: number;
  /** Where there is no table. */
  readonly distance: number;
  readonly obscured: boolean;
}

function weaponsOf({ name, profile: { weapons } }: Fighter, asked: string | undefined): readonly Arm[] {
  if (asked === undefined || weapons.length === 0) return weapons;
  const named = weapons.filter((weapon) => plainKey(weapon.name) === plainKey(asked));
  if (named.length > 0) return named;
  const names = weapons.map((weapon) => weapon.name);
  throw new InputError(`${name} has no weapon called ${quoted(asked)}; ${suggestion(asked, names)}`);
}

/** VG-SHT-1: the shooter needs a weapon, and an engaged model can neither shoot nor be shot at. */
export function mayNotShoot({ world, terms: { attacker, defender } }: Shot): Refusal | undefined {
  const { name, profile } = world.models[attacker]!.who;
  if (profile.weapons.length === 0) return new Refusal('VG-SHT-1', `${name} has no weapon to shoot with`);
  for (const [model, what] of [[attacker, 'shoot'] as const, [defender, 'be shot at'] as const]) {
    const [foe] = foesOf(world, model);
    if (foe === undefined) continue;
    const reason = `${world.models[model]!.who.name} is engaged with ${world.models[foe]!.who.name}, and cannot ${what}`;
    return new Refusal('VG-SHT-1', reason, world.ground && spanBetween(world.ground, model, foe));
  }
  return undefined;
}

/** About how many wounds an attack causes: enough to choose a weapon by. */
function promiseOf(attack: Attack): number {
  const saves = meanSuccesses({ dice: 1, stages: [armourAgainst(attack)] });
  return meanSuccesses(attackDice(attack)) * Math.max(0.05, 1 - saves);
}

/** VG-SHT-1: the attack that a shot makes, given sight and range. */
export function aim(shot: Shot): Attack | Refusal {
  const { world, terms, bought } = shot;
  const { ground, models } = world;
  const [by, { who: on, down, braced }] = [models[terms.attacker]!.who, models[terms.defender]!];
  const carried = weaponsOf(by, shot.weapon);
  const unseen = ground && sightRefusal(ground, by.index, on.index);
  if (unseen) return unseen;
  const span = ground && spanBetween(ground, by.index, on.index);
  const inches = span?.inches ?? shot.distance;
  const circumstances = holding({
    shooting: true,
    rear: isFromTheRear(world, terms, by.index),
    obscured: ground ? sightOf(ground, by.index, on.index) === 'partial' : shot.obscured,
    'knocked-down': down,
    braced,
  });
  const attacks = carried
    .filter(({ range }) => within(inches, range))
    .map((weapon) => ({ by, on, weapon, circumstances, slowed: false, bought }));
  if (attacks.length > 0) return attacks.reduce((best, each) => (promiseOf(each) > promiseOf(best) ? each : best));
  const longest = carried.reduce((best, each) => (each.range > best.range ? each : best));
  const reason = `${on.name} is ${inchesOf(inches)} away, and the range of ${longest.name} is ${inchesOf(longest.range)}`;
  return new Refusal('VG-SHT-1', reason, span);
}

export function shoot(ref: Referee, shot: Shot): Next {
  const { terms } = shot;
  const { name } = shot.world.models[terms.attacker]!.who;
  const attack = ref.survey(aim, shot);
  if (attack instanceof Refusal) {
    ref.note(attack.rule, () => `${name} has no shot: ${attack.reason}`);
    return afterShot(ref, { ...shot, by: terms.attacker });
  }
  return afterShot(ref, { ...shot, world: loose(ref, shot, attack), by: terms.attacker });
}

function loose(ref: Referee, { world, terms }: Shot, attack: Attack): World {
  ref.note('VG-SHT-1', () => `${attack.by.name}: shoots at ${attack.on.name}`);
  return resolveAttack(ref, world, attack, terms);
}

/** Two models that shoot at each other to the finish, and the one whose turn it is. */
type Exchange = Shot & { readonly by: number };

/** VG-MEL-6: nobody moves or turns, so a model with no shot never gets one. */
function attackBy(ref: Referee, { by, ...shot }: Exchange): Attack | undefined {
  const { world, terms } = shot;
  const back = { ...shot, weapon: undefined, terms: { ...terms, attacker: by, defender: terms.attacker, rear: false } };
  const own = by === terms.attacker ? shot : back;
  // VG-ARC-2: the defender cannot see into its rear arc.
  if ((own === back && isFromTheRear(world, terms, terms.attacker)) || mayNotShoot(own)) return undefined;
  const attack = ref.survey(aim, own);
  return attack instanceof Refusal || attackDice(attack).dice === 0 ? undefined : attack;
}

function afterShot(ref: Referee, exchange: Exchange): Next {
  const { world, terms, by } = exchange;
  const other = otherThan(terms, by);
  if (isRemoved(world.models[other]!)) return end(world, by === terms.attacker ? 'attacker-wins' : 'defender-wins');
  if (!terms.toTheFinish) return end(world, 'both-remain');
  const next = { ...exchange, ...withoutPower({ world, terms, by: other }), bought: 0 };
  if (!attackBy(ref, next) && !attackBy(ref, { ...next, by })) return end(world, 'both-remain');
  return go(shootInTurn, next, woundsLeft(world, terms));
}

export function shootInTurn(ref: Referee, before: Exchange): Next {
  const { world, acts } = beginTurn(ref, before);
  const exchange = { ...before, world };
  const attack = acts && attackBy(ref, exchange);
  return afterShot(ref, attack ? { ...exchange, world: loose(ref, exchange, attack) } : exchange);
}
