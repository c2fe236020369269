import { expect, test } from 'vitest';
import { Visits } from '../../src/crawl/visits.js';

const visited = (kind, fields = {}) => ({
  kind,
  outcome: 'read',
  stage: 'url',
  ownKind: kind,
  pricedRows: 0,
  ...fields,
});

test('counts each page once, as it was last judged', () => {
  const visits = new Visits();
  for (const key of ['kettle', 'toaster', 'about']) visits.set(key, visited('product'));
  for (const key of ['page-1', 'page-2']) visits.set(key, visited('listing', { pricedRows: 24, outcome: 'unchanged' }));
  visits.set('about', { ...visits.get('about'), kind: 'other', stage: 'site' });

  expect(visits.get('kettle').kind).toBe('product');
  expect(visits.counts).toEqual({
    pagesFetched: 5,
    pagesUnchanged: 2,
    pagesRendered: 0,
    productPages: 2,
    listingPages: 2,
    rows: 48,
    decisions: [
      { stage: 'site', kind: 'other', pages: 1 },
      { stage: 'url', kind: 'listing', pages: 2 },
      { stage: 'url', kind: 'product', pages: 2 },
    ],
  });
});
