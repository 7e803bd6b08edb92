import { expose, transferHandlers } from 'comlink';

// An error would otherwise cross between threads as its message alone, without its problems or its rule.
const thrown = transferHandlers.get('throw')!;
transferHandlers.set('throw', {
  ...thrown,
  serialize({ value }: { value: unknown }) {
    const error = value instanceof Error ? value : new Error(String(value));
    return [{ isError: true, value: { ...(error as object), name: error.name, message: error.message } }, []];
  },
});

/** Ends a worker's module: these are the jobs that a `Thread` may ask of it. */
export function serve(jobs: object): void {
  expose(jobs);
}
