import { Refusal } from '../../toolkit.ts';
import { isEngaged } from './engagement.ts';
import { scattered } from './movement.ts';
import { isGrounded } from './suppression.ts';
import type { Order, Unit } from './units.ts';

/** WP-ACT-3: an engaged unit can neither shoot nor be shot at. */
export const shootsEngaged = ({ unit }: Order): Refusal | undefined =>
  isEngaged(unit) ? new Refusal('WP-ACT-3', `${unit.card.name} is engaged, and cannot shoot`) : undefined;

export const targetEngaged = ({ enemy }: { readonly enemy: Unit }): Refusal | undefined =>
  isEngaged(enemy) ? new Refusal('WP-ACT-3', `${enemy.card.name} is engaged, and cannot be shot at`) : undefined;

/** WP-ACT-5: an engaged unit's activation is either an Assault or a Disengage. */
export const engaged = ({ unit }: Order): Refusal | undefined =>
  isEngaged(unit)
    ? new Refusal('WP-ACT-5', `${unit.card.name} is engaged, and must make an Assault or Disengage`)
    : undefined;

export function notEngaged({ unit: { card, marks }, enemy }: Order): Refusal | undefined {
  if (enemy ? marks.engaged.includes(enemy.card.name) : marks.engaged.length > 0) return undefined;
  return new Refusal('WP-ACT-5', `${card.name} is not engaged${enemy ? ` with ${enemy.card.name}` : ''}`);
}

/** WP-SUP-1: a grounded unit can only Rally. */
export function grounded({ world, unit }: Order): Refusal | undefined {
  if (!isGrounded(world, unit)) return undefined;
  const { card, marks } = unit;
  return new Refusal('WP-SUP-1', `${card.name} is grounded by ${marks.suppression} tokens, and can only Rally`);
}

/** WP-MOVE-4: a unit that is out of coherency must spend its first action on a move. */
export function mustCloseUp({ world: { board, activation }, unit: { card } }: Order): Refusal | undefined {
  const out = board && !activation!.last ? scattered(board, card, 'WP-MOVE-4') : undefined;
  return out && new Refusal(out.rule, `${card.name} must first move into coherency: ${out.reason}`, out.measurement);
}

/** WP-ACT-7: being grounded comes first, then being engaged, then coherency. */
export const otherDuty = (order: Order): Refusal | undefined =>
  isGrounded(order.world, order.unit) ? undefined : (engaged(order) ?? mustCloseUp(order));
