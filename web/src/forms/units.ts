import type { Ruleset, UnitText } from 'affray';
import { type MemberText, traitName, type WeaponText } from '#ui';
import { summaryOf } from './values.ts';

const countOf = (members: readonly MemberText[]) => members.reduce((sum, { count }) => sum + count, 0);

export const fewestModels = ({ members }: UnitText): number => Math.max(1, countOf(members));

const carriedBy = (weapons: readonly WeaponText[], carriers: number) =>
  weapons.map((weapon) => ((weapon.count ?? 0) > carriers ? { ...weapon, count: carriers || undefined } : weapon));

/** Keeps a unit's counts in step, so that a thumb on "Models" never leaves more rifles than hands. */
export function fitted(unit: UnitText): UnitText {
  const models = Math.max(unit.models, fewestModels(unit));
  return {
    ...unit,
    models,
    weapons: carriedBy(unit.weapons, models - countOf(unit.members.filter(({ weapons }) => weapons))),
    members: unit.members.map((member) => ({
      ...member,
      weapons: member.weapons && carriedBy(member.weapons, member.count),
    })),
    lost: unit.lost?.filter((model) => model <= models),
  };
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
