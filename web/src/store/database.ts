import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import { useEffect, useState } from 'react';
import { messageOf } from '../controls/Notice.tsx';
import { toast } from '../controls/toast.tsx';
import { hold, reloadWhenSafe } from '../shell/holds.ts';
import { Signal, useSignal } from '../shell/signal.ts';
import { migrate, upToDate, VERSION } from './migrations.ts';
import { type Records, type Store, type Stored, STORES } from './records.ts';
import { askToPersist, FULL, isFull } from './room.ts';

/** A write that answers what is no longer stored. */
export class Stale extends Error {
  override message = 'This has been changed in another tab.';
}

/** Whether a migration is waiting for a tab of an older release to let go. */
export const blocked = new Signal(false);

let opened: Promise<IDBPDatabase> | undefined;

async function open(): Promise<IDBPDatabase> {
  try {
    return await (opened ??= openDB('affray', VERSION, {
      upgrade(database, from, _, transaction) {
        blocked.set(false);
        void migrate(database, from, transaction);
      },
      blocked: () => blocked.set(true),
      // A newer release in another tab is waiting to migrate.
      blocking() {
        void opened?.then((database) => database.close());
        opened = undefined;
        reloadWhenSafe();
      },
      terminated: () => (opened = undefined),
    }));
  } catch (error) {
    opened = undefined;
    if (isFull(error)) throw error;
    const newer = error instanceof DOMException && error.name === 'VersionError';
    const reason = newer ? 'was saved by a newer Affray: reload to update' : 'cannot be reached in this browser';
    throw new Error(`Your saved work ${reason}.`, { cause: error });
  }
}

async function withDatabase<Value>(work: (database: IDBPDatabase) => Promise<Value>): Promise<Value> {
  const release = hold({ storing: true });
  try {
    return await work(await open());
  } catch (error) {
    throw isFull(error) ? new Error(FULL, { cause: error }) : error;
  } finally {
    release();
  }
}

/** Goes up whenever what is stored may have changed, here or in another tab. */
export const changes = new Signal(0);
const lookAgain = () => changes.set(changes.value + 1);
const otherTabs = new BroadcastChannel('affray-database');
otherTabs.addEventListener('message', lookAgain);
// A tab that was put to sleep has heard nothing.
document.addEventListener('visibilitychange', () => document.hidden || lookAgain());

export const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join('-');

type Transaction<Mode extends IDBTransactionMode = 'readonly' | 'readwrite'> = IDBPTransaction<unknown, Store[], Mode>;

export async function allWithin<Name extends Store>(transaction: Transaction, store: Name): Promise<Stored<Name>[]> {
  const records: Stored<Name>[] = await transaction.objectStore(store).getAll();
  return records.map((record) => upToDate(store, record)).toSorted((a, b) => b.updated - a.updated);
}

async function getWithin<Name extends Store>(transaction: Transaction, store: Name, id: string) {
  const record: Stored<Name> | undefined = await transaction.objectStore(store).get(id);
  return record && upToDate(store, record);
}

/** The most lately changed first. */
export const all = <Name extends Store>(store: Name): Promise<Stored<Name>[]> =>
  withDatabase((database) => allWithin(database.transaction(STORES), store));

export const get = <Name extends Store>(store: Name, id: string): Promise<Stored<Name> | undefined> =>
  withDatabase((database) => getWithin(database.transaction(STORES), store, id));

/** All or nothing, and no other tab writes meanwhile. `work` may await only its transaction. */
export async function write<Value>(work: (transaction: Transaction<'readwrite'>) => Promise<Value>): Promise<Value> {
  const value = await withDatabase(async (database) => {
    const transaction = database.transaction(STORES, 'readwrite');
    const ended = transaction.done.catch(() => undefined);
    try {
      const result = await work(transaction);
      await transaction.done;
      return result;
    } catch (error) {
      const cause = transaction.error ?? error;
      if (!transaction.error) transaction.abort();
      await ended;
      if (cause instanceof Stale) lookAgain();
      throw cause;
    }
  });
  askToPersist();
  lookAgain();
  otherTabs.postMessage('changed');
  return value;
}

/** Stores what `next` makes of the record as it stands. */
export function change<Name extends Store>(
  store: Name,
  id: string,
  next: (stored: Stored<Name> | undefined) => Records[Name],
): Promise<Stored<Name>> {
  return write(async (transaction) => {
    const record = { ...next(await getWithin(transaction, store, id)), updated: Date.now(), revision: newId() };
    await transaction.objectStore(store).put(record);
    return record;
  });
}

/** Stores a whole record in place of the revision that it names, or as a new one if it names none. Else it is `Stale`. */
export function put<Name extends Store>(
  store: Name,
  record: Records[Name] & { readonly revision?: string | undefined },
): Promise<Stored<Name>> {
  return change(store, record.id, (stored) => {
    if (stored?.revision !== record.revision) throw new Stale();
    return record;
  });
}

/** Deletes this revision of a record; any other is `Stale`. */
export function remove<Name extends Store>(store: Name, { id, revision }: Stored<Name>): Promise<void> {
  return write(async (transaction) => {
    const stored = await getWithin(transaction, store, id);
    if (stored && stored.revision !== revision) throw new Stale();
    await transaction.objectStore(store).delete(id);
  });
}

/** For a write that nothing waits on: if it fails, the user hears of it. */
export function saving(writing: Promise<unknown>): void {
  writing.catch((error: unknown) => toast(`Not saved. ${messageOf(error)}`));
}

/** Says what has been done, and offers to take it back. */
export const offerUndo = (done: string, undo: () => Promise<unknown>): void =>
  toast(done, { label: 'Undo', run: () => saving(undo()) });

/** Deletes a record at the user's word, which can be taken back. */
export async function discard<Name extends Store>(store: Name, record: Stored<Name>, name: string): Promise<void> {
  await remove(store, record);
  offerUndo(`${name} deleted.`, () => put(store, { ...record, revision: undefined }));
}

/** A store's records, kept up to date; nothing until they have been read. */
export function useStored<Name extends Store>(store: Name): Stored<Name>[] | undefined {
  const [records, setRecords] = useState<Stored<Name>[]>();
  const seen = useSignal(changes);
  useEffect(() => {
    all(store).then(setRecords, (error: unknown) => {
      setRecords((known) => known ?? []);
      toast(messageOf(error));
    });
  }, [store, seen]);
  return records;
}

export const useHouseRules = (game: string): Stored<'house-rules'> | undefined =>
  useStored('house-rules')?.find(({ id }) => id === game);
