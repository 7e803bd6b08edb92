import { listed, plural, quoted } from '../../engine/wording.ts';
import { Assembly } from './assembling.ts';
import { type Chain, Picker } from './defaults.ts';
import { described } from './describing.ts';
import type { Enlistment } from './enlisting.ts';
import type { Library, Volume } from './library.ts';
import { isUnitProfile } from './profiles.ts';
import { everything, type Note, profileOf, type Selection, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';

/** Whether a selection is meant for a unit, as against a reminder or a setting of the list. */
export function isMeantAsUnit(selection: Selection, { reader }: Enlistment): boolean {
  const all = everything(selection);
  if (all.some(({ profiles }) => profiles.some((profile) => isUnitProfile(profile, reader)))) return true;
  return selection.type !== 'upgrade' && all.some(({ points, profiles }) => points || profiles.length > 0);
}

/** Brings in every unit of one catalogue or game system, each as it is when first added to a list. */
class Levy {
  readonly #volume: Volume;
  readonly #library: Library;
  readonly #army: Enlistment;
  /** The entries that have been tried as units, and the unit profiles that are accounted for. */
  readonly #done: Set<Tag>;
  readonly #missing = new Set<Tag>();

  constructor(volume: Volume, library: Library, army: Enlistment, done: Set<Tag>) {
    [this.#volume, this.#library, this.#army, this.#done] = [volume, library, army, done];
  }

  /** The units that a list can add. */
  roots(): void {
    for (const tag of this.#volume.root.list('selectionEntries', 'entryLinks')) this.#enlist(tag);
  }

  /** Every other unit profile: escorts, drones, and entries that nothing links to. */
  others(): void {
    const { tags } = this.#volume;
    for (const entry of tags.filter(({ kind }) => kind === 'selectionEntry')) {
      const linked = entry.list('infoLinks').flatMap((link) => this.#library.find(link.get('targetId'), entry) ?? []);
      for (const profile of [...entry.list('profiles'), ...linked]) {
        if (this.#isDue(profile) && !this.#done.has(entry)) this.#enlist(entry);
        if (this.#isDue(profile)) this.#enlist(entry, profile);
      }
    }
  }

  /** Accounts for the profiles and the links that are left. */
  leftovers(): void {
    const { root, tags } = this.#volume;
    for (const profile of tags.filter((tag) => this.#isDue(tag))) {
      const reason = 'no entry uses this profile, so it has no size, weapons or points';
      this.#army.skip(profile.get('name'), new Unreadable(reason, profile.place));
    }
    const [first] = this.#missing;
    if (!first) return;
    const names = [...new Set([...this.#missing].map((link) => link.get('name')))].filter(
      (name) => name && !/^new \w*link$/i.test(name),
    );
    const files = [
      ...(this.#library.find(root.get('gameSystemId')) || root.kind === 'gameSystem' ? [] : ['its game system (.gst)']),
      ...root
        .list('catalogueLinks')
        .flatMap((link) => (this.#library.find(link.get('targetId')) ? [] : quoted(link.get('name')))),
    ];
    const reason = `${plural(this.#missing.size, 'link leads', 'links lead')} to nothing in the files given${names.length > 0 ? `: ${names.join(', ')}` : ''}`;
    const advice =
      files.length > 0
        ? `. Weapons, classes or the text of rules may be missing: import it together with ${listed(files)}`
        : '';
    this.#army.note(root.get('name'), reason + advice, first.place, listed(files));
  }

  #isDue(tag: Tag): boolean {
    return tag.kind === 'profile' && !this.#done.has(tag) && isUnitProfile(profileOf(tag), this.#army.reader);
  }

  /** A unit's default selection. A compulsory link that leads nowhere is noted against the unit, and all are counted. */
  #select(tag: Tag, note: Note): Selection | undefined {
    const picker = new Picker(this.#library, note, (link) => {
      this.#missing.add(link);
      const isNeeded =
        link === tag ||
        link.get('type') === 'profile' ||
        link.list('constraints').some((each) => each.get('type') === 'min' && Number(each.get('value')) > 0);
      if (isNeeded && this.#army.rules.namesFor(link.get('name')).length > 0)
        note(`${quoted(link.get('name'))} is in a file that was not given, so it was left out`, link.place);
    });
    const chain: Chain | undefined = picker.follow(tag);
    if (!chain) throw new Unreadable('its entry is in a file that was not given', tag.place);
    if (chain[0].kind !== 'selectionEntry') return undefined;
    // A link that changes nothing gives the same unit again.
    if (tag !== chain[0] && this.#done.has(chain[0]) && tag.list('modifiers', 'modifierGroups').length === 0)
      return undefined;
    this.#done.add(chain[0]);
    return described(picker.unit(chain, [this.#volume.root.get('id')]), picker, this.#library);
  }

  /** With `only`, the unit is that profile of an entry that has several. */
  #enlist(tag: Tag, only?: Tag): void {
    const { reader, rules } = this.#army;
    const side = this.#volume.root.get('name');
    const nameOf = (written: string) => reader.dialect.named?.(written).name ?? written;
    const notes: Parameters<Note>[] = [];
    let selection: Selection | undefined;
    if (only) this.#done.add(only);
    try {
      selection = this.#select(tag, (...note) => void notes.push(note));
    } catch (error) {
      for (const profile of (this.#library.find(tag.get('targetId'), tag) ?? tag).list('profiles'))
        this.#done.add(profile);
      this.#army.skip(nameOf(tag.get('name')), error);
    }
    if (!selection) return;
    if (only) {
      const gear = selection.profiles.filter((profile) => !isUnitProfile(profile, reader));
      const profile = selection.profiles.find((each) => each.tag === only) ?? profileOf(only);
      const children = selection.children.filter(({ type }) => type === 'upgrade');
      notes.push([
        `this is another profile of ${quoted(selection.name)}, so it has that entry's weapons and points`,
        only.place,
      ]);
      selection = { ...selection, name: profile.name, profiles: [profile, ...gear], children };
    }
    if (!isMeantAsUnit(selection, this.#army)) return;
    const chosen = selection;
    this.#army.enlist({ name: nameOf(chosen.name), side, place: chosen.tag.place }, (note) => {
      const assembly = new Assembly({ ...reader, library: this.#library, rules, note });
      for (const each of notes) note(...each);
      try {
        return assembly.unit(chosen);
      } catch (error) {
        // Its profiles are accounted for by its being skipped.
        for (const profile of chosen.profiles) this.#done.add(profile.tag);
        throw error;
      } finally {
        for (const profile of assembly.used) this.#done.add(profile);
      }
    });
  }
}

export function readCatalogues(library: Library, army: Enlistment): void {
  const done = new Set<Tag>();
  const levies = library.volumes.map((volume) => new Levy(volume, library, army, done));
  for (const levy of levies) levy.roots();
  for (const levy of levies) levy.others();
  for (const levy of levies) levy.leftovers();
  const catalogues = library.volumes.filter(({ root }) => root.kind === 'catalogue');
  for (const { root } of catalogues.length > 0 ? catalogues : library.volumes) army.titles.add(root.get('name'));
}
