// What each worker thread runs.
import { InputError } from '../engine/errors.ts';
import { quoted } from '../engine/wording.ts';
import { games } from '../index.ts';
import type { Plan, Task } from '../lab/job.ts';
import { failedReply, type Order, type Reply } from './orders.ts';
import { loadRulesets } from './rulesets.ts';
import { TASKS } from './tasks.ts';

export interface Errand {
  /** The task's name and its spec, as JSON. */
  readonly job: string;
  /** From this machine's own command line. */
  readonly modules: readonly string[];
  readonly order: Order;
}

/** Rows left after this long go back to be shared out, so that a slow stretch never falls to one worker. */
const LONGEST_MS = 400;

let latest: { readonly job: string; readonly modules: string; readonly plan: Plan } | undefined;

async function planFor({ job, modules }: Errand): Promise<Plan> {
  if (latest?.job !== job || latest.modules !== modules.join()) {
    const { task, spec } = JSON.parse(job) as { task: string; spec: never };
    if (!Object.hasOwn(TASKS, task)) throw new InputError(`there is no task called ${quoted(task)}`);
    const open = (TASKS as Record<string, Task>)[task]!;
    latest = { job, modules: modules.join(), plan: open(spec, [...(await loadRulesets(modules)), ...games]) };
  }
  return latest.plan;
}

export default async function fill(errand: Errand): Promise<Reply> {
  try {
    const [plan, { order }] = [await planFor(errand), errand];
    if ('piece' in order) return { piece: plan.split?.piece(order.piece) };
    const [began, rows] = [performance.now(), [] as string[]];
    do rows.push(JSON.stringify(plan.row(order.from + rows.length)));
    while (order.from + rows.length < order.to && performance.now() - began < LONGEST_MS);
    return { rows, milliseconds: performance.now() - began };
  } catch (error) {
    return failedReply(error);
  }
}
