// What each worker thread runs.
import { getEnvironmentData } from 'node:worker_threads';
import { InputError } from '../engine/errors.ts';
import { quoted } from '../engine/wording.ts';
import { games } from '../index.ts';
import type { Plan, Task } from '../lab/job.ts';
import { type Batch, failedReply, type Reply, replyTo } from './batches.ts';
import { changedFile, type Code } from './fingerprint.ts';
import { loadRulesets } from './rulesets.ts';
import { TASKS } from './tasks.ts';

export interface Request {
  /** The task's name and its spec, as JSON. */
  readonly job: string;
  /** Which of the modules on this machine's own command line it needs, by their places. */
  readonly modules: readonly number[];
  readonly batch: Batch;
}

const code = getEnvironmentData('affray') as Code;
const loading = loadRulesets(code.modules);
await loading.catch(() => {});
// A thread reads the code from disk as it starts, which may be long after the command did.
const changed = changedFile(code);

let latest: { readonly job: string; readonly modules: string; readonly plan: Plan } | undefined;

async function planFor({ job, modules }: Request): Promise<Plan> {
  if (latest?.job !== job || latest.modules !== modules.join()) {
    const { task, spec } = JSON.parse(job) as { task: string; spec: never };
    if (!Object.hasOwn(TASKS, task)) throw new InputError(`there is no task called ${quoted(task)}`);
    const [open, loaded] = [(TASKS as Record<string, Task>)[task]!, await loading];
    const rulesets = [...modules.flatMap((place) => loaded[place]!.games), ...games];
    latest = { job, modules: modules.join(), plan: open(spec, rulesets) };
  }
  return latest.plan;
}

export default async function run(request: Request): Promise<Reply> {
  if (changed !== undefined)
    return {
      outdated: true,
      problems: [{ file: changed, message: 'this changed after the command began; run it again' }],
    };
  try {
    return replyTo(request.batch, await planFor(request));
  } catch (error) {
    return failedReply(error);
  }
}
