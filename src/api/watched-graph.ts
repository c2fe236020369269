import { setTimeout as sleep } from 'node:timers/promises';
import type { Session } from 'neo4j-driver';
import { databaseUnavailable, Graph, IMPATIENT_MILLIS } from '../graph/graph.js';
import { repeat } from '../repeat.js';
import type { Neo4jAddress } from '../settings.js';

const PING_MILLIS = 500;
/** A server that hangs, or a network that drops packets, gives no error to go by. */
const SILENCE_MILLIS = 5000;

/** The graph as requests use it: while Neo4j is away they fail at once, and do not each wait to find that out. */
export class WatchedGraph extends Graph {
  isUp = true;
  transactionCount = 0;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #stopWatching: () => Promise<void>;

  constructor(address: Neo4jAddress) {
    super(address, IMPATIENT_MILLIS);
    this.#stopWatching = repeat('reach Neo4j', PING_MILLIS, () => this.#ping());
  }

  override async close(): Promise<void> {
    await this.#stopWatching();
    await super.close();
  }

  protected override async inSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
    if (!this.isUp) throw databaseUnavailable();
    this.transactionCount += 1;
    return new Promise<T>((resolve, reject) => {
      this.#waiting.add(reject);
      super
        .inSession(work)
        .then(resolve, reject)
        .finally(() => this.#waiting.delete(reject));
    });
  }

  async #ping(): Promise<void> {
    const answered = super
      .inSession((session) => session.run('RETURN 1'))
      .then(
        () => true,
        () => false,
      );
    const timer = new AbortController();
    this.isUp = await Promise.race([answered, sleep(SILENCE_MILLIS, false, { signal: timer.signal })]);
    timer.abort();
    if (this.isUp) return;
    for (const reject of this.#waiting) reject(databaseUnavailable());
    throw databaseUnavailable();
  }
}
