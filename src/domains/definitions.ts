import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { SluiceError } from '../errors.js';
import { packagePath } from '../package.js';
import { domainsFolder } from '../settings.js';
import { type Domain, readDomainFile } from './domain-file.js';

export type { Attribute, Domain } from './domain-file.js';

const GENERAL_NAME = 'products';

function domainsIn(folder: string): Domain[] {
  // Editors and macOS leave hidden copies beside a file.
  const files = readdirSync(folder).filter((file) => /^[^.~#].*\.ya?ml$/i.test(file));
  return files.sort().map((file) => readDomainFile(join(folder, file)));
}

function ownDomains(): Domain[] {
  const { path, isGiven } = domainsFolder();
  if (existsSync(path)) return domainsIn(path);
  if (isGiven) throw new SluiceError('BAD_DOMAIN', `SLUICE_DOMAINS_DIR names ${path}, which does not exist.`);
  return [];
}

/** A user's domain replaces the built-in one of its name. */
const BY_NAME = new Map([...domainsIn(packagePath('domains')), ...ownDomains()].map((domain) => [domain.name, domain]));

/** The domain of every page that no other claims. Its attributes are the keys of all specifications. */
export const GENERAL_DOMAIN = BY_NAME.get(GENERAL_NAME) as Domain;

export const SPECIAL_DOMAINS: Domain[] = [...BY_NAME.values()].filter((domain) => domain !== GENERAL_DOMAIN);

export const DOMAINS: Domain[] = [GENERAL_DOMAIN, ...SPECIAL_DOMAINS];
