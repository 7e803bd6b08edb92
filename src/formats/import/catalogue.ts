import { listed, plural, quoted } from '../../engine/wording.ts';
import { Assembly } from './assembling.ts';
import { Picker } from './defaults.ts';
import { described } from './describing.ts';
import { unitOf } from './figures.ts';
import type { ImportedArmy } from './imported-army.ts';
import { catalogueNamed, type Library, type DataFile } from './library.ts';
import { Links } from './links.ts';
import { aimsModifiers } from './modifiers.ts';
import type { Offer } from './offers.ts';
import { isUnitProfile } from './profiles.ts';
import { everything, isHidden, type Note, profileOf, type Selection, Unreadable } from './selection.ts';
import type { Tag } from './tree.ts';
import { type Trial, upgradesOf } from './upgrades/options.ts';
import { noteUnknown } from './vocabulary.ts';

/** An option that half an army shares need not name them all. */
const MOST_NAMED = 10;

/** Whether a selection is meant for a unit, as against a reminder or a setting of the list. */
export function isMeantAsUnit(selection: Selection, { reader }: ImportedArmy): boolean {
  const all = everything(selection);
  if (all.some(({ profiles }) => profiles.some((profile) => isUnitProfile(profile, reader)))) return true;
  return selection.type !== 'upgrade' && all.some(({ points, profiles }) => points || profiles.length > 0);
}

/** Editors name a link "New InfoLink" until someone thinks to change it. */
function linkCalled(link: Tag): string {
  if (!link.kind.endsWith('Link')) return `a category of ${quoted(link.get('name'))}`;
  const name = link.get('name').replace(/^new \w*link$/i, '') || link.get('targetId');
  return `its link to ${link.kind === 'categoryLink' ? 'the category ' : ''}${quoted(name)}`;
}

/** Nobody can tell what a missing file would add to a unit, so one that links into it gives no answer at all. */
function refusalFor({ broken }: Links): Unreadable | undefined {
  const lost = [...broken].filter(([, files]) => files.length > 0);
  if (lost.length === 0) return undefined;
  const needs = listed([...new Set(lost.flatMap(([, files]) => files))]);
  return new Unreadable(
    `it depends on a file that was not given: add ${needs} to the import`,
    lost[0]![0].place,
    needs,
  );
}

const brokenNotes = ({ broken }: Links): Parameters<Note>[] =>
  Array.from(broken.keys(), (link) => [
    `${linkCalled(link)} leads to nothing, so whatever it adds is missing`,
    link.place,
  ]);

/** A unit that is being picked, and how to describe it as it stands. Only what lies beneath `noted` is noted. */
interface Picking extends Pick<Trial, 'unit' | 'picker' | 'builder'> {
  readonly describe: (note: Note, noted?: Offer) => Selection;
}

/** Brings in every unit of one catalogue or game system: as it is when first added to a list, with its upgrades. */
class CatalogueReader {
  readonly #dataFile: DataFile;
  readonly #library: Library;
  readonly #army: ImportedArmy;
  /** The entries that have been tried as units, and the unit profiles that are accounted for. */
  readonly #done: Set<Tag>;
  /** The name of the unit that each entry or link has given, though it may have been skipped. */
  readonly #named: Map<Tag, string>;
  /** What is not understood at the top of this file or of its game system, and so could change any unit. */
  readonly #unknown: Parameters<Note>[] = [];

  constructor(dataFile: DataFile, library: Library, army: ImportedArmy, done: Set<Tag>, named: Map<Tag, string>) {
    [this.#dataFile, this.#library, this.#army, this.#done, this.#named] = [dataFile, library, army, done, named];
    const note: Note = (...each) => void this.#unknown.push(each);
    const system = library.find(dataFile.root.get('gameSystemId'));
    for (const { root, tags } of library.dataFiles.filter((each) => each === dataFile || each.root === system)) {
      noteUnknown(root, note);
      for (const force of tags.filter((tag) => tag.kind === 'forceEntry' && aimsModifiers(tag)))
        note(
          `a modifier of the force ${quoted(force.get('name'))} is aimed at its units, and was not applied`,
          force.place,
        );
    }
  }

  /** The units that a list can add. */
  roots(): void {
    for (const tag of this.#dataFile.root.list('selectionEntries', 'entryLinks')) this.#addUnit(tag);
  }

  /** Every other unit profile: escorts, drones, and entries that nothing links to. */
  others(): void {
    const { tags } = this.#dataFile;
    for (const entry of tags.filter(({ kind }) => kind === 'selectionEntry')) {
      const linked = entry.list('infoLinks').flatMap((link) => this.#library.find(link.get('targetId'), entry) ?? []);
      for (const profile of [...entry.list('profiles'), ...linked]) {
        if (this.#isDue(profile) && !this.#done.has(entry)) this.#addUnit(entry, this.#unitsOffering(entry));
        if (this.#isDue(profile)) this.#addUnit(entry, this.#unitsOffering(entry), profile);
      }
    }
  }

  /** Accounts for the profiles that are left, and for what belongs to no one unit. */
  leftovers(): void {
    const { root, tags } = this.#dataFile;
    for (const profile of tags.filter((tag) => this.#isDue(tag))) {
      const reason = 'no entry uses this profile, so it has no size, weapons or points';
      this.#army.skip(profile.get('name'), new Unreadable(reason, profile.place));
    }
    const name = root.get('name');
    for (const link of root.list('catalogueLinks')) {
      const needs = catalogueNamed(link);
      if (link.get('importRootEntries') === 'true' && !this.#library.find(link.get('targetId')))
        this.#army.note(name, `it also has the units of ${needs}: import them together`, link.place, needs);
    }
    const rules = [root, ...tags.filter(({ kind }) => kind === 'forceEntry')]
      .flatMap((holder) => holder.list('rules', 'infoLinks', 'profiles'))
      .filter((rule) => !isHidden(rule));
    const names = rules.flatMap((rule) =>
      this.#army.rules.namesFor((this.#library.find(rule.get('targetId'), rule) ?? rule).get('name')),
    );
    if (names.length > 0)
      this.#army.note(
        name,
        `the rules of its whole force were not applied: ${listed([...new Set(names)])}`,
        rules[0]!.place,
      );
  }

  /** The nearest units that have an entry among their options, or that it is. */
  #unitsOffering(entry: Tag): string[] {
    const above = new Set([entry]);
    for (const tag of above) if (!this.#named.has(tag)) for (const each of this.#library.offering(tag)) above.add(each);
    return [...new Set([...above].flatMap((tag) => this.#named.get(tag) ?? []))].slice(0, MOST_NAMED);
  }

  #isDue(tag: Tag): boolean {
    return tag.kind === 'profile' && !this.#done.has(tag) && isUnitProfile(profileOf(tag), this.#army.reader);
  }

  /** A unit with its defaults picked. */
  #pick(tag: Tag, links: Links): Picking | undefined {
    const { root } = this.#dataFile;
    const chain = links.follow(tag);
    if (!chain) throw new Unreadable('its link leads to nothing', tag.place);
    if (chain[0].kind !== 'selectionEntry') return undefined;
    // A link that changes nothing gives the same unit again.
    if (tag !== chain[0] && this.#done.has(chain[0]) && tag.list('modifiers', 'modifierGroups').length === 0)
      return undefined;
    this.#done.add(chain[0]);
    // Only New Recruit gives the root a type.
    const builder = { library: this.#library, isNewRecruit: root.get('type') !== '' };
    const picker = new Picker(builder, links);
    const unit = picker.unit(chain, root.get('id'));
    return { unit, picker, builder, describe: (note, noted) => described(unit, { ...builder, links, note }, noted) };
  }

  /** An entry that has several unit profiles, as the one that is wanted. */
  #asOnly(selection: Selection, only: Tag | undefined): Selection {
    if (!only) return selection;
    const gear = selection.profiles.filter((profile) => !isUnitProfile(profile, this.#army.reader));
    const profile = selection.profiles.find((each) => each.tag === only) ?? profileOf(only);
    const children = selection.children.filter(({ type }) => type === 'upgrade');
    return { ...selection, name: profile.name, profiles: [profile, ...gear], children };
  }

  /** What is said of an upgrade goes under its own name, as many units may share it. `said` is what its unit's notes say. */
  #trial({ unit, picker, builder, describe }: Picking, links: Links, said: ReadonlySet<string>, only?: Tag): Trial {
    const reading = this.#army.reading(this.#library);
    const assemble = (entry: Offer, name: string) => {
      const note: Note = (reason, place) => (said.has(reason) ? undefined : this.#army.note(name, reason, place));
      const selection = this.#asOnly(describe(note, entry), only);
      const refusal = refusalFor(links);
      if (refusal) throw refusal;
      for (const each of brokenNotes(links)) note(...each);
      return { selection, ...new Assembly({ ...reading, note }).assembled(selection) };
    };
    return { unit, picker, builder, reading, assemble, note: (...note) => this.#army.note(...note) };
  }

  /** With `only`, the unit is that profile of an entry that has several. */
  #addUnit(tag: Tag, boughtWith: readonly string[] = [], only?: Tag): void {
    const { reader } = this.#army;
    const side = this.#dataFile.root.get('name');
    const nameOf = (written: string) => reader.dialect.named?.(written).name ?? written;
    const [notes, links] = [[...this.#unknown], new Links(this.#library, reader.ruleset.name)];
    let [picking, selection]: [Picking?, Selection?] = [];
    if (only) this.#done.add(only);
    try {
      picking = this.#pick(tag, links);
      selection = picking?.describe((...note) => void notes.push(note));
    } catch (error) {
      for (const profile of (this.#library.find(tag.get('targetId'), tag) ?? tag).list('profiles'))
        this.#done.add(profile);
      if (!only) this.#named.set(tag, nameOf(tag.get('name')));
      this.#army.skip(nameOf(tag.get('name')), (error instanceof Unreadable && refusalFor(links)) || error);
    }
    if (!picking || !selection) return;
    if (only)
      notes.push([
        `this is another profile of ${quoted(selection.name)}, so it has that entry's weapons and points`,
        only.place,
      ]);
    const [chosen, refusal, said] = [this.#asOnly(selection, only), refusalFor(links), new Set<string>()];
    if (!isMeantAsUnit(chosen, this.#army) && !(refusal && chosen.type !== 'upgrade')) return;
    notes.push(...brokenNotes(links));
    if (!only) this.#named.set(tag, nameOf(chosen.name));
    this.#army.addUnit({ name: nameOf(chosen.name), side, place: chosen.tag.place, catalogue: side }, (noteOfUnit) => {
      const note: Note = (reason, place) => (said.add(reason), noteOfUnit(reason, place));
      const reading = { ...this.#army.reading(this.#library), note };
      const assembly = new Assembly(reading);
      for (const each of notes) note(...each);
      try {
        const standard = assembly.assembled(chosen);
        if (refusal) throw refusal;
        const upgrades = upgradesOf(this.#trial(picking, links, said, only), standard);
        const price = { points: standard.points, ...(boughtWith.length > 0 && { 'bought-with': boughtWith }) };
        return { ...price, ...unitOf(standard.figures, reading), ...upgrades };
      } catch (error) {
        // Its profiles are accounted for by its being skipped.
        for (const { profiles } of refusal ? everything(chosen) : [chosen])
          for (const profile of profiles) this.#done.add(profile.tag);
        throw refusal ?? error;
      } finally {
        for (const profile of assembly.used) this.#done.add(profile);
      }
    });
  }
}

export function readCatalogues(library: Library, army: ImportedArmy): void {
  const [done, named] = [new Set<Tag>(), new Map<Tag, string>()];
  const readers = library.dataFiles.map((dataFile) => new CatalogueReader(dataFile, library, army, done, named));
  for (const each of readers) each.roots();
  for (const each of readers) each.others();
  for (const each of readers) each.leftovers();
  const refused = army.skipped.filter(({ needs }) => needs);
  for (const needs of new Set(refused.map((each) => each.needs))) {
    const count = refused.filter((each) => each.needs === needs).length;
    army.note(
      'Missing file',
      `${plural(count, 'unit')} cannot be read without ${needs}: import them together`,
      undefined,
      needs,
    );
  }
  const catalogues = library.dataFiles.filter(({ root }) => root.kind === 'catalogue');
  for (const { root } of catalogues.length > 0 ? catalogues : library.dataFiles) army.titles.add(root.get('name'));
}
