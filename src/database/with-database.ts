import { codeOf, messageOf, SluiceError } from '../errors.js';
import { Graph } from '../graph/graph.js';
import { migrate } from '../graph/migrations.js';
import type { Neo4jAddress, Settings } from '../settings.js';
import { joinManagedDatabase, type ManagedDatabase } from './managed.js';

const LEAST_VERSION = '5.26';

function connectionFailure(error: unknown, { uri }: Neo4jAddress, managed: ManagedDatabase | undefined): SluiceError {
  if (codeOf(error)?.startsWith('Neo.ClientError.Security')) {
    const advice = managed
      ? `Delete ${managed.passwordFile} while Sluice is stopped, and a new one is made; the graph is kept.`
      : 'Check NEO4J_USERNAME and NEO4J_PASSWORD.';
    return new SluiceError('DATABASE_REFUSED', `Neo4j at ${uri} refused the user name or password. ${advice}`);
  }
  const cause = messageOf(error).replace(/^.*Caused by: /, '');
  const advice = managed ? '' : ' Start it, correct NEO4J_URI, or unset that to let Sluice run its own.';
  return new SluiceError('DATABASE_UNAVAILABLE', `Cannot reach Neo4j at ${uri} (${cause}).${advice}`);
}

/** Does the work on the user's Neo4j or on the managed one, once its format is up to date. */
export async function withDatabase<T>(settings: Settings, work: (graph: Graph) => Promise<T>): Promise<T> {
  const managed = settings.neo4j ? undefined : await joinManagedDatabase(settings);
  const graph = new Graph(managed?.address ?? (settings.neo4j as Neo4jAddress));
  try {
    const version = await graph.serverVersion().catch((error: unknown) => {
      throw connectionFailure(error, graph.address, managed);
    });
    if (version.localeCompare(LEAST_VERSION, 'en', { numeric: true }) < 0) {
      throw new SluiceError('DATABASE_TOO_OLD', `This is Neo4j ${version}. Upgrade it to ${LEAST_VERSION} or later.`);
    }
    await migrate(graph);
    return await (managed ? Promise.race([work(graph), managed.lost]) : work(graph));
  } finally {
    await graph.close();
    await managed?.leave();
  }
}
