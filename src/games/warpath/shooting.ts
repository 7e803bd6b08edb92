import { dice } from '../../dice/expression.ts';
import type { Effect } from '../../dice/stage.ts';
import type { Pool, Referee } from '../../engine/referee.ts';
import { plural } from '../../engine/wording.ts';
import { linedUp, takeDamage } from './casualties.ts';
import type { Bead, Line } from './lines-of-fire.ts';
import { overloaded, takeTokens } from './suppression.ts';
import { has, livingCount, livingRanks, marked, type Model, type Roster, traitsOf, type Unit } from './units.ts';
import { naturalOneAndSix } from './variants.ts';
import {
  bearingOf,
  type Burst,
  burstOf,
  damageStage,
  type Guard,
  guardOf,
  hitStage,
  inUse,
  rolledTogether,
  rollVolley,
  takeRiders,
  type Volley,
  weaponsUsed,
} from './weapons.ts';
import { withUnits, type World } from './world.ts';

/** One unit's shooting at another. */
export interface Salvo {
  readonly shooter: number;
  readonly target: number;
  readonly blaze: boolean;
  readonly reaction: boolean;
  /** The models that can shoot, with the guns that they may use. */
  readonly lines: readonly Line[];
}

/** WP-TRT-8 and WP-TRT-10 */
export const isCamouflaged = (unit: Unit): boolean => has(unit, 'Camouflage') || unit.marks.smoked;

/** WP-TRT-8: shooting Heavy Firepower is a long action for infantry. */
export const isHeavy = (model: Model, { weapon }: Bead): boolean =>
  inUse(model, weapon).has('Heavy Firepower') && !model.traits.has('Vehicle');

/** WP-TRT-8: shooting is a short action, unless Heavy Firepower or Camouflage makes it long. */
export function isLong(target: Unit, { lines, blaze }: Pick<Salvo, 'lines' | 'blaze'>): boolean {
  return (
    isCamouflaged(target) || (!blaze && lines.some(({ model, beads }) => beads.some((bead) => isHeavy(model, bead))))
  );
}

/** The lines with only the guns that may be used: in a Blaze Away (WP-TRT-7, WP-TRT-8), or with no long action to spend. */
export function usable({ variant }: Roster, lines: readonly Line[], blaze: boolean, long: boolean): Line[] {
  const mayUse = (model: Model, bead: Bead) => {
    const traits = inUse(model, bead.weapon);
    if (bead.weapon.dice === 0) return false;
    if (!blaze) return long || !isHeavy(model, bead);
    return !traits.has('Slow Reload') && (variant.heavyFirepowerBlazes || !traits.has('Heavy Firepower'));
  };
  const kept = lines.map((line) => ({ ...line, beads: line.beads.filter((bead) => mayUse(line.model, bead)) }));
  return kept.filter(({ beads }) => beads.length > 0);
}

/** All that decides the dice of a salvo. */
interface Aim {
  readonly by: Roster;
  readonly lines: readonly Line[];
  readonly blaze: boolean;
  readonly reaction: boolean;
  readonly guard: Guard;
  readonly camouflaged: boolean;
  readonly mobileDefences: boolean;
  readonly tagged: boolean;
  readonly shield: number;
}

const WHEN_SHOOTING = naturalOneAndSix('WP-SHT-1');

function poolOf(aim: Aim, model: Model, { weapon, cover: behindTerrain }: Bead, count: number): Pool {
  const { by, guard } = aim;
  // WP-TRT-2: Blast ignores cover.
  const exposed = inUse(model, weapon).has('Blast');
  const coverAnyway = !exposed && (behindTerrain || aim.camouflaged);
  const cover = coverAnyway || (!exposed && aim.mobileDefences);
  const bearing = bearingOf(model, weapon, guard, [
    'shooting',
    ...(aim.reaction ? ['reaction'] : []),
    ...(cover ? ['cover'] : []),
  ]);
  const pool = { by, using: weapon.name, dice: count * weapon.dice };
  if (aim.blaze) {
    const blazing = { label: 'to blaze away', rule: 'WP-SHT-3', target: by.options['blaze-away-hits-on'], effects: [] };
    return { ...pool, stages: [hitStage('blaze-away', blazing, bearing)] };
  }
  const effects: Effect[] = [WHEN_SHOOTING];
  if (cover) effects.push({ source: 'Cover', rule: behindTerrain ? 'WP-SHT-1' : 'WP-TRT-8', modify: -1 });
  if (aim.tagged) effects.push({ source: 'Tag', rule: 'WP-TRT-10', modify: 1 });
  const ap = Math.max(0, weapon.ap - (coverAnyway && aim.mobileDefences ? 1 : 0));
  const hit = hitStage('hit', { rule: 'WP-SHT-1', target: model.need('accuracy'), effects }, bearing);
  return { ...pool, stages: [hit, damageStage(ap, guard, bearing)] };
}

function takeAim(ref: Referee, aim: Aim): Volley {
  const groups: { model: Model; bead: Bead; count: number }[] = [];
  for (const { model, count, beads } of aim.lines) {
    const beadOf = (weapon: Bead['weapon']) => beads.find((bead) => bead.weapon === weapon)!;
    const weapons = beads.map(({ weapon }) => weapon);
    const poolWith = (weapon: Bead['weapon']) => poolOf(aim, model, beadOf(weapon), count);
    for (const bead of weaponsUsed(ref, 'WP-SHT-1', aim.by, model, weapons, poolWith).map(beadOf)) {
      const group = groups.find(
        (each) => each.model.isLike(model) && each.bead.weapon === bead.weapon && each.bead.cover === bead.cover,
      );
      if (group) group.count += count;
      else groups.push({ model, bead, count });
    }
  }
  const bursts = groups.map(({ model, bead, count }): Burst => {
    // WP-TRT-9: AP of the Shield's figure or more ignores it.
    return burstOf(poolOf(aim, model, bead, count), bead.weapon, model, true, bead.weapon.ap < aim.shield);
  });
  return { bursts: rolledTogether(bursts), shield: aim.shield };
}

function shieldOf(unit: Unit): number {
  if (unit.marks.overloaded) return 0;
  return Math.max(0, traitsOf(unit).number('Shield') - unit.tokens * unit.roster.variant.shield.fallsPerToken);
}

function aimAt(shooter: Unit, target: Unit, { lines, blaze, reaction }: Salvo): Aim {
  const defended = livingRanks(target).reduce(
    (sum, { model, count }) => sum + (model.traits.has('Mobile Defences') ? count : 0),
    0,
  );
  return {
    by: shooter.roster,
    lines,
    blaze,
    reaction,
    guard: guardOf(target),
    camouflaged: isCamouflaged(target),
    mobileDefences: 2 * defended >= livingCount(target),
    tagged: target.marks.taggedBy.some((name) => name !== shooter.roster.name),
    shield: blaze ? 0 : shieldOf(target),
  };
}

/** WP-TRT-9: a Medic takes some of the damage of shooting away. */
function treat(ref: Referee, unit: Unit, damage: number): { unit: Unit; damage: number } {
  const { heals, onceATurn } = unit.roster.variant.medic;
  if (damage === 0 || unit.marks.medicUsed || !has(unit, 'Medic')) return { unit, damage };
  const healed = ref.total({
    by: unit.roster,
    name: 'medic',
    label: 'for its Medic',
    rule: 'WP-TRT-9',
    dice: dice(heals),
  });
  return {
    unit: onceATurn ? marked(unit, { medicUsed: true }) : unit,
    damage: Math.max(0, damage - Math.max(0, healed)),
  };
}

/** A Shoot action or a Blaze Away, from the dice to the tokens. */
export function shoot(ref: Referee, world: World, salvo: Salvo): World {
  const [shooter, target] = [world.units[salvo.shooter]!, world.units[salvo.target]!];
  const { name, options, variant } = target.roster;
  const rule = salvo.blaze ? 'WP-SHT-3' : 'WP-SHT-1';
  if (world.ground) ref.cite('WP-SHT-5');
  ref.note(rule, () => {
    const models = salvo.lines.reduce((sum, { count }) => sum + count, 0);
    return `${shooter.roster.name}: ${salvo.blaze ? 'blazing away' : 'shooting'} at ${name}, with ${plural(models, variant.model)} in range and sight`;
  });
  const volley = ref.call(takeAim, aimAt(shooter, target, salvo));
  const blow = ref.call(rollVolley, volley);
  if (salvo.blaze) {
    return withUnits(world, takeRiders(ref, takeTokens(ref, target, blow.damage, rule), { ...blow, damage: 0 }));
  }
  const { unit: treated, damage } = treat(ref, target, blow.damage);
  let hurt = takeDamage(
    ref,
    damage > 0 ? linedUp(treated, world.ground, salvo.shooter) : treated,
    damage,
    world.ground !== undefined,
  );
  // WP-SHT-2, unless the unit is Unflinching (WP-TRT-4).
  const forHit = blow.riders.hit && !has(target, 'Unflinching') ? 1 : 0;
  hurt = takeTokens(ref, hurt, forHit + (hurt.lost - target.lost) * options['tokens-per-casualty'], 'WP-SHT-2');
  if (variant.shield.overloadedBy === 'hits' && volley.shield > 0 && blow.riders.hits >= 2 * volley.shield)
    hurt = overloaded(ref, hurt);
  return withUnits(world, takeRiders(ref, hurt, { ...blow, damage }));
}
