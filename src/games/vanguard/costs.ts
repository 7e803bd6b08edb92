import { type ActionRule, Refusal, withMarks } from '../../toolkit.ts';
import { activationOf, isActing, withActivation } from './activation.ts';
import { joining, notTogether } from './groups.ts';
import { bonusDiceIn } from './log-wording.ts';
import type { Card, Order, World } from './models.ts';
import { drained, powerOf } from './power.ts';
import { announcing, cannotUse, paidFor } from './using.ts';

export type Row = ActionRule<World>;

/** VG-RND-5: a point of Power buys a bonus die. */
export const bonusDice = ({ action }: Order): number => action['bonus-dice'] ?? 0;

function cannotPay({ world, unit: { card } }: Order, points: number, what: string) {
  const power = powerOf(world, card.side);
  if (power >= points) return undefined;
  return new Refusal('VG-RND-5', `${what} costs ${points} Power, and ${card.side} has ${power}`);
}

/** An action that costs only Power. */
export function forPower(points: number, row: Row): Row {
  const unless = [...(row.unless ?? []), (order: Order) => cannotPay(order, points, row.name.toLowerCase())];
  const cost = ({ world, unit }: Order) => drained(world, unit.card.side, points);
  return { ...row, name: `${row.name}, for ${points} Power`, unless, cost };
}

/** VG-RND-2: a knocked-down model must Stand Up first. VG-ABL-2: an ability that is free is no action. */
function knockedDown({ unit: { card, marks }, action }: Order, length: number) {
  if (!marks['knocked-down'] || action.do === 'stand-up' || (action.do === 'use' && length === 0)) return undefined;
  return new Refusal('VG-RND-2', `${card.name} is knocked down, and must Stand Up first`);
}

/** VG-RND-2: a long action is the whole of an activation. */
function noLongAction({ world, unit: { card } }: Order, name: string) {
  const [{ left, taken }, isLong] = [activationOf(world, card)!, `${name} is a long action`];
  if (left === 2) return undefined;
  if (taken.length > 0) return new Refusal('VG-RND-2', `${isLong}, and ${card.name} has already acted`);
  return new Refusal('VG-RND-4', `${isLong}, and ${card.name} spends a short one to recover from fatigue`);
}

/** VG-RND-2: the two short actions must differ. */
function noShortAction({ world, unit: { card }, action }: Order, name: string) {
  const { left } = activationOf(world, card)!;
  if ((action.fatigue ?? left === 0) || !isExtra(world, card, action.do)) return undefined;
  const why = left === 0 ? 'it has no other left' : 'two short actions must differ';
  return new Refusal('VG-RND-2', `${card.name} can ${name} only as its extra action ("fatigue: true"): ${why}`);
}

/** An action that takes so many short ones: none, one, or two for a long one. One that can only be the extra action is offered as that. */
export function timed(lengthOf: (order: Order) => number, row: Row): Row {
  function noTime(order: Order) {
    const length = lengthOf(order);
    return (
      knockedDown(order, length) ??
      (length > 0 ? (length > 1 ? noLongAction : noShortAction)(order, row.name) : undefined)
    );
  }
  function spend(order: Order): World {
    const [{ world, unit, action }, length] = [order, lengthOf(order)];
    if (length === 1) return shortAction(world, unit.card, action.do, action.fatigue);
    if (length > 1) return withActivation(world, unit.card, { left: 0, taken: [action.do], length });
    return action.do === 'use' ? world : withActivation(world, unit.card, { length });
  }
  const noPower = (order: Order) => cannotPay(order, bonusDice(order), `buying ${bonusDiceIn(bonusDice(order))}`);
  const ways = (order: Order) =>
    (row.ways?.(order) ?? [{ name: row.name, keys: {} }]).map((way) =>
      isExtra(order.world, order.unit.card, order.action.do) &&
      lengthOf({ ...order, action: { ...order.action, ...way.keys } }) === 1
        ? { name: `${way.name} (fatigue)`, keys: { ...way.keys, fatigue: true } }
        : way,
    );
  return {
    ...row,
    ways,
    unless: [cannotUse, noTime, noPower, ...(row.keys?.includes('with') ? [notTogether] : []), ...(row.unless ?? [])],
    cost(order) {
      const world = drained(paidFor(order, spend(order)), order.unit.card.side, bonusDice(order));
      return row.keys?.includes('with') ? joining(order, world) : world;
    },
    first: (order) => announcing(order, row.first!(order)),
  };
}

export const short = (row: Row): Row => timed(() => 1, row);
export const long = (row: Row): Row => timed(() => 2, row);

/** VG-RND-4: a model may take one extra short action, and become fatigued. */
export function shortAction(world: World, card: Card, action: string, extra?: boolean): World {
  const { left, taken } = activationOf(world, card)!;
  if (!(extra ?? left === 0))
    return withActivation(world, card, { left: left - 1, taken: [...taken, action], length: 1 });
  return withMarks(withActivation(world, card, { left: 0, over: 'fatigue', length: 1 }), card, { fatigued: true });
}

/** Whether a short action would have to be the extra one. VG-MAG-1: each casting is an action of its own. */
export function isExtra(world: World, card: Card, action: string): boolean {
  const activation = isActing(world, card) && activationOf(world, card)!;
  return activation && (activation.left === 0 || (action !== 'cast' && activation.taken.includes(action)));
}

export const ending = ({ world, unit }: Order): World => withActivation(world, unit.card, { over: 'ended' });
