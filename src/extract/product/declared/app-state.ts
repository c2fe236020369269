import type { Element, Page } from '../../../page/model.js';
import { addValue, type Item, itemOf } from '../../../page/structured-item.js';
import { likeness, wordSetOf } from '../overlap.js';
import { jsonObjectsIn } from './embedded-json.js';

type Json = Record<string, unknown>;

/** What shop systems call each schema.org property, best first. */
const KEYS = {
  '@id': ['id'],
  name: ['name', 'title', 'productName', 'displayName'],
  description: ['description', 'descriptionHtml', 'body_html', 'longDescription', 'shortDescription'],
  brand: ['brand', 'brandName', 'vendor', 'manufacturer'],
  sku: ['sku', 'SKU', 'articleNumber', 'productNumber', 'itemNumber', 'productCode'],
  mpn: ['mpn', 'manufacturerNumber', 'manufacturerPartNumber'],
  gtin: ['gtin', 'gtin13', 'ean', 'ean13', 'upc', 'barcode'],
  price: ['salePrice', 'finalPrice', 'currentPrice', 'sellingPrice', 'price'],
  listprice: ['compare_at_price', 'compareAtPrice', 'regularPrice', 'listPrice', 'originalPrice', 'oldPrice'],
  pricecurrency: ['currency', 'currencyCode', 'priceCurrency'],
  availability: ['available', 'availableForSale', 'inStock', 'isInStock', 'availability', 'stockStatus'],
  image: ['images', 'image', 'imageUrl'],
};
const INNER_KEYS = ['amount', 'value', 'current', 'name', 'url', 'src'];
const MIN_NAME_LIKENESS = 0.8;
const MAX_NAME_CHARS = 300;
const MAX_VALUES = 250;

const isObject = (json: unknown): json is Json => typeof json === 'object' && json !== null;

function scalarOf(json: unknown): string | number | boolean | undefined {
  const value = isObject(json) ? INNER_KEYS.map((key) => json[key]).find((inner) => inner != null) : json;
  return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean' ? value : undefined;
}

function textOfValue(property: string, json: unknown, inCents: boolean): string | undefined {
  const value = scalarOf(json);
  if (typeof value === 'boolean') return property !== 'availability' ? undefined : value ? 'InStock' : 'OutOfStock';
  if (inCents && property.endsWith('price') && typeof value === 'number') return (value / 100).toFixed(2);
  return value?.toString().trim();
}

function toItem(node: Json, element: Element): Item {
  // Shopify's themes count in cents.
  const inCents = 'compare_at_price' in node || 'public_title' in node;
  const values = Object.entries(KEYS).map(([property, keys]) => {
    // A price may be an object that names its currency.
    const holder = property === 'pricecurrency' && isObject(node.price) ? { ...node, ...node.price } : node;
    const found = keys.flatMap((key) => holder[key]).slice(0, MAX_VALUES);
    return [property, found.map((json) => textOfValue(property, json, inCents))] as const;
  });
  return itemOf('app-state', element, Object.fromEntries(values));
}

function withVariants(node: Json, element: Element): Item {
  const item = toItem(node, element);
  const variants = Array.isArray(node.variants) ? node.variants.filter(isObject).slice(0, MAX_VALUES) : [];
  for (const variant of variants) addValue(item, 'hasvariant', toItem(variant, element));
  return item;
}

function* objectsWithin(roots: unknown[]): Generator<Json> {
  const waiting = roots.filter(isObject);
  // Breadth first: the page's product lies nearer the root than the products that it lists.
  for (const node of waiting) {
    yield node;
    for (const value of Object.values(node)) if (isObject(value)) waiting.push(value);
  }
}

/** The object of the page's application state that bears the product's name, as a schema.org item. */
export function appStateItem(page: Page, name: string): Item | undefined {
  const words = wordSetOf(name);
  // JSON may escape anything but plain letters and digits.
  const telltale = name.match(/[A-Za-z\d]+/g)?.sort((a, b) => b.length - a.length)[0] ?? '';
  const isNamed = (text: unknown): boolean =>
    typeof text === 'string' &&
    text.length < MAX_NAME_CHARS &&
    text.includes(telltale) &&
    likeness(wordSetOf(text), words) >= MIN_NAME_LIKENESS;

  let best: Item | undefined;
  for (const { element, source } of page.scripts) {
    if (element.attributes.type?.includes('ld+json') || !source.includes(telltale)) continue;
    if (!/[pP]rice"|"sku"/.test(source)) continue;
    for (const node of objectsWithin(jsonObjectsIn(source))) {
      if (!KEYS.name.some((key) => isNamed(node[key]))) continue;
      const item = withVariants(node, element);
      const isProduct = ['price', 'sku', 'hasvariant'].some((property) => item.properties.has(property));
      if (isProduct && item.properties.size > (best?.properties.size ?? 0)) best = item;
    }
  }
  return best;
}
