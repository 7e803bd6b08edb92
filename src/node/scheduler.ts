import { type Plan, shareOut } from '../lab/job.ts';
import { checked, type Workers } from './batches.ts';

/** Where rows go, in order and each once. */
interface Sink {
  readonly count: number;
  append(rows: readonly string[]): void;
}

/** A batch should take about this long: enough to dwarf the cost of sending it. */
const BATCH_MS = 100;
const MOST_IN_A_BATCH = 500;
/** Finished batches that may wait in memory for a slow one ahead of them, for each thread. */
const MOST_WAITING = 16;

/** Shares a plan's rows out among workers, and passes them on in order, however they come back. */
export class Scheduler {
  readonly #plan: Plan;
  readonly #workers: Workers;
  readonly #sink: Sink;
  readonly #waiting = new Map<number, readonly string[]>();
  /** What is left of batches that came back short. */
  readonly #gaps: [from: number, to: number][] = [];
  /** How far along each row is that is being made in pieces. */
  readonly #fractions = new Map<number, number>();
  #next: number;
  #done: number;
  #size = 1;
  #busy = 0;
  #stopped = false;

  constructor(plan: Plan, workers: Workers, sink: Sink) {
    [this.#plan, this.#workers, this.#sink] = [plan, workers, sink];
    this.#next = this.#done = sink.count;
  }

  /** Rows finished, and fractions of rows. */
  get done(): number {
    return [...this.#fractions.values()].reduce((sum, fraction) => sum + fraction, this.#done);
  }

  run(signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const fail = (error: unknown) => {
        this.#stopped = true;
        reject(error);
      };
      const feed = (): void => {
        if (this.#sink.count === this.#plan.count) return resolve();
        for (let range; (range = this.#take());) this.#make(...range).then(feed, fail);
      };
      signal.throwIfAborted();
      signal.addEventListener('abort', () => fail(signal.reason));
      feed();
    });
  }

  #take(): [from: number, to: number] | undefined {
    const { threads } = this.#workers;
    if (this.#stopped || this.#busy >= 2 * threads) return undefined;
    const [gap] = this.#gaps;
    if (gap) {
      const [from, to] = [gap[0], Math.min(gap[1], gap[0] + this.#size)];
      if ((gap[0] = to) === gap[1]) this.#gaps.shift();
      return [from, to];
    }
    const [from, left] = [this.#next, this.#plan.count - this.#next];
    if (left === 0 || this.#waiting.size >= MOST_WAITING * threads) return undefined;
    // Batches shrink towards the end, so that all threads finish together.
    this.#next += this.#plan.split ? 1 : Math.min(this.#size, Math.ceil(left / (2 * threads)));
    return [from, this.#next];
  }

  async #make(from: number, to: number): Promise<void> {
    this.#busy++;
    const rows = await (this.#plan.split ? this.#inPieces(this.#plan.split, from) : this.#whole(from, to));
    this.#busy--;
    if (this.#stopped) return;
    this.#done += rows.length;
    this.#fractions.delete(from);
    this.#waiting.set(from, rows);
    if (from + rows.length < to) this.#gaps.push([from + rows.length, to]);
    this.#gaps.sort(([a], [b]) => a - b);
    for (let ready; (ready = this.#waiting.get(this.#sink.count));) {
      this.#waiting.delete(this.#sink.count);
      this.#sink.append(ready);
    }
  }

  async #whole(from: number, to: number): Promise<readonly string[]> {
    const { rows = [], milliseconds = 0 } = checked(await this.#workers.run({ from, to }));
    const fitting = Math.floor((BATCH_MS * rows.length) / Math.max(milliseconds, 0.01));
    this.#size = Math.max(1, Math.min(fitting, 2 * this.#size, MOST_IN_A_BATCH));
    return rows;
  }

  async #inPieces(split: NonNullable<Plan['split']>, index: number): Promise<readonly string[]> {
    const run = async (piece: unknown) => checked(await this.#workers.run({ piece })).piece;
    return [JSON.stringify(await shareOut(split.steps(index), run, (share) => this.#fractions.set(index, share)))];
  }
}
