import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import envPaths from 'env-paths';
import { makeFolder } from './files.ts';
import { RowFile } from './row-file.ts';

const ABANDONED_MS = 30 * 24 * 3600 * 1000;

/** Where a job's rows are kept while it runs. */
export interface KeptRows<Row> {
  readonly rows: RowFile<Row>;
  /** Whether the same command would find them again by itself. */
  readonly findable: boolean;
  /** Keeps the rows if they were asked for, or may yet be resumed. */
  close(used: boolean): void;
}

function dropAbandoned(folder: string, spared: string): void {
  for (const name of readdirSync(folder)) {
    if (!/^\w{24}\.rows(\.lock|\.\d+)?$/.test(name) || name.startsWith(spared)) continue;
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Rows that nobody named a file for are kept under their question's digest, so the same command finds them again. */
export function cachedRows<Row>(question: string, job: string): KeptRows<Row> {
  const keptIn = (folder: string, scratch: boolean): KeptRows<Row> => {
    const rows = new RowFile<Row>(join(folder, `${question}.rows`), job);
    const close = (used: boolean) => {
      const keep = !used && rows.count > 0;
      rows.close(keep);
      if (scratch && !keep) rmSync(folder, { recursive: true, force: true });
    };
    return { rows, findable: !scratch, close };
  };
  const { cache } = envPaths('affray', { suffix: '' });
  try {
    makeFolder(cache);
    dropAbandoned(cache, question);
    return keptIn(cache, false);
  } catch {
    // The same question is being worked on this very moment, or the cache is read-only. Neither should stop a run.
    return keptIn(mkdtempSync(join(tmpdir(), 'affray-')), true);
  }
}
