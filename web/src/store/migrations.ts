import type { IDBPDatabase, IDBPTransaction } from 'idb';
import { markedUnits } from '#ui';
import type { Store, Stored, StoredArmy } from './records.ts';

type Upgrade = IDBPTransaction<unknown, string[], 'versionchange'>;

/** It may add stores, and rewrite records through the transaction. To await anything else would end the transaction. */
type Migration = (database: IDBPDatabase, transaction: Upgrade) => void | Promise<void>;

/**
 * Each takes the database one version on, its records included. Add to the end, and never change one that has been
 * released. `web/test/stored/` has what each version stored, and every later one must open it.
 */
const MIGRATIONS: readonly Migration[] = [
  (database) => {
    for (const store of ['armies', 'house-rules', 'games']) database.createObjectStore(store, { keyPath: 'id' });
  },
  // The new version also shuts out any tab of the first, which would write without minding revisions.
  (database) => {
    for (const store of ['fights', 'sweeps']) database.createObjectStore(store, { keyPath: 'id' });
  },
];

export const VERSION = MIGRATIONS.length;

/** All or nothing: if a step fails, the database stays as the older release left it. */
export async function migrate(database: IDBPDatabase, from: number, transaction: Upgrade): Promise<void> {
  try {
    for (const step of MIGRATIONS.slice(from)) await step(database, transaction);
  } catch (error) {
    console.error(error);
    transaction.abort();
  }
}

/** Gives a record of version 1 what it lacks. This is done as it is read, since a full disk could not rewrite it. */
export function upToDate<Name extends Store>(store: Name, record: Stored<Name>): Stored<Name> {
  if (record.revision) return record;
  const army = store === 'armies' && (record as StoredArmy);
  const units = army && {
    units: markedUnits(army.units, army.notes),
    unitIds: army.units.map((_, index) => String(index)),
  };
  return { ...record, ...units, revision: String(record.updated) };
}
