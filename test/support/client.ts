import { vi } from 'vitest';

export const eventually = (check) => vi.waitFor(check, { timeout: 120_000, interval: 100 });

const CRAWL = `id url status company { id name } problems { url code message }
  stats { pagesFetched pagesUnchanged pagesRendered productPages listingPages records decisions { stage kind pages } }`;

/** Talks to a running Sluice as any client does. */
export function clientOf(origin) {
  async function post(query, variables = {}, headers = {}) {
    const response = await fetch(`${origin}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify({ query, variables }),
    });
    return response.json();
  }

  async function ask(query, variables = {}) {
    const { data, errors } = await post(query, variables);
    if (errors) throw new Error(`${errors[0].extensions.code}: ${errors[0].message}`);
    return data;
  }

  const finished = (id) =>
    eventually(async () => {
      const { crawl } = await ask(`query($id: ID!) { crawl(id: $id) { ${CRAWL} } }`, { id });
      if (['QUEUED', 'RUNNING'].includes(crawl.status)) throw new Error(`${id} is ${crawl.status}`);
      return crawl;
    });

  async function start(url, options = {}) {
    const mutation = 'mutation($input: CrawlInput!) { startCrawl(input: $input) { id } }';
    return (await ask(mutation, { input: { url, ...options } })).startCrawl.id;
  }

  async function recrawl(id) {
    const data = await ask('mutation($id: ID!) { recrawl(id: $id) { id } }', { id });
    return Promise.all(data.recrawl.map((crawl) => finished(crawl.id)));
  }

  async function products(fields = 'id name') {
    const { search } = await ask(`{ search(first: 1000) { edges { node { ... on Product { ${fields} } } } } }`);
    return search.edges.map(({ node }) => node);
  }

  return {
    origin,
    post,
    ask,
    start,
    finished,
    recrawl,
    products,
    crawl: async (url, options = {}) => finished(await start(url, options)),
    names: async () => (await products()).map(({ name }) => name),
  };
}
