// The peer: crawls one address, keeping its queue in a folder, and tells its parent how it went.
import { CheerioCrawler, Configuration, LogLevel, log } from '@crawlee/cheerio';
import { secondsOf } from './run-bench.js';

export interface TimedCrawl {
  pages: number;
  seconds: number;
}

const [url = '', localDataDirectory] = process.argv.slice(2);
log.setLevel(LogLevel.OFF);
const crawler = new CheerioCrawler(
  { requestHandler: ({ enqueueLinks }) => enqueueLinks().then(() => undefined) },
  new Configuration({ storageClientOptions: { localDataDirectory } }),
);
const seconds = await secondsOf(() => crawler.run([url]));
process.send?.({ pages: crawler.stats.state.requestsFinished, seconds } satisfies TimedCrawl, () => process.exit());
