import type { IDBPDatabase, IDBPTransaction } from 'idb';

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
