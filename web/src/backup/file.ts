// A backup as a file: JSON, with each store's records and what local storage holds.
import { checksum, decodeText, InputError, isRecord, isTooDeep, tooLarge } from '#ui';
import { VERSION } from '../store/migrations.ts';
import type { Store, Stored } from '../store/records.ts';

export interface Backup {
  readonly stores: { readonly [Name in Store]: readonly Stored<Name>[] };
  readonly local: Readonly<Record<string, string>>;
}

/** About the longest text that a browser will hold. */
const MOST_BYTES = 500_000_000;

/** The same text for the same contents, in whatever order their keys come. A picture counts by its size. */
export const canonical = (value: unknown): string =>
  JSON.stringify(value, (_, each: unknown) => {
    if (each instanceof Blob) return each.size;
    if (!isRecord(each)) return each;
    return Object.fromEntries(Object.entries(each).toSorted(([a], [b]) => (a < b ? -1 : 1)));
  });

function base64Of(blob: Blob): Promise<string> {
  const reader = new FileReader();
  reader.readAsDataURL(blob);
  return new Promise((resolve, reject) => {
    reader.addEventListener('load', () => resolve((reader.result as string).split(',').at(-1)!));
    reader.addEventListener('error', () => reject(reader.error));
  });
}

export async function writeBackup(backup: Backup): Promise<string> {
  const blobs: Blob[] = [];
  const numbered = JSON.stringify(backup, (_, each) => (each instanceof Blob ? { $file: blobs.push(each) - 1 } : each));
  const files = await Promise.all(blobs.map(async (blob) => ({ type: blob.type, base64: await base64Of(blob) })));
  const contents = { ...(JSON.parse(numbered) as object), files };
  return JSON.stringify({ affray: 'backup', version: VERSION, check: checksum(canonical(contents)), ...contents });
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/**
 * A checksum vouches for the records. To read them as a game's fields instead would refuse a whole backup for one
 * table that was stored half set up.
 */
export async function readBackup(file: File): Promise<Backup> {
  const refusal = (message: string) => new InputError([{ file: file.name, message }]);
  if (file.size > MOST_BYTES) throw tooLarge(file.name, MOST_BYTES);
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  const value = parsed(text);
  if (value === undefined && /"affray":\s*"backup"/.test(text.slice(0, 200)))
    throw refusal('this backup has been cut short or damaged; try another copy of it');
  if (!isRecord(value) || value['affray'] !== 'backup')
    throw refusal(
      'this is not a backup, which “Save a backup” makes; an army opens in Armies, and a game on the Table',
    );
  const { version, check, stores, local, files } = value;
  if (Number(version) > VERSION) throw refusal('this backup needs a newer Affray: reload to update');
  if (isTooDeep(value) || check !== checksum(canonical({ stores, local, files })))
    throw refusal('this backup has been changed or damaged since it was made; try another copy of it');
  const blobs = (files as { type: string; base64: string }[]).map(
    ({ type, base64 }) => new Blob([Uint8Array.from(atob(base64), (char) => char.charCodeAt(0))], { type }),
  );
  return JSON.parse(JSON.stringify({ stores, local }), (_, each: unknown) =>
    isRecord(each) && typeof each['$file'] === 'number' ? blobs[each['$file']] : each,
  ) as Backup;
}
