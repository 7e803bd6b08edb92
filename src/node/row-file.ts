import {
  closeSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { InputError } from '../engine/errors.ts';
import { fileError } from './files.ts';

const NEWLINE = 10;
const SYNC_EVERY_MS = 2000;
const MARK = '{"affray":"rows",';

function isRunning(pid: number): boolean {
  try {
    return pid > 0 && pid !== process.pid && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Takes a file for this process. The lock of one that has died is taken over. */
function lock(file: string): void {
  try {
    writeFileSync(`${file}.lock`, String(process.pid), { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const pid = Number(readFileSync(`${file}.lock`, 'utf8'));
    if (isRunning(pid)) {
      const message = `process ${pid} is writing these rows; if it is not Affray, delete ${file}.lock`;
      throw new InputError([{ file, message }]);
    }
    writeFileSync(`${file}.lock`, String(process.pid));
  }
}

/**
 * A job's rows on disk: a line that says which job, and then a line of JSON for each row, in order. So the rows that
 * are done are just the whole lines, and a run that was cut off at any byte can go on from there.
 */
export class RowFile<Row = unknown> implements Iterable<Row> {
  readonly path: string;
  count = 0;
  readonly #handle: number;
  readonly #start: number;
  #synced = performance.now();

  constructor(path: string, job: string) {
    const header = `${MARK}"version":1,"job":${JSON.stringify(job)}}\n`;
    [this.path, this.#start] = [path, header.length];
    try {
      lock(path);
    } catch (error) {
      throw fileError(path, 'keep the rows there', error);
    }
    try {
      this.#handle = openSync(path, 'a+');
      this.#recover(header);
    } catch (error) {
      rmSync(`${path}.lock`, { force: true });
      throw fileError(path, 'keep the rows there', error);
    }
  }

  #recover(header: string): void {
    const found = this.#read(0, header.length).toString();
    if (!header.startsWith(found)) {
      const what = found.startsWith(MARK) ? 'the rows of another question, or of another release' : 'something else';
      throw new InputError([{ file: this.path, message: `this holds ${what}; delete it, or name another file` }]);
    }
    writeFileSync(this.#handle, header.slice(found.length));
    let end = this.#start;
    for (const [line, at] of this.#lines()) {
      // A machine that lost power may leave zeros where the last rows were to go.
      if (line.includes(0)) break;
      [end, this.count] = [at + line.length + 1, this.count + 1];
    }
    if (end < fstatSync(this.#handle).size) ftruncateSync(this.#handle, end);
  }

  #read(at: number, length: number): Buffer {
    const buffer = Buffer.allocUnsafe(length);
    return buffer.subarray(0, readSync(this.#handle, buffer, 0, length, at));
  }

  /** Each whole line with its place in the file. The buffer is used again, so a line is good only until the next. */
  *#lines(): Generator<[line: Buffer, at: number]> {
    let [at, buffer] = [this.#start, Buffer.allocUnsafe(1 << 16)];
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
    const rowAt = (at: number) => this.#parse(this.#read(places[at]!, places[at + 1]! - places[at]!));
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
    rmSync(`${this.path}.lock`, { force: true });
  }
}
