import { dice, type Effect, end, marked, type Pool, type Referee, withUnits } from '../../toolkit.ts';
import { damageRoll, guardOf, takeDamage } from './assault.ts';
import { type Gun, isCamouflaged, type Line } from './lines-of-fire.ts';
import { linedUp } from './policies.ts';
import { conditionOf, overload, takeTokens } from './suppression.ts';
import { transportOf } from './transports.ts';
import { type Card, has, type Next, type Profile, traitsOf, type Unit, type Weapon, type World } from './units.ts';
import { bearingOf, hitRoll, inUse, rollVolley, takeRiders, type Volley, volleyOf, weaponsUsed } from './weapons.ts';
import { says } from './wording.ts';
import { withWrecksEmptied } from './wrecks.ts';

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

/** WP-TRT-9: a Shield discards its figure in hits. In Firefight that falls by 1 per suppression token. */
function shieldOf(unit: Unit): number {
  const { overloaded, suppression } = unit.marks;
  const figure = traitsOf(unit).number('Shield') - suppression * unit.card.variant.shield.fallsPerToken;
  return overloaded ? 0 : Math.max(0, figure);
}

/** All that decides the dice. WP-TRT-8: Mobile Defences count on half the unit or more. */
function aimOf({ shooter, lines, blaze, reaction }: Shooting, target: Unit) {
  const defended = target.alive.filter((model) => target.card.models[model]!.traits.has('Mobile Defences'));
  return {
    by: shooter,
    lines,
    blaze,
    reaction,
    guard: guardOf(target),
    camouflaged: isCamouflaged(target),
    mobileDefences: 2 * defended.length >= target.alive.length,
    tagged: target.marks['tagged-by'].some((name) => name !== shooter.name),
    shield: blaze ? 0 : shieldOf(target),
  };
}

type Aim = ReturnType<typeof aimOf>;

function rollOf(aim: Aim, model: Profile, { weapon, cover: behindTerrain }: Gun, count: number): Pool {
  const { by, guard } = aim;
  // WP-TRT-2: Blast ignores cover. WP-TRT-8: Camouflage and Mobile Defences give it.
  const exposed = inUse(model, weapon).has('Blast');
  const coverAnyway = !exposed && (behindTerrain || aim.camouflaged);
  const cover = coverAnyway || (!exposed && aim.mobileDefences);
  const circumstances = ['shooting', ...(aim.reaction ? ['reaction'] : []), ...(cover ? ['cover'] : [])];
  const bearing = bearingOf(model, weapon, guard, circumstances);
  const pool = { by, using: weapon.name, dice: count * weapon.dice };
  // WP-SHT-3: a Blaze Away rolls the same dice, hits on `blaze-away-hits-on`, and does no damage.
  if (aim.blaze) {
    const blazing = { label: 'to blaze away', rule: 'WP-SHT-3', target: by.options['blaze-away-hits-on'], effects: [] };
    return { ...pool, stages: [hitRoll('blaze-away', blazing, bearing)] };
  }
  // WP-SHT-1: a die hits on Accuracy or more; cover makes that one harder; a 1 misses and a 6 hits.
  const effects: Effect[] = [{ source: 'Natural rolls', rule: 'WP-SHT-1', fails: [1], succeeds: [6] }];
  if (cover) effects.push({ source: 'Cover', rule: behindTerrain ? 'WP-SHT-1' : 'WP-TRT-8', modify: -1 });
  if (aim.tagged) effects.push({ source: 'Tag', rule: 'WP-TRT-10', modify: 1 });
  const ap = Math.max(0, weapon.ap - (coverAnyway && aim.mobileDefences ? 1 : 0));
  const hit = hitRoll('hit', { rule: 'WP-SHT-1', target: model.need('accuracy'), effects }, bearing);
  return { ...pool, stages: [hit, damageRoll(ap, guard, bearing)] };
}

/** WP-SHT-1: each model rolls one ranged weapon's dice. */
function gatherDice(ref: Referee, aim: Aim): Volley {
  const all: { model: Profile; gun: Gun; count: number }[] = [];
  for (const { model, count, guns } of aim.lines) {
    const [weapons, gunOf] = [guns.map(({ weapon }) => weapon), (of: Weapon) => guns.find((gun) => gun.weapon === of)!];
    const rollWith = (weapon: Weapon) => rollOf(aim, model, gunOf(weapon), count);
    for (const gun of weaponsUsed(ref, 'WP-SHT-1', aim.by, model, weapons, rollWith).map(gunOf)) {
      const isAlike = (other: Gun) => other.weapon === gun.weapon && other.cover === gun.cover;
      const alike = all.find((other) => other.model.isLike(model) && isAlike(other.gun));
      if (alike) alike.count += count;
      else all.push({ model, gun, count });
    }
  }
  const rolls = all.map(({ model, gun, count }) => ({ ...gun, model, pool: rollOf(aim, model, gun, count) }));
  return volleyOf(rolls, aim.shield);
}

/** WP-TRT-9: a Medic takes some of the damage of shooting away. */
function treat(ref: Referee, unit: Unit, damage: number): [treated: Unit, damage: number] {
  const { heals, onceATurn } = unit.card.variant.medic;
  if (damage === 0 || unit.marks['medic-used'] || !has(unit, 'Medic')) return [unit, damage];
  const roll = { by: unit.card, name: 'medic', label: 'for its Medic', rule: 'WP-TRT-9', dice: dice(heals) };
  const left = Math.max(0, damage - Math.max(0, ref.total(roll)));
  return [onceATurn ? marked(unit, { 'medic-used': true }) : unit, left];
}

/** A Shoot action or a Blaze Away, from the dice to the tokens. */
export function shoot(ref: Referee, shooting: Shooting): World {
  const { world, shooter, target: card, blaze } = shooting;
  const target = world.units[card.index]!;
  if (world.board) ref.cite('WP-SHT-5');
  for (const unit of [world.units[shooter.index]!, target]) {
    const transport = transportOf(world, unit)?.unit.card;
    if (transport) ref.note('WP-VEH-2', () => says.openTopped(unit.card, transport, unit === target));
  }
  ref.note(blaze ? 'WP-SHT-3' : 'WP-SHT-1', () => says.shooting(shooting));
  const aim = aimOf(shooting, target);
  const { damage: rolled, riders } = ref.call(rollVolley, ref.call(gatherDice, aim));
  // WP-SHT-3: one token per hit.
  if (blaze)
    return withUnits(world, takeRiders(ref, takeTokens(ref, target, rolled, 'WP-SHT-3'), { damage: 0, riders }));
  const [treated, damage] = treat(ref, target, rolled);
  let hurt = takeDamage(ref, world, damage > 0 ? linedUp(world, treated, shooter) : treated, damage);
  // WP-SHT-2: a token for being hit at all, unless it is Unflinching (WP-TRT-4); and more for each model removed.
  const [forHit, removed] = [riders?.hit && !has(target, 'Unflinching'), target.alive.length - hurt.alive.length];
  hurt = takeTokens(ref, hurt, (forHit ? 1 : 0) + removed * card.options['tokens-per-casualty'], 'WP-SHT-2');
  // WP-TRT-9: in Warpath, one attack of twice its figure in hits overloads a Shield.
  const overwhelms = aim.shield > 0 && (riders?.hits ?? 0) >= 2 * aim.shield;
  if (card.variant.shield.overloadedBy === 'hits' && overwhelms) hurt = overload(ref, hurt);
  return withWrecksEmptied(ref, world.board, withUnits(world, takeRiders(ref, hurt, { damage, riders })), card);
}

export function openFire(ref: Referee, shooting: Shooting): Next {
  const [world, { target }] = [shoot(ref, shooting), shooting];
  const condition = conditionOf(world, world.units[target.index]!);
  ref.note('WP-SUP-1', () => says.condition(target, condition));
  return end(world, condition);
}
