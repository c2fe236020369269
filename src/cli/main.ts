#!/usr/bin/env node
import { Command, CommanderError, Option } from 'commander';
import { config } from 'dotenv';
import { DEFAULT_LIMITS } from '../crawl/types.js';
import { codeOf, SluiceError, UsageError } from '../errors.js';
import { FORMATS } from '../export/formats.js';
import { log } from '../log.js';
import { VERSION } from '../package.js';
import { readSettings } from '../settings.js';
import type { CrawlFlags } from './crawl.js';
import type { ExportFlags } from './export.js';
import type { ExtractFlags } from './extract.js';
import type { OfferFlags } from './offer-file.js';
import type { WorkerFlags } from './worker.js';

const LEAST_NODE_VERSION = 26;

const DOMAIN_OPTION = [
  '--domain <name>',
  'products, real-estate, used-cars or one of your own (default: decided from each page)',
] as const;

function withCrawlOptions(command: Command): Command {
  return command
    .argument('[url...]', 'sites to crawl')
    .option('--list <file>', 'a file with one address on each line')
    .option(...DOMAIN_OPTION)
    .option('--max-pages <count>', 'pages of each site', Number, DEFAULT_LIMITS.maxPages)
    .option('--max-depth <count>', 'links from the start', Number, DEFAULT_LIMITS.maxDepth);
}

// Each command loads its code when it runs, so that none waits for another's libraries.
const program = new Command('sluice').description('A product knowledge graph.').version(VERSION).exitOverride();

withCrawlOptions(program.command('serve'))
  .description('run the API and a worker, and crawl any sites given')
  .action(async (urls: string[], flags: CrawlFlags) => (await import('./serve.js')).serve(urls, flags, readSettings()));

withCrawlOptions(program.command('crawl'))
  .description('crawl sites, and print a summary of each')
  .action(async (urls: string[], flags: CrawlFlags) => (await import('./crawl.js')).crawl(urls, flags, readSettings()));

program
  .command('worker')
  .description('take crawls from the queue')
  .option('--check', 'only report, by exit status, whether a worker on this host is alive')
  .action(async (flags: WorkerFlags) => (await import('./worker.js')).work(flags, readSettings()));

program
  .command('extract')
  .description('classify and read single pages, as JSON Lines')
  .argument('[page...]', 'saved pages, plain or gzipped, or addresses')
  .option('--list <file>', 'JSON Lines of {"file", "url"}')
  .option('--url <address>', 'where a saved page came from (default: its canonical link)')
  .option(...DOMAIN_OPTION)
  .option('--highlight <file>', 'write a copy of the page, without scripts, that outlines what was found')
  .action(async (pages: string[], flags: ExtractFlags) =>
    (await import('./extract.js')).extract(pages, flags, readSettings()),
  );

const OFFERS_ARGUMENT = ['<file>', 'offers as JSON Lines or CSV, or - for standard input'] as const;
const ENCODING_OPTION = ['--encoding <name>', 'such as windows-1251 (default: Unicode or windows-1252)'] as const;

program
  .command('match')
  .description('score pairs of offers, as JSON Lines')
  .argument('<file>', 'JSON Lines of {"left", "right"}, or - for standard input')
  .option(...ENCODING_OPTION)
  .action(async (file: string, flags: OfferFlags) => (await import('./match.js')).match(file, flags));

program
  .command('dedupe')
  .description('group offers of the same product, as JSON Lines')
  .argument(...OFFERS_ARGUMENT)
  .option(...ENCODING_OPTION)
  .action(async (file: string, flags: OfferFlags) => (await import('./dedupe.js')).dedupe(file, flags));

program
  .command('import')
  .description('load offers into the graph, and merge them')
  .argument(...OFFERS_ARGUMENT)
  .option(...ENCODING_OPTION)
  .action(async (file: string, flags: OfferFlags) =>
    (await import('./import.js')).importFile(file, flags, readSettings()),
  );

program
  .command('export')
  .description('write the products that a search finds, or all, with their offers')
  .addOption(new Option('--format <name>', 'what to write').choices(Object.keys(FORMATS)).default('jsonl'))
  .option('--query <text>', 'words to search for')
  .option('--domain <name>', 'products, real-estate, used-cars or one of your own')
  .option(
    '--filter <filter...>',
    "brand=Acme, brand!=Acme, 'price<=100', 'weight>=500 g', or the API's filters as JSON",
  )
  .option('--currency <code>', 'of a price filter (default: the commonest in the results)')
  .action(async (flags: ExportFlags) => (await import('./export.js')).exportProducts(flags, readSettings()));

program
  .command('backup')
  .description('save the managed database, while Sluice is stopped')
  .argument('<file>', 'a new file')
  .action(async (file: string) => (await import('../database/backups.js')).backUp(file, readSettings()));

program
  .command('restore')
  .description('load a backup into a data folder that holds no graph')
  .argument('<file>', 'what `sluice backup` wrote')
  .action(async (file: string) => (await import('../database/backups.js')).restore(file, readSettings()));

program
  .command('corrections')
  .description('write the corrected pages with their labels, for retraining')
  .argument('<folder>', 'a new or empty folder')
  .action(async (folder: string) => (await import('./corrections.js')).exportCorrections(folder, readSettings()));

process.stdout.on('error', (error: Error) => {
  // A reader such as `head` may leave early.
  if (codeOf(error) === 'EPIPE') process.exit(0);
  log(`Cannot write the output: ${error.message}`, 'error');
  process.exit(1);
});

try {
  // npm installs the package on any Node, with a warning at most.
  if (Number.parseInt(process.versions.node, 10) < LEAST_NODE_VERSION)
    throw new UsageError(`Sluice needs Node ${LEAST_NODE_VERSION} or later, and this is ${process.versions.node}.`);
  config({ quiet: true });
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) process.exit(error.exitCode === 0 ? 0 : 2);
  if (!(error instanceof SluiceError)) throw error;
  log(error.message, 'error');
  process.exit(error instanceof UsageError ? 2 : 1);
}
