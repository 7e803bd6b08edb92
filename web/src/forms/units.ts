import type { Field, Fields, Ruleset, UnitText } from 'affray';
import { fewestModels, LIMITS, listed, overriderOf, statsInForce, traitName, unitField, type WeaponText } from '#ui';
import { bounded, fieldsWhere, shown, summaryOf, type Values } from './values.ts';

/** The stats or weapon keys that a rule reads under these options; all of them, where the options are not known. */
export const inUse = (fields: Fields, options: Values | undefined): Fields =>
  fieldsWhere(fields, (_, { unused }) => !(options && unused?.(options)));

/** Where each model fights by itself, a size changes no question. In an army, it is how many copies go on a table. */
export const hasSize = ({ models }: UnitText, { basing }: Ruleset, options: Values | undefined): boolean =>
  !basing?.single || (models > 1 && !options);

/** The field for a unit's size, which stops short of losing a weapon or a member. */
export function sizeField(unit: UnitText, ruleset: Ruleset): Field {
  const fewest = fewestModels(unit, ruleset.fields);
  const help =
    fewest > 1 && unit.models === fewest ? 'For fewer, first remove a weapon or a model that differs.' : undefined;
  return { ...bounded(unitField(ruleset).fields!['models']!, fewest, LIMITS.models), help };
}

/** Says which weapons a change of this stat leaves alone. */
function exceptionsTo(stat: string, unit: UnitText, { fields }: Ruleset): string | undefined {
  const [key = '', inForce] = [overriderOf(stat, fields), statsInForce(unit, fields)[stat]];
  const own = unit.weapons.filter((weapon) => weapon[key] !== undefined && weapon[key] !== inForce);
  const named = own.map((weapon) => `${weapon.name} (${shown(fields.weapon[key]!, weapon[key])})`);
  return named.length > 0 ? `Not for ${listed(named, 'or')}.` : undefined;
}

/** The stats in use, each with its exceptions for its help. */
export function statFields(unit: UnitText, ruleset: Ruleset, options: Values | undefined): Fields {
  const stats = Object.entries(inUse(ruleset.fields.stats, options));
  return Object.fromEntries(
    stats.map(([key, field]) => [key, { ...field, help: exceptionsTo(key, unit, ruleset) ?? field.help }]),
  );
}

export function weaponNote({ fields }: Ruleset, weapon: WeaponText): string {
  const parts = [
    weapon.count && `×${weapon.count}`,
    ...summaryOf(fields.weapon, weapon),
    ...weapon.traits.map(traitName),
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Its weapons and traits, by name. */
export function kitOf({ weapons, members, traits }: UnitText): string {
  const armed = [...weapons, ...members.flatMap((member) => member.weapons ?? [])];
  return [...new Set([...armed.map(({ name }) => name), ...traits.map(traitName)])].join(' · ');
}
