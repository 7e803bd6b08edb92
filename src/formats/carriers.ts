import { slotBy } from '../engine/scenario/fields.ts';
import type { GameFields, UnitText, WeaponText } from '../engine/scenario/scenario.ts';

/** So many models with one of the weapons that stand in for one another, or with none of them. */
export interface Share {
  readonly weapon: WeaponText | undefined;
  count: number;
}

export const countOf = (those: readonly { readonly count: number }[]): number =>
  those.reduce((sum, { count }) => sum + count, 0);

/** How many models take the unit's own weapons. */
export const carriersIn = ({ models, members }: Pick<UnitText, 'models' | 'members'>): number =>
  models - countOf(members.filter(({ weapons }) => weapons));

/** For each slot that not all fill alike, who has what. The commonest comes first. */
export function sharesOf(weapons: readonly WeaponText[], carriers: number, fields: GameFields): Share[][] {
  const slots = new Map<string, Share[]>();
  for (const weapon of weapons) {
    const [{ count = carriers }, slot] = [weapon, slotBy(fields.weapon)(weapon)];
    if (count < carriers && !weapon['mode-of']) slots.set(slot, [...(slots.get(slot) ?? []), { weapon, count }]);
  }
  return Array.from(slots.values(), (shares) =>
    [{ weapon: undefined, count: carriers - countOf(shares) }, ...shares]
      .filter(({ count }) => count > 0)
      .toSorted((a, b) => b.count - a.count),
  );
}

/** The weapon that most of a unit's models have, unless most have none. */
export function usualWeapon(unit: UnitText, fields: GameFields): WeaponText | undefined {
  const carriers = carriersIn(unit);
  const forAll = unit.weapons.find((weapon) => (weapon.count ?? carriers) >= carriers && !weapon['mode-of']);
  return forAll ?? sharesOf(unit.weapons, carriers, fields)[0]?.[0]?.weapon;
}
