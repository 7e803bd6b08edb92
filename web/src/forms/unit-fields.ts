import type { Field, Ruleset } from 'affray';
import {
  fewestModels,
  LIMITS,
  listed,
  overriderOf,
  statsInForce,
  traitName,
  unitField,
  type WeaponText,
  whole,
  type Fields,
  type UnitText,
} from '#ui';
import { inUse } from './units.ts';
import { shown, summaryOf, type Values } from './values.ts';

/** A whole number, between bounds that the rest of its form sets. Emptying it is no way to reach its default. */
export const bounded = ({ label, help, default: usual }: Field, min: number, max: number): Field =>
  whole({ label, help, min, max, ...(usual !== undefined && { required: true }) });

/** The field for a unit's size, which stops short of losing a weapon or a member. */
export function sizeField(unit: UnitText, ruleset: Ruleset): Field {
  const fewest = fewestModels(unit, ruleset.fields);
  const help =
    fewest > 1 && unit.models === fewest
      ? 'For fewer, first remove a weapon or a model that differs.'
      : (ruleset.sizeHelp ?? (unit.take && 'Before its upgrades.'));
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
