import { setImmediate } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import type { Plan } from '../lab/job.ts';
import { type Batch, type Reply, replyTo, type Workers } from './batches.ts';

/** Each thread must load the code and warm it up again, which a job of less processor time than this does not repay. */
const ALONE_MS = 3000;

/** How much V8 may inline, and how long it waits to optimise. At its usual figures that takes as long as a brief job. */
const OPTIMISING = { brief: { inlined: 200, wait: 400_000 }, usual: { inlined: 920, wait: 67_584 } };

/** A V8 that lacked a setting would complain, so a newer one is left alone. */
function optimise({ inlined, wait }: typeof OPTIMISING.usual): void {
  const version = Number.parseFloat(process.versions.v8);
  if (version < 15) setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${inlined}`);
  if (version === 11.3) setFlagsFromString(`--interrupt-budget=${wait}`);
}

/** Works on this thread, and starts other workers only if the job goes on. */
export class HeadStart implements Workers {
  threads = 1;
  readonly #plan: Plan;
  readonly #start: () => Promise<Workers>;
  readonly #began = process.cpuUsage();
  #others: Promise<Workers> | undefined;

  constructor(plan: Plan, start: () => Promise<Workers>) {
    [this.#plan, this.#start] = [plan, start];
    optimise(OPTIMISING.brief);
  }

  async run(batch: Batch): Promise<Reply> {
    // Signals and the progress bar get their turn.
    await setImmediate();
    const isNearlyDone = !this.#others && 'from' in batch && batch.from > this.#plan.count / 2;
    if (isNearlyDone || process.cpuUsage(this.#began).user < 1000 * ALONE_MS) return replyTo(batch, this.#plan);
    if (!this.#others) optimise(OPTIMISING.usual);
    const others = await (this.#others ??= this.#start());
    this.threads = others.threads;
    return others.run(batch);
  }

  async close(): Promise<void> {
    await (await this.#others)?.close();
  }
}
