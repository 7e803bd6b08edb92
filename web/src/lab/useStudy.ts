import type { DraftStudy, Study } from 'affray';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { Row } from '#ui';
import { Cancelled, type Result, Thread } from '../work/thread.ts';
import type { jobs, Report } from './lab.thread.ts';
import url from './lab.thread.ts?thread';

const runner = new Thread<typeof jobs>(url);
/** For the short jobs, which must not wait behind a study, nor be cancelled with it. */
export const assistant = new Thread<typeof jobs>(url);

/** A thumb on a stepper should not start a study at every step. */
const SETTLE_MS = 200;

interface Standing<Of> extends Partial<Report<Of>>, Partial<Result<typeof jobs.run>> {
  readonly state: 'running' | 'cancelled' | 'done';
  readonly error?: unknown;
}

export interface Run<Of = Row> extends Standing<Of> {
  readonly study: Study | DraftStudy;
  readonly cancel: () => void;
  readonly again: () => void;
}

/** Runs a study, and again whenever it changes. */
export function useStudy<Of extends Row>(study: Study | DraftStudy): Run<Of> {
  const [attempt, setAttempt] = useState(0);
  const key = `${attempt} ${JSON.stringify(study)}`;
  const [latest, setLatest] = useState<Standing<Of> & { key?: string }>({ state: 'running' });
  useEffect(() => {
    let [wanted, standing]: [boolean, Standing<Of>] = [true, { state: 'running' }];
    const update = (changes: Partial<Standing<Of>>) =>
      wanted && setLatest({ ...(standing = { ...standing, ...changes }), key });
    const report = (next: Report) => {
      // One that was on its way as the run was cancelled must not change what is shown.
      if (standing.state === 'running') update({ ...next, rows: [...(standing.rows ?? []), ...(next.rows as Of[])] });
    };
    const run = () => {
      update({});
      runner.run('run', study, proxy(report)).then(
        (result) => update({ state: 'done', ...result }),
        (error: unknown) => update(error instanceof Cancelled ? { state: 'cancelled' } : { state: 'done', error }),
      );
    };
    const timer = setTimeout(run, latest.key === undefined ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      runner.cancel();
    };
  }, [key]);
  return {
    ...(latest.key === key ? latest : { state: 'running' }),
    study,
    cancel: () => runner.cancel(),
    again: () => setAttempt(attempt + 1),
  };
}
