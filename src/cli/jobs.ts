import { availableParallelism } from 'node:os';
import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import { games } from '../index.ts';
import { pace, type Plan, type Task } from '../lab/job.ts';
import { digest, makersOf } from '../node/makers.ts';
import type { Crew } from '../node/orders.ts';
import { type Keeping, keepRows } from '../node/row-cache.ts';
import type { RowFile } from '../node/row-file.ts';
import { Sharing } from '../node/sharing.ts';
import { type TaskName, TASKS } from '../node/tasks.ts';
import { reading } from './inputs.ts';
import type { JobFlags } from './job-flags.ts';
import { warn } from './output.ts';
import { rulesetModules } from './own-games.ts';
import { progressLine, showing } from './progress.ts';

type SpecOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
type RowOf<Name extends TaskName> = ReturnType<ReturnType<(typeof TASKS)[Name]>['row']>;

interface Job<Name extends TaskName> {
  readonly task: Name;
  readonly spec: SpecOf<Name>;
  /** What the rows are, for the progress bar: "points", "games". */
  readonly noun: string;
}

const SIGNALS = { SIGINT: 130, SIGTERM: 143 } as const;

async function crewFor(job: string, { workers, queue }: JobFlags): Promise<Crew> {
  if (queue === undefined)
    return (await import('../node/threads.ts')).localCrew(job, rulesetModules, workers ?? availableParallelism());
  if (workers !== undefined) throw new InputError('with --queue, give --workers to each "affray worker" instead');
  return (await import('../node/queue-crew.ts')).queueCrew(queue, { job, makers: makersOf(rulesetModules) });
}

/** Works until the rows are all there, or a signal comes. Gives the exit status for that signal. */
async function work(plan: Plan, crew: Crew, rows: RowFile, noun: string): Promise<number | undefined> {
  const [sharing, stop, progressAt] = [
    new Sharing(plan, crew, rows),
    new AbortController(),
    pace(plan.count, rows.count),
  ];
  const onSignal = (signal: keyof typeof SIGNALS) => stop.abort(SIGNALS[signal]);
  for (const signal of Object.keys(SIGNALS)) process.on(signal, onSignal);
  if (rows.count > 0) warn(`Resuming: ${grouped(rows.count)} of ${grouped(plan.count)} ${noun} are done already.`);
  if (crew.notice) warn(`Nothing yet: ${crew.notice}.`);
  const hide = showing(() => progressLine(progressAt(sharing.done), noun, crew.notice));
  try {
    await sharing.run(stop.signal);
    return undefined;
  } catch (error) {
    if (stop.signal.aborted) return stop.signal.reason as number;
    throw error;
  } finally {
    hide();
    for (const signal of Object.keys(SIGNALS)) process.off(signal, onSignal);
  }
}

/**
 * Runs a job on this machine's threads or on a queue, with a progress bar, and gives `use` its rows in order. They are
 * read from disk each time that they are gone through. After Ctrl-C `use` is not called, and the same command resumes.
 */
export async function runJob<Name extends TaskName>(
  { task, spec, noun }: Job<Name>,
  flags: JobFlags,
  use: (rows: RowFile<RowOf<Name>>) => void | Promise<void>,
): Promise<void> {
  const job = JSON.stringify({ task, spec });
  const plan = (TASKS[task] as Task<SpecOf<Name>>)(spec, [...reading.rulesets, ...games]);
  const id = digest(job + JSON.stringify(makersOf(rulesetModules)));
  const crew = await crewFor(job, flags);
  let [kept, used]: [Keeping<RowOf<Name>> | undefined, boolean] = [undefined, false];
  try {
    let status: number | undefined;
    try {
      kept = keepRows(id, flags.rows);
      status = await work(plan, crew, kept.rows, noun);
    } finally {
      await crew.close();
    }
    if (status === undefined) {
      await use(kept.rows);
      used = true;
    } else {
      const again = kept.findable ? 'Run the same command again' : `Run it again with --rows ${kept.rows.path}`;
      warn(`Stopped, with ${grouped(kept.rows.count)} of ${grouped(plan.count)} ${noun} kept. ${again} to go on.`);
      process.exitCode = status;
    }
  } finally {
    kept?.close(used);
  }
}
