import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { createClient } from 'graphql-ws';
import { expect, onTestFinished, test } from 'vitest';
import WebSocket from 'ws';
import { startApi } from '../../src/api/api.js';
import { openPort, originOf } from '../../src/api/http-server.js';
import { readSettings } from '../../src/settings.js';
import { clientOf, eventually } from '../support/client.js';
import { start } from '../support/command.js';
import { ownNeo4j } from '../support/neo4j.js';
import { productPage, serve, shop } from '../support/site.js';
import { TEST_SETTINGS, useSluice } from '../support/sluice.js';

const FRONT_END = 'https://front.example';
const sluice = useSluice({ SLUICE_TOKEN: 'open-sesame', SLUICE_CORS_ORIGINS: `${FRONT_END}/` }, { keepsGraph: true });
const authorization = 'Bearer open-sesame';
const socketAddress = () => `${sluice.origin.replace('http', 'ws')}/graphql`;

async function overSocket(query, variables = {}, connectionParams = {}) {
  const client = createClient({ url: socketAddress(), webSocketImpl: WebSocket, connectionParams, retryAttempts: 0 });
  onTestFinished(() => client.dispose());
  const results = [];
  try {
    for await (const result of client.iterate({ query, variables })) results.push(result);
  } catch (errors) {
    results.push({ errors });
  }
  return results;
}

const codeOf = ({ errors }) => errors?.[0].extensions.code;

test('crawlProgress streams each change, and ends with the crawl', async () => {
  const slowly = (_, response) =>
    setTimeout(() => response.writeHead(200, { 'content-type': 'text/html' }).end(productPage('Toaster')), 2000);
  const site = await serve({ ...shop({ Kettle: {}, Toaster: {} }), '/products/toaster': slowly });
  const mutation = `mutation { startCrawl(input: {url: "${site.url}"}) { id } }`;
  expect(codeOf((await overSocket(mutation))[0])).toBe('UNAUTHENTICATED');
  const [{ data }] = await overSocket(mutation, {}, { authorization });

  const query =
    'subscription($id: ID!) { crawlProgress(id: $id) { status stats { pagesFetched } company { products { totalCount } } } }';
  const events = (await overSocket(query, data.startCrawl)).map((event) => event.data.crawlProgress);
  expect(events.map(({ status }) => status)).toContain('RUNNING');
  expect(events.at(-1)).toEqual({
    status: 'SUCCEEDED',
    stats: { pagesFetched: 3 },
    company: { products: { totalCount: 2 } },
  });
  expect(await overSocket(query, data.startCrawl)).toHaveLength(1);
  expect(codeOf((await overSocket(query, { id: 'crawl_1' }))[0])).toBe('NOT_FOUND');
  expect(codeOf(await sluice.post(query, data.startCrawl))).toBe('BAD_REQUEST');
});

const aliases = (count, field) => Array.from({ length: count }, (_, i) => `a${i}: ${field}`).join(' ');
const multiplying = Array.from(
  { length: 5 },
  (_, i) => `fragment f${i} on Product { ${`...f${i + 1} `.repeat(6)} }`,
).join(' ');

test.each([
  [
    'depth',
    `{ product(id: "x") { ${'records { product { '.repeat(10)} id ${'} } '.repeat(10)} } }`,
    {},
    'GRAPHQL_VALIDATION_FAILED',
  ],
  ['length', `{ ${'__typename '.repeat(6000)} }`, {}, 'GRAPHQL_PARSE_FAILED'],
  ['aliases', `{ ${aliases(501, '__typename')} }`, {}, 'TOO_COSTLY'],
  [
    'fragments that multiply',
    `{ product(id: "x") { ...f0 } } ${multiplying} fragment f5 on Product { id }`,
    {},
    'TOO_COSTLY',
  ],
  [
    'a page size in a variable',
    'query($n: Int!) { search(first: $n) { totalCount } }',
    { n: 100_000 },
    'BAD_USER_INPUT',
  ],
  [
    'cost in a variable',
    `query($n: Int!) { search(first: $n) { edges { node { ... on Product { records(first: $n) { attributes { ${aliases(20, 'value')} } } } } } } }`,
    { n: 1000 },
    'TOO_COSTLY',
  ],
])('the limit on %s holds over HTTP and over a socket', async (_, query, variables, code) => {
  expect([await sluice.post(query, variables), ...(await overSocket(query, variables))].map(codeOf)).toEqual([
    code,
    code,
  ]);
});

test('only a listed origin may call from a page, and open a socket', async () => {
  const allowed = async (origin) => {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'content-type',
    };
    return (await fetch(`${sluice.origin}/graphql`, { method: 'OPTIONS', headers })).headers.get(
      'access-control-allow-origin',
    );
  };
  expect([await allowed(FRONT_END), await allowed('https://other.example')]).toEqual([FRONT_END, null]);

  async function opens(headers) {
    const socket = new WebSocket(socketAddress(), 'graphql-transport-ws', { headers });
    onTestFinished(() => socket.terminate());
    return once(socket, 'open').then(
      () => true,
      () => false,
    );
  }
  const tried = [
    { origin: FRONT_END },
    { origin: sluice.origin },
    { origin: 'https://other.example' },
    { host: 'other.example', origin: 'http://other.example' },
  ];
  expect(await Promise.all(tried.map(opens))).toEqual([true, true, false, false]);
});

/** Stands between the API and Neo4j, and can refuse or swallow all traffic. */
async function unreliableLink() {
  const neo4j = ownNeo4j();
  const sockets = new Set<any>();
  let state = 'up';
  const server = createServer((client) => {
    sockets.add(client.on('error', () => undefined));
    if (state === 'down') client.destroy();
    if (state !== 'up') return;
    const database = connect(Number(new URL(neo4j.uri).port), '127.0.0.1').on('error', () => undefined);
    sockets.add(database);
    client.pipe(database).pipe(client);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const set = (next) => {
    state = next;
    for (const socket of sockets) socket[next === 'silent' ? 'unpipe' : 'destroy']();
  };
  return {
    address: { ...neo4j, uri: `bolt://127.0.0.1:${server.address().port}` },
    set,
    close: () => void (set('down'), server.close()),
  };
}

test.each(['down', 'silent'])('while Neo4j is %s, requests fail with a clear code, and then recover', async (state) => {
  const link = await unreliableLink();
  const settings = readSettings(TEST_SETTINGS);
  const server = await openPort(settings);
  const api = await startApi(server, link.address, settings);
  onTestFinished(() => api.stop().finally(link.close));
  const client = clientOf(originOf(server));
  const statuses = () =>
    Promise.all(['live', 'ready'].map(async (path) => (await fetch(`${client.origin}/${path}`)).status));
  const crawls = '{ crawls { nodes { id } } }';

  link.set(state);
  expect(codeOf(await client.post(crawls))).toBe('DATABASE_UNAVAILABLE');
  await eventually(async () => expect(await statuses()).toEqual([200, 503]));
  expect(codeOf(await client.post('{ search { totalCount } }'))).toBeUndefined();
  const metrics = await (await fetch(`${client.origin}/metrics`)).text();
  expect(metrics).toMatch(/^sluice_neo4j_up 0$/m);
  expect(metrics).toMatch(/^sluice_errors_total{code="DATABASE_UNAVAILABLE"} 1$/m);

  link.set('up');
  await eventually(() => client.ask(crawls));
  expect(await statuses()).toEqual([200, 200]);
});

test('logs as JSON, and finishes a request that has begun before it stops', async () => {
  const { uri, username, password } = ownNeo4j();
  const served = start(['serve'], {
    ...TEST_SETTINGS,
    NEO4J_URI: uri,
    NEO4J_USERNAME: username,
    NEO4J_PASSWORD: password,
    SLUICE_LOG_FORMAT: 'json',
  });
  const { port } = new URL((await served.client()).origin);
  const body = JSON.stringify({
    query: 'query Late($secret: String) { search(query: $secret) { totalCount } }',
    variables: { secret: 'hush' },
  });
  const socket = connect(Number(port), '127.0.0.1').setEncoding('utf8');
  socket.write(
    `POST /graphql HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\nExpect: 100-continue\r\n\r\n`,
  );
  await once(socket, 'data');

  const ended = served.stop();
  await eventually(() => expect(fetch(`http://127.0.0.1:${port}/live`)).rejects.toThrow('fetch failed'));
  socket.write(body);
  expect((await once(socket, 'data'))[0]).toMatch(/^HTTP\/1.1 200/);
  const { status, stderr } = await ended;
  expect(status).toBe(0);
  expect(stderr).not.toContain('hush');
  expect(
    stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toContainEqual(expect.objectContaining({ level: 'info', message: 'operation', name: 'Late' }));
});
