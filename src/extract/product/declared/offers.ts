import type { Page } from '../../../page/model.js';
import { type Item, itemsOf } from '../../../page/structured-item.js';
import { toAvailability } from '../../../values/availability.js';
import { toCurrency } from '../../../values/currency.js';
import { toCode, toGtin } from '../../../values/identifiers.js';
import { parseNumber, WRITTEN_NUMBER } from '../../../values/number.js';
import { findPrices, pricesOf } from '../../../values/price.js';
import { webUrl } from '../../../values/url.js';
import type { Availability, PricePeriod } from '../../types.js';
import type { Found } from '../found.js';
import { declaredValue, declaredValues } from './values.js';

/** One way to buy the product: a variant, or a seller's offer. */
export interface DeclaredOffer {
  /** The offer, then the variant that it is for, where that is an item of its own. */
  items: Item[];
  price?: Found<number>;
  regularPrice?: Found<number>;
  currency?: Found<string>;
  period?: Found<PricePeriod>;
  availability?: Found<Availability>;
  sku?: Found<string>;
  gtin?: Found<string>;
}

export const GTIN_PROPERTIES = ['gtin', 'gtin13', 'gtin12', 'gtin14', 'gtin8', 'ean', 'isbn'];
const MAX_OFFERS = 250;
const NUMBER = new RegExp(WRITTEN_NUMBER);
const FORMER_PRICE_TYPE = /ListPrice|Strikethrough|MSRP|SRP/i;
const PERIOD_BY_UNIT: [RegExp, PricePeriod][] = [
  [/^(?:day|daily)/i, 'DAY'],
  [/^wee/i, 'WEEK'],
  [/^mon/i, 'MONTH'],
  [/^(?:ann|year)/i, 'YEAR'],
];

/** A dot is a decimal point, unless the page shows that `85.000` meant thousands, or `1999` cents. Zero is no price. */
function readAmount(page: Page, text: string, shown: ReadonlySet<number>): number | undefined {
  const isPlain = /^\d+(?:\.\d+)?$/.test(text);
  const written = NUMBER.exec(text)?.[0] ?? '';
  const amount = isPlain ? Number(text) : (findPrices(text, page)[0]?.amount ?? parseNumber(written, page.language));
  if (!amount || !Number.isFinite(amount) || text.startsWith('-')) return undefined;
  const readings = [amount];
  if (/^\d+[.,]\d{3}$/.test(text)) readings.push(Number(text.replace(/\D/, '')));
  if (/^\d{3,}$/.test(text)) readings.push(amount / 100);
  return readings.find((reading) => shown.has(reading)) ?? amount;
}

function toOffer(page: Page, items: Item[], shown: ReadonlySet<number>): DeclaredOffer {
  const specifications = items.flatMap((item) => itemsOf(item, 'pricespecification'));
  const isFormer = (item: Item): boolean =>
    FORMER_PRICE_TYPE.test(declaredValue([item], ['pricetype'], String)?.value ?? '');
  const current = [...items, ...specifications.filter((item) => !isFormer(item))];
  const amountOf = (text: string): number | undefined => readAmount(page, text, shown);
  const units = current.flatMap((item) => [item, ...itemsOf(item, 'referencequantity')]);
  return {
    items,
    price: declaredValue(current, ['price', 'lowprice', 'minprice'], amountOf),
    regularPrice:
      declaredValue(specifications.filter(isFormer), ['price'], amountOf) ??
      declaredValue(items, ['listprice'], amountOf),
    currency: declaredValue(current, ['pricecurrency', 'currency'], toCurrency),
    period: declaredValue(
      units,
      ['unitcode', 'unittext'],
      (unit) => PERIOD_BY_UNIT.find(([name]) => name.test(unit))?.[1],
    ),
    availability: declaredValue(items, ['availability'], toAvailability),
    sku: declaredValue(items, ['sku'], toCode),
    gtin: declaredValue(items, GTIN_PROPERTIES, toGtin),
  };
}

/** An aggregate stands for the offers in it. A product with no offers may carry its price itself. */
function offerItems(product: Item): Item[][] {
  const offers = [...itemsOf(product, 'offers'), ...itemsOf(product, 'offerdetails')].slice(0, MAX_OFFERS);
  const chains = offers.flatMap((offer) => {
    const inner = itemsOf(offer, 'offers').slice(0, MAX_OFFERS);
    return inner.length > 0 ? inner.map((item) => [item, offer]) : [[offer]];
  });
  return chains.length > 0 ? chains : [[]];
}

/** The offers of the products and their variants, from the first syntax that prices any. */
export function offersOf(page: Page, products: readonly Item[]): DeclaredOffer[] {
  const shown = new Set(pricesOf(page).map(({ amount }) => amount));
  const bySyntax = new Map<string, DeclaredOffer[]>();
  for (const product of products) {
    const offers = bySyntax.getOrInsert(product.syntax, []);
    const variants = itemsOf(product, 'hasvariant');
    for (const item of variants.length > 0 ? [...variants, product] : [product]) {
      if (offers.length >= MAX_OFFERS) break;
      // A group's own offer only stands in for variants that have none.
      if (item === product && variants.length > 0 && offers.some(({ price }) => price)) break;
      const chains = offerItems(item).slice(0, MAX_OFFERS);
      // What a product says of itself holds for its only offer, but not for each of several.
      offers.push(...chains.map((chain) => toOffer(page, chains.length === 1 ? [...chain, item] : chain, shown)));
    }
  }
  const lists = [...bySyntax.values()].map((offers) =>
    offers.filter(({ price, availability, sku }) => price ?? availability ?? sku),
  );
  return lists.find((offers) => offers.some(({ price }) => price)) ?? lists.find(({ length }) => length > 0) ?? [];
}

/** The one offer among several that the page's address asks for, as in `?variant=42`. */
export function selectedOffer(page: Page, offers: DeclaredOffer[]): DeclaredOffer | undefined {
  const here = URL.parse(page.url);
  if (!here || offers.length < 2) return undefined;
  const asked = new Set([...here.searchParams.values(), ...here.pathname.replace(/\.html?$/, '').split('/')]);
  const isHere = (text: string): boolean => {
    const url = URL.parse(webUrl(text, page.baseUrl) ?? '');
    return (
      url?.pathname === here.pathname &&
      [...url.searchParams].every(([key, value]) => here.searchParams.get(key) === value)
    );
  };
  const byCode = ({ items }: DeclaredOffer): boolean =>
    [...declaredValues(items, ['sku', '@id'], String)].some(({ value }) => asked.has(value));
  const byUrl = ({ items }: DeclaredOffer): boolean => declaredValue(items, ['url'], isHere)?.value ?? false;
  return [byCode, byUrl].map((test) => offers.filter(test)).find(({ length }) => length === 1)?.[0];
}
