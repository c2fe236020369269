// OpenSearch as the search bench's peer, set up to be quick: one shard, one segment, flat documents, no fuzzy matching.
import { chown, mkdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Product } from '../src/graph/projections.js';
import { generatedBatches } from './search-products.js';
import { type Answer, FACETS, HITS, type Question, VALUES, valuesOf } from './search-questions.js';
import { post, type Server, startServer } from './servers.js';

interface Response {
  hits: { total: { value: number }; hits: { _source: { price: number } }[] };
  aggregations: Record<string, { value: number; buckets: { key: string; doc_count: number }[] }>;
}

const KEYWORD = { type: 'keyword', eager_global_ordinals: true };
const MAPPINGS = {
  properties: {
    ...Object.fromEntries([...FACETS, 'currency', 'attributes'].map((key) => [key, KEYWORD])),
    price: { type: 'double' },
    name: { type: 'text' },
    description: { type: 'text' },
  },
};

const lines = (items: object[]): string => items.map((item) => `${JSON.stringify(item)}\n`).join('');

function documentOf(product: Product): object {
  const { name, description, price, currency } = product;
  const attributes = product.attributes.map(({ key, value }) => `${key}=${value}`);
  return { name, description, price, currency, attributes, ...valuesOf(product) };
}

/** One search for the hits, and one more for each facet that must ignore its own filter. */
function searchesFor({ text, filters, min, max }: Question, edges: number[]): object[] {
  const inEuros = { term: { currency: 'EUR' } };
  const clauses = [
    ...filters.map(({ key, value }) => ({ key, clause: { term: { [key]: value } } })),
    { key: 'price', clause: { range: { price: { gte: min, lte: max } } } },
  ];
  const ranges = edges.map((from, index) => ({ from, to: edges[index + 1] }));
  const aggregationsOf = (key: string): [string, object][] =>
    key === 'price'
      ? [
          ['min', { min: { field: key } }],
          ['max', { max: { field: key } }],
          [key, { range: { field: key, ranges } }],
        ]
      : [[key, { terms: { field: key, size: VALUES } }]];
  const ignoredBy = (facet: string): string | undefined => clauses.find(({ key }) => key === facet)?.key;
  return [...Map.groupBy(FACETS, ignoredBy)].map(([ignored, facets]) => {
    const kept = clauses.filter(({ key }) => key !== ignored).map(({ clause }) => clause);
    return {
      query: { bool: { filter: [inEuros, ...kept, ...(text ? [{ match: { name: text } }] : [])] } },
      aggs: Object.fromEntries(facets.flatMap(aggregationsOf)),
      ...(ignored ? { size: 0 } : { size: HITS, sort: ['price'], _source: ['name', 'price'], track_total_hits: true }),
    };
  });
}

export class OpenSearch {
  private constructor(private readonly server: Server) {}

  /** On a free port of loopback, with its data in `folder`. */
  static async start(program: string, folder: string): Promise<OpenSearch> {
    const settings = {
      'discovery.type': 'single-node',
      'network.host': '127.0.0.1',
      'http.port': 0,
      'transport.port': 0,
      'path.data': join(folder, 'data'),
      'path.logs': join(folder, 'logs'),
      'indices.requests.cache.size': 0,
      'cluster.routing.allocation.disk.threshold_enabled': false,
    };
    const flags = Object.entries(settings).map(([name, value]) => `-E${name}=${value}`);
    const env = { ...process.env, OPENSEARCH_JAVA_OPTS: '-Xms2g -Xmx2g' };
    // It will not run as root, so root runs it as the owner of its files.
    const { uid, gid } = await stat(program);
    const user = process.getuid?.() === 0 ? { uid, gid } : undefined;
    await mkdir(folder, { recursive: true });
    if (user) await chown(folder, uid, gid);
    const ready = /HttpServerTransport.*publish_address \{(.+?)\}/;
    return new OpenSearch(await startServer([program, ...flags], { ...user, env, cwd: folder }, ready));
  }

  stop(): Promise<void> {
    return this.server.stop();
  }

  /** Does nothing if an earlier run has loaded as many. */
  async load(count: number): Promise<void> {
    const send = async (method: string, path: string, body?: object): Promise<{ count?: number }> => {
      const headers = { 'content-type': 'application/json' };
      const response = await this.server.client.request({ method, path, headers, body: JSON.stringify(body) });
      return (await response.body.json()) as { count?: number };
    };
    await send('GET', '/_cluster/health?wait_for_status=green&timeout=120s');
    if ((await send('GET', `/${count}/_count`)).count === count) return;
    await send('DELETE', `/${count}`);
    const settings = { number_of_shards: 1, number_of_replicas: 0, refresh_interval: -1 };
    await send('PUT', `/${count}`, { settings, mappings: MAPPINGS });
    for (const products of generatedBatches(count, 5000)) {
      const body = lines(products.flatMap((product) => [{ index: {} }, documentOf(product)]));
      await post(this.server, `/${count}/_bulk?filter_path=errors`, body);
    }
    for (const step of ['_refresh', '_forcemerge?max_num_segments=1', '_refresh', '_flush']) {
      await send('POST', `/${count}/${step}`);
    }
  }

  /** It is given the histogram's lower edges, which would otherwise cost it a second request. */
  async ask(count: number, question: Question, edges: number[]): Promise<Answer> {
    const body = lines(searchesFor(question, edges).flatMap((search) => [{ request_cache: false }, search]));
    const { responses } = await post<{ responses: Response[] }>(this.server, `/${count}/_msearch`, body);
    const found = Object.assign({}, ...responses.map(({ aggregations }) => aggregations)) as Response['aggregations'];
    const { total, hits } = (responses.find(({ aggregations }) => 'company' in aggregations) as Response).hits;
    return {
      total: total.value,
      prices: hits.map(({ _source }) => _source.price),
      counts: FACETS.map((key) => found[key]?.buckets.map((bucket) => bucket.doc_count) ?? []),
      span: [found.min?.value, found.max?.value],
    };
  }
}
