import { getIntrospectionQuery } from 'graphql';
import { request } from 'undici';
import { expect, test } from 'vitest';
import { serve, shop } from '../support/site.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice({ SLUICE_TOKEN: 'open-sesame' }, { keepsGraph: true });
const withToken = { authorization: 'Bearer open-sesame' };

async function errorOf(query, headers = withToken) {
  const { errors } = await sluice.post(query, {}, headers);
  expect(JSON.stringify(errors)).not.toMatch(/stacktrace|\.js:/);
  return `${errors[0].extensions.code}: ${errors[0].message}`;
}

test('mutations need the token, and queries do not', async () => {
  const { url } = await serve(shop({ Kettle: {} }));
  const mutation = `mutation { startCrawl(input: {url: "${url}"}) { id } }`;
  for (const refused of [
    mutation,
    'mutation { recrawl(id: "x") { id } }',
    'mutation { cancelCrawl(id: "x") { id } }',
    'mutation { mergeProducts(ids: ["x", "y"]) { id } }',
    'mutation { splitProduct(id: "x", recordIds: ["y"]) { id } }',
    'mutation { scheduleRecrawl(companyId: "x", everyHours: 1) { id } }',
    'mutation { forgetCompany(id: "x") }',
    'mutation { keepApart(a: "x", b: "y") { score } }',
    'mutation { correctPage(pageId: "x", field: "name", value: "y") { id } }',
    'mutation { undoCorrection(id: "x") }',
  ]) {
    for (const headers of [{}, { authorization: 'Bearer wrong' }])
      expect(await errorOf(refused, headers)).toMatch(/^UNAUTHENTICATED/);
  }
  const { data } = await sluice.post(mutation, {}, withToken);
  expect((await sluice.finished(data.startCrawl.id)).status).toBe('SUCCEEDED');
});

test.each([
  ['mutation { startCrawl(input: {url: "file:///etc/hosts"}) { id } }', /not an http or https address/],
  [
    'mutation { startCrawl(input: {url: "http://127.0.0.1/", maxPages: 0}) { id } }',
    /^BAD_USER_INPUT: maxPages must be/,
  ],
  [
    'mutation { startCrawl(input: {url: "http://127.0.0.1/", domain: "boats"}) { id } }',
    /^BAD_USER_INPUT: .*used-cars/,
  ],
  ['mutation { startCrawl(input: {url: "http://127.0.0.1/", companyId: "company_1"}) { id } }', /^NOT_FOUND/],
  ['mutation { recrawl(id: "product_1") { id } }', /^NOT_FOUND: There is no product/],
  ['{ search(first: 100000) { totalCount } }', /^BAD_USER_INPUT: first must be/],
  ['{ search(after: "x") { totalCount } }', /^BAD_USER_INPUT: .*not a cursor/],
  ['{ search(filters: [{key: "prise"}]) { totalCount } }', /Did you mean "price"/],
  [`{ product(id: "x") { ${'records { product { '.repeat(10)} id ${'} } '.repeat(10)} } }`, /depth limit/],
  [`{ ${Array.from({ length: 600 }, (_, index) => `a${index}: search { totalCount }`).join(' ')} }`, /^TOO_COSTLY/],
])('explains a bad request, %#', async (query, expected) => {
  expect(await errorOf(query)).toMatch(expected);
});

test.each([
  ['a host name that is not its own', 403, { headers: { host: 'rebound.example' } }],
  ['broken JSON', 400, { body: '{' }],
  ['a huge body', 413, { body: JSON.stringify({ query: ' '.repeat(2e6) }) }],
  ["another page's form", 400, { headers: { 'content-type': 'text/plain' } }],
])('refuses %s', async (_, status, { headers = {}, body = '{"query": "{ __typename }"}' }) => {
  const response = await request(`${sluice.origin}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body,
  });
  expect([response.statusCode, await response.body.json()]).toEqual([status, { errors: [expect.anything()] }]);
});

test('describes itself', async () => {
  expect((await sluice.ask(getIntrospectionQuery())).__schema.queryType.name).toBe('Query');
  const { domains } = await sluice.ask('{ domains { name attributeKeys } }');
  expect(domains).toContainEqual({ name: 'used-cars', attributeKeys: expect.arrayContaining(['mileage']) });
  expect((await fetch(`${sluice.origin}/health`)).status).toBe(200);
});
