import { describe, expect, test } from 'vitest';
import { cards, frame, GOODS } from '../extract/records/pages.js';
import { plainPage, productPage, serve, shop } from '../support/site.js';
import { useSluice } from '../support/sluice.js';

const sluice = useSluice();
const codes = ({ problems }) => [...new Set(problems.map(({ code }) => code))];
const list = (goods, more = '') => frame(`<div class="results"><ul>${cards(goods)}</ul></div>${more}`);
const names = (goods) => goods.map(([name]) => name).sort();

describe('search forms', () => {
  const search = (method) => `<form action="/find" method="${method}"><input name="town">
    <label><input type="radio" name="to" value="b" checked> Buy</label><label><input type="radio" name="to" value="r"> Rent</label>
    <select name="maxPrice"><option value="">Any<option>500</select><button>Search</button></form>`;
  const others = `<form action="/search"><input name="q"><button>Search</button></form>
    <form action="/news"><input type="email" name="e"><button>Join</button></form>`;
  const [SALE, RENT] = ['/find?town=&to=b&maxPrice=', '/find?town=&to=r&maxPrice='];
  const results = { [SALE]: list(GOODS.slice(0, 4), search('get')), [RENT]: list(GOODS.slice(4)) };
  const queries = (site) => site.paths().filter((path) => path.includes('?'));

  test('lead to stock that no link does, on a recrawl too', async () => {
    const site = await serve({ '/': plainPage() + others + search('get'), ...results, [RENT]: 403 });
    const { company } = await sluice.crawl(site.url);
    expect([queries(site).sort(), await sluice.names()]).toEqual([[SALE, RENT], names(GOODS.slice(0, 4))]);

    site.routes[RENT] = results[RENT];
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(names(GOODS));
    site.routes[SALE] = list(GOODS.slice(1, 4));
    await sluice.recrawl(company.id);
    expect(await sluice.names()).toEqual(names(GOODS.slice(1)));
  });

  test('are submitted before other pages use up the limit', async () => {
    const posts = Array.from({ length: 20 }, (_, index) => `/news/${index}`);
    const site = await serve({ '/': plainPage(posts) + search('get'), ...results, '*': plainPage() });
    await sluice.crawl(site.url, { maxPages: 18 });
    expect(await sluice.names()).toEqual(names(GOODS));
  });

  test('are left alone where links lead to a listing', async () => {
    const site = await serve({ '/': plainPage(['/stock']) + search('get'), '/stock': list(GOODS) });
    await sluice.crawl(site.url);
    expect(queries(site)).toEqual([]);
  });

  test('are reported when they need POST', async () => {
    const site = await serve({ '/': plainPage() + search('post') });
    expect((await sluice.crawl(site.url)).problems).toMatchObject([
      { code: 'NO_PRODUCTS', message: expect.stringContaining('search form that needs POST') },
      { code: 'FORM_NEEDS_POST', url: `${site.url}find` },
    ]);
    expect(site.paths()).not.toContain('/find');
  });
});

test('a trap is cut off, leaves the crawl complete, and does not grow with a recrawl', async () => {
  const month = (index) => `/diary?month=${2030 + Math.floor(index / 12)}-${(index % 12) + 1}`;
  const site = await serve({
    '/': plainPage(['/stock', month(0)]),
    '/stock': list(GOODS),
    '*': ({ url }, response) => {
      const [year, number] = url.match(/\d+/g) ?? [];
      if (!year) return response.writeHead(404).end();
      const index = (year - 2030) * 12 + Number(number);
      response.end(
        plainPage(
          Array.from({ length: 50 }, (_, step) => month(index + step)),
          `Diary for ${year}`,
        ),
      );
    },
  });
  const crawl = await sluice.crawl(site.url);
  expect(codes(crawl)).toContain('TRAP');
  expect(crawl.stats.pagesFetched).toBeLessThan(50);

  site.routes['/stock'] = list(GOODS.slice(1));
  const [again] = await sluice.recrawl(crawl.company.id);
  expect(again.stats.pagesFetched).toBeLessThan(50);
  expect(await sluice.names()).toEqual(names(GOODS.slice(1)));
});

describe('the report', () => {
  async function problemsOf({ id }, range) {
    const query = `{ crawl(id: "${id}") { problems(${range}) { url code } } }`;
    return (await sluice.ask(query)).crawl.problems;
  }

  test('holds every address that was skipped or failed, in pages, also when no page has changed', async () => {
    const files = Array.from({ length: 1200 }, (_, index) => `/sheets/${index}.pdf`);
    const dead = Array.from({ length: 25 }, (_, index) => `/dead-${index}`);
    const barred = ['/login', '/products/kettle'].map((path) => `<a rel="nofollow" href="${path}">More</a>`);
    const site = await serve({
      '/':
        plainPage([...files, ...dead, '/near', '/logout', '/photo.jpg', '/write?to=someone@example.com']) +
        barred.join(''),
      '/near': plainPage(['/products/kettle', '/further']),
      '/further': plainPage(['/far']),
      '/products/kettle': productPage('Steel Kettle'),
    });
    const expected = [
      ...files.map((path) => `FILE ${path}`),
      ...dead.map((path) => `NOT_FOUND ${path}`),
      'ACTION /logout',
      'NOFOLLOW /login',
      'DEPTH_LIMIT /far',
      'CONTACT_DETAIL /write?to=[removed]',
    ];
    for (const pagesUnchanged of [0, 4]) {
      const crawl = await sluice.crawl(site.url, { maxDepth: 2 });
      const pages = await Promise.all([0, 400, 800, 1200].map((at) => problemsOf(crawl, `first: 400, offset: ${at}`)));
      const lines = pages.flat().map(({ code, url }) => `${code} ${url.replace(site.origin, '')}`);
      expect(lines.sort()).toEqual(expected.sort());
      expect(await problemsOf(crawl, 'code: "FILE", offset: 508, first: 4')).toEqual(
        files.slice(508, 512).map((path) => ({ code: 'FILE', url: site.origin + path })),
      );
      const counts = 'pagesUnchanged problems skipped problemCodes { code count }';
      expect((await sluice.ask(`{ crawl(id: "${crawl.id}") { stats { ${counts} } } }`)).crawl.stats).toEqual({
        pagesUnchanged,
        problems: 1229,
        skipped: 1203,
        problemCodes: expect.arrayContaining([{ code: 'NOT_FOUND', count: 25 }]),
      });
    }
    const stored = await sluice.graph.read('MATCH (node) RETURN properties(node) AS properties');
    expect(JSON.stringify(stored)).not.toContain('someone');
  });

  test.each([
    ['No link leads on', { '/': plainPage() }],
    ['probably shows none', { '/': plainPage(['/about']), '/about': plainPage() }],
    ['robots.txt', { ...shop({ Kettle: {} }), '/robots.txt': 'User-agent: *\nDisallow: /products' }],
    ['refused by the site', { ...shop({ Kettle: {} }), '/products/kettle': 403 }],
    ['to https://shop.example/', { '/': `${plainPage()}<a href="https://shop.example/en">Online shop</a>` }],
  ])('says why nothing was found: %s', async (cause, routes) => {
    const { status, problems } = await sluice.crawl((await serve(routes)).url);
    expect([status, problems[0].code]).toEqual(['SUCCEEDED', 'NO_PRODUCTS']);
    expect(problems[0].message).toContain(cause);
  });
});
