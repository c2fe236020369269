import { expect, test } from 'vitest';
import { findSearches } from '../../src/crawl/forms/find-searches.js';
import { SiteSearches } from '../../src/crawl/forms/site-searches.js';
import { readCrawledPage } from '../../src/crawl/read-page.js';
import { parsePage } from '../../src/page/parse-page.js';

const url = 'https://agent.example/en/?ref=1';
const searches = (html) => findSearches(parsePage({ html, url }), 'utf-8');
const short = ({ url: address }) => address.replace('https://agent.example', '');
const submitted = (html) => searches(html).map(short);
const form = (fields, attributes = 'action="/find"', button = '<button>Search</button>') =>
  `<form ${attributes}>${fields}${button}</form>`;
const CRITERIA = '<input name="price"><input name="beds">';
const select = (name, ...options) =>
  `<select name="${name}">${options.map((text, value) => `<option value="${value}">${text}`).join('')}</select>`;

test.each([
  [
    'radio buttons',
    '<input type="radio" name="d" value="1"> For sale <input type="radio" name="d" value="2" checked> To let',
  ],
  [
    'labels',
    '<input type="radio" name="d" value="1" id="a"><input type="radio" name="d" value="2" id="b"><label for="b">Mieten</label><label for="a">Kaufen</label>',
  ],
  [
    'check boxes',
    '<input type="checkbox" name="d" value="1" checked><span>Venta</span><input type="checkbox" name="d" value="2"><span>Alquiler</span>',
  ],
  ['a French select', select('d', 'Vente ou location', 'Vente', 'Location')],
  ['a Dutch select', select('d', 'Alles', 'Te koop', 'Te huur')],
  ['a Polish select', select('d', 'Oferta', 'Sprzedaż', 'Wynajem')],
  ['buttons', '<input><button name="d" value="1">Buy</button><button name="d" value="2">Rent</button>'],
  ['tabs', '<a data-kind="1">Vendita</a><a data-kind="2">Affitto</a><input type="hidden" name="d" value="1">'],
])('a form is submitted for sale and for rent: %s', (_, fields) => {
  expect(searches(form(`<input name="town">${fields}`)).map((search) => [search.deal, short(search)])).toEqual([
    ['sale', '/find?town=&d=1'],
    ['rent', '/find?town=&d=2'],
  ]);
});

test('each button may have an action of its own', () => {
  const buttons = '<button formaction="sales">Buy</button><input type="submit" formaction="lets" value="Rent">';
  expect(submitted(form('<input name="town">', '', buttons))).toEqual(['/en/sales?town=', '/en/lets?town=']);
});

test.each([
  ['<select name="a"><option disabled>Any<option> Two  words </select>', 'a=Two+words'],
  ['<select name="a"><option>1<option selected>2</select><select name="b" multiple><option>1</select>', 'a=2'],
  ['<select name="a"><option disabled selected>Any<option>1</select><input name="b" value="&=é">', 'b=%26%3D%C3%A9'],
  ['<input type="checkbox" name="a[]" checked><input type="checkbox" name="b">', 'a%5B%5D=on'],
  ['<input type="radio" name="a" value="1" checked><input type="radio" name="a" value="2" checked>', 'a=2'],
  ['<input name="a" disabled><fieldset disabled><input name="b"></fieldset><input type="hidden" name="c">', 'c='],
  ['<input type="reset" name="a"><input type="image" name="go"><input type="submit" name="b">', 'go.x=0&go.y=0'],
  ['<input name="a" value="Town or postcode" onfocus="this.value=\'\'">', 'a='],
])('%s sends %s', (fields, query) => {
  expect(submitted(form(CRITERIA + fields, 'action="/find?old=1#top"'))).toEqual([`/find?price=&beds=&${query}`]);
});

test('a form without an action goes to its page, with the fields that name it', () => {
  expect(submitted(`${form(CRITERIA, 'id="f"')}<input form="f" name="a">`)).toEqual(['/en/?price=&beds=&a=']);
});

test.each([
  ['<meta charset="iso-8859-1">', '', 'K%F6ln+%26%2326085%3B'],
  ['<meta charset="shift_jis">', '', 'K%26%23246%3Bln+%93%FA'],
  ['<meta charset="iso-8859-1">', 'accept-charset="utf-8"', 'K%C3%B6ln+%E6%97%A5'],
])('a form is sent in the charset of %s %s', async (head, attribute, town) => {
  const html = head + form(`${CRITERIA}<input name="town" value="K&ouml;ln &#26085;">`, `action="/find" ${attribute}`);
  const { leads } = await readCrawledPage({ html: Buffer.from(html), url });
  expect(leads.searches.map(short)).toEqual([`/find?price=&beds=&town=${town}`]);
});

test.each([
  ['makes and models', form(select('make', 'Any') + select('model', 'Any'), 'action="/list"', '<button>Go</button>')],
  ['makes alone', form(select('a', 'Marke'), 'action="/liste"', '<button>Suchen</button>')],
  ['a town alone', form('<input name="where" placeholder="Town">', '', '<button>Find properties</button>')],
  ['a stock search with a saving button', form(CRITERIA, '', '<button>Search</button><button>Alert me</button>')],
])('a search for stock: %s', (_, html) => expect(searches(html)).toHaveLength(1));

test.each([
  ['keywords', form('<input type="search" name="q" placeholder="Make, model or town">', 'action="/search"')],
  ['keywords in a section', form(`<input name="s">${select('in', 'News', 'Pages')}`, 'action="/search"')],
  ['a newsletter', form(`${select('d', 'Buying', 'Renting')}<input name="yourEmail">`, '', '<button>Go</button>')],
  ['alerts', form(CRITERIA + select('d', 'Buy', 'Rent'), 'action="/alerts/new"')],
  ['a login', form('<input name="u"><input type="password" name="p">')],
  ['a message', form(`${CRITERIA}<textarea name="m"></textarea>`)],
  ['a hidden recipient', form(`${CRITERIA}<input type="hidden" name="to" value="someone@example.com">`)],
  ['a valuation', form('<input name="postcode"><input name="beds">', '', '<button>Get my valuation</button>')],
  [
    'a valuation by its heading',
    `<h2>What is it worth?</h2><p>Ask us.</p>${form('<input name="postcode"><input name="beds">')}`,
  ],
  ['a German valuation', form('<input name="plz"><input name="zimmer">', 'action="/immobilienbewertung"')],
  ['a part exchange', form('<input name="reg"><input name="mileage"><input name="make">')],
  ['a basket', form(select('model', 'S') + select('price', '5'), '', '<button>Add to basket</button>')],
  ['a calculator', form('<input name="price"><input name="deposit">')],
  ['a branch finder', form(select('region', 'Any'), '', '<button>Find a branch</button>')],
  ['a sort order', form(select('orderby', 'Price', 'Rent: low to high'), 'action="/properties/search"')],
  ['a script', form(CRITERIA, 'action="javascript:find()"')],
])('never submitted: %s', (_, html) => expect(searches(html)).toEqual([]));

test("a site's main search is the plainest for each deal, in whatever order its pages come", () => {
  const pages = [
    [1, form(CRITERIA, 'action="/sales/find"')],
    [2, form(`${CRITERIA}<input name="town" value="Bath">`, 'action="/sales/find"')],
    [1, form(CRITERIA, 'action="/lettings/find"')],
    [0, form(CRITERIA, 'action="/lettings/find" method="post"')],
    [0, form(CRITERIA)],
  ] as const;
  for (const order of [pages, pages.toReversed()]) {
    const site = new SiteSearches();
    for (const [depth, html] of order) site.note({ depth, key: '' } as any, { searches: searches(html) } as any);
    expect(site.main.map(short).sort()).toEqual(['/lettings/find?price=&beds=', '/sales/find?price=&beds=']);
  }
});
