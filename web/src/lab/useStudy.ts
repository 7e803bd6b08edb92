import type { Study } from 'affray';
import { proxy } from 'comlink';
import { useEffect, useEffectEvent, useState } from 'react';
import type { Row, DraftStudy } from '#ui';
import { saving } from '../store/database.ts';
import { Cancelled, type Result, Thread } from '../work/thread.ts';
import type { jobs, Report } from './lab.thread.ts';
import url from './lab.thread.ts?thread';
import { keepSweep, keptSweep } from './sweeps.ts';

const runner = new Thread<typeof jobs>(url);
/** For the short jobs, which must not wait behind a study, nor be cancelled with it. */
export const assistant = new Thread<typeof jobs>(url);

/** A thumb on a stepper should not start a study at every step. */
const SETTLE_MS = 200;
/** A study that is done sooner than this is simply run again. */
const WORTH_KEEPING_MS = 3000;

interface Standing<Of> extends Partial<Report<Of>>, Partial<Result<typeof jobs.run>> {
  readonly state: 'running' | 'cancelled' | 'done';
  readonly error?: unknown;
}

export interface Run<Of = Row> extends Standing<Of> {
  readonly study: Study | DraftStudy;
  readonly cancel: () => void;
  readonly goOn: () => void;
}

/** Its name changes with any rule, so one release never shows another's rows. */
const BUILD = url.split('/').at(-1);

function keep(id: string, { state, rows, axes, progress }: Standing<Row>): void {
  if (rows?.length && axes && progress)
    saving(keepSweep({ id, cancelled: state === 'cancelled', rows, axes, progress }));
}

/** Runs a study, and again whenever it changes. One that was stopped part-way is taken up where it was left. */
export function useStudy<Of extends Row>(study: Study | DraftStudy): Run<Of> {
  const id = `${BUILD} ${JSON.stringify(study)}`;
  const [latest, setLatest] = useState<Standing<Row> & { id?: string; goOn?: () => void }>({ state: 'running' });
  useEffect(() => {
    let [wanted, standing]: [boolean, Standing<Row>] = [true, { state: 'running' }];
    const update = (changes: Partial<Standing<Row>>) =>
      wanted && setLatest({ ...(standing = { ...standing, ...changes }), id, goOn: () => void run() });
    const run = async () => {
      const [began, done] = [Date.now(), standing.rows ?? []];
      let stopped = false;
      const report = (next: Report) => {
        // One that was on its way as the run was cancelled must not change what is shown.
        if (!stopped) update({ ...next, rows: [...(standing.rows ?? []), ...next.rows] });
      };
      update({ state: 'running' });
      try {
        update({ state: 'done', ...(await runner.run('run', study, done, proxy(report))) });
        // One that was stored part-way must not be found so again.
        const grew = done.length > 0 && done.length < standing.rows!.length;
        if (wanted && (grew || Date.now() - began > WORTH_KEEPING_MS)) keep(id, standing);
      } catch (error) {
        stopped = true;
        update(error instanceof Cancelled ? { state: 'cancelled' } : { state: 'done', error });
        if (wanted && error instanceof Cancelled) keep(id, standing);
      }
    };
    const start = async () => {
      const { cancelled, rows, axes, progress } = (await keptSweep(id)) ?? {};
      update({ rows, axes, progress, state: cancelled ? 'cancelled' : 'running' });
      if (wanted && !cancelled) await run();
    };
    const timer = setTimeout(start, latest.id === undefined ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      runner.cancel();
    };
  }, [id]);
  const leave = useEffectEvent(() => {
    if (latest.id === id && latest.state === 'running') keep(id, latest);
  });
  useEffect(() => () => leave(), []);
  const standing = (latest.id === id ? latest : { state: 'running' }) as Standing<Of>;
  return { ...standing, study, cancel: () => runner.cancel(), goOn: () => latest.goOn?.() };
}
