import { type ActionRule, Refusal, type Unless, withMarks } from '../../toolkit.ts';
import { activationOf, isActing, withActivation } from './activation.ts';
import { bonusDiceIn } from './log-wording.ts';
import type { Card, Order, World } from './models.ts';
import { drained, powerOf } from './power.ts';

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

/** VG-RND-2: a knocked-down model must Stand Up first. */
function knockedDown({ unit: { card, marks }, action }: Order) {
  if (!marks['knocked-down'] || action.do === 'stand-up') return undefined;
  return new Refusal('VG-RND-2', `${card.name} is knocked down, and must Stand Up first`);
}

function spending(row: Row, noneLeft: Unless<World>, spend: (order: Order) => World): Row {
  const noPower = (order: Order) => cannotPay(order, bonusDice(order), `buying ${bonusDiceIn(bonusDice(order))}`);
  const cost = (order: Order) => drained(spend(order), order.unit.card.side, bonusDice(order));
  return { ...row, unless: [knockedDown, noneLeft, noPower, ...(row.unless ?? [])], cost };
}

/** VG-RND-2: a long action is the whole of an activation. */
export function long(row: Row): Row {
  function noneLeft({ world, unit: { card } }: Order) {
    const [{ left, taken }, isLong] = [activationOf(world, card)!, `${row.name} is a long action`];
    if (left === 2) return undefined;
    if (taken.length > 0) return new Refusal('VG-RND-2', `${isLong}, and ${card.name} has already acted`);
    return new Refusal('VG-RND-4', `${isLong}, and ${card.name} spends a short one to recover from fatigue`);
  }
  return spending(row, noneLeft, ({ world, unit }) => withActivation(world, unit.card, { left: 0, taken: [row.name] }));
}

/** VG-RND-2: the two short actions must differ. One that can only be the extra action is offered as that. */
export function short(row: Row): Row {
  function noneLeft({ world, unit: { card }, action }: Order) {
    const { left } = activationOf(world, card)!;
    if ((action.fatigue ?? left === 0) || !isExtra(world, card, action.do)) return undefined;
    const why = left === 0 ? 'it has no other left' : 'two short actions must differ';
    return new Refusal('VG-RND-2', `${card.name} can ${row.name} only as its extra action ("fatigue: true"): ${why}`);
  }
  const ways = (order: Order) =>
    (row.ways?.(order) ?? [{ name: row.name, keys: {} }]).map((way) =>
      isExtra(order.world, order.unit.card, order.action.do)
        ? { name: `${way.name} (fatigue)`, keys: { ...way.keys, fatigue: true } }
        : way,
    );
  const spend = ({ world, unit, action }: Order) => shortAction(world, unit.card, action.do, action.fatigue);
  return { ...spending(row, noneLeft, spend), ways };
}

/** VG-RND-4: a model may take one extra short action, and become fatigued. */
export function shortAction(world: World, card: Card, action: string, extra?: boolean): World {
  const { left, taken } = activationOf(world, card)!;
  if (!(extra ?? left === 0)) return withActivation(world, card, { left: left - 1, taken: [...taken, action] });
  return withMarks(withActivation(world, card, { left: 0, over: 'fatigue' }), card, { fatigued: true });
}

/** Whether a short action would have to be the extra one. */
export function isExtra(world: World, card: Card, action: string): boolean {
  const activation = isActing(world, card) && activationOf(world, card)!;
  return activation && (activation.left === 0 || activation.taken.includes(action));
}

export const ending = ({ world, unit }: Order): World => withActivation(world, unit.card, { over: 'ended' });
