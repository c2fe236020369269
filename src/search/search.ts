import { Heap } from 'heap-js';
import { domainNamed } from '../domains/domains.js';
import { checkRange, UsageError } from '../errors.js';
import type { Catalogue } from './catalogue.js';
import { FacetCounter } from './facets.js';
import { resolveKey } from './keys.js';
import { cursorOf, orderingBy, positionAt, SORT_KEYS } from './ordering.js';
import { Selection } from './selection.js';
import { highlightsOf } from './text-index.js';
import type { SearchRequest, SearchResult } from './types.js';

export const MAX_PAGE_SIZE = 1000;
const MAX_QUERY_LENGTH = 500;
const MAX_KEYS = 100;
const MAX_FILTER_VALUES = 1000;

function check({ query, domain, filters, facets, currency, first, after, offset }: SearchRequest): void {
  checkRange('first', first, 0, MAX_PAGE_SIZE);
  checkRange('offset', offset ?? 0, 0, 2 ** 31);
  checkRange('The length of query', query?.length ?? 0, 0, MAX_QUERY_LENGTH);
  checkRange('The number of filters', filters?.length ?? 0, 0, MAX_KEYS);
  checkRange('The number of facets', facets?.length ?? 0, 0, MAX_KEYS);
  const values = filters?.flatMap((filter) => [...(filter.values ?? []), ...(filter.exclude ?? [])]) ?? [];
  checkRange('The number of filter values', values.length, 0, MAX_FILTER_VALUES);
  for (const facet of facets ?? []) checkRange("A facet's first", facet.first, 0, MAX_PAGE_SIZE);
  if (after && offset) throw new UsageError('Give `after` or `offset`, not both.');
  if (currency && !/^[a-z]{3}$/i.test(currency))
    throw new UsageError(`"${currency}" is not a currency code such as EUR.`);
  if (domain) domainNamed(domain);
}

export function search(catalogue: Catalogue, request: SearchRequest): SearchResult {
  check(request);
  const { type, domain, sort, first, after } = request;
  const keyOf = (asked: string): string => resolveKey(asked, type, catalogue);
  const filters = (request.filters ?? []).map((filter) => ({ ...filter, key: keyOf(filter.key) }));
  const facets = request.facets?.map((facet) => ({ facet, key: keyOf(facet.key) }));
  const sortKey = !sort ? 'relevance' : SORT_KEYS.includes(sort.key) ? sort.key : keyOf(sort.key);

  const { documents, text } = catalogue.collection(type);
  const matches = text.search(request.query ?? '');
  const candidates = documents.filter(
    ({ entity, terms }) =>
      (matches?.has(entity.id) ?? true) && (!domain || terms.get('domain')?.some((term) => term.text === domain)),
  );
  const selection = new Selection(candidates, filters, request.currency ?? undefined, catalogue);

  const { positionOf, compare } = orderingBy(sortKey, sort?.descending ?? false, selection, matches);
  const last = after ? positionAt(after) : undefined;
  const remaining = selection.hits
    .map((hit) => ({ node: hit.entity, position: positionOf(hit) }))
    .filter(({ position }) => !last || compare(position, last) > 0);
  const start = request.offset ?? 0;
  const heap = Heap.heapify([...remaining], (a, b) => compare(a.position, b.position));
  const leading = Array.from({ length: Math.min(start + first, remaining.length) }, () => heap.pop() ?? []).flat();
  const edges = leading.slice(start).map(({ node, position }) => {
    const match = matches?.get(node.id);
    return { node, cursor: cursorOf(position), highlights: () => (match ? highlightsOf(node, match) : []) };
  });

  const counter = new FacetCounter(selection, filters, catalogue);
  return {
    totalCount: selection.hits.length,
    edges,
    pageInfo: { hasNextPage: start + first < remaining.length, endCursor: edges.at(-1)?.cursor },
    facets: () => facets?.map(({ facet, key }) => counter.count(key, facet)) ?? counter.suggest(),
  };
}
