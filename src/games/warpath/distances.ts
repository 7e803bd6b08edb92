import type { Profile } from './units.ts';

/** WP-MOVE-1: Speed in a Move, and twice that in a Double Move. WP-TER-1: terrain never shortens it. */
export const distanceOf = (model: Profile, double = false): number => model.need('speed') * (double ? 2 : 1);

/** WP-MOVE-6: how near a model may come to an enemy, in inches. */
export const ENEMY_LIMIT = 1;
