import type { GameFields, UnitText, WeaponText } from '../engine/scenario/scenario.ts';
import { usualWeapon } from './carriers.ts';

/** The weapon's key that is used in place of a stat, if there is one. */
export const overriderOf = (stat: string, { weapon }: GameFields): string | undefined =>
  Object.keys(weapon).find((key) => weapon[key]!.overrides === stat);

/** The figures that most of a unit's models fight with: its stats, under those of its usual weapon. */
export function statsInForce(unit: UnitText, fields: GameFields): UnitText['stats'] {
  const usual = usualWeapon(unit, fields);
  const own = Object.entries(fields.weapon).flatMap(([key, { overrides }]) =>
    overrides && usual?.[key] !== undefined ? [[overrides, usual[key]] as const] : [],
  );
  return { ...unit.stats, ...Object.fromEntries(own) };
}

/** Changes the figure in force. The weapons that gave the old one then follow the stat; those that differed still do. */
export function withStat(unit: UnitText, stat: string, value: unknown, fields: GameFields): UnitText {
  const key = overriderOf(stat, fields);
  const old = key && usualWeapon(unit, fields)?.[key];
  const freed = (weapon: WeaponText) =>
    key && old !== undefined && weapon[key] === old ? { ...weapon, [key]: undefined } : weapon;
  return { ...unit, stats: { ...unit.stats, [stat]: value }, weapons: unit.weapons.map(freed) };
}
