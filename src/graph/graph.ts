import neo4j, { type Driver, type ManagedTransaction, type Session } from 'neo4j-driver';
import { codeOf, SluiceError } from '../errors.js';
import type { Neo4jAddress } from '../settings.js';

export type Parameters = Record<string, unknown>;

/** Runs one statement, and gives its rows. */
export type Run = <Row>(cypher: string, parameters?: Parameters) => Promise<Row[]>;

/** A worker rides out a restart of the database. An API request should fail while its client still waits. */
const PATIENT_MILLIS = 60_000;
export const IMPATIENT_MILLIS = 1500;

/** The one that every Neo4j from 5.26 on speaks. Newer ones may default to another. */
const DIALECT = 'CYPHER 5';

const UNAVAILABLE = new Set(['ServiceUnavailable', 'SessionExpired', 'Neo.TransientError.General.DatabaseUnavailable']);

/** JavaScript numbers travel as floats, which `LIMIT` and `SKIP` refuse. Values inside lists and maps stay floats. */
function withIntegers(parameters: Parameters): Parameters {
  return Object.fromEntries(
    Object.entries(parameters).map(([name, value]) => [
      name,
      Number.isSafeInteger(value) ? neo4j.int(value as number) : value,
    ]),
  );
}

function runnerOf(transaction: ManagedTransaction): Run {
  return async <Row>(cypher: string, parameters: Parameters = {}) => {
    const { records } = await transaction.run(`${DIALECT} ${cypher}`, withIntegers(parameters));
    return records.map((record) => record.toObject() as Row);
  };
}

export function databaseUnavailable(cause?: unknown): SluiceError {
  return new SluiceError('DATABASE_UNAVAILABLE', 'Neo4j is not answering.', { cause });
}

function driverOf({ uri, username, password }: Neo4jAddress, retryMillis: number): Driver {
  return neo4j.driver(uri, neo4j.auth.basic(username, password), {
    disableLosslessIntegers: true,
    telemetryDisabled: true,
    maxTransactionRetryTime: retryMillis,
    connectionTimeout: 10_000,
  });
}

/** A connection to Neo4j. Transactions are retried after a deadlock or an outage, so they must be safe to repeat. */
export class Graph {
  readonly #driver: Driver;

  constructor(
    readonly address: Neo4jAddress,
    retryMillis: number = PATIENT_MILLIS,
    driver: Driver = driverOf(address, retryMillis),
  ) {
    this.#driver = driver;
  }

  readonly read: Run = (cypher, parameters) =>
    this.inSession((session) => session.executeRead((transaction) => runnerOf(transaction)(cypher, parameters)));

  readonly write: Run = (cypher, parameters) => this.transaction((run) => run(cypher, parameters));

  transaction<T>(work: (run: Run) => Promise<T>): Promise<T> {
    return this.inSession((session) => session.executeWrite((transaction) => work(runnerOf(transaction))));
  }

  /** The same connection, on which `guard` opens every write and may refuse it by throwing. */
  guardedBy(guard: (run: Run) => Promise<void>): Graph {
    const guarded = new Graph(this.address, undefined, this.#driver);
    guarded.transaction = (work) => this.transaction((run) => guard(run).then(() => work(run)));
    return guarded;
  }

  /** Connects, and gives the server's version, such as `2026.10.2`. */
  async serverVersion(): Promise<string> {
    return (await this.#driver.getServerInfo()).agent?.split('/')[1] ?? '';
  }

  close(): Promise<void> {
    return this.#driver.close();
  }

  protected async inSession<T>(work: (session: Session) => Promise<T>): Promise<T> {
    const session = this.#driver.session({ notificationFilter: { minimumSeverityLevel: 'OFF' } });
    try {
      return await work(session);
    } catch (error) {
      if (!UNAVAILABLE.has(codeOf(error) ?? '')) throw error;
      throw databaseUnavailable(error);
    } finally {
      await session.close();
    }
  }
}
