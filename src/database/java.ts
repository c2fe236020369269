import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { z } from 'zod';
import { messageOf, SluiceError } from '../errors.js';
import { log } from '../log.js';
import { downloadArchive, fillOnce, request } from './download.js';

const LEAST_VERSION = 25;
const TEMURIN_RELEASES = `https://api.adoptium.net/v3/assets/latest/${LEAST_VERSION}/hotspot`;
const TEMURIN_NAMES: Record<string, string> = { darwin: 'mac', win32: 'windows', arm64: 'aarch64' };

const release = z.object({ binary: z.object({ package: z.object({ link: z.string(), checksum: z.string() }) }) });

function isRecentJava(command: string): boolean {
  const { stderr } = spawnSync(command, ['-version'], { encoding: 'utf8' });
  return Number(/version "(\d+)/.exec(stderr ?? '')?.[1]) >= LEAST_VERSION;
}

/** Fetches a Temurin runtime into the cache, and gives its `java` command. */
export async function downloadJava(cacheFolder: string, releasesUrl: string = TEMURIN_RELEASES): Promise<string> {
  const folder = join(cacheFolder, `java-${LEAST_VERSION}`);
  try {
    await fillOnce(folder, async (scratch) => {
      log('Downloading Java, which Neo4j runs on (about 50 MB, once)…');
      const os = TEMURIN_NAMES[process.platform] ?? process.platform;
      const architecture = TEMURIN_NAMES[process.arch] ?? process.arch;
      const response = await request(`${releasesUrl}?image_type=jre&os=${os}&architecture=${architecture}`);
      const [latest] = z.array(release).parse(await response.json());
      if (!latest) throw new Error(`there is no build for ${os} on ${architecture}`);
      await downloadArchive({ url: latest.binary.package.link, sha256: latest.binary.package.checksum }, scratch);
    });
  } catch (error) {
    throw new SluiceError(
      'DOWNLOAD_FAILED',
      `Could not download Java: ${messageOf(error)}.\n` +
        `Try again, install Java ${LEAST_VERSION} or later, or set NEO4J_URI to a Neo4j server of your own.`,
    );
  }
  return join(folder, process.platform === 'darwin' ? 'Contents/Home' : '', 'bin', 'java');
}

/** A command that runs a Java recent enough for Neo4j. */
export async function provideJava(cacheFolder: string): Promise<string> {
  const { JAVA_HOME } = process.env;
  const installed = JAVA_HOME ? [join(JAVA_HOME, 'bin', 'java'), 'java'] : ['java'];
  return installed.find(isRecentJava) ?? downloadJava(cacheFolder);
}
