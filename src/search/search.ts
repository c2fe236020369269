import { domainNamed } from '../domains/domains.js';
import { checkRange, UsageError } from '../errors.js';
import type { Catalogue } from './catalogue.js';
import { cursorOf } from './cursors.js';
import { LazyFacet, suggestedFacets } from './facets.js';
import { inScratch } from './index/scratch.js';
import { resolveKey } from './keys.js';
import { pageOf } from './ordering.js';
import { Selection } from './selection.js';
import { SORT_KEYS } from './sort-values.js';
import type { Hit, SearchRequest, SearchResult } from './types.js';
import { highlightsOf } from './words.js';

export const MAX_PAGE_SIZE = 1000;
const MAX_QUERY_LENGTH = 500;
const MAX_KEYS = 100;
const MAX_FILTER_VALUES = 1000;

export function checkRequest({ query, domain, filters, facets, currency, first, after, offset }: SearchRequest): void {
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
  checkRequest(request);
  const { type, sort } = request;
  const keyOf = (asked: string): string => resolveKey(asked, type, catalogue);
  const filters = (request.filters ?? []).map((filter) => ({ ...filter, key: keyOf(filter.key) }));
  const facets = request.facets?.map((facet) => ({ facet, key: keyOf(facet.key) }));
  const sortKey = !sort ? 'relevance' : SORT_KEYS.includes(sort.key) ? sort.key : keyOf(sort.key);

  const selection = inScratch(() => new Selection(catalogue, request, filters));
  const { collection, hits, match } = selection();
  const totalCount = hits.entities.count();
  const { positions, hasNextPage } = pageOf(selection(), sortKey, request);
  const edges = positions.map((position): Hit => {
    const node = collection.entities.get(collection.rowsById.get(position[2])!);
    return { node, position, highlights: () => (match ? highlightsOf(node, match.isMatched) : []) };
  });
  return {
    totalCount,
    edges,
    pageInfo: { hasNextPage, endCursor: positions.length > 0 ? cursorOf(positions.at(-1)) : undefined },
    facets: () =>
      facets?.map(({ facet, key }) => new LazyFacet(selection, key, facet)) ?? suggestedFacets(selection, type),
  };
}
