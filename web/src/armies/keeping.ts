import type { Army, Ruleset, TraitRule, UnitText } from 'affray';
import { overlaid, packLink } from '#ui';
import { changedOptions, NO_RULES, type Ruled } from '../forms/HouseRulesForm.tsx';
import { unusedName } from '../forms/values.ts';
import { all, get, newId, put } from '../store/database.ts';
import type { StoredArmy } from '../store/records.ts';

const LOOSE_UNITS = 'My units';

export const keepRules = (ruleset: Ruleset, { options, traits }: Ruled): Promise<void> =>
  put('house-rules', { id: ruleset.id, options: changedOptions(ruleset, options), traits });

/** A trait is defined once, and then applies wherever it turns up. */
export async function keepTrait(ruleset: Ruleset, trait: TraitRule): Promise<void> {
  const rules = (await get('house-rules', ruleset.id)) ?? NO_RULES;
  await keepRules(ruleset, overlaid(rules, { options: {}, traits: [trait] }));
}

/** Stores an army under a name that no other has. */
export async function keepArmy(army: Omit<StoredArmy, 'id'>, id = newId()): Promise<StoredArmy> {
  const others = (await all('armies')).filter((other) => other.id !== id);
  const kept = { ...army, id, name: unusedName(army.name, others) };
  await put('armies', kept);
  // Asks the browser not to clear the store when it is short of room. It may say no.
  void navigator.storage?.persist?.();
  return kept;
}

/** Stores an army file: as a new army, or in place of an earlier reading of the same files. */
export function keepFile(
  { title, game, units, skipped, notes }: Army,
  untitled: string,
  replacing?: StoredArmy,
): Promise<StoredArmy> {
  return keepArmy({ name: title ?? untitled, game, units, skipped, notes }, replacing?.id);
}

/** Puts a deleted unit back, and keeps whatever has been changed since. */
export async function restoreUnit(id: string, index: number, unit: UnitText): Promise<void> {
  const army = await get('armies', id);
  if (!army) return;
  await put('armies', {
    ...army,
    units: army.units.toSpliced(index, 0, { ...unit, name: unusedName(unit.name, army.units) }),
  });
}

/** Stores a unit from a question, without its place or its state, and gives the name of its army. */
export async function keepUnit({ id: game }: Ruleset, unit: UnitText): Promise<string> {
  const armies = await all('armies');
  const army =
    armies.find((each) => each.game === game && each.name.startsWith(LOOSE_UNITS)) ??
    (await keepArmy({ name: LOOSE_UNITS, game, units: [] }));
  const fresh = { ...unit, side: 'army', state: {}, at: undefined, facing: undefined, lost: undefined };
  await put('armies', { ...army, units: [...army.units, { ...fresh, name: unusedName(unit.name, army.units) }] });
  return army.name;
}

/** An army in the form that the command line reads. */
export function fileOf({ game, name, units, skipped = [], notes = [] }: StoredArmy) {
  return { affray: 'army', version: 1, game, title: name, units, skipped, notes } as const;
}

export const linkOf = (army: StoredArmy): string => packLink(fileOf(army));
