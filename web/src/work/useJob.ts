import { useEffect, useRef, useState } from 'react';
import { Cancelled, type Jobs, type Result, type Thread } from './thread.ts';

export interface JobState<Value> {
  /** The latest result. It stays while the next is worked out, so that the screen does not flicker. */
  readonly value?: Value;
  readonly error?: unknown;
  readonly busy: boolean;
}

/** Starting a worker afresh costs about this long, so a job that is no longer wanted gets as long to finish. */
const PATIENCE_MS = 400;

/** Runs a job whenever its arguments change. Only the latest counts, and jobs never queue up behind a thumb. */
export function useJob<J extends Jobs<J>, Name extends keyof J>(
  thread: Thread<J>,
  name: Name,
  args: Parameters<J[Name]> | undefined,
): JobState<Result<J[Name]>> {
  const key = args && JSON.stringify(args);
  const [done, setDone] = useState<{ key?: string; value?: Result<J[Name]>; error?: unknown }>({});
  const earlier = useRef<Promise<void>>(undefined);
  useEffect(() => {
    if (!args) return undefined;
    let wanted = true;
    const work = async (before: Promise<void> | undefined): Promise<void> => {
      const impatience = before && setTimeout(() => wanted && thread.cancel(), PATIENCE_MS);
      await before;
      clearTimeout(impatience);
      if (!wanted) return;
      try {
        const value = await thread.run(name, ...args);
        if (wanted) setDone({ key, value });
      } catch (error) {
        // Another job on the same thread lost patience, but this one is still wanted.
        if (error instanceof Cancelled) return work(undefined);
        if (wanted) setDone({ key, error });
      }
    };
    earlier.current = work(earlier.current);
    return () => void (wanted = false);
  }, [thread, name, key]);
  return args ? { value: done.value, error: done.error, busy: done.key !== key } : { busy: false };
}
