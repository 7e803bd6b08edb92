import { LIMITS } from '../engine/limits.ts';
import type { GameFields, MemberText, UnitText, WeaponText } from '../engine/scenario/scenario.ts';
import { carriersIn, countOf, type Share, sharesOf } from './carriers.ts';
import { asFielded } from './upgrades/equipping.ts';

/** Models come to the commonest weapon, and go from whichever has most. A weapon that most models have goes with them. */
function redeal(shares: readonly Share[], from: number, to: number): void {
  const move = (chosen: Share | undefined, carriers: number, by: number) => {
    for (const share of shares) if (share === chosen || share.count > carriers / 2) share.count += by;
  };
  if (to > from) move(shares[0], from, to - from);
  for (let carriers = from; carriers > to; carriers--) {
    const most = Math.max(...shares.map(({ count }) => count));
    move(
      shares.findLast(({ count }) => count === most),
      carriers,
      -1,
    );
  }
}

function rearmed(weapons: readonly WeaponText[], from: number, to: number, fields: GameFields): readonly WeaponText[] {
  if (from === to || to < 0 || from > LIMITS.models || weapons.every(({ count }) => count === undefined))
    return weapons;
  const slots = to === 0 ? [] : sharesOf(weapons, from, fields);
  for (const shares of slots) redeal(shares, from, to);
  const counts = new Map(slots.flat().map(({ weapon, count }) => [weapon, count]));
  // Of equal counts the first is the commonest, so one that has only just kept its lead goes first.
  const leaders = slots.flatMap(([first, ...rest]) =>
    first?.weapon && rest.some(({ count }) => count === first.count) ? [first.weapon] : [],
  );
  return [...new Set([...leaders, ...weapons])].flatMap((weapon) => {
    const { count: had, ...rest } = weapon;
    const parent = weapons.find(({ name }) => name === weapon['mode-of']);
    const left = counts.get(parent ?? weapon);
    if (left === 0) return [];
    const isSubset = parent && had !== undefined && had < (parent.count ?? from) && to > 0;
    const count = parent ? isSubset && Math.min(had, left ?? to) : left;
    return [{ ...rest, ...(count && { count }) } as WeaponText];
  });
}

/** A unit whose size or members have been changed from those of `before`, with its weapons and places brought into step. */
export function refitted(before: UnitText, unit: UnitText, fields: GameFields): UnitText {
  const { members, lost, at, facing } = unit;
  const { models } = at || lost ? asFielded(unit, fields) : unit;
  const were = members.length === before.members.length ? before.members : members;
  return {
    ...unit,
    weapons: rearmed(unit.weapons, carriersIn(before), carriersIn(unit), fields),
    members: members.map((member, index) =>
      member.weapons
        ? { ...member, weapons: rearmed(member.weapons, were[index]!.count, member.count, fields) }
        : member,
    ),
    ...(lost && { lost: lost.filter((model) => model <= models) }),
    // A unit on a table that is made smaller keeps its first places.
    ...(at && at.length > models && { at: at.slice(0, models), facing: facing?.slice(0, models) }),
  };
}

/** Where every model is a member and only members are armed, the commonest stands for the rest. */
function rankAndFile(unit: UnitText): MemberText | undefined {
  if (unit.weapons.length > 0 || countOf(unit.members) < unit.models) return undefined;
  return unit.members.filter(({ weapons }) => weapons).toSorted((a, b) => b.count - a.count)[0];
}

/** What one more model costs: the price of the upgrade that adds one like the rest, or else the unit's average. */
function priceOfModel({ upgrades, points = 0, models }: UnitText): number {
  const more = upgrades?.find((each) => each.models && !(each.as ?? each.weapons ?? each.traits ?? each.also));
  return more ? more.points / more.models! : points / models;
}

/** A unit of another size, and its price. The models that come or go are like the rest, so its specialists are the last to go. */
export function resized(unit: UnitText, models: number, fields: GameFields): UnitText {
  const usual = rankAndFile(unit);
  const members = unit.members.map((member) =>
    member === usual ? { ...member, count: Math.max(1, member.count + models - unit.models) } : member,
  );
  const points =
    unit.points && Math.max(0, Number((unit.points + (models - unit.models) * priceOfModel(unit)).toFixed(2)));
  return refitted(unit, { ...unit, models, members, ...(unit.points && { points }) }, fields);
}

/** The fewest models that these weapons can be dealt to with none left over, or 0 if all have the same. */
export const fewestCarriers = (weapons: readonly WeaponText[], carriers: number, fields: GameFields): number =>
  Math.max(0, ...sharesOf(weapons, carriers, fields).map(({ length }) => length));

/** The smallest that a unit can be made without losing a weapon or a member; with these members, if they are to change. */
export function fewestModels(unit: UnitText, fields: GameFields, members = unit.members): number {
  const usual = members === unit.members ? rankAndFile(unit) : undefined;
  if (usual) return unit.models - usual.count + Math.max(1, fewestCarriers(usual.weapons!, usual.count, fields));
  const apart = countOf(members.filter(({ weapons }) => weapons));
  return Math.max(1, countOf(members), apart + fewestCarriers(unit.weapons, carriersIn(unit), fields));
}
