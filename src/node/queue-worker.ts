import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import type { Worker } from 'bullmq';
import { InputError } from '../engine/errors.ts';
import { failedReply } from './batches.ts';
import type { Code } from './fingerprint.ts';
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
  workerName,
} from './queue-keys.ts';
import { Threads } from './threads.ts';

/** How soon the batches of a worker that has died go to another. The work is on other threads, so this one is never late. */
const LOCK_MS = 4000;

interface QueueWorker {
  readonly address: string;
  /** Rejects if it can work no more, because its code has changed on disk. */
  readonly failed: Promise<never>;
  /** Finishes the batches that it has, and leaves. Gives the number done. */
  stop(): Promise<number>;
}

/** Does the batches of every run on a server that has the same code, with so many threads. */
export async function serve(
  url: string,
  threads: number,
  code: Code,
  tell: (news: string) => void,
): Promise<QueueWorker> {
  const connection = await connect(url);
  const { bullmq, redis, address } = connection;
  const { fingerprint } = code;
  const [pool, name] = [
    new Threads(threads, code),
    workerName(randomUUID(), { threads, host: hostname(), fingerprint }),
  ];
  /** Each run that is under way, with what serves it if it can be served. */
  const runs = new Map<string, Worker | undefined>();
  const leaving = new Set<Promise<void>>();
  let [done, stopping, said] = [0, false, ''];
  let fail: (error: InputError) => void;
  const failed = new Promise<never>((_, reject) => (fail = reject));

  const complain = ({ message }: Error) => {
    if (!stopping && message !== said) tell(`Trouble with the queue, so trying again: ${(said = message)}`);
  };
  const join = (run: string, { job, fingerprint: wanted }: RunDetails) => {
    const fault = mismatch(fingerprint, wanted);
    if (fault) {
      tell(`Leaving a run to other workers, as this one ${fault}.`);
      return undefined;
    }
    // A job says which modules it needs by their digests, so it can only choose among those named on this command line.
    const modules = wanted.modules.map((module) => fingerprint.modules.indexOf(module));
    const take = async ({ data: { id, batch } }: { readonly data: QueuedBatch }) => {
      const reply = await pool.run({ job, modules, batch }).catch(failedReply);
      // With no reply, the run posts the batch again for another worker.
      if (reply.outdated) return fail(new InputError(reply.problems ?? []));
      const key = KEYS.replies(run);
      await redis.multi().rpush(key, JSON.stringify({ id, reply })).expire(key, KEY_SECONDS).exec();
      done++;
    };
    const worker = new bullmq.Worker<QueuedBatch>(run, take, {
      connection: redis,
      prefix: PREFIX,
      // One more than the threads, so that none idles while a reply is on its way.
      concurrency: threads + 1,
      lockDuration: LOCK_MS,
      stalledInterval: LOCK_MS / 4,
    });
    // A run that ends takes its jobs away, even those that are being done.
    return worker.on('error', (error) => /Missing (key|lock)|could not renew/.test(error.message) || complain(error));
  };
  // A worker's last replies and bookkeeping may come after the run has removed itself.
  const leave = async (run: string, worker: Worker) => {
    await worker.close();
    if ((await redis.zscore(KEYS.runs, run)) === null) await removeRun(connection, run);
  };
  const keepOnly = (live: readonly string[]) => {
    for (const [run, worker] of runs) {
      if (live.includes(run)) continue;
      runs.delete(run);
      if (!worker) continue;
      const left: Promise<void> = leave(run, worker)
        .catch(complain)
        .finally(() => leaving.delete(left));
      leaving.add(left);
    }
  };
  const beat = async () => {
    const [live] = await Promise.all([liveRuns(connection), announce(redis, KEYS.workers, name), liveWorkers(redis)]);
    keepOnly(live);
    for (const run of live.filter((each) => !runs.has(each))) {
      const text = await redis.get(KEYS.details(run));
      if (text !== null && !stopping && !runs.has(run)) runs.set(run, join(run, JSON.parse(text) as RunDetails));
    }
  };

  redis.on('error', complain).setMaxListeners(0);
  let beating = beat().catch(complain);
  const timer = setInterval(() => redis.status === 'ready' && (beating = beat().catch(complain)), BEAT_MS);
  await beating;
  return {
    address,
    failed,
    async stop() {
      stopping = true;
      clearInterval(timer);
      if (redis.status === 'ready') {
        await beating;
        keepOnly([]);
        await Promise.all([redis.zrem(KEYS.workers, name), ...leaving]);
      } else for (const worker of runs.values()) worker?.close(true).catch(() => {});
      await pool.close();
      redis.disconnect();
      return done;
    },
  };
}
