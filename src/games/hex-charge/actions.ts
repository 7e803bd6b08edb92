import { InputError, Refusal, refusalOf } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { hexDistance } from '../../space/hex.ts';
import { attacksLeft, type Combatant, isSlain, NOBODY, pointsLeft } from './combatants.ts';
import { beginCharge, type Declaration, planCharge } from './declaring.ts';
import type { Orders, Question } from './fields.ts';
import { beginAttack } from './melee.ts';
import { ATTACK_COSTS, pathOf, points, RUNNING } from './movement.ts';
import { beginMove, slowestStride } from './moving.ts';
import { activeIn, checkTurn, endRound, isReady, sideToAct } from './rounds.ts';
import { pointsToRun } from './run-up.ts';
import { changed, inMeleeWith, named, type Next, type World } from './world.ts';

const CHARGING = ['target', 'paths', 'stride', 'charge', 'defender-stride'];
export const TAKES = {
  move: [...CHARGING, 'facing', 'towards', 'points'],
  advance: ['target', 'paths', 'stride', 'facing', 'points'],
  charge: CHARGING,
  attack: ['target'],
  flee: ['paths', 'stride', 'facing', 'points'],
};

const isCharge = (orders: Orders) => orders.do === 'charge' || (orders.do === 'move' && orders.target !== undefined);

function targetOf(world: World, one: Combatant, orders: Orders): Combatant {
  if (orders.target === undefined)
    throw new InputError([{ path: ['target'], message: `"${orders.do}" needs a target` }]);
  const target = named(world, orders.target);
  if (target.is.side === one.is.side)
    throw new Refusal('HX-RND-1', `${orders.target} is not an enemy of ${one.is.name}`);
  if (isSlain(target)) throw new Refusal('HX-STUN-3', `${orders.target} is slain already`);
  return target;
}

export function declarationOf(world: World, orders: Orders): Declaration {
  const one = named(world, orders.unit);
  const target = targetOf(world, one, orders);
  const at = (stride: number): Declaration => ({
    charger: one.is.index,
    target: target.is.index,
    kind: orders.charge ?? 'direct',
    stride,
    counterStride: orders['defender-stride'],
    path: orders.paths && pathOf(one, orders.paths),
    distance: 0,
    beside: NOBODY,
    behind: NOBODY,
    willing: undefined,
    toTheFinish: false,
  });
  const near = (stride: number) =>
    orders.charge === 'mutual' || stride * pointsToRun(one) >= hexDistance(one.at!, target.at!) - 1;
  const serves = (stride: number) =>
    stride >= RUNNING && near(stride) && !refusalOf(() => planCharge(world, at(stride)));
  return at(orders.stride ?? slowestStride(one, serves));
}

interface Resting {
  readonly world: World;
  readonly index: number;
  readonly set: boolean;
}

function rest(ref: Referee, { world, index, set }: Resting): Next {
  const one = world.combatants[index]!;
  if (set) ref.note('HX-HIT-4', () => `${one.is.name} sets ${one.is.weapon!.name} against a charge`);
  else ref.note('HX-MOV-1', () => `${one.is.name} ends its round, with ${points(pointsLeft(one))} unspent`);
  return end(endRound(changed(world, index, { set: set || one.set }), index));
}

/** HX-HIT-4 */
function checkSetting(world: World, one: Combatant): void {
  const { name, weapon } = one.is;
  if (!weapon) throw new Refusal('HX-HIT-4', `${name} has no weapon to set`);
  if (attacksLeft(one) === 0) throw new Refusal('HX-HIT-4', `${name} has attacked, and cannot also set ${weapon.name}`);
  if (inMeleeWith(world, one).length > 0)
    throw new Refusal('HX-HIT-4', `${name} is in melee, and cannot set ${weapon.name}`);
  if (pointsLeft(one) < ATTACK_COSTS)
    throw new Refusal('HX-HIT-4', `setting a weapon costs ${points(ATTACK_COSTS)}, but ${name} has ${pointsLeft(one)}`);
}

export function act(before: World, orders: Orders): Next {
  const one = named(before, orders.unit);
  checkTurn(before, one);
  const world = before.side === one.is.side ? before : { ...before, side: one.is.side };
  if (one.broken && orders.do !== 'flee')
    throw new Refusal('HX-CHG-17', `${one.is.name} has broken, and can only flee`);
  if (isCharge(orders)) return beginCharge(world, declarationOf(world, orders));
  if (orders.do === 'attack') return beginAttack(world, one, targetOf(world, one, orders), false);
  if (orders.do === 'advance') return beginMove(world, one, orders, targetOf(world, one, orders));
  if (orders.do === 'move' || orders.do === 'flee') return beginMove(world, one, orders);
  if (orders.do === 'set') checkSetting(world, one);
  return go(rest, { world, index: one.is.index, set: orders.do === 'set' });
}

/** A script need not say that a round is over, nor that the rest of a side do nothing. */
export function prelude(world: World, { unit }: Orders): Orders | undefined {
  const [one, active, side] = [named(world, unit), activeIn(world), sideToAct(world)];
  if (!isReady(one) || active === one) return undefined;
  const idle =
    active ??
    (side === one.is.side ? undefined : world.combatants.find((each) => each.is.side === side && isReady(each)));
  return idle && { unit: idle.is.name, do: idle.broken ? 'flee' : 'end' };
}

export function fightOf(world: World, orders: Orders): Partial<Question> | undefined {
  const names = { attacker: orders.unit, defender: [orders.target!] };
  if (orders.do === 'attack') return { ...names, charge: 'none' };
  if (!isCharge(orders)) return undefined;
  const { kind, stride, counterStride } = declarationOf(world, orders);
  return { ...names, charge: kind, stride, 'defender-stride': counterStride, paths: orders.paths };
}
