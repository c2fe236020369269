// A thread that hangs or crashes costs only its page. But native code, or one vast allocation, can end the whole
// process, and then nothing is left to say which page it was.
import pLimit from 'p-limit';
import { SluiceError } from '../errors.js';
import type { Crawl } from '../graph/crawls.js';
import type { Lease } from '../graph/leases.js';
import type { ThreadPool } from '../threads/thread-pool.js';

type Threads = Pick<ThreadPool, 'run'>;

/** Its worker has died twice by then. */
const FIRST_CAREFUL_ATTEMPT = 3;
/** For all the crawls of the process, since they all died together. */
const oneAtATime = pLimit(1);

/** A crawl whose workers keep dying notes each page in the graph while it is read, and skips those that were fatal. */
export function carefulThreads(threads: Threads, { attempts, fatalUrls = [] }: Crawl, lease: Lease): Threads {
  async function readCarefully<T>(url: string | undefined, read: () => Promise<T>): Promise<T> {
    if (url && fatalUrls.includes(url)) throw new SluiceError('UNREADABLE', 'A worker died while it read this.');
    if (!url || attempts < FIRST_CAREFUL_ATTEMPT) return read();
    return oneAtATime(async () => {
      await lease.noteFatal([...fatalUrls, url]);
      return read().finally(() => lease.noteFatal(fatalUrls));
    });
  }
  return {
    run: (name, input) => readCarefully('url' in input ? input.url : undefined, () => threads.run(name, input)),
  };
}
