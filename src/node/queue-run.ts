import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { InputError } from '../engine/errors.ts';
import { failedReply, type Reply, type Workers } from './batches.ts';
import { connect } from './queue-connection.ts';
import {
  announce,
  BEAT_MS,
  KEY_SECONDS,
  KEYS,
  liveRuns,
  liveWorkers,
  mismatch,
  PREFIX,
  type QueuedBatch,
  removeRun,
  type RunDetails,
  type WorkerDetails,
} from './queue-keys.ts';

const GIVE_UP_MS = 30_000;
const REPOST_MS = 5000;
/** How long a run that is ending waits for the server to remove its jobs. They expire if it does not. */
const TIDY_MS = 3000;
const FEWEST_THREADS = 2;

interface Pending {
  readonly queued: QueuedBatch;
  readonly settle: (reply: Reply) => void;
  posted: number;
}

/**
 * The workers on a queue. A batch may be done twice, but is never lost: BullMQ passes on those of a worker that has
 * died, and any that the server itself forgets is posted again. Only the first reply to each counts.
 */
export async function queueWorkers(url: string, details: RunDetails): Promise<Workers> {
  const connection = await connect(url);
  const { bullmq, redis, address } = connection;
  const [run, pending, sending] = [randomUUID(), new Map<number, Pending>(), new Set<Promise<void>>()];
  const queue = new bullmq.Queue<QueuedBatch>(run, { connection: redis, prefix: PREFIX });
  const listener = redis.duplicate({ lazyConnect: false });
  for (const each of [queue, listener] as const) each.addListener('error', () => {});
  let [workers, batches, heard, closed] = [[] as WorkerDetails[], 0, performance.now(), false];
  const faultOf = ({ fingerprint }: WorkerDetails) => mismatch(fingerprint, details.fingerprint);

  const fail = (error: unknown) => {
    const reason = error instanceof Error ? error.message : String(error);
    const reply = failedReply(new InputError(`the queue at ${address} failed: ${reason}`));
    for (const { settle } of pending.values()) settle(reply);
  };
  // Whatever is on its way must arrive before the run is removed, or it would be left behind.
  const send = (work: () => Promise<void>) => {
    if (closed) return;
    const sent: Promise<void> = work()
      .catch(fail)
      .finally(() => sending.delete(sent));
    sending.add(sent);
  };
  const jobIdOf = ({ queued }: Pending) => `batch-${queued.id}`;
  // BullMQ's keys never expire, but for the one by which it times its search for lost jobs.
  const queueKeys = Object.values(queue.keys).filter((key) => !key.endsWith(':stalled-check'));
  const renew = (keys: readonly string[]) => redis.pipeline(keys.map((key) => ['expire', key, KEY_SECONDS])).exec();
  const post = async (each: Pending) => {
    each.posted = performance.now();
    // A job whose id is on the queue already is not added again.
    await queue.add('batch', each.queued, { jobId: jobIdOf(each), removeOnComplete: true, removeOnFail: true });
    await renew([queue.toKey(jobIdOf(each)), ...queueKeys]);
  };
  const beat = async () => {
    if (!(await redis.expire(KEYS.details(run), KEY_SECONDS)))
      await redis.set(KEYS.details(run), JSON.stringify(details), 'EX', KEY_SECONDS);
    await Promise.all([announce(redis, KEYS.runs, run), renew(queueKeys)]);
    [workers] = await Promise.all([liveWorkers(redis), liveRuns(connection)]);
    heard = performance.now();
    await Promise.all([...pending.values()].filter((each) => heard - each.posted > REPOST_MS).map(post));
  };
  const listen = async () => {
    while (!closed) {
      const [, text] = (await listener.blpop(KEYS.replies(run), 5)) ?? [];
      if (text === undefined) continue;
      const { id, reply } = JSON.parse(text) as { id: number; reply: Reply };
      pending.get(id)?.settle(reply);
      pending.delete(id);
    }
  };
  let missed = 0;
  const timer = setInterval(() => {
    // Counted in beats, so that a laptop that has slept does not give up as it wakes.
    missed = performance.now() - heard > 2 * BEAT_MS ? missed + 1 : 0;
    if (missed * BEAT_MS > GIVE_UP_MS) fail(`no answer for ${GIVE_UP_MS / 1000} seconds`);
    else if (redis.status === 'ready') send(beat);
  }, BEAT_MS);
  const close = async () => {
    closed = true;
    clearInterval(timer);
    if (redis.status === 'ready') {
      const removed = Promise.all(sending).then(() => removeRun(connection, run));
      await Promise.race([removed.catch(() => {}), delay(TIDY_MS, undefined, { ref: false })]);
    }
    for (const each of [listener, redis]) each.disconnect();
  };
  try {
    await queue.waitUntilReady();
    await beat();
  } catch (error) {
    await close();
    throw new InputError(`cannot use the queue at ${address}: ${(error as Error).message}`);
  }
  listen().catch(fail);
  return {
    get threads() {
      const able = workers.reduce((sum, worker) => sum + (faultOf(worker) ? 0 : worker.threads), 0);
      return Math.max(FEWEST_THREADS, able);
    },
    get notice() {
      if (redis.status !== 'ready') return `Trying to reach ${address} again.`;
      if (!workers.every(faultOf)) return undefined;
      const faults = new Set(workers.map((worker) => `The worker on ${worker.host} ${faultOf(worker)}.`));
      const waiting = `No worker can take this run's jobs, so it is waiting for "affray worker --queue ${address}".`;
      return [waiting, ...[...faults].toSorted()].join('\n');
    },
    run: (batch) =>
      new Promise((settle) => {
        const each = { queued: { id: batches++, batch }, settle, posted: 0 };
        pending.set(each.queued.id, each);
        send(() => post(each));
      }),
    close,
  };
}
