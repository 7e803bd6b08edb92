import { bendsWholeRoll, listed, marked, traitEffects } from '../../toolkit.ts';
import type { Bearing, Pool, Referee, Stage, Traits } from '../../toolkit.ts';
import { rollHitByHit } from './hit-by-hit.ts';
import { pickWeapon } from './policies.ts';
import { takeTokens } from './tokens.ts';
import type { Card, Profile, Unit, Weapon } from './units.ts';
import { says } from './wording.ts';

/** All that an attack needs to know of its target. */
export interface Guard {
  /** A model of it, to name if it has no Defence. */
  readonly model: Profile;
  readonly defence: number | undefined;
  readonly traits: Traits;
  /** Its unit, if that has Countermeasures; and whether it uses them unless its player says otherwise. */
  readonly decoys?: { readonly card: Card; readonly isUsed: boolean };
}

/** WP-TRT-12: a weapon's trait that is written on a model holds for every weapon that it uses. */
export const inUse = (model: Profile, weapon: Weapon): Traits => weapon.traits.with(model.traits);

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
  if (options['weapons-used'] === 'one' && !model.traits.has('Vehicle')) {
    // WP-TRT-15: a weapon with Independent Fire is used besides the one that is picked.
    const extra = weapons.filter(({ traits }) => traits.has('Independent Fire'));
    const rest = weapons.filter((weapon) => !extra.includes(weapon));
    return rest.length > 0 ? [pickWeapon(ref, rule, model, rest, rollWith), ...extra] : extra;
  }
  const modesOf = (first: Weapon) => weapons.filter((weapon) => firstMode(model, weapon) === first);
  const firsts = new Set(weapons.map((weapon) => firstMode(model, weapon)));
  return Array.from(firsts, (first) => pickWeapon(ref, rule, model, modesOf(first), rollWith));
}

/** WP-TRT-15: a Limited weapon may be used only so many times in a game. `fired` names it once for each. */
export function isSpent(model: Profile, weapon: Weapon, fired: readonly string[]): boolean {
  const traits = inUse(model, weapon);
  return traits.has('Limited') && fired.filter((name) => name === weapon.name).length >= traits.number('Limited');
}

/** The unit once it has used these weapons, in one action. */
export function havingUsed(ref: Referee, unit: Unit, used: readonly Armed[]): Unit {
  const limited = used.filter(({ model, weapon }) => inUse(model, weapon).has('Limited'));
  const names = [...new Set(limited.map(({ weapon }) => weapon.name))];
  if (names.length === 0) return unit;
  ref.note('WP-TRT-15', () => `${unit.card.name}: one Limited use gone of ${listed(names)}`);
  return marked(unit, { fired: [...unit.marks.fired, ...names].toSorted() });
}

export type Armed = { readonly model: Profile; readonly weapon: Weapon };

/** Hits that a weapon has scored on its own side. */
export type Backfire = Armed & { readonly hits: number };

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
  /** Tokens from Saboteur and from the target's own Countermeasures. */
  readonly tokens?: number;
  readonly backfires?: readonly Backfire[];
}

export interface Blow {
  readonly damage: number;
  readonly riders?: Riders;
}

const NO_RIDERS: Riders = { hit: false, hits: 0, stopped: 0, suppressive: {}, smoke: false, stun: false };
const RIDERS = ['Suppressive Fire', 'Smoke', 'Stun', 'Tag'];

/** The rules that step in between hitting and damaging. */
interface Apart {
  readonly experimental?: boolean;
  readonly saboteur?: boolean;
  readonly decoys?: Guard['decoys'];
}

/** `traits` are all that the attack has. */
export type WeaponRoll = Armed & { readonly pool: Pool; readonly traits: Traits; readonly apart?: Apart };

/** WP-TRT-15: Experimental counts in shooting, Saboteur in an Assault on a Vehicle, and Countermeasures against Anti-Tank. */
function apartOf(traits: Traits, guard: Guard, isShot: boolean): Apart | undefined {
  const experimental = isShot && traits.has('Experimental');
  const saboteur = !isShot && traits.has('Saboteur') && guard.traits.has('Vehicle');
  const decoys = traits.has('Anti-Tank') ? guard.decoys : undefined;
  return experimental || saboteur || decoys ? { experimental, saboteur, decoys } : undefined;
}

export const traitsIn = ({ own }: Bearing): Traits => own.reduce((all, traits) => traits.with(all));

export function weaponRoll({ model, weapon }: Armed, pool: Pool, bearing: Bearing, guard: Guard): WeaponRoll {
  const traits = traitsIn(bearing);
  return { model, weapon, pool, traits, apart: apartOf(traits, guard, bearing.circumstances.includes('shooting')) };
}

/** One weapon's dice, how many hits the target's Shields could stop, and whether anything but damage depends on them. */
export interface Roll {
  readonly pool: Pool;
  readonly traits: Traits;
  readonly shield: number;
  readonly watched: boolean;
  readonly apart?: Apart & Armed;
}

/** What a roll comes to: its damage, and its hits. */
export interface Rolled {
  readonly successes: number;
  readonly watched: number;
  readonly tokens?: number;
  readonly backfires?: number;
}

export interface Volley {
  readonly rolls: readonly Roll[];
  /** Past so many hits, more make no difference to any Shield. */
  readonly mostHits: number;
}

const sumOf = (figures: readonly number[]) => figures.reduce((sum, figure) => sum + figure, 0);

/** An attack's dice. `shields` are given for shooting: how many hits each that covers the target discards (WP-TRT-9). */
export function volleyOf(weapons: readonly WeaponRoll[], shields?: readonly number[]): Volley {
  const rolls = new Map<unknown, Roll>();
  for (const { model, weapon, pool, traits, apart } of weapons) {
    // WP-TRT-9: AP of the Shield's figure or more ignores it.
    const shield = shields ? sumOf(shields.filter((each) => weapon.ap < each)) : 0;
    const watched = shields !== undefined || traits.has('Suppressive Fire') || traits.has('Smoke');
    // Unlike models roll apart; but where a trait counts once for a roll, those whose dice are the same make one.
    const riders = () => RIDERS.map((name) => traits.has(name) && traits.number(name));
    const isShared = !apart && pool.stages.some(bendsWholeRoll);
    const key = isShared ? JSON.stringify([pool.using, pool.stages, shield, riders()]) : rolls.size;
    const dice = pool.dice + (rolls.get(key)?.pool.dice ?? 0);
    rolls.set(key, { pool: { ...pool, dice }, traits, shield, watched, apart: apart && { ...apart, model, weapon } });
  }
  return { rolls: [...rolls.values()], mostHits: shields?.[0] ? Math.max(2 * shields[0], sumOf(shields)) : 0 };
}

function behindShield(pool: Pool, ignore: number): Pool {
  const hit = pool.stages[0]!;
  const effects = [...hit.effects, { source: 'Shield', rule: 'WP-TRT-9', ignore }];
  return { ...pool, stages: pool.stages.with(0, { ...hit, effects }) };
}

function rollAtOnce(ref: Referee, { pool: plain, watched }: Roll, stops: number, upTo: number): Rolled {
  const pool = stops > 0 ? behindShield(plain, stops) : plain;
  return watched ? ref.tally(pool, { upTo }) : { successes: ref.roll(pool), watched: 0 };
}

/** Odds spend much of a volley here. They know the same object at a glance, and a spread is many times slower. */
function changing(riders: Riders, changes: Partial<Riders>): Riders {
  let key: keyof Riders;
  for (key in changes) if (riders[key] !== changes[key]) return Object.assign({}, riders, changes);
  return riders;
}

/** Rolls each weapon in turn. The earlier ones are a sub-rule, so that odds merge their results as they go. */
export function rollVolley(ref: Referee, { rolls, mostHits }: Volley): Blow {
  if (rolls.length === 0) return { damage: 0, riders: NO_RIDERS };
  const before = rolls.length > 1 ? ref.call(rollVolley, { rolls: rolls.slice(0, -1), mostHits }) : { damage: 0 };
  const roll = rolls.at(-1)!;
  const { traits, shield, pool, apart } = roll;
  let { riders = NO_RIDERS }: Blow = before;
  const [stops, upTo] = [Math.max(0, shield - riders.stopped), roll.watched ? mostHits + 1 : 0];
  const tally = apart ? ref.call(rollHitByHit, { roll, stops, upTo }) : rollAtOnce(ref, roll, stops, upTo);
  if (tally.tokens) riders = { ...riders, tokens: (riders.tokens ?? 0) + tally.tokens };
  if (apart && tally.backfires) {
    const backfire = { model: apart.model, weapon: apart.weapon, hits: tally.backfires };
    riders = { ...riders, backfires: [...(riders.backfires ?? []), backfire].sort((a, b) => b.hits - a.hits) };
  }
  // WP-TRT-9: hits that a Shield discards still count for suppression.
  if (tally.watched > 0) {
    const tokens = traits.number('Suppressive Fire');
    riders = changing(riders, {
      hit: true,
      hits: Math.min(mostHits, riders.hits + tally.watched),
      stopped: riders.stopped + Math.min(stops, tally.watched),
      suppressive: tokens > 0 ? { ...riders.suppressive, [pool.using ?? '']: tokens } : riders.suppressive,
      smoke: riders.smoke || (tally.watched > stops && traits.has('Smoke')),
    });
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
  if (riders.tokens) hit = takeTokens(ref, hit, riders.tokens, 'WP-TRT-15');
  const mark = (tell: (card: Card) => string, marks: Partial<Unit['marks']>) => {
    ref.note('WP-TRT-10', () => tell(card));
    hit = marked(hit, marks);
  };
  if (smoke) mark(says.smoked, { smoked: true });
  if (stun && damage > 0) mark(says.stunned, { activated: true, overwatch: false });
  if (taggedBy && damage > 0 && !tags.includes(taggedBy)) mark(says.tagged, { 'tagged-by': [...tags, taggedBy] });
  return hit;
}
