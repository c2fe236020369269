import { describe, expect, it } from 'vitest';
import { companyKey } from '../../../src/extract/company/company-key.js';
import { makesProduct } from '../../../src/extract/company/makes-product.js';
import { decideCompany, readCompanyClues } from '../../../src/extract/company/read-company.js';
import { parsePage } from '../../../src/page/parse-page.js';

function cluesOf(pages: Record<string, string>, origin = 'http://192.0.2.1') {
  return Object.entries(pages).map(([path, html]) => {
    const url = origin + path;
    return { url, clues: JSON.parse(JSON.stringify(readCompanyClues(parsePage({ html, url })))) };
  });
}

const companyOf = (pages, origin?) => decideCompany(cluesOf(pages, origin));

describe('the company’s name', () => {
  it.each([
    '<meta property="og:site_name" content="Acme Pumps">',
    '<script type="application/ld+json">{"@type":"Organization","name":"Acme Pumps"}</script>',
    '<footer>Copyright © 2009-2024 Acme Pumps. All rights reserved. Powered by Shopware</footer>',
    '<footer>Acme Pumps © 2024 | Privacy</footer>',
    '<header><a href="/"><img src="a.png" alt="Acme Pumps logo"></a></header>',
    '<title>Welcome to Acme Pumps</title>',
  ])('is read from %s', (html) => {
    expect(companyOf({ '/': html }).name).toBe('Acme Pumps');
  });

  it('is the part of the titles that stays, even behind an empty home page', () => {
    const pages = {
      '/': '<title>Redirecting…</title>',
      '/en/': '<title>Acme - Pumps for all</title>',
      '/en/p1': '<title>Acme - P1</title>',
    };
    expect(companyOf(pages).name).toBe('Acme');
  });

  it('is no weight, though kg is also a legal form', () => {
    const clues = cluesOf({ '/': '<main><p>Weight</p><p>4.3 kg</p></main>' });
    expect(JSON.stringify(clues)).not.toContain('4.3 kg');
  });

  it('is picked out of a slogan by the host', () => {
    const pages = { '/': '<title>Quality Acme Pumps since forever</title>' };
    expect(companyOf(pages, 'https://www.acme-pumps.example').name).toBe('Acme Pumps');
  });

  it('is not that of a product’s maker or of the web designer', () => {
    const product = '{"@type":"Product","name":"P1","manufacturer":{"@type":"Organization","name":"Globex"}}';
    const html = `<title>P1 | Acme</title><script type="application/ld+json">${product}</script><p>© 2024 Designed by Initech`;
    expect(companyOf({ '/p1': html }).name).toBe('Acme');
  });

  it('is left out when nothing gives it', () => {
    expect(companyOf({ '/': '<title>Home</title>' })).toEqual({});
    expect(decideCompany([])).toEqual({});
  });
});

describe('the company', () => {
  const home = `<html lang="de"><title>Acme</title>
    <meta name="description" content="Acme ist Hersteller von Pumpen. Ansprechpartner: Vorname Nachname, vorname@example.com">
    <header><img src="/partner-logo.png"><a href="/"><img src="/img/logo.svg"></a></header>
    <footer>Acme GmbH, Mühlweg 4, 8000 Zürich, Schweiz<br>Tel. +41 44 000 00 00</footer>`;

  it('has a description, a logo, a country and a trade', () => {
    expect(companyOf({ '/': home })).toEqual({
      name: 'Acme',
      description: 'Acme ist Hersteller von Pumpen. Ansprechpartner: [removed], [removed]',
      logo: 'http://192.0.2.1/img/logo.svg',
      country: 'CH',
      isManufacturer: true,
    });
  });

  it('leaves no contact details in its clues', () => {
    expect(JSON.stringify(cluesOf({ '/': home }))).not.toMatch(/vorname|nachname|000 00/i);
  });

  it('gets no country from a language alone, or from a list of markets', () => {
    expect(
      companyOf({ '/': '<html lang="de"><footer>Since 1950 in France, Spain and Italy</footer>' }).country,
    ).toBeUndefined();
  });

  it('is no manufacturer when it calls itself a distributor', () => {
    expect(companyOf({ '/about': '<p>We are a distributor of pumps.</p>' }).isManufacturer).toBe(false);
  });
});

it.each([
  ['Müller & Co. KG', 'muller'],
  ['ACME Pumps, Inc.', 'acmepumps'],
  ['Acme S.p.A.', 'acme'],
  ['Acme Sp. z o.o.', 'acme'],
  ['Acme and Sons®', 'acmesons'],
  ['Limited', 'limited'],
])('the key of %s is %s', (name, key) => {
  expect(companyKey(name)).toBe(key);
});

it.each([
  [{ name: 'Acme Group Ltd' }, { name: 'P1', brand: 'ACME' }, true],
  [{ name: 'Acme' }, { name: 'Acme P1' }, true],
  [{ name: 'Acme', isManufacturer: true }, { name: 'P1' }, true],
  [{ name: 'Acme Pumps', isManufacturer: true }, { name: 'P1', brand: 'Acme' }, true],
  [{ name: 'Acme', isManufacturer: true }, { name: 'P1', brand: 'Globex' }, false],
  [{ name: 'Acme', isManufacturer: false }, { name: 'P1', brand: 'Acme' }, false],
  [{ name: 'Acme of Oxford' }, { name: 'P1', brand: 'Acme' }, false],
  [{ name: 'Acme' }, { name: 'P1' }, false],
  [{}, { name: 'P1', brand: '' }, false],
])('%o makes %o: %s', (company, product, expected) => {
  expect(makesProduct(company, product)).toBe(expected);
});
