import { Refusal, unitNamed } from '../../toolkit.ts';
import { isEngaged } from './engagement.ts';
import { scattered, staysPut } from './movement.ts';
import { isGrounded } from './suppression.ts';
import { leavingTooFast } from './terrain.ts';
import { carries, type Order } from './units.ts';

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

/** WP-TER-10: a unit inside has no Double Move, apart from one that leaves it where it is. */
export function garrisoned({ world: { board }, unit, action: { paths, towards } }: Order): Refusal | undefined {
  return !board || towards || (paths && staysPut({ paths })) ? undefined : leavingTooFast(board, unit.card);
}

/** WP-TRT-7: enemies in contact with a Tenacious unit cannot Disengage. */
export function tenacious({ world, unit: { card, marks } }: Order): Refusal | undefined {
  const holder = marks.engaged.find((name) => carries(unitNamed(world, name), 'Tenacious'));
  if (holder === undefined) return undefined;
  return new Refusal('WP-TRT-7', `${card.name} cannot Disengage from ${holder}, which is Tenacious`);
}
