import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { generatedBatches, generatedProduct } from '../../bench/search-products.js';
import { search } from '../../src/search/search.js';
import { readSnapshot, writeSnapshot } from '../../src/search/snapshot.js';
import { temporaryFolder } from '../support/command.js';
import { searchOver } from './catalogue.js';

async function saved() {
  const file = join(temporaryFolder(), 'index');
  const { catalogue } = searchOver([...generatedBatches(500, 500)].flat());
  await writeSnapshot(file, { catalogue, sequence: 7, mark: 'mark' });
  return { file, catalogue };
}

function answersOf(catalogue) {
  const requests = [{ query: 'ketle' }, { filters: [{ key: 'price', max: 50 }] }, { type: 'COMPANY' }];
  return requests.map((request) => {
    const result = search(catalogue, { type: 'PRODUCT', first: 5, ...request });
    const attributes = result.edges.map(({ node }) => node.attributes);
    return JSON.stringify([result, attributes, result.facets().map(({ values, range }) => [values, range])]);
  });
}

test('a catalogue that is read back answers and changes as the one that was saved', async () => {
  const { file, catalogue } = await saved();
  const { catalogue: read, ...rest } = readSnapshot(file);
  expect(rest).toEqual({ sequence: 7, mark: 'mark' });
  const before = answersOf(catalogue);
  expect(answersOf(read)).toEqual(before);

  const products = Array.from({ length: 400 }, (_, index) => generatedProduct(200 + index));
  for (const each of [catalogue, read]) each.apply({ products, companies: [], removedIds: [generatedProduct(0).id] });
  expect(answersOf(read)).toEqual(answersOf(catalogue));
  expect(answersOf(read)).not.toEqual(before);
});

test('a damaged snapshot is refused', async () => {
  const { file } = await saved();
  const bytes = readFileSync(file);
  for (const damaged of [bytes.subarray(0, -100), bytes.with(1000, bytes[1000] ^ 1), Buffer.alloc(0)]) {
    writeFileSync(file, damaged);
    expect(() => readSnapshot(file)).toThrow(/./);
  }
});
