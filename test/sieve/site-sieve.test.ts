import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { likeliestKind, probabilitiesOf } from '../../src/sieve/probabilities.js';
import { pageHashOf } from '../../src/sieve/shown-pages.js';
import { mayBeProduct } from '../../src/sieve/site/find-products.js';
import { settleKinds } from '../../src/sieve/site-sieve.js';
import type { SitePage } from '../../src/sieve/types.js';
import { chineseFactory, classifySite, germanWorkshop, italianDairy, lampMaker, lawFirm, ORIGIN } from './sites.js';

function sitePage(
  path: string,
  product: number,
  { listing = 0.01, template = 1, shows = [] as string[] } = {},
): SitePage {
  const probabilities = probabilitiesOf([product, listing]);
  const links = shows.map((target) => ORIGIN + target);
  const verdict = { kind: likeliestKind(probabilities), stage: 'html' as const, probabilities, byUserSegment: false };
  return { url: ORIGIN + path, links, verdict: { ...verdict, template: [template], shows: links.map(pageHashOf) } };
}

const sureProducts = [1, 2, 3, 4, 5].map((id) => sitePage(`/a/${id}`, 0.95));

describe('whole sites', () => {
  test.each([
    ['a table layout without folders', germanWorkshop()],
    ['products that nothing calls products', italianDairy()],
    ['a Chinese site with numbered pages', chineseFactory()],
    ['products under a cleared segment', lampMaker('blog')],
    ['a firm without products', lawFirm()],
  ])('%s', async (_, site) => {
    const kinds = settleKinds(await classifySite(site)).map(({ kind }) => kind);
    expect(kinds).toEqual(Object.values(site).map(([kind]) => kind));
  });

  test("the site does not overrule a user's cleared segment", async () => {
    const pages = await classifySite(lampMaker('lamps'), { product: [], cleared: ['lamps'] });
    expect(settleKinds(pages).map(({ kind }) => kind)).not.toContain('product');
  });
});

describe("the site's evidence", () => {
  test('a doubtful page follows its template', () => {
    expect(settleKinds([sitePage('/a/9', 0.2), ...sureProducts])[0]).toEqual({ kind: 'product', stage: 'site' });
    expect(settleKinds([sitePage('/a/9', 0.2, { template: 2 }), ...sureProducts])[0]?.kind).toBe('other');
  });

  test('a template of other pages overrules a weak yes', () => {
    const news = [1, 2, 3, 4, 5, 6].map((id) => sitePage(`/b/${id}`, 0.005));
    expect(settleKinds([sitePage('/b/9', 0.6), ...news, ...sureProducts])[0]).toEqual({ kind: 'other', stage: 'site' });
  });

  test('a listing leads to products, however it spells their address', () => {
    const listing = sitePage('/all', 0.001, { listing: 0.95, template: 3, shows: ['/odd/index.html'] });
    expect(settleKinds([sitePage('/odd', 0.25, { template: 2 }), listing, ...sureProducts])[0]?.kind).toBe('product');
  });

  test('a page that presents products is a listing', () => {
    const hub = sitePage('/all', 0.001, { listing: 0.2, template: 2, shows: ['/a/1', '/a/2', '/a/3'] });
    expect(settleKinds([hub, ...sureProducts])[0]).toEqual({ kind: 'listing', stage: 'site' });
  });
});

describe('any site', () => {
  const probability = fc.constantFrom(0, 0.001, 0.01, 0.2, 0.44, 0.46, 0.7, 0.99);
  const id = fc.nat(11);
  const anyPage = fc.record({
    id,
    product: probability,
    listing: probability,
    template: fc.nat(2),
    shows: fc.array(id),
  });
  const anySite = fc.uniqueArray(anyPage, { selector: (page) => page.id }).map((pages) =>
    pages.map(({ id, product, shows, ...rest }) =>
      sitePage(`/${id}`, product, {
        ...rest,
        shows: shows.filter((other) => other !== id).map((other) => `/${other}`),
      }),
    ),
  );
  const check = (holds: (pages: SitePage[]) => void) => fc.assert(fc.property(anySite, holds), { seed: 1 });

  test('the order of its pages changes nothing', async () => {
    await check((pages) => {
      expect(settleKinds(pages.toReversed()).toReversed()).toEqual(settleKinds(pages));
    });
  });

  test('only a page that may be a product becomes one', async () => {
    await check((pages) => {
      const settled = settleKinds(pages);
      const products = pages.filter((_, index) => settled[index]?.kind === 'product');
      expect(products.every(({ verdict }) => mayBeProduct(verdict))).toBe(true);
    });
  });

  test('a page alone keeps its verdict', async () => {
    await check((pages) => {
      for (const page of pages) expect(settleKinds([page])).toEqual([{ kind: page.verdict.kind, stage: 'html' }]);
    });
  });
});
