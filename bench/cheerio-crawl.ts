// The peer: crawls one address, keeping its queue in a folder, and prints how long that took.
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
console.log(JSON.stringify({ pages: crawler.stats.state.requestsFinished, seconds } satisfies TimedCrawl));
