import {
  closeSync,
  fstatSync,
  fsyncSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { fileError, readAt } from './files.ts';
import { lock } from './lock-file.ts';
import { ROWS_MARK } from './output-kinds.ts';

const NEWLINE = 10;
const SYNC_EVERY_MS = 2000;

/**
 * A job's rows on disk: a line that says which job, and then a line of JSON for each row, in order. So the rows that
 * are done are just the whole lines, and a run that was cut off at any byte can go on from there.
 */
export class RowFile<Row = unknown> implements Iterable<Row> {
  readonly path: string;
  count = 0;
  /** False if the file holds anything but this job's rows. It is then left as it is, until `startAgain`. */
  matches = true;
  readonly #header: string;
  readonly #unlock: () => void;
  #handle: number;
  #synced = performance.now();

  constructor(path: string, job: string) {
    [this.path, this.#header] = [path, `${ROWS_MARK}"version":1,"job":${JSON.stringify(job)}}\n`];
    let unlock: (() => void) | undefined;
    try {
      this.#unlock = unlock = lock(path);
      this.#handle = openSync(path, 'a+');
      this.#recover();
    } catch (error) {
      unlock?.();
      throw fileError(path, 'keep the rows there', error);
    }
  }

  #recover(): void {
    const found = readAt(this.#handle, 0, this.#header.length).toString();
    [this.matches, this.count] = [this.#header.startsWith(found), 0];
    if (this.matches) writeFileSync(this.#handle, this.#header.slice(found.length));
    let end = this.#header.length;
    for (const [line, at] of this.#lines()) {
      // A machine that lost power may leave zeros where the last rows were to go.
      if (line.includes(0)) break;
      [end, this.count] = [at + line.length + 1, this.count + 1];
    }
    // By its path: Windows lets a handle that was opened to append do nothing else to a file.
    if (this.matches && end < fstatSync(this.#handle).size) truncateSync(this.path, end);
  }

  /** Begins with no rows. What the file held is moved to `aside`, or else dropped. */
  startAgain(aside?: string): void {
    try {
      if (aside === undefined) truncateSync(this.path);
      else {
        // Windows may refuse to move a file that is open.
        closeSync(this.#handle);
        try {
          renameSync(this.path, aside);
        } finally {
          this.#handle = openSync(this.path, 'a+');
        }
      }
      this.#recover();
    } catch (error) {
      throw fileError(this.path, 'keep the rows there', error);
    }
  }

  /** Each whole line with its place in the file. The buffer is used again, so a line is good only until the next. */
  *#lines(): Generator<[line: Buffer, at: number]> {
    let [at, buffer] = [this.#header.length, Buffer.allocUnsafe(1 << 16)];
    for (;;) {
      const chunk = buffer.subarray(0, readSync(this.#handle, buffer, 0, buffer.length, at));
      let from = 0;
      for (let to; (to = chunk.indexOf(NEWLINE, from)) >= 0; from = to + 1) yield [chunk.subarray(from, to), at + from];
      if (chunk.length < buffer.length) return;
      if (from === 0) buffer = Buffer.allocUnsafe(2 * buffer.length);
      at += from;
    }
  }

  #parse(line: Buffer): Row {
    try {
      return JSON.parse(line.toString()) as Row;
    } catch {
      throw new InputError([{ file: this.path, message: 'a row in this is damaged; delete it, and run again' }]);
    }
  }

  append(rows: readonly string[]): void {
    try {
      writeFileSync(this.#handle, `${rows.join('\n')}\n`);
      this.count += rows.length;
      if (performance.now() - this.#synced < SYNC_EVERY_MS) return;
      fsyncSync(this.#handle);
      this.#synced = performance.now();
    } catch (error) {
      throw fileError(this.path, 'write it', error);
    }
  }

  *[Symbol.iterator](): Generator<Row> {
    for (const [line] of this.#lines()) yield this.#parse(line);
  }

  /** The rows with the highest score first. Only their scores and places are held in memory. */
  ranked(score: (row: Row) => number): Iterable<Row> {
    const [scores, places] = [new Float64Array(this.count), new Float64Array(this.count + 1)];
    let index = 0;
    for (const [line, at] of this.#lines()) {
      [scores[index], places[index]] = [score(this.#parse(line)), at];
      places[++index] = at + line.length + 1;
    }
    const order = Uint32Array.from(scores.keys()).sort((a, b) => scores[b]! - scores[a]! || a - b);
    const rowAt = (at: number) => this.#parse(readAt(this.#handle, places[at]!, places[at + 1]! - places[at]!));
    return {
      *[Symbol.iterator]() {
        for (const at of order) yield rowAt(at);
      },
    };
  }

  close(keep: boolean): void {
    if (keep) fsyncSync(this.#handle);
    closeSync(this.#handle);
    if (!keep) rmSync(this.path, { force: true });
    this.#unlock();
  }
}
