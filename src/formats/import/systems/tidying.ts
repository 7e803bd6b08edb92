// Rewrites profiles and rules in a system's own terms.
import type { RosterMapping } from '../../../engine/scenario/dialect.ts';
import { parseTrait, TraitBook } from '../../../engine/traits.ts';
import { nameKey, plainKey, quoted } from '../../../engine/wording.ts';
import { isBlank } from '../cells.ts';
import { answersTo } from '../names.ts';
import {
  type ImportedWeapon,
  isWeaponProfile,
  keyIn,
  type Reading,
  traitsWritten,
  valuesOf,
  wordsOf,
} from '../profiles.ts';
import { type Profile, type Selection, Unreadable } from '../selection.ts';
import { fitsAny } from './patterns.ts';

/** Without New Recruit's marks for bold and small capitals. */
const plain = (text: string) => text.replaceAll(/\*\*|\^\^/g, '').replaceAll(/[‐‑]/g, '-');

/** "Mortar" of "Mortar - smoke", "Mortar: smoke" and "Mortar (smoke)". */
function stemOf(name: string): string | undefined {
  const end = name.search(/ [-–—(]|[-–—:] /);
  return end > 0 ? nameKey(name.slice(0, end)) : undefined;
}

/** A model's weapons, with those of one sort that share a stem as profiles of the first. */
export function withModes(weapons: readonly ImportedWeapon[], { sortedBy = '' }: RosterMapping): ImportedWeapon[] {
  return weapons.map(({ 'mode-of': _guessed, ...weapon }) => {
    const stem = stemOf(weapon.name);
    const first = stem && weapons.find((each) => stemOf(each.name) === stem && each[sortedBy] === weapon[sortedBy]);
    return first && first.name !== weapon.name ? { ...weapon, 'mode-of': first.name } : weapon;
  });
}

function cellsOf({ cells }: Profile, mapping: RosterMapping, reading: Reading): Profile['cells'] {
  const { stats, weapon } = reading.ruleset.fields;
  return cells.map(([heading, written]) => {
    const [key, value] = [keyIn(stats, heading, reading) ?? keyIn(weapon, heading, reading), plain(written)];
    // An asterisk after a figure is a footnote.
    if (key) return [heading, isBlank(value) ? (mapping.none[key] ?? value) : value.replace(/(?<=[\d+])\*$/, '')];
    return [heading, value];
  });
}

function weaponOf(profile: Profile, { keywords, sorts, sortedBy }: RosterMapping): Profile {
  const signs = [profile.type, ...profile.cells.map((cell) => cell.join(' '))];
  const sort = Object.keys(sorts).find((each) => signs.some((sign) => fitsAny(sign, sorts[each]!)));
  const cells = profile.cells.map(([heading, value]) => {
    const isKeywords = keywords.some((each) => plainKey(each) === plainKey(heading));
    return [isKeywords ? 'Keywords' : heading, value.replaceAll(/\] ?\[/g, ',').replaceAll(/[[\]]/g, '')] as const;
  });
  return { ...profile, cells: sortedBy && sort ? [...cells, [sortedBy, sort]] : cells };
}

/** Why a weapon cannot be used, if it cannot. One that hits without a roll needs no number for it. */
function faultOf(weapon: Profile, { needed }: RosterMapping, reading: Reading): string | undefined {
  const [{ fields, traits }, { rules }] = [reading.ruleset, reading];
  try {
    const [values, book] = [valuesOf(weapon, fields.weapon, { ...reading, note: () => {} }), new TraitBook(traits)];
    const isAutomatic = traitsWritten(weapon)
      .flatMap((name) => rules.namesFor(name))
      .some((name) => book.find(name)?.is.effects?.some(({ automatic }) => automatic === 'all'));
    const lacking = needed.weapon.find(
      (key) => values[key] === undefined && !(isAutomatic && fields.weapon[key]!.kind === 'target'),
    );
    return lacking && `it has no ${lacking}`;
  } catch (error) {
    if (error instanceof Unreadable) return error.message;
    throw error;
  }
}

/** Profiles that are alternatives, and whose names do not say so, are named after their entry. */
function named(weapons: readonly Profile[], entry: string, { mode }: RosterMapping): Profile[] {
  const bare = ({ name }: Profile) => (mode && name.startsWith(mode) ? name.slice(mode.length).trim() : name);
  const hasTwin = (weapon: Profile) =>
    weapons.some((each) => each !== weapon && stemOf(bare(each)) && stemOf(bare(each)) === stemOf(bare(weapon)));
  const modes = weapons.filter(
    (weapon) => (bare(weapon) !== weapon.name || nameKey(weapon.type) === nameKey(entry)) && !hasTwin(weapon),
  );
  return weapons.map((weapon) => ({
    ...weapon,
    name: modes.length > 1 && modes.includes(weapon) ? `${entry}: ${bare(weapon)}` : bare(weapon),
  }));
}

/** A stat may have a type of profile to itself, whose name is then that of whoever has it. */
function titleOf({ name, type, cells }: Profile, { children }: Selection, { gives }: RosterMapping): string {
  if (!cells.some(([, value]) => fitsAny(`${type} ${value}`, Object.values(gives).flat()))) return plain(name);
  return children.some((child) => answersTo(child.name, name)) ? `${type} (${name})` : type;
}

export function tidied(selection: Selection, mapping: RosterMapping, reading: Reading): Selection {
  const isKept = ({ name }: { name: string }) => !fitsAny(name, mapping.glossary);
  const all = selection.profiles.map((each) => ({
    ...each,
    name: titleOf(each, selection, mapping),
    cells: cellsOf(each, mapping, reading),
  }));
  const arms = all.filter((profile) => isWeaponProfile(profile, reading));
  const weapons = named(arms, selection.name, mapping).map((profile) => weaponOf(profile, mapping));
  const unusable = weapons.filter((weapon) => {
    const fault = faultOf(weapon, mapping, reading);
    if (fault) reading.note(`the weapon ${quoted(weapon.name)} is kept but not applied: ${fault}`, weapon.tag.place);
    return fault;
  });
  const stating = selection.categories.filter((name) => fitsAny(name, Object.values(mapping.gives).flat()));
  return {
    ...selection,
    categories: selection.categories.map((name) => parseTrait(name.replace(/^faction: /i, '')).name),
    profiles: [
      ...all.filter((profile) => !arms.includes(profile) && isKept(profile)),
      ...weapons.filter((weapon) => !unusable.includes(weapon)),
    ],
    rules: [
      ...selection.rules.filter(isKept).map(({ name, text }) => ({ name: plain(name), text: plain(text) })),
      ...stating.map((name) => ({ name, text: '' })),
      ...unusable.map((weapon) => ({ name: `${weapon.name} [weapon]`, text: wordsOf(weapon) })),
    ],
    children: selection.children.map((child) => tidied(child, mapping, reading)),
  };
}
