import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { tooLarge } from '../bounds.ts';

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;

/** Names are never used as paths, so any will do. */
const READING = { checkCrc32: true, useWebWorkers: false, filenameValidation: 'tolerant' } as const;

/** The files in a zip. Their declared sizes are checked first, for a quick refusal, and the reader holds them to those. */
export async function unzipped(bytes: Uint8Array, file: string, room: number): Promise<Map<string, Uint8Array>> {
  const zip = await import('@zip.js/zip.js/lib/zip-core-reader.js');
  const files = new Map<string, Uint8Array>();
  try {
    const entries = await new zip.ZipReader(
      new Blob([bytes as Uint8Array<ArrayBuffer>]).stream(),
      READING,
    ).getEntries();
    if (entries.reduce((total, { uncompressedSize }) => total + uncompressedSize, 0) > room)
      throw tooLarge(file, LIMITS.importBytes, 'once unzipped, this is');
    for (const entry of entries)
      if (!entry.directory) files.set(entry.filename, new Uint8Array(await entry.arrayBuffer()));
  } catch (error) {
    if (error instanceof InputError) throw error;
    const message =
      (error as Error).message === zip.ERR_UNSUPPORTED_COMPRESSION
        ? 'this zip is compressed in an unusual way; unzip it, and import its files'
        : 'this zip is damaged, cut short or locked with a password';
    throw new InputError([{ file, message }]);
  }
  return files;
}
