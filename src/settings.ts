import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import ipaddr from 'ipaddr.js';
import { z } from 'zod';
import { UsageError } from './errors.js';

const DATA_FOLDER = '.sluice';

const list = z
  .string()
  .default('')
  .transform((text) =>
    text
      .toLowerCase()
      .split(/[\s,;]+/)
      .filter(Boolean),
  );

function wholeNumber(least: number, most: number, fallback: number): z.ZodType<number> {
  const error = `must be a whole number from ${least} to ${most}`;
  return z.coerce.number({ error }).int({ error }).min(least, { error }).max(most, { error }).default(fallback);
}

function isHostOrRange(entry: string): boolean {
  return ipaddr.isValidCIDR(entry) || ipaddr.isValid(entry) || /^[\w.-]+$/.test(entry);
}

function isOrigin(entry: string): boolean {
  return entry === '*' || (/^https?:/.test(entry) && URL.parse(entry)?.pathname === '/');
}

const environment = z.object({
  PORT: wholeNumber(0, 65_535, 4000),
  HOST: z.string().default('127.0.0.1'),
  SLUICE_TOKEN: z.string().optional(),
  SLUICE_CORS_ORIGINS: list
    .refine((entries) => entries.every(isOrigin), { error: 'must list origins such as https://shop.example, or be *' })
    .transform((entries) => entries.map((entry) => URL.parse(entry)?.origin ?? entry)),
  SLUICE_SERVER_NAMES: list.refine((entries) => entries.every((entry) => /^[\w.-]+$/.test(entry)), {
    error: 'must list host names, with no scheme or port',
  }),
  SLUICE_LOG_FORMAT: z.enum(['text', 'json'], { error: 'must be text or json' }).optional(),
  SLUICE_DATA_DIR: z.string().default(DATA_FOLDER),
  XDG_CACHE_HOME: z.string().default(join(homedir(), '.cache')),
  NEO4J_URI: z
    .url({ protocol: /^(bolt|neo4j)(\+s|\+ssc)?$/, error: 'must look like bolt://localhost:7687' })
    .optional(),
  NEO4J_USERNAME: z.string().default('neo4j'),
  NEO4J_PASSWORD: z.string().default(''),
  REDIS_URL: z.url({ protocol: /^rediss?$/, error: 'must look like redis://localhost:6379' }).optional(),
  SLUICE_ALLOW_HOSTS: list.refine((entries) => entries.every(isHostOrRange), {
    error: 'must list host names, addresses or CIDR ranges, with no scheme or port',
  }),
  SLUICE_CRAWL_DELAY_MS: wholeNumber(0, 60_000, 500),
  SLUICE_BROWSER: z.string().optional(),
  SLUICE_BROWSER_SANDBOX: z.stringbool({ error: 'must be on or off' }).default(true),
  SLUICE_PRODUCT_SEGMENTS: list,
  SLUICE_CLEARED_SEGMENTS: list,
  SLUICE_LLM_MODEL: z.string().trim().optional(),
  SLUICE_LLM_MODE: z.enum(['auto', 'always'], { error: 'must be auto or always' }).default('auto'),
  SLUICE_LLM_BUDGET: wholeNumber(0, 1_000_000_000, 500_000),
  SLUICE_LLM_CONTEXT: wholeNumber(2048, 2_000_000, 8192),
  SLUICE_LLM_CONCURRENCY: wholeNumber(1, 256, 4),
  SLUICE_LLM_TIMEOUT_SECONDS: wholeNumber(1, 3600, 60),
  OPENAI_BASE_URL: z.string().trim().default('https://api.openai.com/v1'),
  OPENAI_API_KEY: z.string().trim().optional(),
});

export interface Neo4jAddress {
  uri: string;
  username: string;
  password: string;
}

export interface LlmSettings {
  model: string;
  mode: 'auto' | 'always';
  baseUrl: string;
  apiKey: string | undefined;
  /** For each crawl. */
  budgetTokens: number;
  contextTokens: number;
  concurrency: number;
  timeoutSeconds: number;
}

/** docs/settings.md describes each of these. */
export interface Settings {
  port: number;
  host: string;
  token: string | undefined;
  corsOrigins: string[];
  serverNames: string[];
  dataFolder: string;
  cacheFolder: string;
  /** Undefined: Sluice runs its own. */
  neo4j: Neo4jAddress | undefined;
  redisUrl: string | undefined;
  allowedHosts: string[];
  crawlDelayMillis: number;
  browser: { path: string | undefined; useSandbox: boolean };
  segments: { product: string[]; cleared: string[] };
  /** Undefined: no model is asked. */
  llm: LlmSettings | undefined;
}

/** Other programs read the `OPENAI_` variables too, so they count only once a model is named. */
function llmSettings(given: z.infer<typeof environment>): LlmSettings | undefined {
  if (!given.SLUICE_LLM_MODEL) return undefined;
  if (!/^https?:\/\/[^/@]+(?:\/|$)/.test(given.OPENAI_BASE_URL) || !URL.canParse(given.OPENAI_BASE_URL)) {
    throw new UsageError('OPENAI_BASE_URL must look like http://localhost:11434/v1, with no password.');
  }
  return {
    model: given.SLUICE_LLM_MODEL,
    mode: given.SLUICE_LLM_MODE,
    baseUrl: given.OPENAI_BASE_URL,
    apiKey: given.OPENAI_API_KEY || undefined,
    budgetTokens: given.SLUICE_LLM_BUDGET,
    contextTokens: given.SLUICE_LLM_CONTEXT,
    concurrency: given.SLUICE_LLM_CONCURRENCY,
    timeoutSeconds: given.SLUICE_LLM_TIMEOUT_SECONDS,
  };
}

/** Apart from the other settings, since the domains are loaded wherever pages are read: in a thread or a library too. */
export function domainsFolder(variables: NodeJS.ProcessEnv = process.env): { path: string; isGiven: boolean } {
  const { SLUICE_DOMAINS_DIR: given, SLUICE_DATA_DIR: dataFolder } = variables;
  return { path: resolve(given || join(dataFolder || DATA_FOLDER, 'domains')), isGiven: Boolean(given) };
}

export function readSettings(variables: NodeJS.ProcessEnv = process.env): Settings {
  // `NAME=` in a .env or Compose file means "not set".
  const parsed = environment.safeParse(Object.fromEntries(Object.entries(variables).filter(([, value]) => value)));
  if (!parsed.success) {
    throw new UsageError(parsed.error.issues.map(({ path, message }) => `${path.join('')} ${message}.`).join('\n'));
  }
  const given = parsed.data;
  return {
    port: given.PORT,
    host: given.HOST,
    token: given.SLUICE_TOKEN,
    corsOrigins: given.SLUICE_CORS_ORIGINS,
    serverNames: given.SLUICE_SERVER_NAMES,
    dataFolder: resolve(given.SLUICE_DATA_DIR),
    cacheFolder: resolve(given.XDG_CACHE_HOME, 'sluice'),
    neo4j: given.NEO4J_URI
      ? { uri: given.NEO4J_URI, username: given.NEO4J_USERNAME, password: given.NEO4J_PASSWORD }
      : undefined,
    redisUrl: given.REDIS_URL,
    allowedHosts: given.SLUICE_ALLOW_HOSTS,
    crawlDelayMillis: given.SLUICE_CRAWL_DELAY_MS,
    browser: { path: given.SLUICE_BROWSER, useSandbox: given.SLUICE_BROWSER_SANDBOX },
    segments: { product: given.SLUICE_PRODUCT_SEGMENTS, cleared: given.SLUICE_CLEARED_SEGMENTS },
    llm: llmSettings(given),
  };
}
