import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { codeOf, SluiceError } from '../errors.js';
import { packagePath } from '../package.js';
import type { Graph } from './graph.js';

/** A statement that would outgrow one transaction does a part, and returns `again`. */
async function apply(graph: Graph, statement: string): Promise<void> {
  try {
    let rows: { again?: boolean }[];
    do rows = await graph.write(statement);
    while (rows[0]?.again);
  } catch (error) {
    // IF NOT EXISTS does not cover another process that creates the same index at the same moment.
    if (codeOf(error) !== 'Neo.ClientError.Schema.EquivalentSchemaRuleAlreadyExists') throw error;
  }
}

/** Applies the numbered files that the graph has not recorded. Two processes may do so at once, so each is idempotent. */
export async function migrate(graph: Graph, folder: string = packagePath('migrations')): Promise<void> {
  const files = (await readdir(folder)).filter((file) => file.endsWith('.cypher')).sort();
  const rows = await graph.read<{ version: number }>('MATCH (m:Migration) RETURN m.version AS version');
  const applied = Math.max(0, ...rows.map(({ version }) => version));
  const latest = Number.parseInt(files.at(-1) ?? '0', 10);
  if (applied > latest) {
    throw new SluiceError(
      'DATABASE_TOO_NEW',
      `This database has format ${applied}, from a newer Sluice; this one reads up to format ${latest}. ` +
        'Upgrade Sluice, or choose another SLUICE_DATA_DIR or NEO4J_URI. Nothing was changed.',
    );
  }
  for (const file of files) {
    const version = Number.parseInt(file, 10);
    if (version <= applied) continue;
    const statements = (await readFile(join(folder, file), 'utf8')).split(/;\s*$/m).filter((text) => text.trim());
    // One transaction for each, because Neo4j cannot change schema and data together.
    for (const statement of statements) await apply(graph, statement);
    await graph.write('MERGE (m:Migration {version: $version}) SET m.file = $file, m.appliedAt = datetime()', {
      version,
      file,
    });
  }
}
