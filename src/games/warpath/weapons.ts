import { bendsWholeRoll, marked, traitEffects } from '../../toolkit.ts';
import type { Bearing, Pool, Referee, Stage, Traits } from '../../toolkit.ts';
import { pickWeapon } from './policies.ts';
import { takeTokens } from './suppression.ts';
import type { Card, Profile, Unit, Weapon } from './units.ts';
import { says } from './wording.ts';

/** All that an attack needs to know of its target. */
export interface Guard {
  /** A model of it, to name if it has no Defence. */
  readonly model: Profile;
  readonly defence: number | undefined;
  readonly traits: Traits;
}

/** WP-TRT-12: a weapon's trait that is written on a model holds for every weapon that it uses. */
export const inUse = (model: Profile, weapon: Weapon): Traits => weapon.traits.with(model.traits);

/** WP-TRT-1: a weapon's traits count wherever it is used. */
export function bearingOf(model: Profile, weapon: Weapon, guard: Guard, circumstances: readonly string[]): Bearing {
  return { own: [model.traits, weapon.traits], enemy: [guard.traits], circumstances };
}

export function hitRoll(name: string, plain: Omit<Stage, 'name' | 'sides'>, bearing: Bearing): Stage {
  const { label, rule, target, effects } = plain;
  return { name, label, rule, sides: 6, target, effects: effects.concat(traitEffects(name, bearing)) };
}

/** The weapon that this is a firing mode of; or itself. */
function firstMode(model: Profile, weapon: Weapon): Weapon {
  const first = model.weapons.slice(0, model.weapons.indexOf(weapon)).find(({ name }) => name === weapon['mode-of']);
  return first ? firstMode(model, first) : weapon;
}

/** WP-ASL-2 and WP-SHT-1: a model uses one of these weapons; a vehicle uses all of them, in one mode each. */
export function weaponsUsed(
  ref: Referee,
  rule: string,
  { options }: Card,
  model: Profile,
  weapons: readonly Weapon[],
  rollWith: (weapon: Weapon) => Pool,
): readonly Weapon[] {
  if (weapons.length < 2) return weapons;
  ref.cite('WP-ASL-2');
  if (options['weapons-used'] === 'one' && !model.traits.has('Vehicle'))
    return [pickWeapon(ref, rule, model, weapons, rollWith)];
  const modesOf = (first: Weapon) => weapons.filter((weapon) => firstMode(model, weapon) === first);
  const firsts = new Set(weapons.map((weapon) => firstMode(model, weapon)));
  return Array.from(firsts, (first) => pickWeapon(ref, rule, model, modesOf(first), rollWith));
}

/** What an attack does besides its damage. */
interface Riders {
  readonly hit: boolean;
  /** Hits so far, counted only as far as a Shield cares, and how many of them it has stopped. */
  readonly hits: number;
  readonly stopped: number;
  /** The figure of each Suppressive Fire weapon that hit, under its name, as the same weapon counts once. */
  readonly suppressive: Readonly<Record<string, number>>;
  readonly smoke: boolean;
  readonly stun: boolean;
  readonly taggedBy?: string;
}

export interface Blow {
  readonly damage: number;
  readonly riders?: Riders;
}

const NO_RIDERS: Riders = { hit: false, hits: 0, stopped: 0, suppressive: {}, smoke: false, stun: false };
const RIDERS = ['Suppressive Fire', 'Smoke', 'Stun', 'Tag'];

export interface Volley {
  /** Each weapon's dice, whether a Shield can stop its hits, and whether anything but damage depends on them. */
  readonly rolls: readonly { pool: Pool; traits: Traits; shielded: boolean; watched: boolean }[];
  readonly shield: number;
}

type WeaponRoll = { readonly model: Profile; readonly weapon: Weapon; readonly pool: Pool };

/** An attack's dice. `shield` is given for shooting: how many hits the target's Shield discards (WP-TRT-9). */
export function volleyOf(weapons: readonly WeaponRoll[], shield?: number): Volley {
  const rolls = new Map<unknown, Volley['rolls'][number]>();
  for (const { model, weapon, pool } of weapons) {
    // WP-TRT-9: AP of the Shield's figure or more ignores it.
    const [traits, shielded] = [inUse(model, weapon), weapon.ap < (shield ?? 0)];
    const watched = shield !== undefined || traits.has('Suppressive Fire') || traits.has('Smoke');
    // Unlike models roll apart; but where a trait counts once for a roll, those whose dice are the same make one.
    const riders = () => RIDERS.map((name) => traits.has(name) && traits.number(name));
    const key = pool.stages.some(bendsWholeRoll) ? JSON.stringify([pool.using, pool.stages, shielded, riders()]) : pool;
    rolls.set(key, {
      pool: { ...pool, dice: pool.dice + (rolls.get(key)?.pool.dice ?? 0) },
      traits,
      shielded,
      watched,
    });
  }
  return { rolls: [...rolls.values()], shield: shield ?? 0 };
}

function behindShield(pool: Pool, ignore: number): Pool {
  const hit = pool.stages[0]!;
  const effects = [...hit.effects, { source: 'Shield', rule: 'WP-TRT-9', ignore }];
  return { ...pool, stages: pool.stages.with(0, { ...hit, effects }) };
}

/** Rolls each weapon in turn. The earlier ones are a sub-rule, so that odds merge their results as they go. */
export function rollVolley(ref: Referee, { rolls, shield }: Volley): Blow {
  if (rolls.length === 0) return { damage: 0, riders: NO_RIDERS };
  const before = rolls.length > 1 ? ref.call(rollVolley, { rolls: rolls.slice(0, -1), shield }) : { damage: 0 };
  const { traits, shielded, watched, pool: plain } = rolls.at(-1)!;
  let { riders = NO_RIDERS }: Blow = before;
  const stops = shielded ? shield - riders.stopped : 0;
  const pool = stops > 0 ? behindShield(plain, stops) : plain;
  const tally = watched ? ref.tally(pool, { upTo: 2 * shield + 1 }) : { successes: ref.roll(pool), watched: 0 };
  // WP-TRT-9: hits that a Shield discards still count for suppression.
  if (tally.watched > 0) {
    const tokens = traits.number('Suppressive Fire');
    riders = {
      ...riders,
      hit: true,
      hits: Math.min(2 * shield, riders.hits + tally.watched),
      stopped: riders.stopped + Math.min(stops, tally.watched),
      suppressive: tokens > 0 ? { ...riders.suppressive, [pool.using ?? '']: tokens } : riders.suppressive,
      smoke: riders.smoke || (tally.watched > stops && traits.has('Smoke')),
    };
  }
  if (tally.successes > 0 && traits.has('Stun')) riders = { ...riders, stun: true };
  if (tally.successes > 0 && traits.has('Tag')) riders = { ...riders, taggedBy: pool.by.name };
  return { damage: before.damage + tally.successes, riders };
}

/** WP-TRT-4 and WP-TRT-10: Suppressive Fire and Smoke need a hit; Stun and Tag need damage. */
export function takeRiders(ref: Referee, unit: Unit, { damage, riders = NO_RIDERS }: Blow): Unit {
  if (riders === NO_RIDERS) return unit;
  const [{ card }, { smoke, stun, taggedBy }, tags] = [unit, riders, unit.marks['tagged-by']];
  const tokens = Object.values(riders.suppressive).reduce((sum, each) => card.variant.suppressiveFire(sum, each), 0);
  let hit = tokens > 0 ? takeTokens(ref, unit, tokens, 'WP-TRT-4') : unit;
  const mark = (tell: (card: Card) => string, marks: Partial<Unit['marks']>) => {
    ref.note('WP-TRT-10', () => tell(card));
    hit = marked(hit, marks);
  };
  if (smoke) mark(says.smoked, { smoked: true });
  if (stun && damage > 0) mark(says.stunned, { activated: true, overwatch: false });
  if (taggedBy && damage > 0 && !tags.includes(taggedBy)) mark(says.tagged, { 'tagged-by': [...tags, taggedBy] });
  return hit;
}
