import { type IDBPDatabase, openDB } from 'idb';
import { useEffect, useState } from 'react';
import { messageOf } from '../controls/Notice.tsx';
import { toast } from '../controls/toast.tsx';
import { Signal, useSignal } from '../shell/signal.ts';
import { migrate, VERSION } from './migrations.ts';
import type { Records, Store, Stored } from './records.ts';

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  try {
    return await (opened ??= openDB('affray', VERSION, {
      upgrade: (database, from, _, transaction) => void migrate(database, from, transaction),
      // A newer release in another tab is waiting to migrate.
      blocking() {
        void opened?.then((database) => database.close());
        opened = undefined;
      },
    }));
  } catch (error) {
    opened = undefined;
    const newer = error instanceof DOMException && error.name === 'VersionError';
    const reason = newer ? 'was saved by a newer Affray: reload to update' : 'cannot be reached in this browser';
    throw new Error(`Your saved work ${reason}.`, { cause: error });
  }
}

const revision = new Signal(0);
const otherTabs = new BroadcastChannel('affray-database');
otherTabs.addEventListener('message', () => revision.set(revision.value + 1));

function changed(): void {
  revision.set(revision.value + 1);
  otherTabs.postMessage('changed');
}

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

/** The most lately changed first. */
export async function all<Name extends Store>(store: Name): Promise<Stored<Name>[]> {
  const records: Stored<Name>[] = await (await open()).getAll(store);
  return records.toSorted((a, b) => b.updated - a.updated);
}

export async function get<Name extends Store>(store: Name, id: string): Promise<Stored<Name> | undefined> {
  return (await open()).get(store, id);
}

export async function put<Name extends Store>(store: Name, record: Records[Name]): Promise<void> {
  await (await open()).put(store, { ...record, updated: Date.now() });
  changed();
}

export async function remove(store: Store, id: string): Promise<void> {
  await (await open()).delete(store, id);
  changed();
}

/** For a write that nothing waits on: if it fails, the user hears of it. */
export function saving(write: Promise<unknown>): void {
  write.catch((error: unknown) => toast(`Not saved. ${messageOf(error)}`));
}

/** A store's records, kept up to date; nothing until they have been read. */
export function useStored<Name extends Store>(store: Name): Stored<Name>[] | undefined {
  const [records, setRecords] = useState<Stored<Name>[]>();
  const seen = useSignal(revision);
  useEffect(() => {
    all(store).then(setRecords, (error: unknown) => {
      setRecords([]);
      toast(messageOf(error));
    });
  }, [store, seen]);
  return records;
}

export const useHouseRules = (game: string): Stored<'house-rules'> | undefined =>
  useStored('house-rules')?.find(({ id }) => id === game);
