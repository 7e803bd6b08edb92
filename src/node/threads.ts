import { Piscina } from 'piscina';
import { type Crew, type Reply, threadFile } from './orders.ts';
import type { Errand } from './thread.ts';

/** Worker threads on this machine. Each starts only once there is work for it. */
export class Threads {
  readonly #pool: Piscina<Errand, Reply>;

  constructor(count: number) {
    this.#pool = new Piscina({ filename: threadFile(), minThreads: 0, maxThreads: count, idleTimeout: 60_000 });
    // A thread that dies fails its own order, which is where that is reported.
    this.#pool.on('error', () => {});
  }

  fill(errand: Errand): Promise<Reply> {
    return this.#pool.run(errand);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export function localCrew(job: string, modules: readonly string[], hands: number): Crew {
  const threads = new Threads(hands);
  return { hands, fill: (order) => threads.fill({ job, modules, order }), close: () => threads.close() };
}
