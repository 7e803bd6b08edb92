import type { Ruleset } from 'affray';
import { traitName, type Fields, type UnitText } from '#ui';
import { fieldsWhere, type Values } from './values.ts';

/** The stats or weapon keys that a rule reads under these options; all of them, where the options are not known. */
export const inUse = (fields: Fields, options: Values | undefined): Fields =>
  fieldsWhere(fields, (_, { unused }) => !(options && unused?.(options)));

/** Where each model fights by itself, a size changes no question. In an army, it is how many copies go on a table. */
export const hasSize = ({ models }: UnitText, { basing }: Ruleset, options: Values | undefined): boolean =>
  !basing?.single || (models > 1 && !options);

/** Its weapons and traits, by name. */
export function kitOf({ weapons, members, traits }: UnitText): string {
  const armed = [...weapons, ...members.flatMap((member) => member.weapons ?? [])];
  return [...new Set([...armed.map(({ name }) => name), ...traits.map(traitName)])].join(' · ');
}
