import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { InputError } from '../../engine/errors.ts';
import { LIMITS } from '../../engine/limits.ts';
import { tooLarge } from '../bounds.ts';

/** Deflate grows a byte to at most about a thousand, so one step can pass a declared size only by a little. */
const STEP = 16_384;

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2]! < 8;

/** The files in a zip. Their declared sizes are checked first, for a quick refusal, and then held to. */
export function unzipped(bytes: Uint8Array, file: string, room: number): Map<string, Uint8Array> {
  const damaged = new InputError([{ file, message: 'this zip is damaged, cut short or locked with a password' }]);
  const [sizes, files] = [new Map<string, number>(), new Map<string, Uint8Array>()];
  let total = 0;
  try {
    unzipSync(bytes, {
      filter({ name, originalSize }) {
        if ((total += originalSize) > room) throw tooLarge(file, LIMITS.importBytes, 'once unzipped, this is');
        if (!name.endsWith('/')) sizes.set(name, originalSize);
        return false;
      },
    });
    const stream = new Unzip((entry) => {
      const size = sizes.get(entry.name);
      if (size === undefined) return;
      sizes.delete(entry.name);
      const content = new Uint8Array(size);
      let filled = 0;
      entry.ondata = (error, chunk, last) => {
        if (error || filled + chunk.length > size) throw damaged;
        content.set(chunk, filled);
        filled += chunk.length;
        if (last && filled !== size) throw damaged;
        if (last) files.set(entry.name, content);
      };
      entry.start();
    });
    const expected = sizes.size;
    stream.register(UnzipInflate);
    for (let at = 0; at < bytes.length; at += STEP)
      stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    if (files.size < expected) throw damaged;
  } catch (error) {
    throw error instanceof InputError ? error : damaged;
  }
  return files;
}
