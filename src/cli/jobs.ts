import { availableParallelism } from 'node:os';
import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import { games } from '../index.ts';
import { pace, type Plan, type Task } from '../lab/job.ts';
import type { Workers } from '../node/batches.ts';
import { type Code, codeOf } from '../node/fingerprint.ts';
import { HeadStart } from '../node/head-start.ts';
import type { RowFile } from '../node/row-file.ts';
import { Scheduler } from '../node/scheduler.ts';
import { type TaskName, TASKS } from '../node/tasks.ts';
import { reading } from './inputs.ts';
import type { JobFlags } from './job-flags.ts';
import { warn } from './output.ts';
import { rulesetModules } from './own-games.ts';
import { progressLine, showing } from './progress.ts';
import { howToGoOn, openRows } from './resuming.ts';
import { onStopSignal } from './signals.ts';

type SpecOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
type RowOf<Name extends TaskName> = ReturnType<ReturnType<(typeof TASKS)[Name]>['row']>;

interface Job<Name extends TaskName> {
  readonly task: Name;
  readonly spec: SpecOf<Name>;
  /** What the rows are, for the progress bar: "points", "games". */
  readonly noun: string;
  /** Whether it is likely to be over before threads would repay their start. */
  readonly brief?: boolean;
}

async function workersFor(job: string, code: Code, { workers, queue }: JobFlags = {}): Promise<Workers> {
  if (queue === undefined)
    return (await import('../node/threads.ts')).localWorkers(job, code, workers ?? availableParallelism());
  if (workers !== undefined) throw new InputError('with --queue, give --workers to each "affray worker" instead');
  return (await import('../node/queue-run.ts')).queueWorkers(queue, { job, fingerprint: code.fingerprint });
}

/** Works until the rows are all there, or a signal comes. Gives the exit status for that signal. */
async function work(
  plan: Plan,
  start: () => Promise<Workers>,
  rows: RowFile,
  noun: string,
): Promise<number | undefined> {
  const stop = new AbortController();
  const stopCatching = onStopSignal((status) => stop.abort(status));
  let [workers, hide]: [Workers?, (() => void)?] = [];
  try {
    const started = (workers = await start());
    const [scheduler, progressAt] = [new Scheduler(plan, started, rows), pace(plan.count, rows.count)];
    if (rows.count > 0) warn(`Resuming: ${grouped(rows.count)} of ${grouped(plan.count)} ${noun} are done already.`);
    hide = showing(
      () => progressLine(progressAt(scheduler.done), noun),
      () => started.notice,
    );
    await scheduler.run(stop.signal);
    return undefined;
  } catch (error) {
    if (stop.signal.aborted) return stop.signal.reason as number;
    throw error;
  } finally {
    hide?.();
    // Signals are caught until the queue is tidy: npm, and a terminal that closes, each send a second.
    await workers?.close();
    stopCatching();
  }
}

/**
 * Runs a job on this machine's threads or on a queue, with a progress bar, and gives `use` its rows in order. They are
 * read from disk each time that they are gone through. After Ctrl-C `use` is not called, and the same command resumes.
 * `flags` are those of a `jobCommand`, if this is one.
 */
export async function runJob<Name extends TaskName>(
  { task, spec, noun, brief }: Job<Name>,
  flags: JobFlags | undefined,
  use: (rows: RowFile<RowOf<Name>>) => void | Promise<void>,
): Promise<void> {
  const [job, code] = [JSON.stringify({ task, spec }), codeOf(rulesetModules)];
  const plan = (TASKS[task] as Task<SpecOf<Name>>)(spec, [...reading.rulesets, ...games]);
  const kept = openRows<RowOf<Name>>(job, code.fingerprint, flags);
  let used = false;
  try {
    const start = () => workersFor(job, code, flags);
    const isOurs = brief && flags?.workers === undefined && flags?.queue === undefined;
    const status = await work(plan, isOurs ? async () => new HeadStart(plan, start) : start, kept.rows, noun);
    if (status === undefined) {
      await use(kept.rows);
      used = true;
    } else {
      const count = `${grouped(kept.rows.count)} of ${grouped(plan.count)} ${noun}`;
      warn(`Stopped, with ${count} kept. ${howToGoOn(kept, flags)}`);
      process.exitCode = status;
    }
  } finally {
    kept.close(used);
  }
}
