// Every file that a command writes goes through here.
import { randomUUID } from 'node:crypto';
import {
  accessSync,
  type BigIntStats,
  closeSync,
  constants,
  existsSync,
  fstatSync,
  fsyncSync,
  lstatSync,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, isAbsolute, join, sep } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { fileError, identityOf, readAt, wasRead } from './files.ts';
import { digest } from './fingerprint.ts';
import { OUTPUT_KINDS } from './output-kinds.ts';

const EDGE_BYTES = 1 << 16;

type Content = string | Uint8Array | Iterable<string>;

export interface OutputOptions {
  readonly force?: boolean;
  /** The input that this output is a later state of, and so may replace. */
  readonly continues?: { readonly file: string; readonly bytes: Uint8Array };
}

const statsOf = (file: string) => statSync(file, { bigint: true, throwIfNoEntry: false });

/** The path with every link followed, even one to a file that is not there yet. */
function realPathOf(file: string): string {
  if (existsSync(file)) return realpathSync.native(file);
  const folder = realpathSync.native(dirname(file));
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return join(folder, basename(file));
  const target = readlinkSync(file);
  return realPathOf(isAbsolute(target) ? target : folder + sep + target);
}

/** What two names for one place have in common. Windows and macOS take no notice of letter case. */
const keyOf = (file: string) => (process.platform === 'linux' ? realPathOf(file) : realPathOf(file).toLowerCase());

function writeTo(handle: number, content: Content, sync: boolean): void {
  try {
    const parts = typeof content === 'string' || content instanceof Uint8Array ? [content] : content;
    for (const part of parts) writeFileSync(handle, part);
    if (sync) fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/** Writes beside the file and then renames, so a failure leaves whatever was there. */
function writeWhole(path: string, content: Content): void {
  const draft = join(dirname(path), `.${basename(path).slice(0, 100)}.${randomUUID()}.tmp`);
  const handle = openSync(draft, 'wx', statSync(path, { throwIfNoEntry: false })?.mode);
  try {
    writeTo(handle, content, true);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** This run's outputs, by their keys. */
const outputs = new Map<string, OutputFile>();

/**
 * A file that this run will write. Make it once the inputs are read and before the work, which a refusal then spares.
 * Short of `force`, it replaces only an earlier output of its kind that this run has not read.
 */
export class OutputFile {
  readonly name: string;
  readonly #kind: keyof typeof OUTPUT_KINDS;
  readonly #force: boolean;
  /** The digest of what this run last knew the file to hold, if that was its own. */
  #own: string | undefined;

  constructor(name: string, kind: keyof typeof OUTPUT_KINDS, { force = false, continues }: OutputOptions = {}) {
    [this.name, this.#kind, this.#force] = [name, kind, force];
    this.#naming(() => {
      // A piped game came from the file that holds the same.
      const piped = continues?.file === '-' && statsOf(name)?.isFile() && readFileSync(name).equals(continues.bytes);
      if (continues && (piped || this.is(continues.file))) this.#own = digest(continues.bytes);
      if (this.#check(force)) outputs.set(keyOf(name), this);
    });
  }

  /** Whether this is another name for the same file. */
  is(file: string): boolean {
    const [ours, theirs] = [this.name, file].map((each) => existsSync(each) && identityOf(statsOf(each)!));
    return ours !== false && ours === theirs;
  }

  /** Writes it whole or not at all. It is checked again, as the work may have taken hours. */
  write(content: Content, force = this.#force): void {
    this.#naming(() => {
      if (!this.#check(force)) return writeTo(openSync(this.name, 'w'), content, false);
      writeWhole(realPathOf(this.name), content);
      this.#own = typeof content === 'string' ? digest(content) : undefined;
    });
  }

  #naming(work: () => void): void {
    try {
      work();
    } catch (error) {
      throw fileError(this.name, 'write it', error);
    }
  }

  /** Throws if it may not be written. Gives false for a device or a pipe, which is written to and never replaced. */
  #check(force: boolean): boolean {
    const { name } = this;
    const stats = statsOf(name);
    if (stats?.isDirectory() || /(^|\/)$/.test(name)) throw Object.assign(new Error('a folder'), { code: 'EISDIR' });
    if (stats) accessSync(name, constants.W_OK);
    if (stats && !stats.isFile()) return false;
    accessSync(dirname(realPathOf(name)), constants.W_OK);
    const refuse = (message: string) => new InputError([{ file: name, message }]);
    const printedTo = stats && identityOf(stats) === identityOf(fstatSync(1, { bigint: true }));
    if ((outputs.get(keyOf(name)) ?? this) !== this || (printedTo && !name.startsWith('/dev/')))
      throw refuse('another output of this run goes here; each needs a file of its own');
    const reason = stats && !force && this.#reasonToKeep(stats);
    if (reason) throw refuse(`${reason}; name another file, or add --force to replace it`);
    return true;
  }

  #reasonToKeep(stats: BigIntStats): string | undefined {
    if (this.#own !== undefined)
      return this.#own === digest(readFileSync(this.name)) ? undefined : 'something else has changed this meanwhile';
    if (wasRead(stats)) return 'this run reads this file';
    const size = Number(stats.size);
    if (size === 0) return undefined;
    const handle = openSync(this.name, 'r');
    try {
      return OUTPUT_KINDS[this.#kind]({
        head: readAt(handle, 0, EDGE_BYTES).toString(),
        tail: readAt(handle, Math.max(0, size - EDGE_BYTES), EDGE_BYTES).toString(),
        bytes: (limit) => (size > limit ? undefined : readAt(handle, 0, size)),
      });
    } finally {
      closeSync(handle);
    }
  }
}

/** The output that a flag names, if it was given. */
export const outputFor = (name: string | undefined, kind: keyof typeof OUTPUT_KINDS, force: boolean | undefined) =>
  name === undefined ? undefined : new OutputFile(name, kind, { force });
