import { each, type Frame, framed, type Pages } from '../demo/site.js';

const PER_LIST = 24;
const MENU_LINKS = 150;
const KINDS = ['Pump', 'Filter', 'Hose', 'Valve', 'Sprinkler', 'Timer', 'Nozzle'];
const MATERIALS = ['Steel', 'Brass', 'Plastic', 'Aluminium'];
const BRANDS = ['Aquara', 'Brightwater', 'Greenreel', 'Hydrix', 'Rainline'];
/** Most of a real page's bytes are scripts, styles and pictures drawn in line. */
const BALLAST = `<script>${'window.config.push({"key":"value","items":[1,2,3],"enabled":true});'.repeat(1200)}</script>${'<div class="grid__item grid__item--small"><span class="icon"><svg viewBox="0 0 9 9"><path d="M0 0h9v9H0z"/></svg></span></div>'.repeat(300)}`;

const GREETING = '<p>We sell all that a garden needs to be watered, from pumps and filters to hoses and timers.</p>';

const pick = (values: string[], index: number): string => values[index % values.length] ?? '';
const nameOf = (index: number): string => `${pick(BRANDS, index)} ${pick(KINDS, index)} X${index}`;
const priceOf = (index: number): string => (5 + ((index * 37) % 400) + 0.99).toFixed(2);

const card = (index: number): string =>
  `<li class="card"><a href="/products/x${index}"><img src="/images/${index}.svg"><h3>${nameOf(index)}</h3></a><p>£${priceOf(index)}</p></li>`;

function productMain(index: number, related: number[]): string {
  const [name, price] = [nameOf(index), priceOf(index)];
  const offers = { '@type': 'Offer', price, priceCurrency: 'GBP', availability: 'InStock' };
  const data = {
    '@type': 'Product',
    name,
    sku: `X${index}`,
    brand: pick(BRANDS, index),
    category: pick(KINDS, index),
    offers,
  };
  return `<script type="application/ld+json">${JSON.stringify(data)}</script>
    <div class="product"><h1>${name}</h1><img src="/images/${index}.svg"><p class="price">£${price}</p><button>Add to basket</button>
    <div class="description"><p>The ${name} is made for daily use in gardens of any size, and fits all common connectors.</p></div>
    <table><tr><th>Weight</th><td>${1 + (index % 50) / 10} kg</td></tr><tr><th>Material</th><td>${pick(MATERIALS, index)}</td></tr>
    <tr><th>Length</th><td>${10 + (index % 90)} cm</td></tr><tr><th>Power</th><td>${50 * (1 + (index % 20))} W</td></tr></table></div>
    <section class="related"><h2>You may also like</h2><ul>${each(related, card)}</ul></section>`;
}

/** A shop whose pages, of about 130 KB, are made when they are asked for. Its products are numbered from `first`. */
export function generatedShop(products: number, first: number, isSmall = false): Pages {
  const lists = Array.from({ length: Math.ceil(products / PER_LIST) }, (_, index) => index);
  const menu = Array.from({ length: MENU_LINKS }, (_, index) => [
    `/collections/c${index % lists.length}#${index}`,
    `Range ${index}`,
  ]);
  const frame: Frame = {
    name: 'Watering World',
    language: 'en-GB',
    description: '',
    menu: Object.fromEntries(menu) as Frame['menu'],
    footer: isSmall ? '' : BALLAST,
  };
  const relatedTo = (index: number): number[] => [1, 2, 3, 4].map((step) => first + ((index + step) % products));
  const pages: Pages = {};
  function add(path: string, title: string, main: () => string): void {
    Object.defineProperty(pages, path, { get: () => framed(frame, title, main()) });
  }
  add(
    '/',
    'Welcome',
    () =>
      `<h1>Welcome</h1>${GREETING}${each(lists, (list) => `<p><a href="/collections/c${list}">See all of range ${list}</a></p>`)}`,
  );
  for (const list of lists) {
    const shown = Array.from({ length: PER_LIST }, (_, offset) => first + list * PER_LIST + offset).filter(
      (index) => index < first + products,
    );
    add(`/collections/c${list}`, `Range ${list}`, () => `<h1>Range ${list}</h1><ul>${each(shown, card)}</ul>`);
    for (const index of shown) add(`/products/x${index}`, nameOf(index), () => productMain(index, relatedTo(index)));
  }
  return pages;
}
