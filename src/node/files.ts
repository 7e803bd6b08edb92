import { randomUUID } from 'node:crypto';
import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { tooLarge } from '../formats/bounds.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'that is a folder',
  EEXIST: 'a file has that name',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

export function fileError(file: string, doing: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError([{ file, message: `cannot ${doing}: ${REASONS[code] ?? message}` }]);
}

/** A file's bytes, or standard input's for `-`. Reading stops at the limit, so an endless pipe is refused too. */
export function readBytes(file: string, limit: number): Uint8Array {
  let handle: number | undefined;
  try {
    if (file !== '-' && statSync(file).size > limit) throw tooLarge(file, limit);
    handle = file === '-' ? 0 : openSync(file, 'r');
    const chunks: Buffer[] = [];
    for (let size = 0; ;) {
      const chunk = Buffer.allocUnsafe(1 << 16);
      const count = readSome(handle, chunk);
      if (count === 0) return Buffer.concat(chunks);
      if ((size += count) > limit) throw tooLarge(file, limit);
      chunks.push(chunk.subarray(0, count));
    }
  } catch (error) {
    throw fileError(file, 'read it', error);
  } finally {
    if (handle) closeSync(handle);
  }
}

/** A file that another file names, if it is there. Only an ordinary file will do: a pipe could wait for ever. */
export function readNamed(file: string, limit: number): Uint8Array | undefined {
  return existsSync(file) && statSync(file).isFile() ? readBytes(file, limit) : undefined;
}

// A pipe that has nothing yet says so with an error, and is worth a moment's wait.
function readSome(handle: number, into: Buffer): number {
  for (;;) {
    try {
      return readSync(handle, into);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
    }
  }
}

function writeTo(handle: number, content: string | Uint8Array | Iterable<string>, sync: boolean): void {
  try {
    const parts = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for (const part of parts) writeFileSync(handle, part);
    if (sync) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Writes a file whole or not at all: a failure leaves whatever was there. */
export function writeWhole(file: string, content: string | Uint8Array | Iterable<string>): void {
  let draft: string | undefined;
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    // A device or a pipe must be written to, never replaced.
    if (existing && !existing.isFile()) return writeTo(openSync(file, 'w'), content, false);
    const real = existing ? realpathSync(file) : file;
    draft = join(dirname(real), `.${basename(real).slice(0, 100)}.${randomUUID()}.tmp`);
    writeTo(openSync(draft, 'wx', existing?.mode), content, true);
    renameSync(draft, real);
  } catch (error) {
    if (draft && statSync(dirname(draft), { throwIfNoEntry: false })?.isDirectory()) rmSync(draft, { force: true });
    throw fileError(file, 'write it', error);
  }
}

/** Throws now what writing the file would throw later, as far as that can be known. */
export function checkWritable(file: string): void {
  try {
    const existing = statSync(file, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw Object.assign(new Error('a folder'), { code: 'EISDIR' });
    accessSync(existing ? file : dirname(file), constants.W_OK);
  } catch (error) {
    throw fileError(file, 'write it', error);
  }
}

/** Makes a folder and any above it. Node's own `recursive` never returns where a parent refuses children, as /proc does. */
export function makeFolder(folder: string): void {
  try {
    if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return;
    if (dirname(folder) !== folder) makeFolder(dirname(folder));
    mkdirSync(folder);
  } catch (error) {
    // Another process may have made it just now.
    if (!existsSync(folder) || !statSync(folder).isDirectory()) throw fileError(folder, 'make this folder', error);
  }
}

export const isSameFile = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);
