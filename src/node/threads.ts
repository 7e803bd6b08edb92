import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { setEnvironmentData } from 'node:worker_threads';
import { Piscina } from 'piscina';
import type { Reply, Workers } from './batches.ts';
import { packageFolder } from './examples.ts';
import type { Code } from './fingerprint.ts';
import type { Request } from './thread.ts';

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
  readonly #pool: Piscina<Request, Reply>;

  constructor(count: number, code: Code) {
    setEnvironmentData('affray', code);
    this.#pool = new Piscina({
      filename: join(packageFolder(), 'dist/thread.js'),
      minThreads: 0,
      maxThreads: count,
      idleTimeout: 60_000,
      resourceLimits: { maxYoungGenerationSizeMb: 12 },
    });
    // A thread that dies fails its own batch, which is where that is reported.
    this.#pool.on('error', () => {});
  }

  async run(request: Request): Promise<Reply> {
    const reply = await this.#pool.run(request);
    // Each thread that starts undoes it, and they start as they are needed.
    holdHeapSteady();
    return reply;
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }
}

export function localWorkers(job: string, code: Code, threads: number): Workers {
  const [pool, modules] = [new Threads(threads, code), [...code.modules.keys()]];
  return { threads, run: (batch) => pool.run({ job, modules, batch }), close: () => pool.close() };
}
