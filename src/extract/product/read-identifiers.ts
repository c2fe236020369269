import { structuredItems } from '../../page/structured-data.js';
import { toCode, toGtin } from '../../values/identifiers.js';
import { hintsOf, wrappersOf } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import { GTIN_PROPERTIES, type Offer } from './declared/offers.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue, declaredValues, oneLine } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';
import { GTIN_LABEL, MPN_LABEL, SKU_LABEL } from './identifier-labels.js';
import { labelledValues } from './labelled-values.js';
import { shareIn, wordsOf } from './overlap.js';

export type Identifiers = Partial<Record<'sku' | 'mpn' | 'gtin', Found<string>>>;

/** One word, or a few groups of capitals and digits, as in `8 720 123` and `AB 12-C`. */
const LEADING_CODE = /^[A-Z\d][A-Z\d._/+-]*(?: [A-Z\d][A-Z\d._/+-]*){1,4}$|^[\p{L}\d][\p{L}\d._/+-]*/u;
const MIN_CODE_CHARS = 3;
/** More different codes under one label are those of a range of models. */
const MAX_CODES_UNDER_LABEL = 2;
const SKU_HINT =
  /(?<![a-z])(?:sku|ref|reference|art(?:icle|ikel)?[-_]?(?:nr|no|number|nummer)|(?:product|item)[-_]?(?:code|number))(?![a-z])/;
const MAX_CODE_LINE_CHARS = 40;
const TRAILING_NUMBER = /(?<!\S)\d[\d/-]{4,}\d$/;
const ADDRESS_ID = /(?<![\da-z])\d{5,}(?![\da-z])/gi;

function leadingCode(text: string): string | undefined {
  const code = LEADING_CODE.exec(text.slice(0, 60))?.[0].replace(/[._/-]+$/, '') ?? '';
  return code.length >= MIN_CODE_CHARS && /\d/.test(code) ? toCode(code) : undefined;
}

function labelledCode(area: ProductArea, label: RegExp, read = leadingCode): Found<string> | undefined {
  const codes = labelledValues(area, label, read);
  return new Set(codes.map(({ value }) => value)).size <= MAX_CODES_UNDER_LABEL ? codes[0] : undefined;
}

function hintedSku(area: ProductArea): Found<string> | undefined {
  for (const { text, element } of area.linesNearName(5, 20)) {
    const code = text.length < MAX_CODE_LINE_CHARS ? leadingCode(text.split(' ').at(-1) ?? '') : undefined;
    const parts = [...wrappersOf(element, text.length + 2), ...element.children.slice(-1)];
    if (code && SKU_HINT.test(hintsOf(parts))) return inMarkup(code, text, element, CONFIDENCE.inferred);
  }
  return undefined;
}

/** A number beside the name that the address repeats is the product's, in whatever language it is labelled. */
function echoedSku(area: ProductArea): Found<string> | undefined {
  const path = URL.parse(area.page.url)?.pathname ?? '';
  for (const { text, element } of area.linesNearName(5, 10)) {
    const code = text.length < MAX_CODE_LINE_CHARS ? TRAILING_NUMBER.exec(text)?.[0] : undefined;
    if (code && !area.name.includes(code) && path.includes(code.replace(/\D/g, ''))) {
      return inMarkup(code, text, element, CONFIDENCE.inferred);
    }
  }
  return undefined;
}

/** The number in the page's address, where a form or a script's hook also calls it the product's. */
function addressSku({ page }: ProductArea): Found<string> | undefined {
  const id = URL.parse(page.url)?.pathname.match(ADDRESS_ID)?.at(-1);
  if (!id) return undefined;
  const element = page.elements.find(({ attributes }) =>
    Object.keys(attributes).some(
      (key) =>
        attributes[key] === id && /product|sku|item|article/i.test(key === 'value' ? (attributes.name ?? '') : key),
    ),
  );
  return element && inMarkup(id, id, element, CONFIDENCE.inferred);
}

/** A variant's code stands for the product only where the address asks for that variant, or all variants share it. */
function offerCode({ offers, selected }: Declared, key: 'sku' | 'gtin'): Found<string> | undefined {
  const isShared = (offer: Offer): boolean => offer[key]?.value === offers[0]?.[key]?.value;
  return selected?.[key] ?? (offers.every(isShared) ? offers[0]?.[key] : undefined);
}

/** A template's fixed value: the page gives it to a product of another name too. */
function isPlaceholder(area: ProductArea, gtin: string): boolean {
  const holders = structuredItems(area.page).filter(
    (item) => declaredValue([item], GTIN_PROPERTIES, toGtin)?.value === gtin,
  );
  const names = [...declaredValues(holders, ['name'], oneLine)].map(({ value }) => wordsOf(value));
  return names.some((name) => Math.max(shareIn(name, names[0] ?? name), shareIn(names[0] ?? name, name)) < 0.75);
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
