// Serves the example sites, and then runs `sluice serve` on them.
import { codeOf } from '../src/errors.js';
import { log } from '../src/log.js';
import { serveSite } from './site.js';
import { DEMO_SITES } from './sites/index.js';

/** A site is known by its host and port, so the same ports make a second run a recrawl. */
const FIRST_PORT = 4101;

for (const [index, pages] of DEMO_SITES.entries()) {
  const port = FIRST_PORT + index;
  try {
    (await serveSite(pages, port)).unref();
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw error;
    log(`Port ${port}, which an example site needs, is taken. Is the demo running already?`);
    process.exit(1);
  }
  process.argv.push(`http://127.0.0.1:${port}/`);
}

// Set before .env is read, so that the examples stay out of the user's own graph.
process.env.SLUICE_DATA_DIR ??= '.sluice/demo';
process.env.NEO4J_URI ??= '';
process.env.REDIS_URL ??= '';
process.env.SLUICE_CRAWL_DELAY_MS ??= '100';
process.env.SLUICE_ALLOW_HOSTS = `${process.env.SLUICE_ALLOW_HOSTS ?? ''},127.0.0.1`;
process.argv.splice(2, 0, 'serve');
await import('../src/cli/main.js');
