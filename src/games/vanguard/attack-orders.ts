// An order to attack, as its first step and as a question.
import { bonusDice } from './costs.ts';
import { joinedBy } from './groups.ts';
import { termsOf } from './melee.ts';
import type { Fight, Order } from './models.ts';
import { chosenIn, namesOf } from './using.ts';

export function attackOf(order: Order) {
  const { world, unit, enemy, action } = order;
  const plain = termsOf(unit.card, enemy!.card);
  const terms = { ...plain, use: action.use ?? plain.use, side: unit.card.side, group: joinedBy(order) };
  return { world, terms, by: unit.card, bought: bonusDice(order), chosen: namesOf(chosenIn(order)) };
}

export function fightOf(order: Order, action: Fight['action']) {
  const { side, weapon, 'bonus-dice': dice, use } = order.action;
  return { action, side, weapon, 'bonus-dice': dice, use, group: joinedBy(order) };
}
