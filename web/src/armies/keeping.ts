import type { Army } from 'affray';
import { InputError, packLink, plainKey, same, type UnitText } from '#ui';
import { unusedName } from '../forms/values.ts';
import { all, change, newId, offerUndo, put, Stale } from '../store/database.ts';
import type { Played, Stored, StoredArmy } from '../store/records.ts';

const LOOSE_UNITS = 'My units';

type NewArmy = Omit<StoredArmy, 'id' | 'unitIds'>;

/** Stores an army under a name that no other has. It takes the place of `earlier`, unless that has since been changed. */
export async function keepArmy(army: NewArmy, earlier?: Stored<'armies'>): Promise<Stored<'armies'>> {
  const armies = await all('armies');
  const replaced = armies.find(({ id, revision }) => id === earlier?.id && revision === earlier.revision);
  const others = armies.filter((other) => other !== replaced);
  const { id = newId(), revision } = replaced ?? {};
  return put('armies', { ...army, id, revision, name: unusedName(army.name, others), unitIds: army.units.map(newId) });
}

/** Stores an army file: as a new army, or in place of an earlier reading of the same files. */
export function keepFile(
  { title, game, system, units, skipped, notes }: Army & Played,
  untitled: string,
  replacing?: Stored<'armies'>,
): Promise<Stored<'armies'>> {
  return keepArmy({ name: title ?? untitled, game, system, units, skipped, notes }, replacing);
}

/** Changes part of an army as it stands, so that whatever another tab has done to the rest is kept. */
export function changeArmy(id: string, changes: (army: StoredArmy) => Partial<StoredArmy>): Promise<StoredArmy> {
  return change('armies', id, (army) => {
    if (!army) throw new Error('Its army has been deleted.');
    return { ...army, ...changes(army) };
  });
}

/** Adds a unit under a name that no other in its army has, and gives its id. */
export async function addUnit(army: string, unit: UnitText, place = Infinity): Promise<string> {
  const id = newId();
  await changeArmy(army, ({ units, unitIds }) => ({
    units: units.toSpliced(place, 0, { ...unit, name: unusedName(unit.name, units) }),
    unitIds: unitIds.toSpliced(place, 0, id),
  }));
  return id;
}

/** A unit as it was last seen. A write that answers it is `Stale` if it is no longer so. */
export interface SeenUnit {
  readonly id: string;
  readonly unit: UnitText;
}

function placeOf({ units, unitIds }: StoredArmy, { id, unit }: SeenUnit): number {
  const place = unitIds.indexOf(id);
  if (!same(units[place], unit)) throw new Stale();
  return place;
}

export async function replaceUnit(army: string, seen: SeenUnit, unit: UnitText): Promise<void> {
  await changeArmy(army, (stored) => {
    const place = placeOf(stored, seen);
    if (stored.units.some(({ name }, other) => other !== place && plainKey(name) === plainKey(unit.name)))
      throw new InputError(`another unit is called ${unit.name}`);
    return { units: stored.units.with(place, unit) };
  });
}

export async function setPicks(army: string, id: string, take: UnitText['take']): Promise<void> {
  await changeArmy(army, ({ units, unitIds }) => ({
    units: units.map((unit, place) => (unitIds[place] === id ? { ...unit, take } : unit)),
  }));
}

export async function discardUnit(army: string, seen: SeenUnit): Promise<void> {
  let place: number;
  await changeArmy(army, (stored) => {
    place = placeOf(stored, seen);
    return { units: stored.units.toSpliced(place, 1), unitIds: stored.unitIds.toSpliced(place, 1) };
  });
  offerUndo(`${seen.unit.name} deleted.`, () => addUnit(army, seen.unit, place));
}

/** Stores a unit from a question, without its place or its state, and gives the name of its army. */
export async function keepUnit({ game, system }: Played, unit: UnitText): Promise<string> {
  const armies = await all('armies');
  const army =
    armies.find((each) => each.game === game && same(each.system, system) && each.name.startsWith(LOOSE_UNITS)) ??
    (await keepArmy({ name: LOOSE_UNITS, game, system, units: [] }));
  await addUnit(army.id, { ...unit, side: 'army', state: {}, at: undefined, facing: undefined, lost: undefined });
  return army.name;
}

/** An army in the form that the command line reads. */
export function fileOf({ game, name, units, skipped = [], notes = [] }: NewArmy) {
  return { affray: 'army', version: 1, game, title: name, units, skipped, notes } as const;
}

export const linkOf = (army: StoredArmy): string => packLink(fileOf(army));
