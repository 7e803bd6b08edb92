import { meanSuccesses } from '../../dice/pool.ts';
import { bendsWholeRoll, type Effect, type Stage } from '../../dice/stage.ts';
import { oncePer } from '../../engine/once.ts';
import type { Pool, Referee } from '../../engine/referee.ts';
import { type Bearing, traitEffects, type Traits } from '../../engine/traits.ts';
import { takeTokens } from './suppression.ts';
import { type Arm, defenceOf, livingRanks, marked, type Model, type Roster, traitsOf, type Unit } from './units.ts';

/** All that an attack needs to know of its target. */
export interface Guard {
  /** A model of it, to name if it has no Defence. */
  readonly model: Model;
  readonly defence: number | undefined;
  readonly traits: Traits;
}

const guardOfAll = oncePer((model: Model): Guard => ({ model, defence: model.stats.defence, traits: model.traits }));

export function guardOf(unit: Unit): Guard {
  const { uniform } = unit.roster;
  if (uniform) return guardOfAll(uniform);
  const defence = defenceOf(unit);
  const { model } = livingRanks(unit).find((rank) => rank.model.stats.defence === defence)!;
  return { model, defence, traits: traitsOf(unit) };
}

/** WP-TRT-12: a weapon's trait that is written on a model holds for every weapon that it uses. */
export const inUse = (model: Model, weapon: Arm): Traits => weapon.traits.with(model.traits);

/** WP-TRT-1: a weapon's traits count wherever it is used. */
export function bearingOf(model: Model, weapon: Arm, guard: Guard, circumstances: readonly string[]): Bearing {
  return { own: [model.traits, weapon.traits], enemy: [guard.traits], circumstances };
}

export function hitStage(name: string, plain: Omit<Stage, 'name' | 'sides'>, bearing: Bearing): Stage {
  const { label, rule, target, effects } = plain;
  return { name, label, rule, sides: 6, target, effects: effects.concat(traitEffects(name, bearing)) };
}

const ONE_FAILS: Effect = { source: 'Natural rolls', rule: 'WP-ASL-8', fails: [1] };

/** WP-ASL-8: the die plus AP must reach Defence. A 1 always fails, and a 6 is not automatic. */
export function damageStage(ap: number, guard: Guard, bearing: Bearing): Stage {
  const effects = [ONE_FAILS, { source: 'AP', rule: 'WP-ASL-8', modify: ap }, ...traitEffects('damage', bearing)];
  return { name: 'damage', rule: 'WP-ASL-8', sides: 6, target: guard.defence ?? guard.model.need('defence'), effects };
}

/** One weapon of several, at its owner's choice. */
function pickWeapon(
  ref: Referee,
  rule: string,
  model: Model,
  weapons: readonly Arm[],
  poolOf: (weapon: Arm) => Pool,
): Arm {
  if (weapons.length === 1) return weapons[0]!;
  const pools = weapons.map(poolOf);
  const index = ref.choose<number>({
    name: 'weapon',
    rule,
    side: pools[0]!.by.side,
    prompt: () => `Which weapon for ${model.name}?`,
    policy: 'A model with a choice of weapons uses the one that does most on average.',
    routine: true,
    pick() {
      const means = pools.map(meanSuccesses);
      return means.indexOf(Math.max(...means));
    },
    options: () => weapons.map(({ name }, answer) => ({ answer, label: name })),
  });
  return weapons[index]!;
}

/** The weapon that this is a firing mode of; or itself. */
function firstMode(model: Model, weapon: Arm): Arm {
  const first = model.weapons.slice(0, model.weapons.indexOf(weapon)).find(({ name }) => name === weapon['mode-of']);
  return first ? firstMode(model, first) : weapon;
}

/** WP-ASL-2 and WP-SHT-1: a model uses one of these weapons; a vehicle uses all of them, in one mode each. */
export function weaponsUsed(
  ref: Referee,
  rule: string,
  { options }: Roster,
  model: Model,
  weapons: readonly Arm[],
  poolOf: (weapon: Arm) => Pool,
): Arm[] {
  if (weapons.length < 2) return [...weapons];
  ref.cite('WP-ASL-2');
  const all = options['weapons-used'] === 'all' || model.traits.has('Vehicle');
  const firsts = weapons.map((weapon) => (all ? firstMode(model, weapon) : undefined));
  return [...new Set(firsts)].map((first) =>
    pickWeapon(
      ref,
      rule,
      model,
      weapons.filter((_, index) => firsts[index] === first),
      poolOf,
    ),
  );
}

/** The dice of one weapon, in the hands of models that roll them alike. */
export interface Burst {
  readonly pool: Pool;
  readonly traits: Traits;
  /** Whether a Shield can stop its hits. */
  readonly shielded: boolean;
  /** Whether anything depends on its hitting, apart from its damage. */
  readonly watched: boolean;
}

export function burstOf(pool: Pool, weapon: Arm, model: Model, shooting: boolean, shielded = false): Burst {
  const traits = inUse(model, weapon);
  return { pool, traits, shielded, watched: shooting || traits.has('Suppressive Fire') || traits.has('Smoke') };
}

const RIDERS = ['Suppressive Fire', 'Smoke', 'Stun', 'Tag'];

/** Unlike models roll apart; but where a trait counts once for a roll, those whose dice are the same make one. */
export function rolledTogether(bursts: readonly Burst[]): Burst[] {
  const rolls = new Map<unknown, Burst>();
  for (const burst of bursts) {
    const { pool, traits, shielded } = burst;
    const key = pool.stages.some(bendsWholeRoll)
      ? JSON.stringify([
          pool.using,
          pool.stages,
          shielded,
          RIDERS.map((name) => traits.has(name) && traits.number(name)),
        ])
      : burst;
    rolls.set(key, { ...burst, pool: { ...pool, dice: pool.dice + (rolls.get(key)?.pool.dice ?? 0) } });
  }
  return [...rolls.values()];
}

/** What an attack does besides its damage. */
export interface Riders {
  readonly hit: boolean;
  /** Hits so far, counted only as far as a Shield cares, and how many of them it has stopped. */
  readonly hits: number;
  readonly stopped: number;
  /** The figure of each Suppressive Fire weapon that hit, under its name, as the same weapon counts once. */
  readonly suppressive: Readonly<Record<string, number>>;
  readonly smoke: boolean;
  readonly stun: boolean;
  readonly taggedBy: string | undefined;
}

export interface Blow {
  readonly damage: number;
  readonly riders: Riders;
}

const NO_BLOW: Blow = {
  damage: 0,
  riders: { hit: false, hits: 0, stopped: 0, suppressive: {}, smoke: false, stun: false, taggedBy: undefined },
};

export interface Volley {
  readonly bursts: readonly Burst[];
  /** WP-TRT-9: how many hits the target's Shield discards. */
  readonly shield: number;
}

function behindShield(pool: Pool, ignore: number): Pool {
  const [hit, ...rest] = pool.stages;
  return {
    ...pool,
    stages: [{ ...hit!, effects: [...hit!.effects, { source: 'Shield', rule: 'WP-TRT-9', ignore }] }, ...rest],
  };
}

/** Rolls each weapon in turn. The earlier ones are a sub-rule, so that odds merge their results as they go. */
export function rollVolley(ref: Referee, { bursts, shield }: Volley): Blow {
  const last = bursts[bursts.length - 1];
  if (!last) return NO_BLOW;
  const before = bursts.length > 1 ? ref.call(rollVolley, { bursts: bursts.slice(0, -1), shield }) : NO_BLOW;
  const { traits, shielded, watched } = last;
  const stops = shielded ? shield - before.riders.stopped : 0;
  const pool = stops > 0 ? behindShield(last.pool, stops) : last.pool;
  const tally = watched ? ref.tally(pool, { upTo: 2 * shield + 1 }) : { successes: ref.roll(pool), watched: 0 };
  let { riders } = before;
  if (shield > 0) {
    riders = {
      ...riders,
      hits: Math.min(2 * shield, riders.hits + tally.watched),
      stopped: riders.stopped + Math.min(stops, tally.watched),
    };
  }
  // WP-TRT-9: hits that a Shield discards still count for suppression.
  if (tally.watched > 0) {
    const tokens = traits.number('Suppressive Fire');
    const suppressive = tokens > 0 ? { ...riders.suppressive, [pool.using ?? '']: tokens } : riders.suppressive;
    riders = {
      ...riders,
      hit: true,
      suppressive,
      smoke: riders.smoke || (tally.watched > stops && traits.has('Smoke')),
    };
  }
  if (tally.successes > 0 && traits.has('Stun')) riders = { ...riders, stun: true };
  if (tally.successes > 0 && traits.has('Tag')) riders = { ...riders, taggedBy: pool.by.name };
  return { damage: before.damage + tally.successes, riders };
}

/** WP-TRT-4 and WP-TRT-10: Suppressive Fire and Smoke need a hit; Stun and Tag need damage. */
export function takeRiders<U extends Unit>(ref: Referee, unit: U, { damage, riders }: Blow): U {
  if (riders === NO_BLOW.riders) return unit;
  const { name, variant } = unit.roster;
  let hit = unit;
  const tokens = Object.values(riders.suppressive).reduce((sum, each) => variant.suppressiveFire(sum, each), 0);
  if (tokens > 0) hit = takeTokens(ref, hit, tokens, 'WP-TRT-4');
  if (riders.smoke) {
    ref.note('WP-TRT-10', () => `${name}: in Smoke for the rest of the turn`);
    hit = marked(hit, { smoked: true });
  }
  if (riders.stun && damage > 0) {
    ref.note('WP-TRT-10', () => `${name}: stunned, and so marked as activated`);
    hit = marked(hit, { activated: true, overwatch: false });
  }
  const { taggedBy } = riders;
  if (taggedBy !== undefined && damage > 0 && !unit.marks.taggedBy.includes(taggedBy)) {
    ref.note('WP-TRT-10', () => `${name}: tagged for the rest of the turn`);
    hit = marked(hit, { taggedBy: [...unit.marks.taggedBy, taggedBy] });
  }
  return hit;
}
