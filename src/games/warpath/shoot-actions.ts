import { go, inchesOf, Refusal } from '../../toolkit.ts';
import { long, noLongAction, short } from './activation.ts';
import { isEngaged } from './engagement.ts';
import {
  bearsOn,
  isCamouflaged,
  isHeavy,
  type Line,
  linesOfFire,
  only,
  type Range,
  sees,
  usable,
} from './lines-of-fire.ts';
import { spanBetween, type Stand } from './measuring.ts';
import { openFire } from './shooting.ts';
import type { Next, Order, Unit, World } from './units.ts';
import { inUse, isSpent } from './weapons.ts';

/** WP-ACT-3: an engaged unit can neither shoot nor be shot at. */
export const shootsEngaged = ({ unit }: Order): Refusal | undefined =>
  isEngaged(unit) ? new Refusal('WP-ACT-3', `${unit.card.name} is engaged, and cannot shoot`) : undefined;

export const targetEngaged = ({ enemy }: { readonly enemy: Unit }): Refusal | undefined =>
  isEngaged(enemy) ? new Refusal('WP-ACT-3', `${enemy.card.name} is engaged, and cannot be shot at`) : undefined;

const isBlaze = ({ action }: Order) => action.do === 'blaze-away';

/** The guns that fire. Heavy Firepower does by default, whenever the unit can spend a long action. */
function linesOf(order: Order, isLong: boolean, range?: Range): Line[] {
  const { world, unit, enemy } = order;
  return usable(unit, linesOfFire(world, unit.card, enemy?.card, range), isBlaze(order), isLong);
}

/** WP-SHT-1 and WP-SHT-3: shooting is a short action. WP-TRT-8: Heavy Firepower or Camouflage makes a Shoot long. */
export function payToShoot(order: Order, range?: Range): World {
  const { world, unit, enemy, action } = order;
  const hidden = enemy !== undefined && !isBlaze(order) && isCamouflaged(world, enemy);
  const what = hidden ? `shooting at ${enemy.card.name}, which is camouflaged,` : 'shooting Heavy Firepower';
  const refusal = noLongAction(world, unit, what);
  if (refusal && (hidden || action.heavy)) throw new Refusal('WP-TRT-8', refusal.reason);
  const hasHeavy = ({ model, guns }: Line) => guns.some((gun) => isHeavy(model, gun));
  const heavy = !isBlaze(order) && (action.heavy ?? !refusal) && linesOf(order, true, range).some(hasHeavy);
  return hidden || heavy ? long(what)(order) : short(order);
}

/** The guns that fire, once the action is paid for. */
export const paidLines = (order: Order, range?: Range): Line[] =>
  linesOf(order, order.world.activation!.last === 'long', range);

export const rangesOf = (order: Order): number[] => [
  ...new Set(paidLines(order).flatMap(({ guns }) => guns.map(({ weapon }) => Number(weapon.range)))),
];

function noShot(order: Order): Refusal {
  const [board, { card }, target] = [order.world.board!, order.unit, order.enemy!.card];
  const lines = only(linesOfFire(order.world, card, target), () => true);
  if (lines.length > 0) {
    if (only(lines, (model, { weapon }) => !isSpent(model, weapon, order.unit.marks.fired)).length === 0)
      return new Refusal('WP-TRT-15', `the Limited guns of ${card.name} are used up, and no other has range and sight`);
    if (!isBlaze(order))
      return new Refusal('WP-TRT-8', `Heavy Firepower needs a long action, which ${card.name} is not taking`);
    const slow = card.models.some((model) => model.weapons.some((weapon) => inUse(model, weapon).has('Slow Reload')));
    return new Refusal(slow ? 'WP-TRT-7' : 'WP-TRT-8', `no gun of ${card.name} that is in range can Blaze Away`);
  }
  const span = spanBetween(board, card, target);
  if (!board.of(card).some((from) => board.of(target).some((to) => sees(board, from, to))))
    return new Refusal('WP-SHT-4', `terrain blocks all sight from ${card.name} to ${target.name}`, span);
  const isTurnedAway = (from: Stand) =>
    from.of.profile.weapons.some(
      (weapon) =>
        Number(weapon.range) >= span.inches && !board.of(target).some((to) => bearsOn(board, from, weapon, to)),
    );
  if (board.of(card).some(isTurnedAway))
    return new Refusal('WP-VEH-4', `${target.name} is outside the arc of the Fixed guns of ${card.name}`, span);
  const reason = `${target.name} is ${inchesOf(span.inches)} away, and no gun of ${card.name} has range and sight`;
  return new Refusal('WP-SHT-1', reason, span);
}

export function fireWith(order: Order, lines: readonly Line[]): Next {
  const { world, unit, enemy } = order;
  return go(openFire, {
    world,
    shooter: unit.card,
    target: enemy!.card,
    blaze: isBlaze(order),
    reaction: false,
    lines,
  });
}

export function orderShooting(order: Order): Next {
  const lines = paidLines(order);
  if (lines.length === 0) throw noShot(order);
  return fireWith(order, lines);
}
