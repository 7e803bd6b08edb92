import type { ListedProfile } from '../../engine/scenario/dialect.ts';
import type { Fields } from '../../engine/scenario/fields.ts';
import type { TraitText } from '../../engine/scenario/scenario.ts';
import { parseTrait, traitName } from '../../engine/traits.ts';
import { plainKey, quoted } from '../../engine/wording.ts';
import {
  assumedFor,
  blankNote,
  type Cell,
  meaningOfHeading,
  isBlank,
  keyOf,
  readCells,
  type Reader,
  splitTraits,
  TRAIT_HEADINGS,
} from './cells.ts';
import { type Library, ruleKey } from './library.ts';
import { type Note, type Profile, type Selection, Unreadable } from './selection.ts';
import type { SpecialRules } from './special-rules.ts';

/** All that reading one unit's selections needs. */
export interface Reading extends Reader {
  readonly library: Library;
  readonly rules: SpecialRules;
  /** The sizes that vehicles with no base have been given. */
  readonly hulls: Set<string>;
  readonly note: Note;
}

/** Marks a firing mode, whose fellows may be in other entries. It is a symbol so that it never reaches the unit. */
const IS_MODE = Symbol('is a mode');

export type ImportedWeapon = Readonly<Record<string, unknown>> & {
  readonly name: string;
  readonly traits: readonly TraitText[];
  readonly [IS_MODE]?: true;
};

/** A model's weapons with some more. Its marked modes are all modes of the first. */
export function withWeapons(had: readonly ImportedWeapon[], more: readonly ImportedWeapon[]): ImportedWeapon[] {
  const all = [...had, ...more];
  const first = all.find((weapon) => weapon[IS_MODE]);
  return all.map((weapon) =>
    weapon[IS_MODE] && weapon.name !== first!.name ? { ...weapon, 'mode-of': first!.name } : weapon,
  );
}

/** What one selection gives to whoever has it, apart from its children. */
export interface Gear {
  readonly weapons: readonly ImportedWeapon[];
  readonly traits: readonly TraitText[];
  readonly adjustments: readonly Profile[];
}

// A catalogue has a few headings, thousands of times each.
const KEYS = new WeakMap<Reader['dialect'], Map<Fields, Map<string, string | undefined>>>();

export function keyIn(fields: Fields, heading: string, { dialect }: Reader): string | undefined {
  const byFields = KEYS.get(dialect) ?? KEYS.set(dialect, new Map()).get(dialect)!;
  const keys = byFields.get(fields) ?? byFields.set(fields, new Map()).get(fields)!;
  if (!keys.has(heading)) {
    const habit = meaningOfHeading(dialect, heading);
    keys.set(heading, habit && Object.hasOwn(fields, habit) ? habit : keyOf(fields, heading));
  }
  return keys.get(heading);
}

export const statsListed = ({ cells }: ListedProfile, reader: Reader): string[] =>
  cells.flatMap(([heading]) => keyIn(reader.ruleset.fields.stats, heading, reader) ?? []);

/** Profiles are known by their headings, as every catalogue has its own names for their types. */
export function isUnitProfile(profile: ListedProfile, reader: Reader): boolean {
  const [listed, { dialect }] = [statsListed(profile, reader), reader];
  return (
    !dialect.role?.(profile) && listed.filter((key) => dialect.stats.includes(key)).length > dialect.stats.length / 2
  );
}

export function isWeaponProfile(profile: ListedProfile, reader: Reader): boolean {
  if (reader.dialect.role?.(profile) || isUnitProfile(profile, reader)) return false;
  const keys = profile.cells.flatMap(([heading]) => keyIn(reader.ruleset.fields.weapon, heading, reader) ?? []);
  // A system's abilities may share a heading or two with its weapons.
  return keys.length > (reader.dialect.mapping?.needed.weapon.length ?? 0) / 2;
}

const isTraits = (heading: string) => TRAIT_HEADINGS.includes(plainKey(heading));

export const traitsWritten = ({ cells }: ListedProfile): string[] =>
  cells.flatMap(([heading, value]) => (isTraits(heading) ? splitTraits(value) : []));

/** A profile's values by their keys. What has no key is noted, unless the game is known to have no use for it. */
export function valuesOf(profile: Profile, fields: Fields, reading: Reading): Record<string, unknown> {
  const [cells, { place }] = [new Map<string, Cell>(), profile.tag];
  for (const [heading, value] of profile.cells) {
    const key = keyIn(fields, heading, reading);
    if (key) cells.set(key, { heading: `${heading} of ${profile.name}`, value, place });
    else if (
      !isBlank(value) &&
      !isTraits(heading) &&
      plainKey(heading) !== 'base' &&
      meaningOfHeading(reading.dialect, heading) !== ''
    )
      reading.note(`${heading} of ${profile.name}, ${quoted(value)}, is not a value that this game uses`, place);
  }
  const values = readCells(fields, cells, reading);
  const lacking = reading.dialect
    .needed?.(values)
    .find((key) => Object.hasOwn(fields, key) && values[key] === undefined);
  if (lacking)
    throw new Unreadable(`${cells.get(lacking)?.heading ?? `${lacking} of ${profile.name}`} has no value`, place);
  for (const [key, cell] of cells) {
    const assumed = values[key] === undefined && assumedFor(fields[key]!);
    if (assumed) reading.note(blankNote(cell, assumed), place);
  }
  return values;
}

/** A special rule that a profile names, with the text that its selection or any catalogue has for it. */
export function namedRule(name: string, { rules }: Selection, place: string, reading: Reading): TraitText[] {
  const own = rules.find((rule) => reading.rules.namesFor(rule.name).some((each) => ruleKey(each) === ruleKey(name)));
  return reading.rules.read({ name, text: own?.text || reading.library.textOf(name) }, place, reading.note);
}

export const wordsOf = ({ cells }: ListedProfile) =>
  cells
    .flatMap(([heading, value]) => (isBlank(value) ? [] : cells.length > 1 ? `${heading}: ${value}` : value))
    .join('; ');

/** A dash or "N/A" for a range marks something that is not used as a weapon is. */
const isUnusable = ({ cells }: ListedProfile, reading: Reading) =>
  cells.some(
    ([heading, value]) =>
      value !== '' &&
      isBlank(value) &&
      reading.ruleset.fields.weapon[keyIn(reading.ruleset.fields.weapon, heading, reading) ?? '']?.required,
  );

function weaponsOf(profiles: readonly Profile[], selection: Selection, reading: Reading): ImportedWeapon[] {
  const weapons = profiles.map((written) => {
    const profile = { ...written, ...reading.dialect.weapon?.(written) };
    const traits = traitsWritten(profile).flatMap((name) => namedRule(name, selection, profile.tag.place, reading));
    const isMode = [written, selection].some(({ name }) => reading.dialect.isMode?.(name));
    const values = valuesOf(profile, reading.ruleset.fields.weapon, reading);
    return { name: profile.name, ...values, traits, ...(isMode && { [IS_MODE]: true as const }) };
  });
  return weapons.map((weapon, index) => {
    const first = weapons.slice(0, index).find(({ name }) => name === parseTrait(weapon.name).name);
    return first ? { ...weapon, 'mode-of': first.name } : weapon;
  });
}

/** A weapon's special rules are listed twice: in its profile, and beside it. The profile is believed. */
function besides(
  weapons: readonly ImportedWeapon[],
  linked: readonly TraitText[],
  place: string,
  { note }: Reading,
): TraitText[] {
  const key = (trait: TraitText) => ruleKey(traitName(trait).replace(/ \[.*\]$/, ''));
  const written = weapons.flatMap(({ traits }) => traits);
  return linked.filter((trait) => {
    const same = written.filter((each) => key(each) === key(trait)).map(traitName);
    const { value } = parseTrait(traitName(trait));
    if (same.length > 0 && /\d/.test(value ?? '') && !same.some((each) => parseTrait(each).value === value))
      note(
        `${weapons[0]!.name} has ${same[0]} in its profile and ${traitName(trait)} beside it; the profile was used`,
        place,
      );
    return same.length === 0;
  });
}

export function gearOf(selection: Selection, reading: Reading, isModel: boolean): Gear {
  const { dialect, rules, note } = reading;
  const { place } = selection.tag;
  const profiles = selection.profiles.filter((profile) => !isUnitProfile(profile, reading));
  const arms = profiles.filter((profile) => isWeaponProfile(profile, reading) && !isUnusable(profile, reading));
  const adjustments = profiles.filter((profile) => dialect.role?.(profile) === 'adjustment');
  const others = profiles.filter((profile) => !arms.includes(profile) && !adjustments.includes(profile));
  // The rules beside a spell are the spell's, and not its caster's.
  const isAction = !isModel && others.some((profile) => dialect.role?.(profile) === 'action');
  const aside = isAction ? selection.rules.filter(({ name }) => rules.namesFor(name).length > 0) : [];
  const kept = others.flatMap((profile) => {
    const text = [wordsOf(profile), ...aside.map((rule) => `${rule.name}: ${rule.text}`)].filter(Boolean).join('\n');
    if (isAction) return [{ name: rules.apart(profile.name), ...(text && { text }) }];
    return text
      ? rules.read({ name: profile.name, text }, place, note)
      : namedRule(profile.name, selection, place, reading);
  });
  const weapons = weaponsOf(arms, selection, reading);
  const linked = isAction ? [] : selection.rules.flatMap((rule) => rules.read(rule, place, note));
  const spare = besides(weapons, linked, place, reading);
  const [only] = weapons;
  if (isModel || !only || weapons.length > 1) return { weapons, traits: [...spare, ...kept], adjustments };
  return { weapons: [{ ...only, traits: [...only.traits, ...spare] }], traits: kept, adjustments };
}
