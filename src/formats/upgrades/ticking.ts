import type { GameFields, UnitText } from '../../engine/scenario/scenario.ts';
import type { UpgradeText } from '../../engine/scenario/upgrades.ts';
import { tryEquipping } from './equipping.ts';
import { picksOf } from './picks.ts';

/** The names of a unit's picks in full. One that names no upgrade is left out, as it could not be unticked. */
export function takenBy(unit: UnitText): string[] {
  const named = (take: readonly string[]) => {
    try {
      return picksOf({ ...unit, take }).map(({ name }) => name);
    } catch {
      return undefined;
    }
  };
  return named(unit.take ?? []) ?? unit.take!.flatMap((name) => named([name]) ?? []);
}

const taking = (unit: UnitText, take: readonly string[]): UnitText => ({
  ...unit,
  take: take.length > 0 ? take : undefined,
});

/** A unit with one fewer of an upgrade, and without whatever needed it. */
export function withoutPick(unit: UnitText, name: string, fields: GameFields): UnitText {
  const isLegal = (take: readonly string[]) => typeof tryEquipping({ ...unit, take }, fields) !== 'string';
  const taken = takenBy(unit);
  let left = taken.filter((_, index) => index !== taken.lastIndexOf(name));
  if (isLegal(left)) return taking(unit, left);
  const kept: string[] = [];
  for (let before = -1; before < kept.length;) {
    before = kept.length;
    left = left.filter((each) => !(isLegal([...kept, each]) && kept.push(each)));
  }
  return taking(unit, kept);
}

/** A unit with one more of an upgrade, or why not. Where its group allows one in all, it takes the other's place. */
export function withPick(unit: UnitText, { name, group }: UpgradeText, fields: GameFields): UnitText | string {
  const tried = (from: UnitText) => {
    const more = taking(from, [...takenBy(from), name]);
    const fitted = tryEquipping(more, fields);
    return typeof fitted === 'string' ? fitted : more;
  };
  const [more, heading, taken] = [tried(unit), group?.at(-1), takenBy(unit)];
  const isEither = unit.limits?.some((limit) => limit.of === heading && limit.max === 1 && !limit.with);
  const rival = unit.upgrades!.find(
    (each) => each.name !== name && taken.includes(each.name) && each.group?.includes(heading!),
  );
  const instead = typeof more === 'string' && isEither && rival ? tried(withoutPick(unit, rival.name, fields)) : more;
  return typeof instead === 'string' ? more : instead;
}
