import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import which from 'which';
import { run, temporaryFolder } from '../support/command.js';
import { productPage } from '../support/site.js';

/** Serves a product over TLS, with a new self-signed certificate for `name`. */
async function serveSecurely(name) {
  const folder = temporaryFolder();
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout key -out cert`;
  execFileSync('openssl', [...request.split(' '), '-addext', `subjectAltName=${name}`], { cwd: folder, stdio: 'pipe' });
  const [key, cert] = ['key', 'cert'].map((file) => readFileSync(join(folder, file)));
  const paths = [];
  const server = createServer({ key, cert }, ({ url }, response) => {
    paths.push(url);
    response.end(productPage('Steel Kettle'));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `https://127.0.0.1:${server.address().port}/kettle`, certificate: join(folder, 'cert'), paths };
}

test.runIf(process.env.CI || which.sync('openssl', { nothrow: true })).each([
  ['a trusted certificate is accepted', 'IP:127.0.0.1', true, /Steel Kettle/, ['/robots.txt', '/kettle']],
  ['a self-signed certificate is refused', 'IP:127.0.0.1', false, /self.signed certificate/, []],
  ['a trusted certificate for another host is refused', 'DNS:shop.example', true, /does not match/, []],
])('%s', async (_, name, isTrusted, output, paths) => {
  const site = await serveSecurely(name);
  const { stdout, stderr } = await run(['extract', site.url], {
    SLUICE_ALLOW_HOSTS: '127.0.0.1',
    SLUICE_CRAWL_DELAY_MS: '0',
    NODE_EXTRA_CA_CERTS: isTrusted ? site.certificate : undefined,
    // Not even this turns the check off.
    NODE_TLS_REJECT_UNAUTHORIZED: '0',
  });
  expect(stdout + stderr).toMatch(output);
  expect(site.paths).toEqual(paths);
});
