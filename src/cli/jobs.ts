import { mkdtempSync, readdirSync, rmSync, statSync } from 'node:fs';
import { availableParallelism, homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../engine/errors.ts';
import { grouped } from '../engine/limits.ts';
import { games } from '../index.ts';
import { pace, type Plan, type Task } from '../lab/job.ts';
import { makeFolder } from '../node/files.ts';
import { type Crew, digest, makersOf } from '../node/orders.ts';
import { RowFile } from '../node/row-file.ts';
import { Sharing } from '../node/sharing.ts';
import { type TaskName, TASKS } from '../node/tasks.ts';
import { reading } from './inputs.ts';
import type { JobFlags } from './job-flags.ts';
import { warn } from './output.ts';
import { rulesetModules } from './own-games.ts';
import { progressLine, showing } from './progress.ts';

type SpecOf<Name extends TaskName> = Parameters<(typeof TASKS)[Name]>[0];
type RowOf<Name extends TaskName> = ReturnType<ReturnType<(typeof TASKS)[Name]>['row']>;

export interface Job<Name extends TaskName> {
  readonly task: Name;
  readonly spec: SpecOf<Name>;
  /** What the rows are, for the progress bar: "points", "games". */
  readonly noun: string;
}

const SIGNALS = { SIGINT: 130, SIGTERM: 143 } as const;
const ABANDONED_MS = 30 * 24 * 3600 * 1000;

/** Rows that nobody named a file for are kept under the job's own digest, so the same command finds them again. */
function cachedRows<Row>(id: string): { readonly rows: RowFile<Row>; readonly scratch?: string } {
  try {
    const folder = join(process.env['XDG_CACHE_HOME'] || join(homedir(), '.cache'), 'affray');
    makeFolder(folder);
    for (const name of readdirSync(folder).filter(
      (each) => /^\w{24}\.rows(\.lock)?$/.test(each) && !each.startsWith(id),
    )) {
      const changed = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (Date.now() - changed > ABANDONED_MS) rmSync(join(folder, name), { force: true });
    }
    return { rows: new RowFile(join(folder, `${id}.rows`), id) };
  } catch {
    // There is no cache to write to, or the same question is being worked on this very moment.
    const scratch = mkdtempSync(join(tmpdir(), 'affray-'));
    return { rows: new RowFile(join(scratch, `${id}.rows`), id), scratch };
  }
}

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
  let kept: ReturnType<typeof cachedRows<RowOf<Name>>> | undefined;
  let used = false;
  try {
    let status: number | undefined;
    try {
      kept = flags.rows === undefined ? cachedRows(id) : { rows: new RowFile(flags.rows, id) };
      status = await work(plan, crew, kept.rows, noun);
    } finally {
      await crew.close();
    }
    if (status === undefined) {
      await use(kept.rows);
      used = true;
    } else {
      const again = kept.scratch ? `Run it again with --rows ${kept.rows.path}` : 'Run the same command again';
      warn(`Stopped, with ${grouped(kept.rows.count)} of ${grouped(plan.count)} ${noun} kept. ${again} to go on.`);
      process.exitCode = status;
    }
  } finally {
    const keep = flags.rows !== undefined || (!used && Boolean(kept?.rows.count));
    kept?.rows.close(keep);
    if (kept?.scratch && !keep) rmSync(kept.scratch, { recursive: true, force: true });
  }
}
