import { FORMATS, type Format, formatProducts } from './formats.js';
import { SOURCE_FIELDS, type SourceProduct } from './source.js';

/** Sends a query to the API, and gives its `data`. */
export type Ask = (query: string, variables: Record<string, unknown>) => Promise<unknown>;

/** The arguments of `search` that choose and order products. */
export interface ProductSearch {
  query?: string | null;
  domain?: string | null;
  filters?: readonly object[] | null;
  sort?: object | null;
  currency?: string | null;
}

/** Together these stay within what one query may cost. */
const PRODUCTS_AT_ONCE = 100;
const USUAL_RECORDS = 100;
const MOST_RECORDS = 1000;

const PAGE = `
  query Download(
    $query: String, $domain: String, $filters: [FilterInput!], $sort: SortInput, $currency: String,
    $after: String, $records: Int!
  ) {
    search(
      query: $query, domain: $domain, filters: $filters, sort: $sort, currency: $currency,
      first: ${PRODUCTS_AT_ONCE}, after: $after
    ) {
      edges { node { ... on Product { ${SOURCE_FIELDS} } } }
      pageInfo { hasNextPage endCursor }
    }
  }`;
const ONE = `query DownloadOne($id: ID!, $records: Int!) { product(id: $id) { ${SOURCE_FIELDS} } }`;

interface Page {
  search: { edges: { node: SourceProduct }[]; pageInfo: { hasNextPage: boolean; endCursor?: string } };
}

async function withAllRecords(ask: Ask, product: SourceProduct): Promise<SourceProduct> {
  if (product.records.length < USUAL_RECORDS) return product;
  const answer = (await ask(ONE, { id: product.id, records: MOST_RECORDS })) as { product: SourceProduct | null };
  return answer.product ?? product;
}

async function* pagesOf(
  ask: Ask,
  wanted: ProductSearch,
  onRead: (count: number) => void,
): AsyncGenerator<SourceProduct[]> {
  const { query, domain, filters, sort, currency } = wanted;
  const variables = { query, domain, filters, sort, currency, records: USUAL_RECORDS };
  let pageInfo: Page['search']['pageInfo'] = { hasNextPage: true };
  let count = 0;
  while (pageInfo.hasNextPage) {
    const { search } = (await ask(PAGE, { ...variables, after: pageInfo.endCursor })) as Page;
    pageInfo = search.pageInfo;
    yield await Promise.all(search.edges.map(({ node }) => withAllRecords(ask, node)));
    count += search.edges.length;
    onRead(count);
  }
}

/** All that a search finds, as a file, read from the public API. `onRead` hears how many products it holds so far. */
export async function downloadProducts(
  ask: Ask,
  search: ProductSearch,
  format: Format,
  onRead: (count: number) => void = () => undefined,
): Promise<Blob> {
  const pieces: string[] = [];
  for await (const piece of formatProducts(format, pagesOf(ask, search, onRead))) pieces.push(piece);
  return new Blob(pieces, { type: FORMATS[format].mediaType });
}
