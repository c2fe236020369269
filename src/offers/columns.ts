import { squash } from '../values/words.js';
import type { Offer } from './offer.js';

export type Field = keyof Offer;

/** What feeds and people call each field. Where a table has several of these, the first counts. */
const HEADINGS: Partial<Record<Field, string>> = {
  id: 'id, offer id, product id, item id',
  source: 'source, seller, shop, store, merchant, retailer, händler',
  name: 'name, product name, title, product title, item name, product, bezeichnung, produktname, nom, nombre',
  description: 'description, product description, beschreibung, descripción',
  brand: 'brand, manufacturer, marke, hersteller, marque, marca',
  gtin: 'gtin, gtin13, ean, ean13, upc, barcode, isbn',
  mpn: 'mpn, manufacturer part number, part number',
  sku: 'sku, article number, item number, artikelnummer',
  category: 'category, product category, kategorie, catégorie, categoría',
  price: 'price, preis, prix, precio, prezzo, prijs',
  currency: 'currency, währung, devise, moneda',
  availability: 'availability',
  url: 'url, link, product url',
  image: 'image, image link, image url',
  domain: 'domain',
  attributes: 'attributes',
  period: 'price period, rent period',
  mergedId: 'merged id',
  mergedFields: 'merged fields',
};

/** In any table but an export, these are attributes: `Period` may be `Victorian`. */
const EXPORT_HEADINGS = { ...HEADINGS, period: 'period', regularPrice: 'regular price', variants: 'variants' };

/** The column of each field that a header names. `Price (EUR)` is the price. */
export function fieldColumns(header: string[]): Map<Field, number> {
  const headings = header.map((heading) => squash(heading.replace(/[([][^()[\]]*[)\]]/g, '')));
  const columns = new Map<Field, number>();
  const known = headings.includes(squash('mergedId')) ? EXPORT_HEADINGS : HEADINGS;
  for (const [field, names] of Object.entries(known) as [Field, string][]) {
    const column = names
      .split(', ')
      .map((name) => headings.indexOf(squash(name)))
      .find((index) => index >= 0);
    if (column !== undefined) columns.set(field, column);
  }
  return columns;
}
