import { structuredItems } from '../../../page/structured-data.js';
import { toCode, toGtin } from '../../../values/identifiers.js';
import type { ProductArea } from '../area/product-area.js';
import { type DeclaredOffer, GTIN_PROPERTIES } from '../declared/offers.js';
import type { Declared } from '../declared/read-declared.js';
import { declaredValue, declaredValues, oneLine } from '../declared/values.js';
import type { Found } from '../found.js';
import { containment, wordSetOf } from '../overlap.js';
import { GTIN_LABEL, MPN_LABEL, SKU_LABEL } from './labels.js';
import { addressSku, echoedSku, hintedSku, labelledCode, leadingCode } from './shown-codes.js';

export type Identifiers = Partial<Record<'sku' | 'mpn' | 'gtin', Found<string>>>;

/** Of two names for one product, one holds this much of the other. */
const MIN_NAME_SHARE = 0.75;

/** A variant's code stands for the product only where the address asks for that variant, or all variants share it. */
function offerCode({ offers, selected }: Declared, key: 'sku' | 'gtin'): Found<string> | undefined {
  const isShared = (offer: DeclaredOffer): boolean => offer[key]?.value === offers[0]?.[key]?.value;
  return selected?.[key] ?? (offers.every(isShared) ? offers[0]?.[key] : undefined);
}

/** A template's fixed value: the page gives it to a product of another name too. */
function isPlaceholder(area: ProductArea, gtin: string): boolean {
  const holders = structuredItems(area.page).filter(
    (item) => declaredValue([item], GTIN_PROPERTIES, toGtin)?.value === gtin,
  );
  const [first, ...others] = [...declaredValues(holders, ['name'], oneLine)].map(({ value }) => wordSetOf(value));
  return !!first && others.some((name) => containment(name, first) < MIN_NAME_SHARE);
}

/** What a person reads on the page comes first: structured data often holds a database's key instead. */
export function readIdentifiers(area: ProductArea, declared: Declared, isForSale: boolean): Identifiers {
  // Shops write one item for each size, and then no one item's code is the product's.
  const items = declared.items.filter(
    (item) => declared.offers.length < 2 || !declared.offers.some((offer) => offer.items.includes(item)),
  );
  const gtin =
    declared.selected?.gtin ??
    declaredValue(items, GTIN_PROPERTIES, toGtin) ??
    offerCode(declared, 'gtin') ??
    labelledCode(area, GTIN_LABEL, (text) => toGtin(/^[\d -]+/.exec(text)?.[0] ?? ''));
  return {
    sku:
      labelledCode(area, SKU_LABEL) ??
      (isForSale ? echoedSku(area) : undefined) ??
      declaredValue(items, ['sku'], toCode) ??
      offerCode(declared, 'sku') ??
      hintedSku(area) ??
      declaredValue(items, ['productid', 'productgroupid'], (text) => leadingCode(text.replace(/^sku:/, ''))) ??
      (isForSale ? addressSku(area) : undefined),
    mpn:
      labelledCode(area, MPN_LABEL) ??
      declaredValue(items, ['mpn'], (text) => (/\d/.test(text) ? toCode(text) : undefined)),
    gtin: gtin && !isPlaceholder(area, gtin.value) ? gtin : undefined,
  };
}
