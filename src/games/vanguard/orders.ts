import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go } from '../../engine/steps.ts';
import { inchesOf, listed } from '../../engine/wording.ts';
import { within } from '../../space/point.ts';
import { takeAction } from './actions.ts';
import { activating, mayAct, notReady, openParts, sideToAct, tellWaking, withPart } from './activation.ts';
import { fallBack, holds, mustCheck } from './fallback.ts';
import type { Orders, Question } from './fields.ts';
import { spanBetween } from './ground.ts';
import type { Model } from './models.ts';
import { paid } from './power.ts';
import { clearFatigue } from './round.ts';
import { foesOf, modelNamed, type Next, type World } from './world.ts';

const MOVING = ['paths', 'facing', 'towards', 'target', 'side'];
export const TAKES: Readonly<Record<string, readonly string[]>> = {
  walk: [...MOVING, 'fatigue'],
  run: MOVING,
  charge: ['target', 'side', 'paths', 'facing', 'bonus-dice'],
  'break-away': [...MOVING, 'bonus-dice'],
  melee: ['target', 'turn', 'bonus-dice', 'fatigue'],
  shoot: ['target', 'weapon', 'bonus-dice', 'fatigue'],
  'stand-up': ['fatigue'],
  group: ['with'],
};

function checkKeys(orders: Orders): void {
  const { do: action, paths, towards, target, side, facing } = orders;

  if (towards && (paths ?? target)) throw new InputError('"towards" goes without "paths" or a "target"');
  if (side && target === undefined) throw new InputError('"side" is a side of the "target", which is not given');
  if (facing !== undefined && target !== undefined && !paths)
    throw new InputError('a model that engages faces its target, so leave "facing" out');
  if (action === 'group' && !orders.with) throw new InputError('"group" needs "with": the friends that join it');
}

interface Opening {
  readonly world: World;
  /** As they were before they activated, the nominated model first. */
  readonly models: readonly Model[];
  readonly orders: Orders;
}

function carryOut(world: World, model: number, orders: Orders): Next {
  if (orders.do === 'end') return end(withPart(world, model, { over: 'ended' }));
  if (orders.do === 'activate' || orders.do === 'group' || orders.do === 'extra-activation') return end(world);
  return takeAction(world, model, orders);
}

/** The start of an activation. The action that began it is played only if the model passes any Fallback Check. */
export function beginActivation(ref: Referee, { world, models, orders }: Opening): Next {
  const { index, name, side } = models[0]!.who;
  if (orders.do === 'extra-activation') ref.note('VG-RND-5', () => `${side} buys an extra activation, for 1 Power`);
  if (orders.do === 'group')
    ref.note('VG-RND-5', () => `${name}: a group action with ${listed(orders.with!)}, for 2 Power`);
  for (const model of models) tellWaking(ref, model);
  const checking = models.map(({ who }) => who.index).filter((model) => mustCheck(world, model));
  if (checking.length > 0 && models.length > 1) ref.note('VG-NRV-4', () => `The group checks on the Nerve of ${name}`);
  if (checking.length === 0 || holds(ref, world, index, [])) return carryOut(world, index, orders);
  // VG-NRV-6: a model that falls back does no more.
  const over = orders.do === 'end' ? 'ended' : 'fallback';
  return end(checking.reduce((each, model) => withPart(fallBack(ref, each, model), model, { over }), world));
}

const GROUP_WITHIN = 3;

/** VG-RND-5: a nominated model and up to two friends within 3 inches of it. */
function groupOf(world: World, leader: Model, names: readonly string[]): Model[] {
  const { index, name, side } = leader.who;
  if (new Set([name, ...names]).size <= names.length) throw new InputError('"with" names each friend once');
  if (names.length > 2) throw new Refusal('VG-RND-5', `a group is ${name} and up to two friends, not ${names.length}`);
  const friends = names.map((each) => modelNamed(world, each));
  for (const friend of friends) {
    if (friend.who.side !== side) throw new Refusal('VG-RND-5', `${friend.who.name} is not a friend of ${name}`);
    const unready = notReady(world, friend);
    if (unready) throw unready;
    const span = spanBetween(world.ground!, index, friend.who.index);
    const reason = `${friend.who.name} is ${inchesOf(span.inches)} from ${name}, and a group is within 3 inches`;
    if (!within(span.inches, GROUP_WITHIN)) throw new Refusal('VG-RND-5', reason, span);
  }
  return [leader, ...friends];
}

function activate(before: World, model: Model, orders: Orders): Next {
  const { index, side } = model.who;
  const [[open], toAct, extra] = [openParts(before), sideToAct(before), orders.do === 'extra-activation'];
  const unready = notReady(before, model);
  if (unready) throw unready;
  if (open && !extra)
    throw new Refusal('VG-RND-1', `${before.models[open.model]!.who.name} must end its activation first`);
  if (extra && (!open || side !== toAct)) {
    paid(before, side, 1, 'an extra activation');
    throw new Refusal('VG-RND-7', `an extra activation follows another of ${side}, before that one is ended`);
  }
  if (side !== toAct) throw new Refusal('VG-RND-1', `it is the turn of ${toAct} to activate a model`);
  const models = orders.with ? groupOf(before, model, orders.with) : [model];
  const cost = orders.with ? 2 : Number(extra);
  const world = activating(paid(before, side, cost, extra ? 'an extra activation' : 'a group action'), models);
  // Checked now, as nothing may be refused once a die is rolled.
  carryOut(world, index, orders);
  return go(beginActivation, { world, models, orders });
}

function refresh(ref: Referee, { world, model }: { readonly world: World; readonly model: number }): Next {
  return end(clearFatigue(ref, world, model));
}

/** VG-RND-7: fatigue is cleared in its side's own turn. */
function orderRest(world: World, { who: { index, name, side }, fatigued }: Model): Next {
  if (!fatigued) throw new Refusal('VG-RND-5', `${name} is not fatigued`);
  if (sideToAct(world) !== side) throw new Refusal('VG-RND-7', `${side} clears fatigue only in its own turn`);
  return go(refresh, { world: paid(world, side, 1, 'clearing fatigue'), model: index });
}

/** The first step of any action in a game. */
export function act(world: World, orders: Orders): Next {
  checkKeys(orders);
  const model = modelNamed(world, orders.unit);
  if (orders.do === 'clear-fatigue') return orderRest(world, model);
  const part = openParts(world).find((each) => each.model === model.who.index);
  const begins = orders.do === 'activate' || orders.do === 'group' || orders.do === 'extra-activation';
  if (part && !begins && (orders.do === 'end' || mayAct(world, part))) return carryOut(world, part.model, orders);
  return activate(world, model, orders);
}

/** A script need not end an activation before it goes on to another model. */
export function prelude(world: World, orders: Orders): Orders | undefined {
  const { index, side } = modelNamed(world, orders.unit).who;
  const [open] = openParts(world);
  if (!open || world.activation.some(({ model }) => model === index)) return undefined;
  const keepsTurn = orders.do === 'extra-activation' || orders.do === 'clear-fatigue';
  return keepsTurn && side === sideToAct(world) ? undefined : { unit: world.models[open.model]!.who.name, do: 'end' };
}

/** The question that an attack or a Break Away amounts to. */
export function fightOf(world: World, orders: Orders): Partial<Question> | undefined {
  const { unit: attacker, do: action, target, side, weapon, 'bonus-dice': dice } = orders;
  const [foe] = foesOf(world, modelNamed(world, attacker).who.index);
  const engaged = world.models[foe ?? -1]?.who.name;
  if (action === 'break-away') return { attacker, defender: engaged, action, 'armour-dice': dice };
  const defender = target ?? engaged;
  if (defender === undefined || (action !== 'charge' && action !== 'melee' && action !== 'shoot')) return undefined;
  return { attacker, defender, action, side, weapon, 'bonus-dice': dice };
}
