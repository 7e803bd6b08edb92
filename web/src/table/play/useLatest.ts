import { useEffect, useRef, useState } from 'react';

interface Latest<Value> {
  readonly value: Value | undefined;
  /** Whether it answers the question as it now stands. */
  readonly fresh: boolean;
}

type Work<Value> = (tell: (value: Value) => void, wanted: () => boolean) => Promise<Value>;

/**
 * Keeps up with a moving hand: one job runs at a time, and then only the latest. An answer to an earlier `key`
 * is still shown meanwhile, but never one about another `subject`. Unlike `useJob`, it never stops the worker,
 * which holds the game. Resting between jobs leaves a small machine the time to draw.
 */
export function useLatest<Value>(
  subject: string,
  key: string,
  work: Work<Value> | undefined,
  restMs = 0,
): Latest<Value> {
  const [done, setDone] = useState<{ subject: string; key: string; value: Value | undefined }>();
  const queue = useRef(Promise.resolve());
  useEffect(() => {
    if (!work) return undefined;
    let wanted = true;
    const tell = (value: Value | undefined) => setDone({ subject, key, value });
    // These are only aids. One that fails, as when the game moves on beneath it, is left out.
    queue.current = queue.current.then(async () => {
      if (!wanted) return;
      await work(tell, () => wanted).then(tell, () => tell(undefined));
      if (restMs > 0) await new Promise((resolve) => setTimeout(resolve, restMs));
    });
    return () => void (wanted = false);
  }, [subject, key, work === undefined]);
  const current = work && done?.subject === subject ? done : undefined;
  return { value: current?.value, fresh: current?.key === key };
}
