import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry, register } from '@prometheus-io/client';
import type { GraphQLFormattedError, OperationDefinitionNode } from 'graphql';
import { countWork } from '../graph/crawls.js';
import { logEvent } from '../log.js';
import type { WatchedGraph } from './watched-graph.js';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];
const MAX_LOGGED_NAME = 100;

// Those of the process: memory, CPU, the event loop's lag.
collectDefaultMetrics();

/** What one API reports to Prometheus. No label holds a client's text, so their number is bounded. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #operations: Histogram<'type'>;
  readonly #errors: Counter<'code'>;
  readonly #work: Gauge<'kind'>;

  constructor(private readonly graph: WatchedGraph) {
    const registers = [this.#registry];
    this.#operations = new Histogram({
      name: 'sluice_operation_seconds',
      help: 'GraphQL operations',
      labelNames: ['type'],
      buckets: SECONDS,
      registers,
    });
    this.#errors = new Counter({
      name: 'sluice_errors_total',
      help: 'Operations that failed, by code',
      labelNames: ['code'],
      registers,
    });
    this.#work = new Gauge({
      name: 'sluice_work',
      help: 'Crawls that wait or run, and records that wait to be merged',
      labelNames: ['kind'],
      registers,
    });
    new Gauge({
      name: 'sluice_neo4j_up',
      help: 'Whether Neo4j answers',
      registers,
      collect() {
        this.set(Number(graph.isUp));
      },
    });
    new Counter({
      name: 'sluice_neo4j_transactions_total',
      help: 'Transactions that requests have caused',
      registers,
      collect() {
        this.reset();
        this.inc(graph.transactionCount);
      },
    });
  }

  get contentType(): string {
    return this.#registry.contentType;
  }

  noteOperation(
    operation: OperationDefinitionNode | undefined,
    millis: number,
    errors: readonly GraphQLFormattedError[] = [],
  ): void {
    const type = operation?.operation ?? 'invalid';
    const code = errors[0]?.extensions?.code as string | undefined;
    this.#operations.observe({ type }, millis / 1000);
    if (code) this.#errors.inc({ code });
    logEvent('operation', {
      type,
      name: operation?.name?.value.slice(0, MAX_LOGGED_NAME),
      millis: Math.round(millis),
      code,
    });
  }

  async text(): Promise<string> {
    this.#work.reset();
    // The rest is worth most just when Neo4j is away.
    const work = await countWork(this.graph.read).catch(() => ({}));
    for (const [kind, count] of Object.entries<number>(work)) this.#work.set({ kind }, count);
    return Registry.merge([register, this.#registry]).metrics();
  }
}
