import pLimit from 'p-limit';
import { messageOf, SluiceError } from '../errors.js';
import { log } from '../log.js';

/** Crawls mostly wait, out of politeness, so a worker runs many. */
export const CRAWLS_PER_WORKER = 32;

/** Gets crawls that are ready to a worker. The graph is the record of what waits, so offering one twice is harmless. */
export interface Runner {
  offer(crawlIds: string[]): Promise<void>;
  /** Takes no more, and waits for those that run. */
  close(): Promise<void>;
}

type Work = (crawlId: string) => Promise<void>;

export function inProcessRunner(work: Work): Runner {
  const limit = pLimit(CRAWLS_PER_WORKER);
  const taken = new Map<string, Promise<unknown>>();
  return {
    async offer(crawlIds) {
      for (const id of crawlIds.filter((crawlId) => !taken.has(crawlId))) {
        const running = limit(work, id).finally(() => taken.delete(id));
        taken.set(id, running);
      }
    },
    async close() {
      await Promise.all(taken.values());
    },
  };
}

const QUEUE_NAME = 'sluice-crawls';

/** Every worker offers what is ready and takes its share, so a Redis that lost its data is simply filled again. */
export async function redisRunner(redisUrl: string, work: Work): Promise<Runner> {
  const [{ Queue, Worker }, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null });
  await new Promise((resolve, reject) => connection.once('ready', resolve).once('error', reject)).catch(
    (error: unknown) => {
      connection.disconnect();
      const message = `Cannot reach Redis at ${new URL(redisUrl).host} (${messageOf(error)}). Start it, or correct REDIS_URL.`;
      throw new SluiceError('REDIS_UNAVAILABLE', message);
    },
  );
  connection.on('ready', () => log('Redis is back.'));
  const running = new Set<Promise<void>>();
  const queue = new Queue(QUEUE_NAME, {
    connection,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  const worker = new Worker(
    QUEUE_NAME,
    ({ name: crawlId }) => {
      const job = work(crawlId).finally(() => running.delete(job));
      running.add(job);
      return job;
    },
    { connection, concurrency: CRAWLS_PER_WORKER },
  );
  // An outage is reported once, by `offer`.
  for (const emitter of [connection, queue, worker] as NodeJS.EventEmitter[]) emitter.on('error', () => undefined);
  return {
    async offer(crawlIds) {
      if (connection.status !== 'ready') throw new Error('Redis is not answering.');
      if (crawlIds.length > 0) await queue.addBulk(crawlIds.map((id) => ({ name: id, data: {}, opts: { jobId: id } })));
    },
    async close() {
      await Promise.all(running);
      await worker.close(connection.status !== 'ready');
      await queue.close();
      connection.disconnect();
    },
  };
}
