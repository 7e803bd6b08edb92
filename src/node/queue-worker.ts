import { randomUUID } from 'node:crypto';
import { hostname } from 'node:os';
import { InputError } from '../engine/errors.ts';
import { makersOf } from './makers.ts';
import { failedReply, type Order, type Reply } from './orders.ts';
import { BEAT_MS, connect, KEY_SECONDS, KEYS, type Posted, QUEUE, secondsAt, type Ticket } from './queue-connection.ts';
import { Threads } from './threads.ts';

/** How soon the orders of a worker that has died go to another. The work is on other threads, so this one is never late. */
const LOCK_MS = 4000;

interface Serving {
  readonly address: string;
  /** Finishes the orders in hand, and leaves. Gives the number filled. */
  stop(): Promise<number>;
}

/** Fills orders from a queue, with so many threads and with these modules' games besides our own. */
export async function serve(
  url: string,
  hands: number,
  modules: readonly string[],
  tell: (news: string) => void,
): Promise<Serving> {
  const { bullmq, redis, address } = await connect(url);
  const [own, threads, name] = [makersOf(modules), new Threads(hands), `${hands}:${randomUUID()}`];
  let latest: { readonly run: string; readonly posted: Posted } | undefined;
  let [filled, stopping] = [0, false];

  // A job says which modules it needs by their digests, so it can only choose among those named on this command line.
  const fill = async ({ job, makers }: Posted, order: Order): Promise<Reply> => {
    const lacks = (what: string) => new InputError(`the worker on ${hostname()} ${what}`);
    if (makers.build !== own.build)
      throw lacks('runs another release of Affray; install the same one on every machine');
    const needed = makers.modules.map((module) => modules[own.modules.indexOf(module)]);
    if (!needed.every((module) => module !== undefined))
      throw lacks('lacks a game of your own; start it with --ruleset, and a copy of the same file');
    return threads.fill({ job, modules: needed, order });
  };
  const postedFor = async (run: string) => {
    const known = latest;
    if (known?.run === run) return (await redis.exists(KEYS.job(run))) ? known.posted : undefined;
    const text = await redis.get(KEYS.job(run));
    return text === null ? undefined : (latest = { run, posted: JSON.parse(text) as Posted }).posted;
  };
  const take = async ({ data: { run, id, order } }: { readonly data: Ticket }) => {
    const posted = await postedFor(run);
    if (!posted) return;
    const reply = await fill(posted, order).catch(failedReply);
    const key = KEYS.replies(run);
    await redis.multi().rpush(key, JSON.stringify({ id, reply })).expire(key, KEY_SECONDS).exec();
    filled++;
  };
  const beat = async () => {
    const now = await secondsAt(redis);
    await redis
      .multi()
      .zadd(KEYS.workers, now, name)
      .zremrangebyscore(KEYS.workers, 0, now - KEY_SECONDS)
      .expire(KEYS.workers, KEY_SECONDS)
      .exec();
  };

  const worker = new bullmq.Worker<Ticket>(QUEUE, take, {
    connection: redis,
    // One more than the threads, so that none idles while a reply is on its way.
    concurrency: hands + 1,
    lockDuration: LOCK_MS,
    stalledInterval: LOCK_MS / 4,
  });
  let said: string | undefined;
  const complain = ({ message }: Error) => {
    if (!stopping && message !== said) tell(`Trouble with the queue, so trying again: ${(said = message)}`);
  };
  worker.on('error', complain);
  const timer = setInterval(() => redis.status === 'ready' && beat().catch(complain), BEAT_MS);
  await beat().catch(complain);
  return {
    address,
    async stop() {
      stopping = true;
      clearInterval(timer);
      if (redis.status === 'ready') {
        await redis.zrem(KEYS.workers, name);
        await worker.close();
      } else worker.close(true).catch(() => {});
      await threads.close();
      redis.disconnect();
      return filled;
    },
  };
}
