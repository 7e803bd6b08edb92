import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf } from '../../engine/wording.ts';
import {
  activating,
  checkDuties,
  engagedRefusal,
  firstAction,
  longRefusal,
  openActivation,
  spending,
} from './activation.ts';
import { makeAssault } from './assault.ts';
import { spanBetween } from './contact.ts';
import type { Orders } from './fields.ts';
import { linesOfFire, sees } from './lines-of-fire.ts';
import { orderDisengage, orderMove } from './moves.ts';
import { isCamouflaged, isLong, type Salvo, shoot, usable } from './shooting.ts';
import { conditionOf, rally, supportFor } from './suppression.ts';
import { isDestroyed, marked, type Unit } from './units.ts';
import { inUse } from './weapons.ts';
import { endingActivation, type Next, unitNamed, withUnits, type World } from './world.ts';

interface Acting {
  readonly world: World;
  readonly unit: number;
}

export function openFire(ref: Referee, { world, salvo }: { readonly world: World; readonly salvo: Salvo }): Next {
  const after = shoot(ref, world, salvo);
  const target = after.units[salvo.target]!;
  const condition = conditionOf(target, supportFor(after, target));
  ref.note('WP-SUP-1', () => `${target.roster.name}: ${condition}`);
  return end(after, condition);
}

function noShotRefusal(world: World, unit: Unit, target: Unit, blaze: boolean, anyLine: boolean): Refusal {
  const [ground, shooter, mark] = [world.ground!, unit.roster.index, target.roster.index];
  const [name, other] = [unit.roster.name, target.roster.name];
  if (anyLine) {
    const slow =
      blaze &&
      unit.roster.models.some((model) => model.weapons.some((weapon) => inUse(model, weapon).has('Slow Reload')));
    const reason = blaze
      ? `no gun of ${name} that is in range can Blaze Away`
      : `Heavy Firepower needs a long action, which ${name} is not taking`;
    return new Refusal(slow ? 'WP-TRT-7' : 'WP-TRT-8', reason);
  }
  const span = spanBetween(ground, shooter, mark);
  const seen = ground.stands[shooter]!.some((from) => ground.stands[mark]!.some((to) => sees(ground, from, to)));
  if (!seen) return new Refusal('WP-SHT-4', `terrain blocks all sight from ${name} to ${other}`, span);
  return new Refusal(
    'WP-SHT-1',
    `${other} is ${inchesOf(span.inches)} away, and no gun of ${name} has range and sight`,
    span,
  );
}

/** WP-SHT-1 and WP-SHT-3 */
function orderShooting(world: World, unit: Unit, target: Unit, orders: Orders): Next {
  const refusal = engagedRefusal(unit, target);
  if (refusal) throw refusal;
  const blaze = orders.do === 'blaze-away';
  const all = linesOfFire({ ground: world.ground!, shooter: unit.roster.index, target: target.roster.index });
  const hidden = isCamouflaged(target);
  const lacksLong = longRefusal(
    world,
    unit,
    hidden ? `shooting at ${target.roster.name}, which is camouflaged,` : 'shooting Heavy Firepower',
  );
  if (lacksLong && (hidden || orders.heavy)) throw new Refusal('WP-TRT-8', lacksLong.reason);
  const lines = usable(unit.roster, all, blaze, hidden || (orders.heavy ?? !lacksLong));
  if (lines.length === 0)
    throw noShotRefusal(
      world,
      unit,
      target,
      blaze,
      all.some(({ beads }) => beads.length > 0),
    );

  const salvo = { shooter: unit.roster.index, target: target.roster.index, blaze, reaction: false, lines };
  return go(openFire, {
    world: spending(world, unit, 'this shooting', isLong(target, salvo) ? 'long' : 'short'),
    salvo,
  });
}

function rallyUnit(ref: Referee, { world, unit }: Acting): Next {
  return end(withUnits(world, rally(ref, world.units[unit]!)));
}

/** WP-ACT-6: an overwatch mark takes the place of the activation mark. */
function standWatch(ref: Referee, { world, unit }: Acting): Next {
  ref.note('WP-ACT-6', () => `${world.units[unit]!.roster.name}: on overwatch`);
  return end(withUnits(world, marked(world.units[unit]!, { activated: false, overwatch: true })));
}

function targetOf(world: World, unit: Unit, orders: Orders): Unit | undefined {
  if (orders.target === undefined) return undefined;
  const target = unitNamed(world, orders.target);
  const rule = orders.do === 'shoot' || orders.do === 'blaze-away' ? 'WP-SHT-1' : 'WP-CHG-1';
  if (target.roster.side === unit.roster.side)
    throw new Refusal(rule, `${orders.target} is not an enemy of ${orders.unit}`);
  if (isDestroyed(target)) throw new Refusal(rule, `${orders.target} is destroyed`);
  return target;
}

const MOVING = ['paths', 'facing', 'towards', 'terrain', 'target'];
export const TAKES: Readonly<Record<string, readonly string[]>> = {
  move: MOVING,
  'double-move': MOVING,
  enter: ['paths', 'facing', 'terrain'],
  disengage: ['paths', 'facing'],
  assault: ['target'],
  shoot: ['target', 'heavy'],
  'blaze-away': ['target'],
};

function checkKeys(orders: Orders): void {
  if (orders.facing !== undefined && !orders.paths)
    throw new InputError('"facing" needs "paths"; an empty path stays put');
  if (orders.towards && (orders.paths ?? orders.target ?? orders.terrain))
    throw new InputError('"towards" goes by itself');
}

function order(world: World, unit: Unit, orders: Orders): Next {
  const { index, name } = unit.roster;
  if (orders.do === 'activate') return end(world);
  checkDuties(world, unit, orders);
  const target = targetOf(world, unit, orders);
  switch (orders.do) {
    case 'end':
      return end(endingActivation(world));
    case 'rally':
      return go(rallyUnit, { world: spending(world, unit, 'Rally', 'short'), unit: index });
    case 'overwatch':
      return go(standWatch, { world: spending(world, unit, 'Overwatch', 'long'), unit: index });
    case 'disengage':
      return orderDisengage(world, unit, orders);
    case 'assault': {
      const enemy = target?.roster.index ?? unit.marks.engaged[0]!;
      if (!unit.marks.engaged.includes(enemy))
        throw new Refusal('WP-ACT-5', `${name} is not engaged with ${orders.target}`);
      return go(makeAssault, { world, assault: { attacker: index, defender: enemy, toTheFinish: false } });
    }
    case 'shoot':
    case 'blaze-away':
      if (!target) throw new InputError(`"${orders.do}" needs a "target"`);
      return orderShooting(world, unit, target, orders);
    default:
      return orderMove(world, unit, orders, target);
  }
}

export function act(world: World, orders: Orders): Next {
  checkKeys(orders);
  const unit = unitNamed(world, orders.unit);
  const { index, name } = unit.roster;
  if (openActivation(world)?.unit === index) {
    if (orders.do === 'activate') throw new Refusal('WP-ACT-4', `${name} is activated already`);
    return order(world, unit, orders);
  }
  const begun = activating(world, unit);
  return firstAction(unit, order(begun, begun.units[index]!, orders));
}
