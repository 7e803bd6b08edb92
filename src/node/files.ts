import { type BigIntStats, closeSync, existsSync, fstatSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { mkdirp } from 'mkdirp';
import { InputError } from '../engine/errors.ts';
import { tooLarge } from '../formats/bounds.ts';

const REASONS: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of that path is not a folder',
  EISDIR: 'that is a folder',
  EEXIST: 'a file has that name',
  ELOOP: 'its links go round in a circle',
  EACCES: 'permission is denied',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

export function fileError(file: string, doing: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError([{ file, message: `cannot ${doing}: ${REASONS[code] ?? message}` }]);
}

/** What every name for one file has in common, links included. A deleted file's number is soon used again. */
export const identityOf = ({ dev, ino, birthtimeNs }: BigIntStats): string => `${dev}:${ino}:${birthtimeNs}`;

const filesRead = new Set<string>();

/** Notes that this run reads a file, given by its path or its handle, so that no output replaces it. */
export function noteRead(file: string | number): void {
  const stats = typeof file === 'number' ? fstatSync(file, { bigint: true }) : statSync(file, { bigint: true });
  filesRead.add(identityOf(stats));
}

export const wasRead = (stats: BigIntStats): boolean => filesRead.has(identityOf(stats));

/** A file's bytes, or standard input's for `-`. Reading stops at the limit, so an endless pipe is refused too. */
export function readBytes(file: string, limit: number): Uint8Array {
  let handle: number | undefined;
  try {
    if (file !== '-' && statSync(file).size > limit) throw tooLarge(file, limit);
    handle = file === '-' ? 0 : openSync(file, 'r');
    noteRead(handle);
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

/** So many bytes from a place in an open file, or as many as there are. */
export function readAt(handle: number, at: number, length: number): Buffer {
  const buffer = Buffer.allocUnsafe(length);
  return buffer.subarray(0, readSync(handle, buffer, 0, length, at));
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

/** Makes a folder and any above it. Node's own `recursive` never returns where a parent refuses children, as /proc does. */
export function makeFolder(folder: string): void {
  try {
    mkdirp.manualSync(resolve(folder));
  } catch (error) {
    throw fileError(folder, 'make this folder', error);
  }
}
