import { parseTrait } from '../../engine/traits.ts';
import { nameKey } from '../army.ts';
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
  'sharedInfoGroups',
  'categoryEntries',
  'forceEntries',
];

/** A special rule's name without its figure, so that "Blast (D3)" finds "Blast (x)". */
export const ruleKey = (name: string): string => nameKey(parseTrait(name).name).replaceAll(/[-!]/g, '');

/** A catalogue or a game system, with all that is in it, each thing before what it holds. */
export interface Volume {
  readonly root: Tag;
  readonly tags: readonly Tag[];
  readonly ids: ReadonlyMap<string, Tag>;
}

function volumeOf(root: Tag): Volume {
  const tags: Tag[] = [];
  const visit = (tag: Tag) => {
    tags.push(tag);
    tag.list(...LISTS).forEach(visit);
  };
  visit(root);
  return { root, tags, ids: new Map(tags.toReversed().map((tag) => [tag.get('id'), tag])) };
}

/** The game systems and catalogues that were given together. */
export class Library {
  readonly volumes: readonly Volume[];
  readonly #homes = new Map<Tag, Volume>();
  readonly #texts = new Map<string, string>();

  constructor(roots: readonly Tag[]) {
    this.volumes = roots.map(volumeOf);
    for (const volume of this.volumes) {
      for (const tag of volume.tags) {
        this.#homes.set(tag, volume);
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
    return own ?? this.volumes.find(({ ids }) => ids.has(id))?.ids.get(id);
  }

  /** The text of a special rule that is only named. */
  textOf(name: string): string {
    return this.#texts.get(nameKey(name)) ?? this.#texts.get(ruleKey(name)) ?? '';
  }
}
