import { setFlagsFromString } from 'node:v8';
import { Piscina } from 'piscina';
import { threadFile } from './makers.ts';
import type { Crew, Reply } from './orders.ts';
import type { Errand } from './thread.ts';

/**
 * Left to itself, V8 lets garbage pile up further the longer a program runs, and a long sweep takes more memory than a
 * short one. These settings stop that at no cost in speed. A V8 that lacked them would complain, so a newer one is left alone.
 */
function holdHeapSteady(): void {
  if (Number.parseInt(process.versions.v8) > 14) return;
  setFlagsFromString('--heap-growing-percent=30');
  setFlagsFromString('--semi-space-growth-factor=1');
}

/** Worker threads on this machine. Each starts only once there is work for it. */
export class Threads {
  readonly #pool: Piscina<Errand, Reply>;

  constructor(count: number) {
    this.#pool = new Piscina({
      filename: threadFile(),
      minThreads: 0,
      maxThreads: count,
      idleTimeout: 60_000,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // A thread that dies fails its own order, which is where that is reported.
    this.#pool.on('error', () => {});
  }

  async fill(errand: Errand): Promise<Reply> {
    const reply = await this.#pool.run(errand);
    // Each thread that starts undoes it, and they start as they are needed.
    holdHeapSteady();
    return reply;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export function localCrew(job: string, modules: readonly string[], hands: number): Crew {
  const threads = new Threads(hands);
  return { hands, fill: (order) => threads.fill({ job, modules, order }), close: () => threads.close() };
}
