import { listDomains } from '../../domains/domains.js';
import { cursorOf } from '../../search/cursors.js';
import { search } from '../../search/search.js';
import type { SearchRequest, SearchResult } from '../../search/types.js';
import type { Context } from '../context.js';
import type { ApiResolvers } from '../generated.js';

/** A search costs as much as so many rows, whatever it finds. */
const SEARCH_COST = 100;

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
  SearchEdge: { cursor: ({ position }) => cursorOf(position), highlights: ({ highlights }) => highlights() },
};
