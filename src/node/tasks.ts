import type { Task } from '../lab/job.ts';
import { openComparison, openSweep } from '../lab/lab.ts';
import { openPairings } from '../lab/ranking/pairings.ts';
import { openMatch } from '../lab/selfplay.ts';

/** All that a worker can be asked to do. A job names one of these, and never any code of its own. */
export const TASKS = {
  sweep: openSweep,
  compare: openComparison,
  rank: openPairings,
  selfplay: openMatch,
} satisfies Record<string, Task>;

export type TaskName = keyof typeof TASKS;
