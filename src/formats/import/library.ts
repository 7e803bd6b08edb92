import { parseTrait } from '../../engine/traits.ts';
import { nameKey, quoted } from '../../engine/wording.ts';
import type { Tag } from './tree.ts';

const ENTRIES = ['selectionEntries', 'selectionEntryGroups', 'entryLinks'];
const LISTS = [
  ...ENTRIES,
  'sharedSelectionEntries',
  'sharedSelectionEntryGroups',
  'profiles',
  'sharedProfiles',
  'rules',
  'sharedRules',
  'infoGroups',
  'infoLinks',
  'sharedInfoGroups',
  'categoryEntries',
  'forceEntries',
  'sharedForceEntries',
];

/** A special rule's name without its figure, so that "Blast (D3)" finds "Blast (x)". */
export const ruleKey = (name: string): string => nameKey(parseTrait(name).name).replaceAll(/[-!]/g, '');

/** A catalogue or a game system, with all that is in it, each thing before what it holds. */
export interface DataFile {
  readonly root: Tag;
  readonly tags: readonly Tag[];
  readonly ids: ReadonlyMap<string, Tag>;
}

function dataFileOf(root: Tag): DataFile {
  const tags: Tag[] = [];
  const visit = (tag: Tag) => {
    tags.push(tag);
    tag.list(...LISTS).forEach(visit);
  };
  visit(root);
  return { root, tags, ids: new Map(tags.toReversed().map((tag) => [tag.get('id'), tag])) };
}

export const catalogueNamed = (link: Tag): string =>
  `the catalogue ${quoted(link.get('name') || link.get('targetId'))} (.cat)`;

/** The game systems and catalogues that were given together. */
export class Library {
  readonly dataFiles: readonly DataFile[];
  readonly #homes = new Map<Tag, DataFile>();
  readonly #texts = new Map<string, string>();
  readonly #types = new Map<string, Tag>();
  #offeredBy: Map<Tag, Tag[]> | undefined;

  constructor(roots: readonly Tag[]) {
    this.dataFiles = roots.map(dataFileOf);
    for (const dataFile of this.dataFiles) {
      const characteristics = dataFile.root.list('profileTypes').flatMap((type) => type.list('characteristicTypes'));
      for (const type of [...dataFile.root.list('costTypes'), ...characteristics])
        this.#types.set(type.get('id'), type);
      for (const tag of dataFile.tags) {
        this.#homes.set(tag, dataFile);
        if (tag.kind !== 'rule') continue;
        for (const key of [nameKey(tag.get('name')), ruleKey(tag.get('name'))])
          if (!this.#texts.get(key)) this.#texts.set(key, tag.textOf('description'));
      }
    }
  }

  /** What has this id. Catalogues are often copied from one another, ids and all, so the file that asks comes first. */
  find(id: string, asker?: Tag): Tag | undefined {
    if (!id) return undefined;
    const own = asker && this.#homes.get(asker)?.ids.get(id);
    return own ?? this.dataFiles.find(({ ids }) => ids.has(id))?.ids.get(id);
  }

  /** The entries and groups that hold this one, and the links to it. */
  offering(entry: Tag): readonly Tag[] {
    if (!this.#offeredBy) {
      const all = (this.#offeredBy = new Map<Tag, Tag[]>());
      for (const tag of this.#homes.keys()) {
        const target = tag.kind === 'entryLink' ? this.find(tag.get('targetId'), tag) : undefined;
        for (const offered of tag.list(...ENTRIES).concat(target ?? []))
          (all.get(offered) ?? all.set(offered, []).get(offered)!).push(tag);
      }
    }
    return this.#offeredBy.get(entry) ?? [];
  }

  /** The type of a cost or of a characteristic. */
  typeOf(id: string): Tag | undefined {
    return id ? this.#types.get(id) : undefined;
  }

  /** Whether a condition's field is one that only a whole list has: its forces, or what it costs or may cost. */
  isOfList(field: string): boolean {
    return /^(forces$|limit::)/.test(field) || this.typeOf(field)?.kind === 'costType';
  }

  /** The files that the file of this tag calls for, and that were not given: in words, as only their ids are known. */
  lacking(tag: Tag, game: string): string[] {
    const gameSystem = `its game system (the .gst file for ${game})`;
    const roots = new Set([this.#homes.get(tag)?.root ?? tag]);
    const files = new Set<string>();
    for (const root of roots) {
      const [system, revision] = [this.find(root.get('gameSystemId')), root.get('gameSystemRevision')];
      if (root.kind === 'catalogue' && root.get('gameSystemId') && !system) files.add(gameSystem);
      if (system?.get('revision') && Number(system.get('revision')) < Number(revision))
        files.add(`revision ${revision} or later of ${gameSystem}`);
      for (const link of root.list('catalogueLinks')) {
        const linked = this.find(link.get('targetId'));
        if (linked) roots.add(linked);
        else files.add(catalogueNamed(link));
      }
    }
    return [...files];
  }

  /** The text of a special rule that is only named. */
  textOf(name: string): string {
    return this.#texts.get(nameKey(name)) ?? this.#texts.get(ruleKey(name)) ?? '';
  }
}
