import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { packagePath } from '../../src/package.js';
import { start, temporaryFolder } from '../support/command.js';
import { productPage, serve, shop } from '../support/site.js';
import { TEST_SETTINGS } from '../support/sluice.js';

// `npm run` exports this checkout's .npmrc, which a user's own shell would not have.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_/i.test(name) || /registry/i.test(name)),
);
export const shell = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const PROGRAM = `import { type Extraction, extract } from 'sluice-graph';
import type { SearchClient } from 'sluice-graph/instantsearch';
export const method: keyof SearchClient = 'search';
const page: Extraction = await extract({ html: ${JSON.stringify(productPage('Kettle'))}, url: 'https://shop.example/products/kettle' });
// @ts-expect-error A price is a number, so the types are really there.
const price: string | undefined = page.product?.price;
console.log(page.kind, price);`;

const SEARCH = `import { createSearchClient } from 'sluice-graph/instantsearch';
const { results } = await createSearchClient({ url: process.argv[1] }).search([{ indexName: 'products', params: {} }]);
console.log(results[0].hits[0].name);`;

/** Installs the package from `source` with no flags, uses it as a typed library, and gives the folder. */
export function install(source) {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, 'package.json'), '{"type": "module"}');
  shell(cwd, 'npm', 'install', source);

  writeFileSync(join(cwd, 'program.ts'), PROGRAM);
  shell(
    cwd,
    process.execPath,
    packagePath('node_modules/typescript/bin/tsc'),
    '--strict',
    '--module',
    'nodenext',
    'program.ts',
  );
  expect(shell(cwd, process.execPath, 'program.js')).toBe('product 20\n');
  return cwd;
}

export async function expectServing(cwd) {
  const site = await serve(shop({ Kettle: {} }));
  const sluice = start(['serve', site.url], TEST_SETTINGS, { script: join(cwd, 'node_modules/.bin/sluice'), cwd });
  await sluice.printed(/succeeded/);
  const client = await sluice.client();
  await expect.poll(client.names, { timeout: 10_000 }).toEqual(['Kettle']);
  const search = ['--input-type=module', '--eval', SEARCH, `${client.origin}/graphql`];
  expect(shell(cwd, process.execPath, ...search)).toBe('Kettle\n');
  for (const path of ['', 'graphiql/']) expect((await fetch(`${client.origin}/${path}`)).status).toBe(200);
}
