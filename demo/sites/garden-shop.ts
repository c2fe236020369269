import { each, type Frame, framed, type Pages, slugOf } from '../site.js';
import { BRAND, PUMPS } from './pumps.js';

// A British shop, with JSON-LD.

const frame: Frame = {
  name: 'Gardenline Supplies',
  language: 'en-GB',
  description: 'Gardenline Supplies sells pumps, hoses and tools, with delivery across the UK.',
  menu: { '/': 'Home', '/collections/all': 'Shop', '/pages/delivery': 'Delivery' },
  footer: '© Gardenline Supplies Ltd, United Kingdom',
};

const PUMP_PRICES = [54.99, 119, 84.5];

const GOODS = [
  ...PUMP_PRICES.flatMap((price, index) => {
    const pump = PUMPS[index];
    if (!pump) return [];
    const { model, kind, gtin, description, kilograms } = pump;
    return [
      { name: `${BRAND} ${model} ${kind}`, brand: BRAND, category: 'Pumps', gtin, description, kilograms, price },
    ];
  }),
  {
    name: 'Greenreel 30 m Garden Hose',
    brand: 'Greenreel',
    category: 'Hoses',
    gtin: '5061043720015',
    description: 'Five layers keep this hose from kinking, even when it is pulled around the corner of a wall.',
    kilograms: 3.9,
    price: 32,
  },
].map((goods, index) => ({ ...goods, sku: `GL-10${index}4`, path: `/products/${slugOf(goods.name)}` }));

function productPage({
  name,
  brand,
  category,
  gtin,
  description,
  kilograms,
  price,
  sku,
}: (typeof GOODS)[number]): string {
  const data = {
    '@context': 'https://schema.org',
    '@type': 'Product',
    name,
    description,
    sku,
    gtin13: gtin,
    image: `/images/${sku}.svg`,
    brand: { '@type': 'Brand', name: brand },
    category: `Watering > ${category}`,
    offers: { '@type': 'Offer', price, priceCurrency: 'GBP', availability: 'https://schema.org/InStock' },
  };
  return framed(
    frame,
    name,
    `<script type="application/ld+json">${JSON.stringify(data)}</script>
     <div class="product">
       <img src="/images/${sku}.svg" alt="${name}" width="400" height="300">
       <h1>${name}</h1>
       <p class="price">£${price.toFixed(2)}</p>
       <p class="stock">In stock</p>
       <form method="post" action="/cart/add"><input name="quantity" type="number" value="1"><button>Add to basket</button></form>
       <div class="description"><p>${description}</p></div>
       <dl><dt>Weight</dt><dd>${kilograms} kg</dd><dt>Warranty</dt><dd>2 years</dd></dl>
     </div>`,
  );
}

export const gardenShop: Pages = {
  '/': framed(
    frame,
    'Everything for watering',
    `<h1>Everything for watering</h1>
     <p>We are a family business that has served gardeners since 1998. <a href="/collections/all">Visit the shop</a>.</p>`,
  ),
  '/pages/delivery': framed(
    frame,
    'Delivery',
    '<h1>Delivery</h1><p>Orders that reach us by noon leave on the same day. Delivery is free on orders over £50.</p>',
  ),
  '/collections/all': framed(
    frame,
    'All products',
    `<h1>All products</h1><p>${GOODS.length} products</p>
     <ul class="product-grid">${each(
       GOODS,
       ({ name, path, price, sku }) =>
         `<li class="card"><a href="${path}"><img src="/images/${sku}.svg" alt="" width="120"><h2>${name}</h2></a><span class="price">£${price.toFixed(2)}</span></li>`,
     )}</ul>`,
  ),
  ...Object.fromEntries(GOODS.map((goods) => [goods.path, productPage(goods)])),
};
