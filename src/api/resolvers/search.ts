import { listDomains } from '../../domains/domains.js';
import { search } from '../../search/search.js';
import type { SearchRequest, SearchResult } from '../../search/types.js';
import { type Context, SEARCH_COST } from '../context.js';
import type { ApiResolvers } from '../generated.js';

export function searchWithin(context: Context, request: SearchRequest): SearchResult {
  context.spend(SEARCH_COST);
  const result = search(context.follower.catalogue, request);
  context.spend(result.edges.length);
  return result;
}

export const searchResolvers: ApiResolvers = {
  Query: {
    search: (_, request, context) => searchWithin(context, request),
    domains: listDomains,
  },
  SearchResult: { facets: ({ facets }) => facets() },
  SearchEdge: { highlights: ({ highlights }) => highlights() },
};
