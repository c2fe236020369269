import { describe, expect, test } from 'vitest';
import { inspect } from '../../../src/extract/extract.js';
import { card, cards, frame, GOODS, read } from './pages.js';

describe('among several prices, the current one of the thing itself:', () => {
  test.each([
    ['<s>£30.00</s> £24.00', { price: 24, regularPrice: 30 }],
    ['Was £30.00, now £24.00. Save £6.00', { price: 24, regularPrice: 30 }],
    ['<span>£30.00</span> <span>£24.00</span>', { price: 24 }],
    ['£24.00 – £36.00', { price: 24 }],
    ['£24.00 or £2.00 per month', { price: 24 }],
    ['£24.00 <small>(£4.80 / kg)</small>', { price: 24 }],
    ['£20.00 ex VAT <b>£24.00</b>', { price: 24 }],
    ['POA', { price: undefined }],
    ['Sold <small>Delivery £4.00</small>', { price: undefined }],
  ])('%s', async (written, expected) => {
    const { records } = await read(`<ul>${card('Jam pan', written)}${cards()}</ul>`);
    expect(records).toHaveLength(8);
    const { name, price, regularPrice, period } = records[0];
    expect({ name, price, regularPrice, period }).toEqual({ name: 'Jam pan', ...expected });
  });
});

test('a name that is cut short is completed from its tooltip', async () => {
  const cut = card('Copper…', 3).replace('alt=""', 'alt="Copper jam pan with lid"');
  expect((await read(`<ul>${cut}${cards()}</ul>`)).records[0].name).toBe('Copper jam pan with lid');
});

test.each([
  ['Call us on (616) 555-0142', 'USD'],
  ['12 King Street, Toronto, ON M5H 1A1. Call 1-800-555-0142', 'CAD'],
  ['Fitzroy VIC 3065', 'AUD'],
  ['Thank you for your visit', undefined],
])('dollars at a shop that says "%s" are %s', async (note, currency) => {
  const { records } = await read(`<ul>${cards().replaceAll('£', '$')}</ul><p>${note}</p>`, { language: 'en' });
  expect([records[0].price, records[0].currency]).toEqual([34.5, currency]);
});

const HOMES = [
  {
    address: 'Mill Lane, Witney, OX28',
    price: '£325,000',
    beds: 3,
    baths: 2,
    text: 'A semi-detached house with a detached garage.',
  },
  {
    address: 'Rose Cottage, Burford',
    price: '£410,000',
    beds: 2,
    baths: 1,
    text: 'A first floor apartment close to two schools.',
  },
  {
    address: 'Cowley Road, Oxford, OX4',
    price: 'POA',
    beds: 5,
    baths: 3,
    text: 'A detached home with three reception rooms.',
    flag: 'Sold STC',
  },
  { address: 'the old forge, bampton', price: '£199,950', beds: 1, baths: 1, text: 'It has no onward chain.' },
];
const home = (
  { address, price, beds, baths, text, flag = '' },
  i,
  _?,
  facts = `<li><i class="icon-bed"></i>${beds}</li><li><i class="icon-bath"></i>${baths}</li>`,
) =>
  `<article class="result"><a href="/property/${i}"><img src="/${i}.jpg"></a><span class="flag">${flag}</span>
   <h2><a href="/property/${i}">${address}</a></h2><strong>${price}</strong><ul>${facts}</ul><p>${text}</p></article>`;
const agent = { url: 'https://agent.example/search', title: 'Properties' };

test('homes are read from icons, titles and descriptions', async () => {
  const { domain, records } = await read(HOMES.map(home).join(''), agent);
  expect(domain).toBe('real-estate');
  expect(records.map(({ price, attributes }) => ({ price, ...attributes }))).toEqual([
    {
      price: 325000,
      location: 'Mill Lane, Witney, OX28',
      postcode: 'OX28',
      bedrooms: 3,
      bathrooms: 2,
      propertyType: 'semi-detached',
    },
    { price: 410000, location: 'Rose Cottage, Burford', bedrooms: 2, bathrooms: 1, propertyType: 'flat' },
    {
      location: 'Cowley Road, Oxford, OX4',
      postcode: 'OX4',
      bedrooms: 5,
      bathrooms: 3,
      receptions: 3,
      propertyType: 'detached',
      legalStatus: 'under-offer',
      offerType: 'for sale',
    },
    // No annotator knows this address: its place in the record fills it in.
    { price: 199950, location: 'the old forge, bampton', bedrooms: 1, bathrooms: 1 },
  ]);
});

test.each([
  [
    'pictures after the numbers',
    ({ beds, baths }) => `<li>${beds} <img src="/i/beds.png"> ${baths} <img src="/i/baths.png"></li>`,
  ],
  [
    'SVG symbols',
    ({ beds, baths }) => `<li><svg><use href="#bath"/></svg>${baths}</li><li><svg><use href="#bed"/></svg>${beds}</li>`,
  ],
  [
    'SVG titles',
    ({ beds, baths }) =>
      `<li><svg><title>Bedrooms</title></svg><b>${beds}</b><svg><title>Bathrooms</title></svg><b>${baths}</b></li>`,
  ],
  ['labels before', ({ beds, baths }) => `<li>Bedrooms: ${beds} Bathrooms: ${baths}</li>`],
  ['labels after', ({ beds, baths }) => `<li><b>${beds}</b><span>Beds</span><b>${baths}</b><span>Baths</span></li>`],
  [
    'labels before, in one row',
    ({ beds, baths }) => `<li><span>Beds</span><b>${beds}</b><span>Baths</span><b>${baths}</b></li>`,
  ],
])('counts are told apart by %s', async (_, facts) => {
  const { records } = await read(HOMES.map((one, i) => home(one, i, 0, facts(one))).join(''), agent);
  expect(records.map(({ attributes }) => [attributes.bedrooms, attributes.bathrooms])).toEqual(
    HOMES.map(({ beds, baths }) => [beds, baths]),
  );
});

describe('the search says that homes are to rent, and so that their prices are rents,', () => {
  const rents = HOMES.map((one, i) => home({ ...one, price: `£${900 + i}`, flag: '' }, i)).join('');
  test.each([
    ['in its address', rents, 'https://agent.example/search?department=lettings'],
    [
      'in its form',
      `<form><select name="d"><option>Buy</option><option selected>Rent</option></select></form>${rents}`,
      agent.url,
    ],
  ])('%s', async (_, content, url) => {
    const [record] = (await read(content, { ...agent, url })).records;
    expect(record).toMatchObject({ price: 900, period: 'MONTH', attributes: { offerType: 'to rent' } });
    expect(record.attributes.legalStatus).toBeUndefined();
    expect(record.evidence).toContainEqual(
      expect.objectContaining({ field: 'attributes.offerType', method: 'search' }),
    );
  });
});

test.each([
  [
    'de',
    '3-Zimmer-Dachgeschosswohnung',
    'Lindenweg 4, 35390 Gießen',
    '78,5 m² Wohnfläche',
    '890 € Kaltmiete',
    { rooms: 3, floorArea: 78.5, postcode: '35390' },
  ],
  ['fr', 'Appartement 3 pièces', 'Tours (37)', '78 m²', '890 € par mois', { rooms: 3, floorArea: 78 }],
  ['es', 'Piso de 3 habitaciones', 'Ruzafa, Valencia', '78 m²', '890 €/mes', { bedrooms: 3, floorArea: 78 }],
  [
    'nl',
    'Appartement met 3 kamers',
    'Kade 12, 2611 AB Delft',
    '78 m²',
    '€ 890,- per maand',
    { rooms: 3, floorArea: 78, postcode: '2611 AB' },
  ],
])('flats are read in %s', async (language, title, place, area, rent, attributes) => {
  const places = [place, 'Bergen, Noord', 'Lugo, Centro', 'Metz, Sablon'];
  const flats = places.map(
    (where, i) =>
      `<li><a href="/o/${i}"><img src="/${i}.jpg"><h2>${title}</h2></a><p>${where}</p><span>${area}</span><div>${rent}</div></li>`,
  );
  const { domain, records } = await read(`<ul>${flats.join('')}</ul>`, { ...agent, language });
  expect(domain).toBe('real-estate');
  expect(records[0]).toMatchObject({
    price: 890,
    period: 'MONTH',
    attributes: { ...attributes, location: place, propertyType: 'flat' },
  });
});

const CARS = [
  ['2016 Ford Focus 1.5 TDCi Zetec 5dr', '48,200', 'Diesel', 'Manual', '£7,495', 'Black leather and electric windows.'],
  ['2019 Land Rover Discovery Sport', '31,000', 'Hybrid', 'Automatic', '£24,000', 'One owner from new.'],
  [
    '2012 Fiat 500 Lounge',
    '900',
    'Petrol',
    'Manual',
    'SOLD',
    'The last owner also ran a van, and a silver bicycle, and kept all three in a dry barn.',
  ],
];

test('cars are read from a table by its headers, and chance words in a description are dropped', async () => {
  const rows = CARS.map(
    ([name, miles, fuel, gearbox, price, note], i) =>
      `<tr><td><a href="/stock/${i}"><img src="/${i}.jpg">${name}</a></td><td>${miles}</td><td>${fuel}</td><td>${gearbox}</td><td>${price}</td><td>Road tax £30</td><td>${note}</td></tr>`,
  );
  const { domain, records } = await read(
    `<table><tr><th>Car</th><th>Mileage</th><th>Fuel</th><th>Gearbox</th><th>Price</th><th></th><th></th></tr>${rows.join('')}</table>`,
    { url: 'https://dealer.example/stock', title: 'Stock' },
  );
  expect(domain).toBe('used-cars');
  expect(records.map(({ price, attributes }) => ({ price, ...attributes }))).toEqual([
    {
      price: 7495,
      make: 'Ford',
      model: 'Focus',
      year: 2016,
      mileage: 48200,
      mileageUnit: 'mi',
      fuelType: 'diesel',
      transmission: 'manual',
      doors: 5,
      engineSize: 1.5,
    },
    {
      price: 24000,
      make: 'Land Rover',
      model: 'Discovery Sport',
      year: 2019,
      mileage: 31000,
      mileageUnit: 'mi',
      fuelType: 'hybrid',
      transmission: 'automatic',
    },
    {
      make: 'Fiat',
      model: '500',
      year: 2012,
      mileage: 900,
      mileageUnit: 'mi',
      fuelType: 'petrol',
      transmission: 'manual',
    },
  ]);
});

test('model cars and tents stay products', async () => {
  const models = [
    ['1967 Ford Mustang 1:18 scale, petrol blue', 60],
    ['2019 Audi R8 1:43 scale', 25],
    ['4 bedroom family tent', 300],
    ['1959 Mini 1:24 scale', 18],
  ];
  expect((await read(`<ul>${cards(models)}</ul>`)).domain).toBe('products');
});

test('no contact detail is kept', async () => {
  const result = await read(`<ul>${card('Jam pan, from sales@shop.example', 5)}${cards()}</ul>`);
  expect(JSON.stringify(result.records.map(({ name, evidence }) => [name, evidence]))).not.toContain('sales@');
});

test.each([
  ['Showing 21–27 of 134 results', { shown: 7, total: 134 }],
  ['Items 1 to 7 of 1,340', { shown: 7, total: 1340 }],
  ['Showing 7 of 134', { shown: 7, total: 134 }],
  ['134 Artikel', { total: 134 }],
  ['1 à 7 sur 134 annonces', { shown: 7, total: 134 }],
  ['© 2020 The Car Company. Your basket has 2 items', {}],
  ['Page 1 of 20, with 12 items per page', {}],
])('the count in "%s"', async (text, count) => {
  const { shown, total } = (await read(`<p>${text}</p><ul>${cards()}</ul>`)).statedCount ?? {};
  expect({ shown, total }).toEqual(count);
});

test('what a full page teaches reads a page with one record', async () => {
  const page = (homes) => ({
    url: agent.url,
    html: frame(`<div class="results">${homes.map(home).join('')}</div>`, agent),
  });
  const { template } = await inspect(page(HOMES));
  const alone = await inspect(page(HOMES.slice(3)));
  expect(alone.openPlaces).toContain(template.place);
  expect(alone.extraction.records?.[0].attributes?.location).toBeUndefined();
  expect((await inspect({ ...page(HOMES.slice(3)), templates: [template] })).extraction).toMatchObject({
    kind: 'listing',
    domain: 'real-estate',
    records: [
      {
        price: 199950,
        url: 'https://agent.example/property/0',
        attributes: { location: 'the old forge, bampton', bedrooms: 1 },
      },
    ],
  });
});

test('a product page keeps its kind beside a strip of others', async () => {
  const result = await read(
    `<img src="/pan.jpg"><p class="price">£45.00</p><p>In stock</p><button>Add to cart</button><div class="description"><p>A wide pan of thick copper, for jam that sets quickly.</p></div>
     <h2>You may also like</h2><ul class="related">${cards(GOODS.slice(0, 4))}</ul>`,
    { title: 'Jam pan', url: 'https://shop.example/products/jam-pan' },
  );
  expect([result.kind, result.product.price, result.records.length]).toEqual(['product', 45, 4]);
});
