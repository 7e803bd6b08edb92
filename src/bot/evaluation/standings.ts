import type { Standing } from '../../engine/ruleset.ts';

/** How much of a unit is left, where being shaken counts for less than being dead. */
export const conditionOf = ({ strength, fitness }: Standing): number => strength * (0.65 + 0.35 * fitness);
