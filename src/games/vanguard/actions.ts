import { InputError, Refusal } from '../../engine/errors.ts';
import type { Referee } from '../../engine/referee.ts';
import { end, go, withWorld, worldOf } from '../../engine/steps.ts';
import { inchesOf, plural } from '../../engine/wording.ts';
import { partOf, spending, tellStanding, tellTiring } from './activation.ts';
import { boxedInRefusal, breakAway, type Directions } from './breaking-away.ts';
import { closeIn } from './charging.ts';
import { checkStride, findEngagement } from './engaging.ts';
import type { Orders } from './fields.ts';
import { orThrow, spanBetween } from './ground.ts';
import { strike, termsOf } from './melee.ts';
import { isRemoved } from './models.ts';
import { type Going, goingOf } from './movement.ts';
import { choosePath, makeMove, strideOf } from './moves.ts';
import { paid } from './power.ts';
import { findAdvance } from './routes.ts';
import { aim, mayNotShoot, shoot } from './shooting.ts';
import { foesOf, marked, modelNamed, type Next, type World } from './world.ts';

interface Acting {
  readonly world: World;
  readonly model: number;
}

interface Moving extends Acting, Directions {
  readonly gait: 'Walk' | 'Run';
  /** Whether its path was found for it. */
  readonly found: boolean;
}

/** VG-RND-2: a Walk or a Run. */
export function move(ref: Referee, { world, model, gait, stride, found, towards, facing, target }: Moving): Next {
  const going = goingOf(world.ground!, model, gait, target);
  const find = () => stride ?? ref.survey(findAdvance, { going, towards: towards!, facing });
  const { ground } = makeMove(ref, going, found ? choosePath(ref, going, 'VG-RND-2', find) : stride!, 'VG-RND-2');
  return end({ ...world, ground });
}

function standUp(ref: Referee, { world, model }: Acting): Next {
  tellStanding(ref, world.models[model]!.who);
  return end(marked(world, model, { down: false }));
}

function brace(ref: Referee, { world, model }: Acting): Next {
  ref.note('VG-RND-3', () => `${world.models[model]!.who.name}: braces`);
  return end(marked(world, model, { braced: true }));
}

function tire(ref: Referee, { world, model, action }: Acting & { readonly action: Next }): Next {
  tellTiring(ref, world.models[model]!.who);
  return withWorld(action, world);
}

/** VG-RND-2: an engaged model moves only by Break Away. */
export function pinnedRefusal(world: World, model: number): Refusal | undefined {
  const [foe] = foesOf(world, model);
  if (foe === undefined) return undefined;
  const [name, other] = [model, foe].map((each) => world.models[each]!.who.name);
  const span = world.ground && spanBetween(world.ground, model, foe);
  return new Refusal('VG-RND-2', `${name} is engaged with ${other}, and moves only by Break Away`, span);
}

/** VG-ENG-1: Melee is against an enemy in base contact. */
export function apartRefusal(world: World, model: number, target: number): Refusal | undefined {
  if (!world.ground || foesOf(world, model).includes(target)) return undefined;
  const [name, other] = [model, target].map((each) => world.models[each]!.who.name);
  const span = spanBetween(world.ground, model, target);
  return new Refusal('VG-ENG-1', `${name} is ${inchesOf(span.inches)} from ${other}, and so not engaged with it`, span);
}

export const unengagedRefusal = (world: World, model: number): Refusal =>
  new Refusal('VG-ENG-5', `${world.models[model]!.who.name} is not engaged, and has nobody to break away from`);

function targetOf(world: World, { unit, target, do: action }: Orders): number | undefined {
  if (target === undefined) {
    if (action === 'charge' || action === 'shoot') throw new InputError(`"${action}" needs a "target"`);
    return undefined;
  }
  const enemy = modelNamed(world, target);
  const rule = action === 'shoot' ? 'VG-SHT-1' : 'VG-ENG-1';
  if (enemy.who.side === modelNamed(world, unit).who.side)
    throw new Refusal(rule, `${target} is not an enemy of ${unit}`);
  if (isRemoved(enemy)) throw new Refusal(rule, `${target} has been removed`);
  return enemy.who.index;
}

/** Checks where a move is told to go. A move towards a point is always legal, and is found when it is played. */
function directionsFor(going: Going, orders: Orders): Directions {
  const { paths, towards, facing, side } = orders;
  const { target } = going;
  if (towards) return { towards, facing };
  if (target !== undefined && !paths) return { target, stride: orThrow(findEngagement({ going, side })) };
  const stride = strideOf(orders);
  checkStride(going, stride);
  return { target, stride };
}

function orderMove(world: World, model: number, orders: Orders, target: number | undefined, bought: number): Next {
  const pinned = pinnedRefusal(world, model);
  if (pinned) throw pinned;
  const gait = orders.do === 'walk' ? 'Walk' : orders.do === 'run' ? 'Run' : 'Charge';
  if (!orders.paths && !orders.towards && target === undefined && orders.facing === undefined)
    throw new InputError(`"${orders.do}" needs "paths", "towards", a "target" or a "facing"`);
  const directions = directionsFor(goingOf(world.ground!, model, gait, target), orders);
  const found = !orders.paths && (target !== undefined || orders.towards !== undefined);
  if (gait !== 'Charge') return go(move, { world, model, gait, found, ...directions });
  const stride = found ? undefined : directions.stride;
  const terms = termsOf(model, target!);
  return go(closeIn, { world, terms, by: model, gaits: [gait], bought, distance: 0, side: orders.side, stride });
}

function order(world: World, model: number, orders: Orders, bought: number): Next {
  const target = targetOf(world, orders);
  const [foes, { who, down }] = [foesOf(world, model), world.models[model]!];
  switch (orders.do) {
    case 'stand-up':
      if (!down) throw new Refusal('VG-RND-2', `${who.name} is not knocked down`);
      return go(standUp, { world, model });
    case 'brace':
      return go(brace, { world, model });
    case 'melee': {
      const enemy = target ?? foes[0];
      if (enemy === undefined) throw new Refusal('VG-ENG-1', `${who.name} is not in base contact with an enemy`);
      if (target === undefined && foes.length > 1)
        throw new InputError(`${who.name} is engaged with ${foes.length} enemies, so "melee" needs a "target"`);
      const apart = apartRefusal(world, model, enemy);
      if (apart) throw apart;
      return go(strike, { world, terms: termsOf(model, enemy), by: model, bought, turn: orders.turn });
    }
    case 'shoot': {
      const shot = {
        world,
        terms: termsOf(model, target!),
        weapon: orders.weapon,
        bought,
        distance: 0,
        obscured: false,
      };
      orThrow(mayNotShoot(shot) ?? aim(shot));
      return go(shoot, shot);
    }
    case 'break-away': {
      if (foes.length === 0) throw unengagedRefusal(world, model);
      const boxedIn = boxedInRefusal(world, model);
      if (boxedIn) throw boxedIn;
      const told = orders.paths ?? orders.towards ?? target ?? orders.facing;
      const directions = told === undefined ? {} : directionsFor(goingOf(world.ground!, model, 'Run', target), orders);
      return go(breakAway, { world, model, enemies: 0, bought, directions });
    }
    default:
      return orderMove(world, model, orders, target, bought);
  }
}

/** The first step of a short or a long action, by a model whose activation has begun. */
export function takeAction(before: World, model: number, orders: Orders): Next {
  const bought = orders['bonus-dice'] ?? 0;
  const { side } = before.models[model]!.who;
  const spent = spending(before, model, orders);
  const world = paid(spent, side, bought, `buying ${plural(bought, 'bonus die', 'bonus dice')}`);
  const action = order(world, model, orders, bought);
  return partOf(world, model)!.over === 'fatigue' ? go(tire, { world: worldOf(action), model, action }) : action;
}
