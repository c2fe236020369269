import { randomUUID } from 'node:crypto';
import { messageOf, SluiceError } from '../errors.js';
import { log } from '../log.js';

/**
 * Hands crawls that are ready to workers that have room. The graph is the record of what waits and of who runs what,
 * so offering one twice is harmless.
 */
export interface Runner {
  offer(crawlIds: string[]): Promise<void>;
  /** The next crawls for this worker to claim: at most `count`, and none when none waits. */
  take(count: number): Promise<string[]>;
  close(): Promise<void>;
}

export function inProcessRunner(): Runner {
  let offered: string[] = [];
  return {
    async offer(crawlIds) {
      offered = [...crawlIds];
    },
    take: async (count) => offered.splice(0, count),
    close: async () => undefined,
  };
}

const QUEUE_NAME = 'sluice-crawls';
/** A job lasts only until it is handed over, so one that is older than this was taken by a worker that died. */
const HANDOVER_MILLIS = 2000;
const COMMAND_MILLIS = 5000;

/** Every worker offers what is ready and takes its share, so a Redis that lost its data is simply filled again. */
export async function redisRunner(redisUrl: string): Promise<Runner> {
  const [{ Queue, Worker }, { Redis }] = await Promise.all([import('bullmq'), import('ioredis')]);
  const connection = new Redis(redisUrl, { maxRetriesPerRequest: null, commandTimeout: COMMAND_MILLIS });
  await new Promise((resolve, reject) => connection.once('ready', resolve).once('error', reject)).catch(
    (error: unknown) => {
      connection.disconnect();
      const message = `Cannot reach Redis at ${new URL(redisUrl).host} (${messageOf(error)}). Start it, or correct REDIS_URL.`;
      throw new SluiceError('REDIS_UNAVAILABLE', message);
    },
  );
  connection.on('ready', () => log('Redis is back.'));
  const queue = new Queue(QUEUE_NAME, {
    connection,
    defaultJobOptions: { removeOnComplete: true, removeOnFail: true },
  });
  // Jobs are fetched by hand, since a processor would take as many as it could and leave none for the others.
  const worker = new Worker(QUEUE_NAME, null, {
    connection,
    lockDuration: HANDOVER_MILLIS,
    stalledInterval: HANDOVER_MILLIS,
  });
  // An outage is reported once, by `offer`.
  for (const emitter of [connection, queue, worker] as NodeJS.EventEmitter[]) emitter.on('error', () => undefined);
  await worker.startStalledCheckTimer();

  async function takeOne(): Promise<string[]> {
    const token = randomUUID();
    const job = await worker.getNextJob(token, { block: false });
    await job?.moveToCompleted(null, token, false);
    return job ? [job.name] : [];
  }

  return {
    async offer(crawlIds) {
      if (connection.status !== 'ready') throw new Error('Redis is not answering.');
      await queue.addBulk(crawlIds.map((id) => ({ name: id, data: {}, opts: { jobId: id } })));
    },
    take: async (count) => (await Promise.all(Array.from({ length: count }, takeOne))).flat(),
    async close() {
      await worker.close(true);
      await queue.close();
      connection.disconnect();
    },
  };
}
