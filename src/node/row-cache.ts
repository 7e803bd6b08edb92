import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeFolder } from './files.ts';
import { RowFile } from './row-file.ts';

const ABANDONED_MS = 30 * 24 * 3600 * 1000;

/** Where a job's rows are kept while it runs. */
export interface Keeping<Row> {
  readonly rows: RowFile<Row>;
  /** Whether the same command would find them again by itself. */
  readonly findable: boolean;
  /** Keeps the rows if they were asked for, or may yet be resumed. */
  close(used: boolean): void;
}

function dropAbandoned(folder: string, spared: string): void {
  for (const name of readdirSync(folder)) {
    if (!/^\w{24}\.rows(\.lock)?$/.test(name) || name.startsWith(spared)) continue;
    const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (Date.now() - changed > ABANDONED_MS) rmSync(join(folder, name), { force: true });
  }
}

/** Rows that nobody named a file for are kept under the job's own digest, so the same command finds them again. */
export function keepRows<Row>(id: string, file: string | undefined): Keeping<Row> {
  if (file !== undefined) {
    const rows = new RowFile<Row>(file, id);
    return { rows, findable: true, close: () => rows.close(true) };
  }
  const keptIn = (folder: string, scratch: boolean): Keeping<Row> => {
    const rows = new RowFile<Row>(join(folder, `${id}.rows`), id);
    const close = (used: boolean) => {
      const keep = !used && rows.count > 0;
      rows.close(keep);
      if (scratch && !keep) rmSync(folder, { recursive: true, force: true });
    };
    return { rows, findable: !scratch, close };
  };
  try {
    const folder = join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), 'affray');
    makeFolder(folder);
    dropAbandoned(folder, id);
    return keptIn(folder, false);
  } catch {
    // There is no cache to write to, or the same question is being worked on this very moment.
    return keptIn(mkdtempSync(join(tmpdir(), 'affray-')), true);
  }
}
