import { BasicCrawler, Configuration, EventManager, Log, LogLevel, type RequestProvider } from '@crawlee/basic';
import type { Frontier, Lead } from './frontier.js';
import { isPassing } from './http-client.js';

export interface LeadHandler {
  visit(lead: Lead, triesSoFar: number): Promise<void>;
  giveUp(lead: Lead, error: unknown): void;
}

const MAX_RETRIES = 2;
/** Each step has its own time limit; this one must only outlast the waits that a site may ask for. */
const VISIT_TIMEOUT_SECONDS = 3600;

/** Crawlee's own runs `ps` every second, for each crawler, to scale a concurrency that here is fixed. */
class UnmeasuredEvents extends EventManager {}

/** One for each crawl, so that crawls in one process share nothing, and nothing is written to disk. */
function ownConfiguration(): Configuration {
  const configuration = new Configuration({
    persistStorage: false,
    purgeOnStart: false,
    logLevel: LogLevel.OFF,
    // Any amount spares it from finding out.
    memoryMbytes: 1024,
  });
  configuration.useEventManager(new UnmeasuredEvents(configuration));
  return configuration;
}

/** Has Crawlee work through the frontier, and retry what may work on another try. */
export async function runCrawler(frontier: Frontier, concurrency: number, handler: LeadHandler): Promise<void> {
  const log = new Log({ level: LogLevel.OFF });
  const crawler = new BasicCrawler(
    {
      // Its `requestManager` option type-checks, but is refused at run time.
      requestQueue: frontier as unknown as RequestProvider,
      useSessionPool: false,
      maxRequestRetries: MAX_RETRIES,
      requestHandlerTimeoutSecs: VISIT_TIMEOUT_SECONDS,
      minConcurrency: concurrency,
      maxConcurrency: concurrency,
      autoscaledPoolOptions: { desiredConcurrency: concurrency, maybeRunIntervalSecs: 0.1 },
      log,
      statisticsOptions: { persistenceOptions: { enable: false } },
      async requestHandler({ request }) {
        try {
          await handler.visit(frontier.leadOf(request), request.retryCount);
        } catch (error) {
          request.noRetry = !isPassing(error);
          throw error;
        }
      },
      failedRequestHandler: ({ request }, error) => handler.giveUp(frontier.leadOf(request), error),
    },
    ownConfiguration(),
  );
  await crawler.run();
}
