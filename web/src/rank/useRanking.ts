import type { rank, Ranking } from 'affray';
import { proxy } from 'comlink';
import { useEffect, useState } from 'react';
import type { Progress } from '#ui';
import { Cancelled, Thread } from '../work/thread.ts';
import type { jobs } from './rank.thread.ts';
import url from './rank.thread.ts?thread';

const runner = new Thread<typeof jobs>(url);

/** A thumb on a stepper should not start a ranking at every step. */
const SETTLE_MS = 200;

interface Standing {
  readonly state: 'running' | 'cancelled' | 'done';
  readonly progress?: Progress;
  readonly ranking?: Ranking;
  readonly error?: unknown;
}

/** So that Back, from the odds of one pair, finds the ranking as it was left. */
let last: { readonly key: string; readonly ranking: Ranking } | undefined;

/** Ranks two lists, and again whenever they or the terms change. */
export function useRanking(...asked: Parameters<typeof rank>) {
  const key = JSON.stringify(asked);
  const [[latest, setLatest], [tries, setTries]] = [
    useState<Standing & { key?: string }>({ state: 'running' }),
    useState(0),
  ];
  useEffect(() => {
    if (last?.key === key) return undefined;
    let wanted = true;
    const update = (standing: Standing) => wanted && setLatest({ ...standing, key });
    const run = async () => {
      try {
        const ranking = await runner.run(
          'rank',
          asked,
          proxy((progress) => update({ state: 'running', progress })),
        );
        last = { key, ranking };
        update({ state: 'done', ranking });
      } catch (error) {
        update(error instanceof Cancelled ? { state: 'cancelled' } : { state: 'done', error });
      }
      // Progress that was on its way must not be shown after the end.
      wanted = false;
    };
    update({ state: 'running' });
    const timer = setTimeout(run, latest.key === undefined ? 0 : SETTLE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
      runner.cancel();
    };
  }, [key, tries]);
  const standing: Standing =
    last?.key === key ? { state: 'done', ranking: last.ranking } : latest.key === key ? latest : { state: 'running' };
  return { ...standing, cancel: () => runner.cancel(), again: () => setTries(tries + 1) };
}
