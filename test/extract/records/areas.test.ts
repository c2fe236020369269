import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { batchesOf } from '../../../src/collections.js';
import { readCrawledPage } from '../../../src/crawl/read-page.js';
import { card, cards, frame, GOODS, namesAndPrices, pounds, read, slug } from './pages.js';

const ADVERT = '<li class="promo"><a href="https://ads.example/loan"><img src="/loan.png">Borrow up to £5,000</a></li>';
const row = (goods) => `<div class="row">${cards(goods, { tag: 'div' })}</div>`;
const link = (name) => `<a href="/goods/${slug(name)}">${name}</a>`;
const photo = (name) => `<a href="/goods/${slug(name)}"><img src="/photos/${slug(name)}.jpg"></a>`;
const each = (write) => GOODS.map(([name, price]) => write(name, pounds(price))).join('');
const tiles = (folder, goods: readonly any[] = GOODS) =>
  `<ul>${goods.map(([name]) => `<li class="tile"><a href="/${folder}/${slug(name)}"><img src="/${slug(name)}.jpg"><h3>${name}</h3></a></li>`).join('')}</ul>`;

test('a list gives each record with its link, picture and evidence', async () => {
  const { kind, domain, records } = await read(`<ul>${cards()}</ul>`);
  expect([kind, domain, records.length]).toEqual(['listing', 'products', 7]);
  expect(records[1]).toMatchObject({
    area: 0,
    url: 'https://shop.example/goods/enamel-mug',
    name: 'Enamel mug',
    price: 7.95,
    currency: 'GBP',
    images: ['https://shop.example/photos/enamel-mug.jpg'],
  });
  expect(records[1].evidence).toContainEqual(
    expect.objectContaining({ field: 'price', text: '£7.95', selector: 'body > main > ul > li:nth-of-type(2) > p' }),
  );
});

describe('one area holds all the records, and nothing else,', () => {
  test.each([
    ['with adverts between them', `<ul>${cards(GOODS.slice(0, 2))}${ADVERT}${cards(GOODS.slice(2))}${ADVERT}</ul>`],
    ['over the rows of a grid, the last alone in its row', [...batchesOf(GOODS, 3)].map(row).join('')],
    ['each in a row of its own', [...batchesOf(GOODS, 1)].map(row).join('')],
    [
      'in the cells of a table',
      `<table>${[...batchesOf(GOODS, 2)].map((pair) => `<tr>${cards(pair, { tag: 'td', attributes: '' })}</tr>`).join('')}</table>`,
    ],
    [
      'that span three rows',
      `<table><tr><th>Our goods</th></tr>${each(
        (name, price) =>
          `<tr><td><b>${link(name)}</b></td></tr><tr><td>${photo(name)}</td><td>${price}</td></tr><tr><td><hr></td></tr>`,
      )}</table>`,
    ],
    [
      'whose price comes before their name',
      `<div><p>All prices include VAT.</p>${each((name, price) => `<div class="tag">${price}</div>${photo(name)}<h4>${link(name)}</h4><hr>`)}</div>`,
    ],
    [
      'whose two rows are alike',
      `<table>${each((name, price) => `<tr><td>${link(name)}</td></tr><tr><td>${photo(name)}</td><td>${price}</td></tr>`)}</table>`,
    ],
    [
      'whose two rows each have the price',
      `<table>${each((name, price) => `<tr><td>${link(name)}</td><td>${price}</td></tr><tr><td>${photo(name)}</td><td>${price}</td></tr>`)}</table>`,
    ],
    [
      'with a row that only some have',
      `<table>${each((name, price) => `<tr><th>${link(name)}</th></tr><tr><td>${photo(name)}</td><td>${price}</td></tr>${'<tr><td>New</td></tr>'.repeat(name.length % 3)}`)}</table>`,
    ],
    ['as terms and their definitions', `<dl>${each((name, price) => `<dt>${link(name)}</dt><dd>${price}</dd>`)}</dl>`],
    [
      'in a table with no pictures',
      `<table><tr><th>Item</th><th>Price</th></tr>${each((name, price) => `<tr><td>${link(name)}</td><td>${price}</td></tr>`)}</table>`,
    ],
    [
      'as loose text between rules',
      `<div>${each((name, price) => `${photo(name)}<b>${link(name)}</b><br>Only ${price}<hr>`)}</div>`,
    ],
    [
      'whose boxes are never closed',
      `<div>${each((name, price) => `<div class="item">${photo(name)}<h4>${link(name)}</h4><span>${price}</span>`)}</div>`,
    ],
    ['beside a hidden copy for phones', `<ul class="d-md-none">${cards(GOODS.toReversed())}</ul><ul>${cards()}</ul>`],
    [
      'beside a second view of them',
      `<ul class="grid">${cards()}</ul><h2>As rows</h2><section>${cards(GOODS, { tag: 'article' })}</section>`,
    ],
    [
      'each with its own hidden copy',
      `<ul>${GOODS.map(([name, price]) => card(name, price) + card(name, price, { attributes: 'class="card" hidden', more: 'Tap' })).join('')}</ul>`,
    ],
    ['in a carousel that repeats its slides', `<ul>${cards()}${cards(GOODS.slice(0, 3))}</ul>`],
    [
      'beside a price filter',
      `<ul class="filter">${[10, 20, 30, 40].map((from) => `<li><a href="?from=${from}">£${from} to £${from + 10} (${from / 5})</a></li>`).join('')}</ul><ul>${cards()}</ul>`,
    ],
    [
      'beside a menu that features products',
      `<div class="mega-menu"><ul>${cards([
        ['Gift card', 25],
        ['Hamper', 60],
        ['Voucher', 10],
      ])}</ul></div><ul>${cards()}</ul>`,
    ],
    [
      'each with a list of its sizes',
      `<ul>${GOODS.map(([name, price]) =>
        card(name, price, {
          more: `<ul>${['Small', 'Medium', 'Large'].map((size, i) => `<li><a href="/goods/${slug(name)}?size=${i}">${size}</a> ${pounds(price + i)}</li>`).join('')}</ul>`,
        }),
      ).join('')}</ul>`,
    ],
  ])('%s', async (_, content) => {
    const result = await read(content);
    expect(namesAndPrices(result)).toEqual(GOODS);
    expect(result.records.map(({ area, url }) => [area, url])).toEqual(
      GOODS.map(([name]) => [0, `https://shop.example/goods/${slug(name)}`]),
    );
  });
});

test('a featured strip, a single featured record and the results are three areas', async () => {
  const { records } = await read(
    `<h2>New in</h2><ul>${cards([
      ['Egg timer', 5],
      ['Butter dish', 12],
      ['Milk jug', 8],
    ])}</ul>
     <section><div class="hero"><a href="/goods/stock-pot"><img src="/pot.jpg"><strong>Stock pot</strong></a><span>£55.00</span></div></section>
     <h2>All goods</h2><ul>${cards()}</ul>`,
  );
  expect(records.map(({ area }) => area).join('')).toBe('00012222222');
  expect(records[3]).toMatchObject({ name: 'Stock pot', price: 55 });
});

test('featured records of another form stand among the results', async () => {
  const featured = ([name, price]) =>
    `<li class="star"><figure>${photo(name)}<figcaption><em>${link(name)}</em><span>${pounds(price)}</span></figcaption></figure></li>`;
  const { records } = await read(
    `<ul>${featured(GOODS[0])}${cards(GOODS.slice(1, 4))}${featured(GOODS[4])}${cards(GOODS.slice(5))}</ul>`,
  );
  expect(namesAndPrices({ records }).sort()).toEqual(GOODS.toSorted());
});

test('a record with no price stays among others whose addresses start with their make', async () => {
  const cars = ['ford', 'audi', 'fiat', 'saab'].map((make, i) =>
    card(`${make} car`, i === 2 ? '' : 5000 + i).replaceAll('/goods/', `/${make}/`),
  );
  expect((await read(`<ul>${cars.join('')}</ul>`)).records).toHaveLength(4);
});

test('a row that leads on by a script has a link', async () => {
  const { records } = await read(
    `<table>${each((name, price) => `<tr onclick="location.href='/goods/${slug(name)}'"><td><img src="/a.jpg"></td><td>${name}</td><td>${price}</td></tr>`)}</table>`,
  );
  expect(records[0]).toMatchObject({ name: 'Copper kettle', url: 'https://shop.example/goods/copper-kettle' });
});

test('a catalogue with no prices is read, and a page of categories or articles is not', async () => {
  const options = { url: 'https://maker.example/products/', title: 'Products' };
  expect(namesAndPrices(await read(tiles('products'), options))).toEqual(GOODS.map(([name]) => [name, undefined]));
  expect((await read(tiles('product-category'), options)).records).toBeUndefined();
  expect((await read(tiles('blog'), options)).records).toBeUndefined();
});

test.each([
  ['the same page', '/products/', GOODS],
  ['a last page of one', '/products/?page=2', GOODS.slice(0, 1)],
  ['a page that only the template shows to be a list', '/about/', GOODS],
])("a catalogue's template reads %s whole, and still as one without prices", async (_, path, goods) => {
  const listingOf = async (at, shown, templates = []) => {
    const html = frame(tiles('products', shown), { title: at.split('/')[1] });
    return (await readCrawledPage({ url: `https://maker.example${at}`, html, templates })).listing;
  };
  const { template } = (await listingOf('/products/', GOODS)).notes;
  expect((await listingOf(path, goods, [template])).notes).toMatchObject({ rowCount: goods.length, isUnpriced: true });
});

test('a search with one result gives it, and one with none gives nothing', async () => {
  const filter =
    '<form><select name="max"><option>£10</option><option>£20</option><option>£50</option></select></form>';
  const one = await read(`${filter}<p>1 result</p><ul>${cards(GOODS.slice(0, 1))}</ul>`, {
    url: 'https://shop.example/search?q=kettle',
    title: 'Search',
  });
  expect([one.kind, namesAndPrices(one)]).toEqual(['listing', GOODS.slice(0, 1)]);
  expect((await read(`${filter}<p>No results were found.</p><ul></ul>`, { title: 'Search' })).records).toBeUndefined();
});

test.each([
  [
    'an article',
    GOODS.map(
      ([name, price]) =>
        `<h2>${name}</h2><img src="/${slug(name)}.jpg"><p>We paid ${pounds(price)} for ours at <a href="https://other.example/${slug(name)}">a market</a>. ${'It has served us well through many winters. '.repeat(12)}</p>`,
    ).join(''),
  ],
  [
    'a forum',
    GOODS.map(
      ([name, price], i) =>
        `<div class="post"><a href="/members/${i}"><img src="/avatar${i}.jpg">cook${i}</a><p>Has anyone tried the ${name}? I saw one for ${pounds(price)} last week and could not make up my mind.</p></div>`,
    ).join(''),
  ],
  [
    'a table of fees',
    `<table>${each((name, price) => `<tr><td>Repair of a ${name}</td><td>${price}</td></tr>`)}</table>${'<p>Bring it to the workshop on any weekday, and we will tell you there and then whether it is worth mending.</p>'.repeat(6)}`,
  ],
])('%s has no records', async (_, content) => {
  expect(
    (await read(content, { url: 'https://cooks.example/blog/what-we-use', title: 'What we use' })).records,
  ).toBeUndefined();
});

test('any grid of any goods is read whole', async () => {
  const name = fc.stringMatching(/^[A-Z][a-z]{3,9} [a-z]{3,9}$/);
  const goods = fc.uniqueArray(fc.tuple(name, fc.integer({ min: 1, max: 999 })), {
    minLength: 4,
    maxLength: 30,
    selector: ([text]) => text,
  });
  await fc.assert(
    fc.property(goods, fc.integer({ min: 1, max: 6 }), fc.nat(30), async (all, width, advertAt) => {
      const rows = [...batchesOf(all, width)].map(row);
      rows.splice(advertAt % rows.length, 0, `<ul>${ADVERT}</ul>`);
      expect(namesAndPrices(await read(rows.join('')))).toEqual(all);
    }),
    { seed: 5, numRuns: 60 },
  );
});
