import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { digestOf } from '../ids.js';
import { packagePath } from '../package.js';
import { domainsFolder } from '../settings.js';

const CODE = ['page', 'values', 'sieve', 'extract', 'domains', 'crawl'].map((folder) => join('dist', 'src', folder));

let filesDigest: string | undefined;

function digestFiles(): string {
  const hash = createHash('sha256');
  const folders = [...[...CODE, 'domains', 'models'].map((folder) => packagePath(folder)), domainsFolder().path];
  for (const folder of folders.filter((path) => existsSync(path))) {
    for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort()) {
      if (statSync(join(folder, name)).isFile()) hash.update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest('hex');
}

/** Changes with anything that could make the same page read differently, so that an unchanged page is then read again. */
export function readerVersion(...options: unknown[]): string {
  filesDigest ??= digestFiles();
  return digestOf(filesDigest, ...options);
}
