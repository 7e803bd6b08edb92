import {
  dice,
  type Effect,
  end,
  isDestroyed,
  marked,
  type Referee,
  type Stage,
  withMarks,
  withUnits,
} from '../../toolkit.ts';
import { bearingOf, edgeOf, takeUp, traitsNow } from './bearing.ts';
import { damageRoll, guardOf, takeDamage } from './damage.ts';
import { type Gun, isCamouflaged, isSameShot, type Line } from './lines-of-fire.ts';
import { afterLosses } from './losses.ts';
import { backfire, testFuel } from './mishaps.ts';
import { holdBack, improved } from './ordnance.ts';
import { splitFire, spreadFire } from './other-targets.ts';
import { linedUp } from './policies.ts';
import { shieldedByFriends } from './protectors.ts';
import { afterHits, figuresOf, type Shield, shieldsOver } from './shields.ts';
import { conditionOf, takeShotTokens } from './suppression.ts';
import { takeTokens } from './tokens.ts';
import { transportOf } from './transports.ts';
import { type Card, has, type Next, type Profile, type Unit, type Weapon, type World } from './units.ts';
import { havingUsed, hitRoll, rollVolley, takeRiders, traitsIn, volleyOf, weaponRoll, weaponsUsed } from './weapons.ts';
import type { Armed, Blow, Volley, WeaponRoll } from './weapons.ts';
import { says } from './wording.ts';

/** One unit's shooting at another. */
export interface Shooting {
  readonly world: World;
  readonly shooter: Card;
  readonly target: Card;
  readonly blaze: boolean;
  readonly reaction: boolean;
  /** The models that can shoot, with the guns that they may use. */
  readonly lines: readonly Line[];
}

/** All that decides the dice. WP-TRT-8: Mobile Defences count on half the unit or more. */
function aimOf({ world, shooter, lines, blaze, reaction }: Shooting, target: Unit, shields: readonly Shield[]) {
  const unit = world.units[shooter.index]!;
  const defended = target.alive.filter((model) => target.card.models[model]!.traits.has('Mobile Defences'));
  return {
    by: shooter,
    lines,
    blaze,
    reaction,
    guard: guardOf(world, target),
    edge: edgeOf(world, unit),
    camouflaged: isCamouflaged(world, target),
    mobileDefences: 2 * defended.length >= target.alive.length,
    tagged: target.marks['tagged-by'].some((name) => name !== shooter.name),
    shields: blaze ? [] : figuresOf(target.card, shields),
    improves: has(unit, 'Improved Ordnance') && !unit.marks['ordnance-used'],
  };
}

type Aim = ReturnType<typeof aimOf>;

function rollOf(aim: Aim, model: Profile, { weapon, cover: behindTerrain, unseen }: Gun, count: number): WeaponRoll {
  const { by, guard, edge } = aim;
  const how = ['shooting', ...(aim.reaction ? ['reaction'] : []), ...(unseen ? ['unseen'] : [])];
  // WP-TRT-2: Blast ignores cover. WP-TRT-8: Camouflage and Mobile Defences give it.
  const exposed = traitsIn(bearingOf(model, weapon, guard, how, edge)).has('Blast');
  const coverAnyway = !exposed && (behindTerrain || aim.camouflaged);
  const cover = coverAnyway || (!exposed && aim.mobileDefences);
  const bearing = bearingOf(model, weapon, guard, cover ? [...how, 'cover'] : how, edge);
  const rolling = (...stages: Stage[]) =>
    weaponRoll({ model, weapon }, { by, using: weapon.name, dice: count * weapon.dice, stages }, bearing, guard);
  // WP-SHT-3: a Blaze Away rolls the same dice, hits on `blaze-away-hits-on`, and does no damage.
  if (aim.blaze) {
    const blazing = { label: 'to blaze away', rule: 'WP-SHT-3', target: by.options['blaze-away-hits-on'], effects: [] };
    return rolling(hitRoll('blaze-away', blazing, bearing));
  }
  // WP-SHT-1: a die hits on Accuracy or more; cover makes that one harder; a 1 misses and a 6 hits.
  const effects: Effect[] = [{ source: 'Natural rolls', rule: 'WP-SHT-1', fails: [1], succeeds: [6] }];
  if (cover) effects.push({ source: 'Cover', rule: behindTerrain ? 'WP-SHT-1' : 'WP-TRT-8', modify: -1 });
  if (aim.tagged) effects.push({ source: 'Tag', rule: 'WP-TRT-10', modify: 1 });
  const ap = Math.max(0, weapon.ap - (coverAnyway && aim.mobileDefences ? 1 : 0));
  const hit = hitRoll('hit', { rule: 'WP-SHT-1', target: model.need('accuracy'), effects }, bearing);
  return rolling(hit, damageRoll(ap, guard, bearing));
}

/** WP-SHT-1: each model rolls one ranged weapon's dice. */
function gatherDice(ref: Referee, aim: Aim): { volley: Volley; used: readonly Armed[]; isImproved: boolean } {
  const all: { model: Profile; gun: Gun; count: number }[] = [];
  for (const { model, count, guns } of aim.lines) {
    const [weapons, gunOf] = [guns.map(({ weapon }) => weapon), (of: Weapon) => guns.find((gun) => gun.weapon === of)!];
    const rollWith = (weapon: Weapon) => rollOf(aim, model, gunOf(weapon), count).pool;
    for (const gun of weaponsUsed(ref, 'WP-SHT-1', aim.by, model, weapons, rollWith).map(gunOf)) {
      const alike = all.find((other) => other.model.isLike(model) && isSameShot(other.gun, gun));
      if (alike) alike.count += count;
      else all.push({ model, gun, count });
    }
  }
  const plain = all.flatMap(({ model, gun, count }): WeaponRoll[] => {
    const roll = rollOf(aim, model, gun, count);
    // A weapon that can hit its own bearer is rolled for by each.
    const isEach = roll.apart?.experimental && aim.by.variant.backfiresOn === 'model';
    return isEach ? Array<WeaponRoll>(count).fill(rollOf(aim, model, gun, 1)) : [roll];
  });
  // WP-TRT-14: in Warpath, Shields discard the hits of lowest AP first.
  if (aim.shields.length > 0 && aim.by.variant.shield.stacks) plain.sort((a, b) => a.weapon.ap - b.weapon.ap);
  const rolls = aim.improves ? improved(ref, plain) : plain;
  const used = all.map(({ model, gun: { weapon } }) => ({ model, weapon }));
  return { volley: volleyOf(rolls, aim.shields), used, isImproved: rolls !== plain };
}

/** WP-TRT-9: a Medic takes some of the damage of shooting away. */
function treat(ref: Referee, world: World, unit: Unit, damage: number): [treated: Unit, damage: number] {
  const { heals, onceATurn } = unit.card.variant.medic;
  if (damage === 0 || unit.marks['medic-used'] || !traitsNow(world, unit).has('Medic')) return [unit, damage];
  const roll = { by: unit.card, name: 'medic', label: 'for its Medic', rule: 'WP-TRT-9', dice: dice(heals) };
  const left = Math.max(0, damage - Math.max(0, ref.total(roll)));
  return [onceATurn ? marked(unit, { 'medic-used': true }) : unit, left];
}

/** A Shoot action's damage, and all that follows from it for its target. */
function takeShots(ref: Referee, { world: before, shooter, target: card }: Shooting, { damage: rolled, riders }: Blow) {
  const [treated, left] = treat(ref, before, before.units[card.index]!, rolled);
  const target = left > 0 ? linedUp(before, treated, shooter) : treated;
  const isGuarded = left > 0 && before.board && card.brings('Protection');
  const [world, damage] = isGuarded ? shieldedByFriends(ref, before, target, left) : [before, left];
  const hurt = takeShotTokens(ref, world, target, takeDamage(ref, world, target, damage), riders?.hit ?? false);
  const after = afterLosses(ref, world, withUnits(world, takeRiders(ref, hurt, { damage, riders })), card);
  return damage > 0 && card.brings('Volatile') && card.variant.bursting !== 'Volatile'
    ? testFuel(ref, after, target, damage)
    : after;
}

/** Shooting at one target, from the dice to the tokens. Gives the weapons that were used, too. */
function attack(ref: Referee, shooting: Shooting): [World, readonly Armed[]] {
  const { world, shooter, target: card, blaze } = shooting;
  const target = world.units[card.index]!;
  if (world.board) ref.cite('WP-SHT-5');
  for (const unit of [world.units[shooter.index]!, target]) {
    const transport = transportOf(world, unit)?.unit.card;
    if (transport) ref.note('WP-VEH-2', () => says.openTopped(unit.card, transport, unit === target));
  }
  ref.note(blaze ? 'WP-SHT-3' : 'WP-SHT-1', () => says.shooting(shooting));
  const shields = shieldsOver(world, target, shooter);
  for (const { of, figure } of blaze ? [] : shields.slice(0, figuresOf(card, shields).length))
    if (of !== card)
      ref.note('WP-TRT-14', () => `${card.name}: under a Shield (${figure}) from ${of?.name ?? 'a friend'}`);
  const { volley, used, isImproved } = ref.call(gatherDice, aimOf(shooting, target, shields));
  const { damage, riders } = ref.call(rollVolley, volley);
  // WP-SHT-3: one token per hit.
  let after = blaze
    ? withUnits(world, takeRiders(ref, takeTokens(ref, target, damage, 'WP-SHT-3'), { damage: 0, riders }))
    : takeShots(ref, shooting, { damage, riders });
  after = afterHits(ref, after, card, shields, riders?.hits ?? 0);
  if (isImproved) after = withMarks(after, shooter, { 'ordnance-used': true });
  return [riders?.backfires ? backfire(ref, after, shooter, riders.backfires) : after, used];
}

/** A Shoot action or a Blaze Away, with any second target that its weapons allow (WP-TRT-18). */
export function shoot(ref: Referee, ordered: Shooting): World {
  const { shooter, reaction } = ordered;
  const shooting = shooter.brings('Limited') ? { ...ordered, lines: holdBack(ref, ordered) } : ordered;
  let { world } = shooting;
  const splits = world.board && !reaction && shooter.brings('Independent Target Matrix');
  const fired: Armed[] = [];
  for (const part of splits ? splitFire(ref, shooting) : [shooting]) {
    if ([shooter, part.target].some(({ index }) => isDestroyed(world.units[index]!))) continue;
    const first = { ...part, world: takeUp(ref, world, 'attack', shooter, part.target) };
    const [after, used] = attack(ref, first);
    const second = world.board && shooter.brings('Area Effect') ? spreadFire(ref, after, first, used) : undefined;
    world = second ? attack(ref, second)[0] : after;
    fired.push(...used);
  }
  return shooter.brings('Limited') ? withUnits(world, havingUsed(ref, world.units[shooter.index]!, fired)) : world;
}

export function openFire(ref: Referee, shooting: Shooting): Next {
  const [world, { target }] = [shoot(ref, shooting), shooting];
  const condition = conditionOf(world, world.units[target.index]!);
  ref.note('WP-SUP-1', () => says.condition(target, condition));
  return end(world, condition);
}
