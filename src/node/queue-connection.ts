import type { Redis } from 'ioredis';
import { InputError } from '../engine/errors.ts';

const CONNECT_MS = 5000;

/** An address to show: it never has the password. */
function addressOf(url: string): string {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  if (!parsed?.hostname || !/^rediss?:$/.test(parsed.protocol))
    throw new InputError('--queue needs the address of a Redis or Valkey server, such as redis://localhost:6379');
  return `${parsed.protocol}//${parsed.host}`;
}

async function libraries() {
  try {
    return await Promise.all([import('bullmq'), import('ioredis')]);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw error;
    throw new InputError('a queue needs two more packages beside Affray: npm install bullmq ioredis');
  }
}

export interface Connection {
  readonly bullmq: typeof import('bullmq');
  readonly redis: Redis;
  readonly address: string;
}

/** Connects, or says why not within a few seconds. Once connected, it reconnects by itself. */
export async function connect(url: string): Promise<Connection> {
  const address = addressOf(url);
  const [bullmq, { Redis }] = await libraries();
  const redis = new Redis(url, { lazyConnect: true, maxRetriesPerRequest: null, disconnectTimeout: 0 });
  let timer: NodeJS.Timeout | undefined;
  try {
    await new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error(`no answer in ${CONNECT_MS / 1000} seconds`)), CONNECT_MS);
      redis.on('error', reject);
      redis
        .connect()
        .then(() => redis.ping())
        .then(resolve, reject);
    });
  } catch (error) {
    redis.disconnect();
    const { code, message } = error as NodeJS.ErrnoException;
    const reason = code === 'ECONNREFUSED' ? 'nothing is listening there' : message || code;
    throw new InputError(`cannot reach the queue at ${address}: ${reason}`);
  } finally {
    clearTimeout(timer);
  }
  return { bullmq, redis, address };
}
