// What runs and workers keep on the server. Each run has a queue of its own, which only workers with its code serve.
import type { Redis } from 'ioredis';
import type { Batch } from './batches.ts';
import type { Fingerprint } from './fingerprint.ts';
import type { Connection } from './queue-connection.ts';

/** What BullMQ carries. */
export interface QueuedBatch {
  readonly id: number;
  readonly batch: Batch;
}

/** Stored once for a run. */
export interface RunDetails {
  readonly job: string;
  readonly fingerprint: Fingerprint;
}

export const PREFIX = 'affray';

export const KEYS = {
  details: (run: string) => `${PREFIX}:${run}:details`,
  replies: (run: string) => `${PREFIX}:${run}:replies`,
  /** Who is there, each scored by when it was last heard from. */
  runs: `${PREFIX}:runs`,
  workers: `${PREFIX}:workers`,
};

/** Every key goes this long after it was last renewed, so a process that is killed leaves nothing behind. */
export const KEY_SECONDS = 60;
export const BEAT_MS = 500;
/** A run or a worker that has not been heard from for this long is taken to have died. */
const SILENT_SECONDS = 10;

/** The server's own clock, as the machines' may differ. */
const secondsAt = async (redis: Redis) => Number((await redis.time())[0]);

/** Says that a run or a worker is still there. */
export async function announce(redis: Redis, key: string, name: string): Promise<void> {
  const now = await secondsAt(redis);
  await redis.multi().zadd(key, now, name).expire(key, KEY_SECONDS).exec();
}

/** Those who have announced themselves. */
async function announced(redis: Redis, key: string): Promise<{ alive: string[]; dead: string[] }> {
  const since = (await secondsAt(redis)) - SILENT_SECONDS;
  const [alive, dead] = await Promise.all([
    redis.zrangebyscore(key, since, '+inf'),
    redis.zrangebyscore(key, '-inf', `(${since}`),
  ]);
  return { alive, dead };
}

export interface WorkerDetails {
  readonly threads: number;
  readonly host: string;
  readonly fingerprint: Fingerprint;
}

/** The name that a worker announces, which says what it can do. */
export const workerName = (id: string, { threads, host, fingerprint: { build, modules } }: WorkerDetails): string =>
  [threads, id, host, build, ...modules].join(':');

function workerNamed(name: string): WorkerDetails {
  const [threads, , host = 'another machine', build = '', ...modules] = name.split(':');
  return { threads: Number(threads), host, fingerprint: { build, modules } };
}

/** Why a worker cannot take a run's jobs, if it cannot. */
export function mismatch(worker: Fingerprint, run: Fingerprint): string | undefined {
  if (worker.build !== run.build) return 'runs another build of Affray; install the same one on every machine';
  if (run.modules.every((module) => worker.modules.includes(module))) return undefined;
  return 'lacks a game of your own; start it with --ruleset, and the same module, imports and data';
}

/** Takes all that is left of a run off the server. */
export async function removeRun({ bullmq, redis }: Connection, run: string): Promise<void> {
  await redis.multi().zrem(KEYS.runs, run).del(KEYS.details(run), KEYS.replies(run)).exec();
  const queue = new bullmq.Queue(run, { connection: redis, prefix: PREFIX, skipMetasUpdate: true });
  queue.on('error', () => {});
  // It fails only if another process is removing the same queue, or the server has gone.
  await queue.obliterate({ force: true }).catch(() => {});
  await queue.close();
}

/** The runs that are under way. What a dead one has left is removed. */
export async function liveRuns(connection: Connection): Promise<string[]> {
  const { alive, dead } = await announced(connection.redis, KEYS.runs);
  await Promise.all(dead.map((run) => removeRun(connection, run)));
  return alive;
}

/** The workers that are there. Dead ones are struck off. */
export async function liveWorkers(redis: Redis): Promise<WorkerDetails[]> {
  const { alive, dead } = await announced(redis, KEYS.workers);
  if (dead.length > 0) await redis.zrem(KEYS.workers, dead);
  return alive.map(workerNamed);
}
