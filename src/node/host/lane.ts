import { once } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageFolder } from '../examples.ts';
import type { Job, Patience, Verdict } from './thread.ts';

export interface LaneOptions extends Patience {
  readonly threads: number;
  /** After this long over one job a thread is ended, however little work it has counted. */
  readonly seconds: number;
  /** Whether a game waits for the thread that holds it, though another is free. */
  readonly waitsForHome?: true;
}

interface Thread {
  readonly worker: Worker;
  isBusy: boolean;
}

interface Waiting {
  readonly job: Job;
  readonly resolve: (verdict: Promise<Verdict>) => void;
}

/** Some worker threads with the same patience, and the jobs that wait for them. */
export class Lane {
  readonly #options: LaneOptions;
  readonly #threads = new Set<Thread>();
  /** The thread that holds each game. */
  readonly #homes = new Map<string, Thread>();
  readonly #waiting = new Set<Waiting>();
  #isClosed = false;

  constructor(options: LaneOptions) {
    this.#options = options;
  }

  run(job: Job): Promise<Verdict> {
    return new Promise((resolve) => {
      this.#waiting.add({ job, resolve });
      this.#shareOut();
    });
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#threads].map(({ worker }) => worker.terminate()));
  }

  #shareOut(): void {
    if (this.#isClosed) return;
    // Games in play go before those that must be played from their start.
    const rank = ({ job }: Waiting) => Number(!this.#homes.has(job.id));
    for (const waiting of [...this.#waiting].toSorted((a, b) => rank(a) - rank(b))) {
      const thread = this.#threadFor(waiting.job.id);
      if (!thread || thread.isBusy) continue;
      this.#waiting.delete(waiting);
      waiting.resolve(this.#runOn(thread, waiting.job));
    }
  }

  #threadFor(id: string): Thread | undefined {
    const home = this.#homes.get(id);
    if (home && this.#threads.has(home) && (!home.isBusy || this.#options.waitsForHome)) return home;
    const free = [...this.#threads].find(({ isBusy }) => !isBusy);
    if (free || this.#threads.size >= this.#options.threads) return free;
    const worker = new Worker(join(packageFolder(), 'dist/host-thread.js'), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
      workerData: this.#options,
    });
    const thread = { worker, isBusy: false };
    // A thread that dies fails its own job, which is where that is reported.
    worker.on('error', () => this.#threads.delete(thread));
    this.#threads.add(thread);
    return thread;
  }

  async #runOn(thread: Thread, job: Job): Promise<Verdict> {
    const [{ worker }, signal] = [thread, AbortSignal.timeout(this.#options.seconds * 1000)];
    thread.isBusy = true;
    worker.postMessage(job);
    try {
      const [verdict] = (await once(worker, 'message', { signal })) as [Verdict];
      if (!verdict) this.#homes.delete(job.id);
      else if ('game' in verdict) this.#homes.set(job.id, thread);
      return verdict;
    } catch (error) {
      this.#threads.delete(thread);
      void worker.terminate();
      if (!signal.aborted) throw error;
      return undefined;
    } finally {
      thread.isBusy = false;
      this.#shareOut();
    }
  }
}
