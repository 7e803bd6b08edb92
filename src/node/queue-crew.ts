import { randomUUID } from 'node:crypto';
import { InputError } from '../engine/errors.ts';
import { type Crew, failedReply, type Reply } from './orders.ts';
import { BEAT_MS, connect, KEY_SECONDS, KEYS, type Posted, QUEUE, secondsAt, type Ticket } from './queue-connection.ts';

const GIVE_UP_MS = 30_000;
const REPOST_MS = 5000;
/** A worker that has not been heard from for this long is not counted. */
const SILENT_SECONDS = 5;
const FEWEST_HANDS = 2;

interface Pending {
  readonly ticket: Ticket;
  readonly settle: (reply: Reply) => void;
  posted: number;
}

/**
 * The workers on a queue. An order may be filled twice, but is never lost: BullMQ passes on those of a worker that has
 * died, and any that the server itself forgets is posted again. Only the first reply to each counts.
 */
export async function queueCrew(url: string, posted: Posted): Promise<Crew> {
  const { bullmq, redis, address } = await connect(url);
  const [run, pending] = [randomUUID(), new Map<number, Pending>()];
  const queue = new bullmq.Queue<Ticket>(QUEUE, { connection: redis });
  const listener = redis.duplicate({ lazyConnect: false });
  for (const each of [queue, listener] as const) each.addListener('error', () => {});
  let [threads, tickets, heard, closed] = [0, 0, performance.now(), false];

  const fail = (error: unknown) => {
    const reason = error instanceof Error ? error.message : String(error);
    const reply = failedReply(new InputError(`the queue at ${address} failed: ${reason}`));
    for (const { settle } of pending.values()) settle(reply);
  };
  const post = async (order: Pending) => {
    order.posted = performance.now();
    // A job whose id is on the queue already is not added again.
    const jobId = `${run}-${order.ticket.id}`;
    await queue.add('order', order.ticket, { jobId, removeOnComplete: true, removeOnFail: true });
  };
  const beat = async () => {
    if (!(await redis.expire(KEYS.job(run), KEY_SECONDS)))
      await redis.set(KEYS.job(run), JSON.stringify(posted), 'EX', KEY_SECONDS);
    const workers = await redis.zrangebyscore(KEYS.workers, (await secondsAt(redis)) - SILENT_SECONDS, '+inf');
    threads = workers.reduce((sum, worker) => sum + Number.parseInt(worker), 0);
    heard = performance.now();
    await Promise.all([...pending.values()].filter((order) => heard - order.posted > REPOST_MS).map(post));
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
    else if (redis.status === 'ready') beat().catch(fail);
  }, BEAT_MS);
  const close = async () => {
    closed = true;
    clearInterval(timer);
    // With its job gone, workers drop whatever is left of this run.
    const tidied = redis.status === 'ready' && redis.del(KEYS.job(run), KEYS.replies(run)).catch(() => {});
    await Promise.race([tidied, new Promise((resolve) => setTimeout(resolve, BEAT_MS).unref())]);
    for (const connection of [listener, redis]) connection.disconnect();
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
    get hands() {
      return Math.max(FEWEST_HANDS, threads);
    },
    get notice() {
      if (redis.status !== 'ready') return `trying to reach ${address} again`;
      return threads === 0 ? `waiting for "affray worker --queue ${address}"` : undefined;
    },
    fill: (order) =>
      new Promise((settle) => {
        const entry = { ticket: { run, id: tickets++, order }, settle, posted: 0 };
        pending.set(entry.ticket.id, entry);
        post(entry).catch(fail);
      }),
    close,
  };
}
