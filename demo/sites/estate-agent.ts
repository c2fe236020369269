import { each, type Frame, framed, type Pages } from '../site.js';

const frame: Frame = {
  name: 'Harbourside Estates',
  language: 'en-GB',
  description: 'Harbourside Estates sells and lets homes in Bristol.',
  menu: { '/': 'Home', '/properties': 'Properties', '/valuation': 'Valuation' },
  footer: '© Harbourside Estates Ltd, Bristol, United Kingdom',
};

const HOMES = [
  { type: 'flat', bedrooms: 2, bathrooms: 1, address: 'Ropewalk Court, Bristol BS1', price: '£325,000' },
  { type: 'terraced house', bedrooms: 3, bathrooms: 2, address: 'Larch Terrace, Bristol BS3', price: '£465,000' },
  { type: 'detached house', bedrooms: 5, bathrooms: 3, address: 'Downs View, Bristol BS9', price: '£1,150,000' },
  { type: 'flat', bedrooms: 1, bathrooms: 1, address: 'Chandlery Wharf, Bristol BS8', price: '£1,250 pcm' },
].map((home, index) => ({
  ...home,
  title: `${home.bedrooms} bedroom ${home.type} ${home.price.endsWith('pcm') ? 'to let' : 'for sale'}`,
  path: `/property/${70_412 + index}`,
}));

function homePage({ title, type, address, price, bedrooms, bathrooms }: (typeof HOMES)[number]): string {
  return framed(
    frame,
    `${title} in ${address}`,
    `<div class="property-details">
       <h1>${title} in ${address}</h1>
       <p class="price">${price}</p>
       <div class="gallery">${each([1, 2, 3], (photo) => `<img src="/images/${photo}.svg" alt="${address}" width="260">`)}</div>
       <ul class="key-features"><li>${bedrooms} bedrooms</li><li>${bathrooms} bathrooms</li><li>1 reception room</li><li>EPC rating C</li></ul>
       <h2>Description</h2>
       <p>A bright ${type} with a fitted kitchen, double glazing and gas central heating, a short walk from the harbour.</p>
       <a href="/valuation">Arrange a viewing</a> <a href="/properties">Back to results</a>
     </div>`,
  );
}

export const estateAgent: Pages = {
  '/': framed(
    frame,
    'Estate agents in Bristol',
    '<h1>Estate agents in Bristol</h1><p>We have helped people move around the city since 1987. <a href="/properties">Find your next home</a>.</p>',
  ),
  '/valuation': framed(
    frame,
    'Valuation',
    '<h1>Book a valuation</h1><p>We visit at a time that suits you, and tell you honestly what your home would fetch today.</p>',
  ),
  '/properties': framed(
    frame,
    'Properties',
    `<h1>Properties for sale and to let</h1><p>Showing 1–${HOMES.length} of ${HOMES.length}</p>${each(
      HOMES,
      ({ title, address, price, path }) =>
        `<div class="result"><a href="${path}"><img src="/images/1.svg" alt="" width="120"><h2>${title}</h2></a><p>${address}</p><p>${price}</p></div>`,
    )}`,
  ),
  ...Object.fromEntries(HOMES.map((home) => [home.path, homePage(home)])),
};
