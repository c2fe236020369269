import { exec } from 'node:child_process';
import { rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';
import { messageOf, SluiceError } from '../errors.js';
import { log, progressBar } from '../log.js';
import { type Archive, downloadArchive, fillOnce } from './download.js';

const VERSION = '2026.10.2';
const DISTRIBUTION: Archive = {
  url: `https://dist.neo4j.org/neo4j-community-${VERSION}-unix.tar.gz`,
  sha256: 'fcbccee832175fd8b873ca7d8228dbde4cb5cce43f9053833cc7517dc4dd6f31',
};
const POM = `<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>sluice</groupId><artifactId>neo4j-download</artifactId><version>1</version>
  <dependencies>
    <dependency><groupId>org.neo4j</groupId><artifactId>neo4j</artifactId><version>${VERSION}</version></dependency>
  </dependencies>
</project>`;

/** Maven follows the user's own mirror settings, so it works where the open internet does not. */
async function copyWithMaven(folder: string): Promise<boolean> {
  if (!(await which('mvn', { nothrow: true }))) return false;
  await writeFile(join(folder, 'pom.xml'), POM);
  const bar = progressBar('  with Maven, {duration_formatted} so far');
  bar.start(1, 0);
  try {
    const command = 'mvn -B -q -C dependency:copy-dependencies -DincludeScope=runtime -DoutputDirectory=lib';
    await promisify(exec)(command, { cwd: folder }).finally(() => bar.stop());
    return true;
  } catch (error) {
    const reason = /\[ERROR\].* (.+)/.exec((error as { stdout?: string }).stdout ?? '')?.[0] ?? messageOf(error);
    log(`Maven could not fetch it, so trying Neo4j's own site. ${reason}`);
    await rm(join(folder, 'lib'), { recursive: true, force: true });
    return false;
  }
}

/** The folder of Neo4j Community's jars. It is GPL software, so it is fetched at first use and never bundled. */
export async function provideNeo4jJars(cacheFolder: string, distribution: Archive = DISTRIBUTION): Promise<string> {
  const folder = join(cacheFolder, `neo4j-${VERSION}`);
  try {
    await fillOnce(folder, async (scratch) => {
      log(`Downloading Neo4j Community ${VERSION} (about 150 MB, once)…`);
      if (!(await copyWithMaven(scratch))) await downloadArchive(distribution, scratch);
    });
  } catch (error) {
    throw new SluiceError(
      'DOWNLOAD_FAILED',
      `Could not download Neo4j: ${messageOf(error)}.\n` +
        'Check the connection (HTTPS_PROXY is followed) and try again, or set NEO4J_URI to a Neo4j server of your own.',
    );
  }
  return join(folder, 'lib');
}
