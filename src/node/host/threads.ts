import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../engine/errors.ts';
import { HOST_LIMITS, type HostedGame } from '../../table/hosting.ts';
import { packageFolder } from '../examples.ts';
import { errorFor } from './refusals.ts';
import type { Job, Verdict } from './thread.ts';

const USUAL_THREADS = Math.min(4, availableParallelism());
const MOST_THREADS = 12;
/** After this long over one move, a thread's other games go elsewhere. There they must be played again from the start. */
const PATIENCE_MS = 1000;

interface Thread {
  readonly worker: Worker;
  state: 'free' | 'busy' | 'slow';
}

interface Waiting {
  readonly job: Job;
  readonly resolve: (game: Promise<HostedGame>) => void;
}

/** The rules run here, and never beside the sockets. A game keeps to one thread, unless another game is holding that up. */
export class RefereeThreads {
  readonly #threads = new Set<Thread>();
  readonly #homes = new Map<string, Thread>();
  readonly #waiting = new Set<Waiting>();
  readonly #seconds: number;

  constructor(seconds: number = HOST_LIMITS.moveSeconds) {
    this.#seconds = seconds;
  }

  run(job: Job): Promise<HostedGame> {
    return new Promise((resolve) => {
      this.#waiting.add({ job, resolve });
      this.#shareOut();
    });
  }

  async close(): Promise<void> {
    this.#waiting.clear();
    await Promise.all([...this.#threads].map(({ worker }) => worker.terminate()));
  }

  #shareOut(): void {
    for (const waiting of this.#waiting) {
      const thread = this.#threadFor(waiting.job.id);
      if (thread?.state !== 'free') continue;
      this.#waiting.delete(waiting);
      this.#homes.set(waiting.job.id, thread);
      waiting.resolve(this.#runOn(thread, waiting.job));
    }
  }

  #threadFor(id: string): Thread | undefined {
    const quick = [...this.#threads].filter(({ state }) => state !== 'slow');
    const found = quick.find((each) => each === this.#homes.get(id)) ?? quick.find(({ state }) => state === 'free');
    if (found || quick.length >= USUAL_THREADS || this.#threads.size >= MOST_THREADS) return found;
    const worker = new Worker(join(packageFolder(), 'dist/host-thread.js'), {
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: 1024 },
    });
    const thread: Thread = { worker, state: 'free' };
    // A thread that dies fails its own job, which is where that is reported.
    worker.on('error', () => this.#threads.delete(thread));
    this.#threads.add(thread);
    return thread;
  }

  async #runOn(thread: Thread, job: Job): Promise<HostedGame> {
    const { worker } = thread;
    const mark = (state: Thread['state']) => ((thread.state = state), this.#shareOut());
    const [signal, impatience] = [AbortSignal.timeout(this.#seconds * 1000), setTimeout(mark, PATIENCE_MS, 'slow')];
    thread.state = 'busy';
    worker.postMessage(job);
    const [verdict] = (await once(worker, 'message', { signal })
      .catch((error: unknown) => {
        this.#threads.delete(thread);
        void worker.terminate();
        if (!signal.aborted) throw error;
        throw new InputError(`that takes the rules too long; the limit is ${this.#seconds} seconds for one move`);
      })
      .finally(() => (clearTimeout(impatience), mark('free')))) as [Verdict];
    if ('game' in verdict) return verdict.game;
    throw errorFor(verdict);
  }
}
