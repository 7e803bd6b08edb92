import { InputError, type Problem, Refusal } from '../engine/errors.ts';
import type { Plan } from '../lab/job.ts';

/** Some rows of a job, or one piece of a row. */
export type Batch = { readonly from: number; readonly to: number } | { readonly piece: unknown };

export interface Reply {
  /** Lines of JSON. There may be fewer than were asked for, if they were slow; but never none. */
  readonly rows?: readonly string[];
  readonly milliseconds?: number;
  readonly piece?: unknown;
  /** Errors cross between threads and machines as data. */
  readonly problems?: readonly Problem[];
  /** The thread's code is not what the run began with, so the batch was not done. */
  readonly outdated?: true;
  readonly refusal?: { readonly rule: string; readonly reason: string };
}

/** Whoever does the batches of one job: this machine's threads, or the workers on a queue. */
export interface Workers {
  /** How many batches they can work on at once. */
  readonly threads: number;
  /** Why nothing is happening, if that is so. */
  readonly notice?: string;
  run(batch: Batch): Promise<Reply>;
  close(): Promise<void>;
}

/** Rows left after this long go back to be shared out, so that a slow stretch never falls to one worker. */
const LONGEST_MS = 400;

export function replyTo(batch: Batch, plan: Plan): Reply {
  if ('piece' in batch) return { piece: plan.split?.piece(batch.piece) };
  const [began, rows] = [performance.now(), [] as string[]];
  do rows.push(JSON.stringify(plan.row(batch.from + rows.length)));
  while (batch.from + rows.length < batch.to && performance.now() - began < LONGEST_MS);
  return { rows, milliseconds: performance.now() - began };
}

export function failedReply(error: unknown): Reply {
  if (error instanceof Refusal) return { refusal: { rule: error.rule, reason: error.reason } };
  if (error instanceof InputError) return { problems: error.problems };
  return { problems: [{ message: `a fault in Affray or in a ruleset: ${String(error)}` }] };
}

/** The reply, unless it is an error; which is thrown. */
export function checked(reply: Reply): Reply {
  if (reply.refusal) throw new Refusal(reply.refusal.rule, reply.refusal.reason);
  if (reply.problems) throw new InputError(reply.problems);
  return reply;
}
