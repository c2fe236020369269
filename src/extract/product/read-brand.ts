import { linksOf } from '../../page/links.js';
import { textOf } from '../../page/tree.js';
import { toCode } from '../../values/identifiers.js';
import { squash } from '../../values/words.js';
import { hintsOf, wrappersOf } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue, oneLine } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';
import { labelledValues, labelPattern } from './labelled-values.js';

const BRAND_LABEL = labelPattern(String.raw`
  (?:brand(?: name)?|manufacturer|make|vendor|marke|hersteller|marque|fabricante?|marca|produttore|merk|varumärke|mærke|marka|producent|značka|výrobce|márka|kaubamärk|бренд|производитель|מותג|ブランド|メーカー|品牌|브랜드)(?= ?[:：]|$)`);
const BRAND_HINT =
  /(?:^| |(?:product|item|view|meta)[-_]{0,2})(?:brand|vendor|manufacturer)(?:[-_]?(?:name|link|title))?(?: |$)/;
const CATEGORY_ADDRESS = /[ck]ategor(?!.*(?:brand|marke|marca|marque))/i;
const MAX_BRAND_WORDS = 5;
const LINES_FROM_NAME = 4;

/** What follows a bar is a slogan. */
function toBrand(text: string): string | undefined {
  const brand = toCode(oneLine(text)?.split(' | ', 1)[0] ?? '');
  return brand &&
    /^[\p{L}\d]/u.test(brand) &&
    /\p{L}/u.test(brand) &&
    !/:|\(\d+\)/.test(brand) &&
    brand.split(' ').length <= MAX_BRAND_WORDS
    ? brand
    : undefined;
}

function hintedBrand(area: ProductArea): Found<string> | undefined {
  for (const { text, element } of area.linesNearName(LINES_FROM_NAME, LINES_FROM_NAME)) {
    const brand = text !== area.name && BRAND_HINT.test(hintsOf(wrappersOf(element, text.length))) && toBrand(text);
    if (brand && !BRAND_LABEL.test(text)) return inMarkup(brand, text, element, CONFIDENCE.inferred);
  }
  return undefined;
}

/** SEO plug-ins can be set to declare a product's category as its brand. */
function isOnlyCategory({ page, name }: ProductArea, brand: string): boolean {
  if (squash(name).includes(squash(brand))) return false;
  return linksOf(page).some(({ url, element }) => CATEGORY_ADDRESS.test(url) && textOf(page, element) === brand);
}

export function readBrand(area: ProductArea, { items }: Declared): Found<string> | undefined {
  const declared = declaredValue(items, ['brand', 'manufacturer'], toBrand);
  const isDoubtful = declared?.method === 'open-graph' && isOnlyCategory(area, declared.value);
  return (isDoubtful ? undefined : declared) ?? labelledValues(area, BRAND_LABEL, toBrand)[0] ?? hintedBrand(area);
}
