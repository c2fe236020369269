// Annotation of the page: the mentions of a mandatory attribute, around which records are looked for.

import { memoized } from '../../../collections.js';
import { readersOf } from '../../../domains/attribute-reader.js';
import type { Domain } from '../../../domains/definitions.js';
import type { Element, Page } from '../../../page/model.js';
import { perPage } from '../../../page/per-page.js';
import { lineage } from '../../../page/tree.js';
import { currencyCluesOf } from '../../../values/currency.js';
import { isAmbiguous, parseNumber } from '../../../values/number.js';
import { anyPhrase, phrasePattern } from '../../../values/phrase-patterns.js';
import { pricesOf, type ShownPrice } from '../../../values/price.js';
import { periodAt } from '../../../values/price-period.js';
import { nodeIndexAt, spanIndexAt } from '../../../values/text-position.js';
import { PRICE_HINT } from '../../product/price/roles.js';

const MAX_WRAPPERS = 3;
const MAX_PLACEHOLDER_CHARS = 40;
const BARE_AMOUNT = /(\d[\d.,]{0,12})(?:\s?([.,]\d\d))?(?![\d.,]|\s?%)/y;
/** What stands where a price would. */
const ON_REQUEST = String.raw`p\.?o\.?a, price (?:up)?on (?:application|request), (?:call|ask|contact us|enquire|log ?in) for (?:a )?pric(?:e|ing)
  get pricing, preis auf anfrage, prix sur demande, nous consulter, precio a consultar, prijs op aanvraag, n\.o\.t\.k`;
const PRICE_ON_REQUEST = new RegExp(String.raw`\b${anyPhrase(ON_REQUEST)}\b`, 'gi');
const PLACEHOLDER = phrasePattern(`${ON_REQUEST}, tba, tbc, sold, auf anfrage, verkauft, vendu, vendido, verkocht`);
const MAX_PIVOT_CHARS = 80;

/** Some sites draw the currency sign with a style sheet. Then only a class says that a number is a price. */
function barePrices(page: Page, signed: ShownPrice[]): ShownPrice[] {
  const isPriceBox = memoized((hints: string) => PRICE_HINT.test(hints));
  const bare: ShownPrice[] = [];
  for (const [i, { parent: element, start }] of page.texts.entries()) {
    const initial = page.text.charAt(start);
    if (initial < '0' || initial > '9' || start < (bare.at(-1)?.end ?? 0)) continue;
    const next = page.texts[i + 1];
    const hasRaisedCents = next?.parent.tag === 'sup' && /^[.,]\d\d$/.test(page.text.slice(next.start, next.end));
    // The number must open the box, and the box hold no price with a sign.
    const box = hasRaisedCents
      ? element
      : lineage(element, MAX_WRAPPERS).find(({ hints, textStart }) => start - textStart <= 1 && isPriceBox(hints));
    if (!box) continue;
    if ((signed[spanIndexAt(signed, box.textStart)]?.start ?? Infinity) < box.textEnd) continue;
    BARE_AMOUNT.lastIndex = start;
    const [written = '', whole = '', cents = ''] = BARE_AMOUNT.exec(page.text) ?? [];
    const amount = parseNumber(isAmbiguous(whole) ? whole.replace(/\D/, '') : whole + cents);
    const end = start + written.length;
    const period = periodAt(page.text, end);
    const looksLikeMoney = period || /[.,]\d{2,3}$/.test(written) || (end === box.textEnd && written.length > 1);
    if (amount && looksLikeMoney)
      bare.push({ amount, currency: currencyCluesOf(page)[0], period, start, end, element });
  }
  return bare;
}

/** The prices that a record could have, in document order. Those in a list of options belong to a filter. */
export const listedPrices: (page: Page) => ShownPrice[] = perPage((page) => {
  const signed = pricesOf(page);
  return [...signed, ...barePrices(page, signed)]
    .filter(({ element }) => element.tag !== 'option')
    .sort((a, b) => a.start - b.start);
});

export function isPlaceholder(text: string): boolean {
  return text.length <= MAX_PLACEHOLDER_CHARS && PLACEHOLDER.test(text);
}

/** Prices, and the words that stand in for one. */
export function pricePivots(page: Page): Element[] {
  const withheld = [...page.text.matchAll(PRICE_ON_REQUEST)].flatMap(
    ({ index }) => page.texts[nodeIndexAt(page, index)]?.parent ?? [],
  );
  return [...listedPrices(page).map(({ element }) => element), ...withheld];
}

/** The short texts that state one of a domain's mandatory attributes. */
export function attributePivots(page: Page, domain: Domain): Element[] {
  const readers = readersOf(domain).filter(({ attribute }) => domain.mandatory.includes(attribute.key));
  return page.texts.flatMap(({ parent, start, end }) => {
    const text = end - start <= MAX_PIVOT_CHARS && parent.tag !== 'option' && page.text.slice(start, end);
    return text && readers.some((reader) => reader.find(text, page.language)) ? [parent] : [];
  });
}
