import { each, type Frame, framed, type Pages, slugOf } from '../site.js';
import { BRAND, PUMPS } from './pumps.js';

// A German shop, with microdata.

const frame: Frame = {
  name: 'Teichladen Nord',
  language: 'de',
  description: 'Teichladen Nord ist Ihr Fachhandel für Teich und Garten.',
  menu: { '/': 'Start', '/pumpen': 'Pumpen', '/versand': 'Versand' },
  footer: '© Teichladen Nord GmbH, Deutschland',
};

const GOODS = PUMPS.slice(1).map((pump, index) => ({
  ...pump,
  name: `${BRAND} ${pump.kindInGerman} ${pump.model}`,
  path: `/artikel/${slugOf(`${pump.kindInGerman} ${pump.model}`)}`,
  sku: `4471${index}`,
  price: 129.9 - index * 15,
  isInStock: index !== 1,
}));

const euros = (price: number): string => `${price.toFixed(2).replace('.', ',')} €`;

function productPage({ name, sku, gtin, price, isInStock, watts, kilograms }: (typeof GOODS)[number]): string {
  return framed(
    frame,
    name,
    `<div itemscope itemtype="https://schema.org/Product">
       <h1 itemprop="name">${name}</h1>
       <img itemprop="image" src="/images/${sku}.svg" alt="${name}" width="400" height="300">
       <meta itemprop="brand" content="${BRAND}"><meta itemprop="gtin13" content="${gtin}">
       <p>Art.-Nr.: <span itemprop="sku">${sku}</span></p>
       <div itemprop="offers" itemscope itemtype="https://schema.org/Offer">
         <meta itemprop="priceCurrency" content="EUR">
         <p><span class="preis" itemprop="price" content="${price.toFixed(2)}">${euros(price)}</span> inkl. MwSt.</p>
         <link itemprop="availability" href="https://schema.org/${isInStock ? 'InStock' : 'OutOfStock'}">
         ${isInStock ? '<p>Sofort lieferbar</p><button>In den Warenkorb</button>' : '<p>Ausverkauft</p>'}
       </div>
       <p itemprop="description">Eine robuste und leise Pumpe für den Dauerbetrieb, mit Überhitzungsschutz und zehn Metern Kabel.</p>
       <h2>Technische Daten</h2>
       <ul><li>Leistung: ${watts} W</li><li>Gewicht: ${(kilograms * 1000).toLocaleString('de')} g</li><li>Spannung: 230 V</li></ul>
     </div>`,
  );
}

export const pondShop: Pages = {
  '/': framed(
    frame,
    'Willkommen',
    '<h1>Willkommen</h1><p>Seit zwanzig Jahren beraten wir Teichfreunde. Sehen Sie sich unsere <a href="/pumpen">Pumpen</a> an.</p>',
  ),
  '/versand': framed(
    frame,
    'Versand',
    '<h1>Versand</h1><p>Wir liefern innerhalb von zwei Werktagen. Ab einem Bestellwert von 75 € ist der Versand kostenlos.</p>',
  ),
  '/pumpen': framed(
    frame,
    'Pumpen',
    `<h1>Pumpen</h1>${each(
      GOODS,
      ({ name, path, price, sku }) =>
        `<div class="artikel"><a href="${path}"><img src="/images/${sku}.svg" alt="" width="120"><h2>${name}</h2></a><p>${euros(price)}</p></div>`,
    )}`,
  ),
  ...Object.fromEntries(GOODS.map((goods) => [goods.path, productPage(goods)])),
};
