// `sluice-graph/instantsearch`. It runs in a browser, and imports no package.
import type { Filter } from '../search/request.js';
import { argumentsOf } from './arguments.js';
import { type FacetResults, facetResultsOf, type Results, resultsOf } from './results.js';
import type { Found, Request } from './types.js';

export interface SearchClientOptions {
  /** The API. By default `/graphql`, on the page's own origin. */
  url?: string;
  headers?: Record<string, string>;
  /** What a product's hit holds beside its id, name and description, in GraphQL. */
  productFields?: string;
  /** These three apply to every search. */
  domain?: string;
  currency?: string;
  filters?: Filter[];
}

export interface SearchClient {
  search<Hit>(requests: readonly Request[]): Promise<{ results: (Results<Hit> | FacetResults)[] }>;
}

const PRODUCT_FIELDS = 'brand category image price { amount currency period } companies { name }';

const ARGUMENT_TYPES = Object.entries({
  type: 'EntityType!',
  query: 'String',
  filters: '[FilterInput!]',
  facets: '[FacetInput!]',
  sort: 'SortInput',
  first: 'Int!',
  offset: 'Int',
});

/** Its text depends only on the number of searches, so the server compiles it once, and no user's text is in it. */
function queryFor(count: number, productFields: string): string {
  const numbers = [...Array(count).keys()];
  const variables = numbers.flatMap((n) => ARGUMENT_TYPES.map(([name, type]) => `$${name}${n}: ${type}`));
  const searches = numbers.map((n) => {
    const own = ARGUMENT_TYPES.map(([name]) => `${name}: $${name}${n}`);
    return `search${n}: search(domain: $domain, currency: $currency, ${own.join(', ')}) { ...Found }`;
  });
  return `query InstantSearch($domain: String, $currency: String, ${variables.join(', ')}) { ${searches.join(' ')} }
    fragment Found on SearchResult {
      totalCount
      edges {
        node { id name description ... on Product { id ${productFields} } ... on Company { logo country sites } }
        highlights { field start end }
      }
      facets { values { value label count } range { min max } }
    }`;
}

/** A `searchClient` for InstantSearch. All the requests of one search travel as one query. */
export function createSearchClient(options: SearchClientOptions = {}): SearchClient {
  const { url = '/graphql', headers, productFields = PRODUCT_FIELDS, domain, currency, filters = [] } = options;

  async function find(requests: readonly Request[]): Promise<Found[]> {
    if (requests.length === 0) return [];
    const variables = requests.map(argumentsOf).flatMap((own, n) => {
      const all = { ...own, filters: [...own.filters, ...filters] };
      return Object.entries(all).map(([name, value]) => [`${name}${n}`, value]);
    });
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({
        query: queryFor(requests.length, productFields),
        variables: { domain, currency, ...Object.fromEntries(variables) },
      }),
    });
    const answer: unknown = await response.json().catch(() => ({}));
    const { data, errors } = answer as { data?: Record<string, Found>; errors?: { message: string }[] };
    if (errors || !data)
      throw new Error(errors?.[0]?.message ?? `${url} answered ${response.status}, and not in GraphQL.`);
    return requests.map((_, n) => data[`search${n}`] as Found);
  }

  return {
    async search<Hit>(requests: readonly Request[]) {
      const start = Date.now();
      const found = await find(requests);
      const results = requests.map((request, n) =>
        request.facet
          ? facetResultsOf(request, found[n] as Found)
          : // InstantSearch adds the times up.
            resultsOf<Hit>(request, found[n] as Found, n === 0 ? Date.now() - start : 0),
      );
      return { results };
    },
  };
}
