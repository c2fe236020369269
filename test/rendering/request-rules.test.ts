import { expect, test } from 'vitest';
import { ruleOn } from '../../src/crawl/rendering/request-rules.js';

const PAGE = 'https://shop.example/kettles';
const graphql = (query) => JSON.stringify({ query });

test.each([
  ['GET', '/api/products?page=2', '', 'send'],
  ['GET', '/?add-to-cart=7', '', 'needless'],
  ['GET', '/graphql?query=mutation%7Ba%7D', '', 'needless'],
  ['GET', 'https://analytics.other.example/a', '', 'needless'],
  ['GET', 'https://ads.shop.example/cars', '', 'send'],
  ['PUT', '/api/products/7', '{}', 'needless'],
  ['POST', '/graphql', graphql('query Cart { cart { id } }'), 'send'],
  ['POST', '/graphql', graphql('\n  mutation Add($id: ID) { add(id: $id) { products } }'), 'needless'],
  ['POST', '/graphql', graphql('query A { a } mutation{ b }'), 'needless'],
  ['POST', '/graphql', `[${graphql('{ a }')},${graphql('# why\nmutation { b }')}]`, 'needless'],
  ['POST', '/graphql', '{"operationName":"CategoryProducts","extensions":{}}', 'send'],
  ['POST', '/graphql', '{"operationName":"addProductToBag","extensions":{}}', 'needless'],
  ['POST', 'https://search.example/1/indexes/*/queries', '{"requests":[]}', 'send'],
  ['POST', '/api/v2', '{"pageSize":24,"order":"price"}', 'send'],
  ['POST', '/admin-ajax.php', 'action=load_more&paged=2', 'send'],
  ['POST', '/admin-ajax.php', 'action=wishlist_toggle&product=2', 'needless'],
  ['POST', '/products/kettle', 'product_id=2&quantity=1', 'needless'],
  ['POST', '/newsletter', 'list=1', 'needless'],
  ['POST', '/api/track', '{"page":"/kettles"}', 'needless'],
  ['POST', '/api/x', '{"id":7}', 'doubtful'],
  ['POST', '/search', 'x'.repeat(70_000), 'doubtful'],
])('%s %s %#', (method, address, body, ruling) => {
  const request = { url: new URL(address, PAGE).href, method, headers: {}, body: Buffer.from(body), isFile: false };
  expect(ruleOn(request, PAGE)).toBe(ruling);
});
