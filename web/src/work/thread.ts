import { wrap } from 'comlink';

type Job = (...args: never[]) => unknown;
export type Jobs<Self> = { readonly [Name in keyof Self]: Job };
export type Result<J extends Job> = Awaited<ReturnType<J>>;

export class Cancelled extends Error {}

/** A worker that starts when first needed, and again after it has been cancelled. */
export class Thread<J extends Jobs<J>> {
  readonly #url: string;
  readonly #waiting = new Set<(error: Error) => void>();
  #running: { worker: Worker; remote: Record<keyof J, (...args: unknown[]) => Promise<unknown>> } | undefined;

  constructor(url: string) {
    this.#url = url;
  }

  run<Name extends keyof J>(name: Name, ...args: Parameters<J[Name]>): Promise<Result<J[Name]>> {
    const { remote } = (this.#running ??= this.#start());
    return new Promise((resolve, reject) => {
      this.#waiting.add(reject);
      void (remote[name](...args) as Promise<Result<J[Name]>>)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  /** Stops whatever is under way. Its promises are rejected with `Cancelled`. */
  cancel(): void {
    if (this.#waiting.size > 0) this.#stop(new Cancelled('Cancelled'));
  }

  #start() {
    const worker = new Worker(this.#url, { type: 'module' });
    worker.addEventListener('error', () => this.#stop(new Error('The work stopped unexpectedly. Try reloading.')));
    return { worker, remote: wrap(worker) as never };
  }

  #stop(error: Error): void {
    this.#running?.worker.terminate();
    this.#running = undefined;
    for (const reject of this.#waiting) reject(error);
    this.#waiting.clear();
  }
}
