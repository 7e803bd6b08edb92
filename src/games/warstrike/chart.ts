import type { Values } from '../../engine/fields.ts';
import type { Keys } from './fields.ts';

export type Options = Values<Keys['options']>;

/** WS-TEST-1: what one die needs. Pairs of stats that a user's `chart` does not reach keep the house formula. */
export function needed({ chart }: Options, own: number, opposing: number): number {
  return chart?.[own - 1]?.[opposing - 1] ?? 4 + opposing - own;
}
