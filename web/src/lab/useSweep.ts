import type { Study } from 'affray';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import { Cancelled, type Result, Thread } from '../work/thread.ts';
import type { jobs, Report } from './lab.thread.ts';
import url from './lab.thread.ts?thread';

export const lab = new Thread<typeof jobs>(url);

/** A thumb on a stepper should not start a sweep at every step. */
const SETTLE_MS = 200;

export interface Sweeping extends Partial<Report> {
  readonly state: 'running' | 'cancelled' | 'done';
  readonly notes?: Result<typeof jobs.sweep>;
  readonly error?: unknown;
}

/** Runs a study, and again whenever it changes. */
export function useSweep(study: Study): Sweeping & { readonly again: () => void } {
  const [attempt, setAttempt] = useState(0);
  const key = `${attempt} ${JSON.stringify(study)}`;
  const [latest, setLatest] = useState<Sweeping & { key?: string }>({ state: 'running' });
  useEffect(() => {
    let [wanted, sweeping]: [boolean, Sweeping] = [true, { state: 'running' }];
    const update = (changes: Partial<Sweeping>) =>
      wanted && setLatest({ ...(sweeping = { ...sweeping, ...changes }), key });
    const report = proxy((next: Report) => void update({ ...next, rows: [...(sweeping.rows ?? []), ...next.rows] }));
    const run = () => {
      update({});
      lab.run('sweep', study, report).then(
        (notes) => update({ state: 'done', notes }),
        (error: unknown) => update(error instanceof Cancelled ? { state: 'cancelled' } : { state: 'done', error }),
      );
    };
    const timer = setTimeout(run, latest.key === undefined ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      lab.cancel();
    };
  }, [key]);
  return { ...(latest.key === key ? latest : { state: 'running' }), again: () => setAttempt(attempt + 1) };
}
