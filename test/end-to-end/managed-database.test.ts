import { readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { eventually } from '../support/client.js';
import { processesOf, run, start, temporaryFolder } from '../support/command.js';
import { serve, shop } from '../support/site.js';
import { TEST_SETTINGS } from '../support/sluice.js';

// The run's own servers are up all the while, so these also show several data folders at once.

test('commands share one server, which keeps its data and stops with the last of them', async () => {
  const folder = temporaryFolder();
  const settings = { ...TEST_SETTINGS, SLUICE_DATA_DIR: folder };
  const [kettles, toasters] = [await serve(shop({ Kettle: {} })), await serve(shop({ Toaster: {} }))];

  const [first, second] = [start(['serve', kettles.url], settings), start(['serve'], settings)];
  await first.printed(/succeeded: 2 pages, 1 product page/);
  const client = await second.client();
  expect((await first.stop()).status).toBe(0);

  // With these settings its own worker would refuse the site, so the running one must have taken the crawl.
  expect(await run(['crawl', toasters.url], { SLUICE_DATA_DIR: folder })).toMatchObject({ status: 0 });
  const products = await eventually(async () => {
    expect(await client.names()).toEqual(['Kettle', 'Toaster']);
    return client.products();
  });
  const passwordFile = join(folder, 'neo4j', 'password');
  expect(statSync(passwordFile).mode & 0o077).toBe(0);
  expect(JSON.stringify(processesOf(folder))).not.toContain(readFileSync(passwordFile, 'utf8'));

  await second.stop('SIGKILL');
  await eventually(() => expect(processesOf(folder)).toEqual([]));

  writeFileSync(passwordFile, 'wrong');
  expect(await run(['serve'], settings)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/refused.*Delete .*password/),
  });
  rmSync(passwordFile);
  expect(await (await start(['serve'], settings).client()).products()).toEqual(products);
});

test('a server that is killed comes back, and none outlives its keeper', async () => {
  const folder = temporaryFolder();
  const sluice = start(['serve'], { ...TEST_SETTINGS, SLUICE_DATA_DIR: folder });
  const client = await sluice.client();
  const kill = (pattern) => process.kill(processesOf(folder).find(({ line }) => pattern.test(line)).pid, 'SIGKILL');

  kill(/^ *\d+ \S*java /);
  await eventually(() => client.ask('{ crawls { nodes { id } } }'));
  await client.crawl((await serve(shop({ Kettle: {} }))).url);
  expect(await client.names()).toEqual(['Kettle']);

  kill(/workers\/database/);
  expect(await sluice.ended).toMatchObject({ status: 1, stderr: expect.stringContaining('Neo4j stopped') });
  await eventually(() => expect(processesOf(folder)).toEqual([]));
});
