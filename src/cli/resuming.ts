import { existsSync } from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { plural } from '../engine/wording.ts';
import { digest, type Fingerprint, unseenInput } from '../node/fingerprint.ts';
import { lockOf } from '../node/lock-file.ts';
import { outputFor } from '../node/output-file.ts';
import { cachedRows, type KeptRows } from '../node/row-cache.ts';
import { RowFile } from '../node/row-file.ts';
import type { JobFlags } from './job-flags.ts';
import { warn } from './output.ts';
import { rulesetModules } from './own-games.ts';

function namedRows<Row>(file: string, id: string, force: boolean | undefined): KeptRows<Row> {
  // These are written a piece at a time, so only their places are claimed. `lock` judges what is in the lock's.
  outputFor(file, 'rows', force);
  outputFor(lockOf(file), 'new', true);
  const rows = new RowFile<Row>(file, id);
  if (!rows.matches && rows.count > 0 && !force) {
    rows.close(true);
    const what = 'the rows of another question, another build of Affray, or a --ruleset that has changed';
    throw new InputError([{ file, message: `this holds ${what}; name another file, or add --force to replace it` }]);
  }
  if (!rows.matches) rows.startAgain();
  return { rows, findable: true, close: () => rows.close(true) };
}

/** Starts again, and keeps the earlier rows under the first free number. */
function setAside(rows: RowFile, why: string): string {
  let number = 1;
  while (existsSync(`${rows.path}.${number}`)) number++;
  const [aside, earlier] = [`${rows.path}.${number}`, plural(rows.count, 'earlier row is', 'earlier rows are')];
  rows.startAgain(aside);
  warn(`Starting again: ${why}. The ${earlier} kept in ${aside}.`);
  return aside;
}

const doubt = (unseen: string) => `${unseen}, so Affray cannot tell whether kept rows are current`;

/** A job's rows, holding any from an earlier run that can be shown to be current. `flags` are those of a `jobCommand`. */
export function openRows<Row>(job: string, fingerprint: Fingerprint, flags: JobFlags | undefined): KeptRows<Row> {
  const id = digest(job + JSON.stringify(fingerprint));
  const kept =
    flags?.rows === undefined ? cachedRows<Row>(digest(job), id) : namedRows<Row>(flags.rows, id, flags.force);
  const { rows } = kept;
  try {
    const unseen = rows.count > 0 && !flags?.resume && unseenInput(rulesetModules);
    if (!rows.matches && rows.count === 0) rows.startAgain();
    else if (!rows.matches) setAside(rows, 'Affray, or a file that a --ruleset loads, has changed');
    else if (unseen) {
      const aside = setAside(rows, doubt(unseen));
      if (flags) warn(`If nothing has changed, "--rows ${aside} --resume" goes on from them.`);
    }
    return kept;
  } catch (error) {
    kept.close(false);
    throw error;
  }
}

/** What to tell someone whose run has stopped. */
export function howToGoOn({ rows, findable }: KeptRows<unknown>, flags: JobFlags | undefined): string {
  const unseen = unseenInput(rulesetModules);
  const needed = [!findable && `--rows ${rows.path}`, unseen && '--resume'].filter(Boolean).join(' ');
  if (needed === '') return 'Run the same command again to go on.';
  if (!flags) return 'The same command will start again.';
  return unseen ? `${doubt(unseen)}; if nothing changes, add ${needed} to go on.` : `Add ${needed} to go on.`;
}
