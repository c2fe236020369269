import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** What it takes to run one managed database. */
export interface Installation {
  java: string;
  jarFolder: string;
  /** Holds its configuration, password, logs and data. */
  home: string;
}

function configuration(port: number): string {
  return `# Written by Sluice at every start.
server.default_listen_address=127.0.0.1
server.bolt.listen_address=127.0.0.1:${port}
server.http.enabled=false
dbms.usage_report.enabled=false
client.allow_telemetry=false
server.bolt.telemetry.enabled=false
server.memory.pagecache.size=512m
db.tx_log.preallocate=false
# Planning a statement takes as long as running it for a thousand rows, so one plan serves lists of any length.
internal.cypher.use_parameter_size=false
# This edition generates no code, and would plan each statement again at its tenth run in order to.
internal.cypher.expression_engine=INTERPRETED
# A growing graph has every statement planned again, by default as often as every ten seconds.
dbms.cypher.min_replan_interval=1m
db.tx_log.rotation.retention_policy=keep_none
internal.dbms.bolt.netty_server_shutdown_quiet_period=0
`;
}

async function setInitialPassword({ java, jarFolder, home }: Installation, passwordFile: string): Promise<void> {
  const password = randomBytes(24).toString('hex');
  // Arguments show in `ps`, so the password travels in a file.
  const argumentFile = join(home, 'arguments');
  await writeFile(argumentFile, `org.neo4j.cli.AdminTool dbms set-initial-password ${password}`, { mode: 0o600 });
  try {
    // Users live in the system database alone, so this also replaces a lost password without touching the graph.
    for (const part of ['databases/system', 'transactions/system']) {
      await rm(join(home, 'data', part), { recursive: true, force: true });
    }
    await promisify(execFile)(java, ['-cp', join(jarFolder, '*'), `@${argumentFile}`], {
      env: { ...process.env, NEO4J_HOME: home, NEO4J_CONF: join(home, 'conf') },
    });
    await writeFile(argumentFile, password);
    await rename(argumentFile, passwordFile);
  } finally {
    await rm(argumentFile, { force: true });
  }
}

export function passwordFileOf(home: string): string {
  return join(home, 'password');
}

/** Readies the folder for a server on this port. */
export async function prepareHome(installation: Installation, port: number): Promise<void> {
  const { home } = installation;
  await mkdir(join(home, 'conf'), { recursive: true });
  await writeFile(join(home, 'conf', 'neo4j.conf'), configuration(port));
  if (!existsSync(passwordFileOf(home))) await setInitialPassword(installation, passwordFileOf(home));
}
