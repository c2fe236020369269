import { expect, test, vi } from 'vitest';
import { plainPage, serve } from '../support/site.js';
import { useSluice } from '../support/sluice.js';
import { clearPage, SLOGAN, storyOf } from '../support/works.js';

// A site that outgrows the real sample would take a minute.
vi.mock('../../src/extract/templates/learn.js', async (original) => ({
  ...(await original()),
  MAX_TEACHING_PAGES: 50,
}));

const PRODUCTS = 450;
const sluice = useSluice();

/** A word of its own for each number. */
const wordOf = (number) => `K${String(number).replaceAll(/\d/g, (digit) => `${'bdfglmnprt'[digit]}a`)}`;

test('the pages beyond the sample that teaches are mended too, and a recrawl finds all unchanged', async () => {
  const pages = Array.from({ length: PRODUCTS }, (_, at) => {
    const name = `${wordOf(at)} ${at}`;
    return [`/products/${at}`, clearPage(name, { description: `<p>${storyOf(name)}</p><p>${SLOGAN}</p>` })];
  });
  const site = await serve({ '/': plainPage(pages.map(([path]) => path)), ...Object.fromEntries(pages) });
  const count = 'MATCH (record:Record) RETURN record.description CONTAINS $SLOGAN AS hasSlogan, count(*) AS records';

  await sluice.crawl(site.url);
  expect(await sluice.graph.read(count, { SLOGAN })).toEqual([{ hasSlogan: false, records: PRODUCTS }]);

  const { stats } = await sluice.crawl(site.url);
  expect(stats).toMatchObject({ pagesUnchanged: PRODUCTS + 1, productPages: PRODUCTS });
});
