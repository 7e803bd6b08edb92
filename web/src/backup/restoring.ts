import { catalogue } from 'virtual:catalogue';
import { overlaid } from '#ui';
import { isHosted } from '../hosted/records.ts';
import { gameName } from '../question/games.tsx';
import { exampleLink } from '../question/links.ts';
import { hrefOf } from '../shell/route.ts';
import { all, allWithin, newId, write } from '../store/database.ts';
import { type Store, type Stored, STORES } from '../store/records.ts';
import { isSecret, type Key, recall, recallAll, remember } from '../store/remembered.ts';
import { type Backup, canonical } from './file.ts';

/** A backup gets passed around, so it has nothing that would let its reader into a host or a seat. */
export async function everything(): Promise<Backup> {
  const stores = await Promise.all(STORES.map(async (store) => [store, await all(store)]));
  const kept: Backup['stores'] = Object.fromEntries(stores);
  return {
    stores: { ...kept, games: kept.games.filter((record) => !isHosted(record)) },
    local: Object.fromEntries(Object.entries(recallAll()).filter(([key]) => !isSecret(key))),
  };
}

/** Something in the backup that differs from what is here. */
export interface Difference {
  readonly text: string;
  /** Where the backup's can be seen. */
  readonly href?: string;
}

interface Merged {
  readonly record?: Stored<Store>;
  readonly difference?: Difference;
}

const contentsOf = (record: object) => canonical({ ...record, updated: 0, revision: 0, unitIds: 0 });

function mergedRules(here: Stored<'house-rules'>, backed: Stored<'house-rules'>): Merged {
  // What is here wins, and keeps its order.
  const record = { ...here, ...overlaid(here, overlaid(backed, here)) };
  const differing = [
    ...Object.keys(backed.options).filter((key) => canonical(backed.options[key]) !== canonical(record.options[key])),
    ...backed.traits.filter((trait) => !canonical(record.traits).includes(canonical(trait))).map(({ name }) => name),
  ];
  const text = `House rules for ${gameName(here.id)} stay as they are here for: ${differing.join(', ')}.`;
  return {
    record: contentsOf(record) === contentsOf(here) ? undefined : { ...record, revision: newId() },
    difference: differing.length > 0 ? { text } : undefined,
  };
}

/** What a backup's record adds to a store. */
function merged(store: Store, present: readonly Stored<Store>[], record: Stored<Store>): Merged {
  const here = present.find(({ id }) => id === record.id);
  if (!here) return { record };
  if (store === 'sweeps' || contentsOf(here) === contentsOf(record)) return {};
  if (store === 'house-rules') return mergedRules(here as Stored<typeof store>, record as Stored<typeof store>);
  // The copy's id is the same each time, so a second restore adds nothing.
  const id = `${record.id}-${record.revision}`;
  if (present.some((each) => each.id === id)) return {};
  const [key, name] = 'name' in record ? ['name', record.name] : ['title', (record as Stored<'games'>).title];
  const copy = `${name} (backup)`;
  return {
    record: { ...record, id, [key]: copy },
    difference: { text: `${name} has changed, so the backup’s is beside it as “${copy}”.` },
  };
}

/** Takes up where each screen was left, unless it has been used here. The backup's is then a link away. */
function restoreLocal({ local }: Backup, examples: readonly string[]): Difference[] {
  const differences: Difference[] = [];
  for (const [key, value] of Object.entries(local) as [Key, string][]) {
    const [kind, game = ''] = key.split(':');
    const here = recall(key);
    if (!here || examples.includes(here) || key === 'game') remember(key, value);
    else if (here === value) continue;
    else if (kind === 'question')
      differences.push({ text: `The backup’s question for ${gameName(game)}`, href: hrefOf('odds', [], { q: value }) });
    else if (kind === 'fight')
      differences.push({ text: 'The backup’s fight', href: hrefOf('referee', [], { q: value }) });
    else if (kind === 'lab') {
      const href = hrefOf('lab', [], {
        ...Object.fromEntries(new URLSearchParams(value)),
        q: local[`question:${game}`],
      });
      differences.push({ text: `The backup’s sweep and drafts for ${gameName(game)}`, href });
    }
  }
  return differences;
}

export interface Restored {
  /** How many records each store has gained or had added to. */
  readonly counts: Partial<Record<Store, number>>;
  readonly differences: readonly Difference[];
}

/** Adds what the backup has to what is here, and takes nothing away. Its records go in together, or not at all. */
export async function restore(backup: Backup): Promise<Restored> {
  const counts: Restored['counts'] = {};
  const differences: Difference[] = [];
  // Merely opening the app asks the worked example, which is no work of the user's.
  const asked = catalogue.filter(({ id }) => recall(`question:${id}`));
  const examples = await Promise.all(asked.map(({ id }) => exampleLink(id)));
  await write(async (transaction) => {
    for (const store of STORES) {
      const present = await allWithin(transaction, store);
      for (const backed of backup.stores[store]) {
        const { record, difference } = merged(store, present, backed);
        if (difference) differences.push(difference);
        if (!record) continue;
        await transaction.objectStore(store).put(record);
        counts[store] = (counts[store] ?? 0) + 1;
      }
    }
  });
  return { counts, differences: [...differences, ...restoreLocal(backup, examples)] };
}
