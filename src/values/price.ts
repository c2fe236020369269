import type { PricePeriod } from '../extract/types.js';
import type { Element, Page } from '../page/model.js';
import { perPage } from '../page/per-page.js';
import { currencyOfSign, hasThreeDecimals } from './currency.js';
import { nodeIndexAt } from './text-position.js';
import { decimalMarkOf, isAmbiguous, parseNumber } from './number.js';
import { periodAt } from './price-period.js';
import { type PriceToken, priceTokens } from './price-tokens.js';

/** A price, as a span of the text that it was found in. */
export interface FoundPrice {
  amount: number;
  currency?: string;
  period?: PricePeriod;
  start: number;
  end: number;
}

export interface ShownPrice extends FoundPrice {
  /** The innermost element that holds all of it. */
  element: Element;
}

/** Parts and fuel are priced in thousandths, but never beside prices as high as this. */
const MAX_PRICE_BESIDE_THOUSANDTHS = 100;

function usesThousandths(tokens: PriceToken[], mark: string): boolean {
  const clear = tokens.filter(({ written }) => !isAmbiguous(written));
  const isSmall = ({ written }: PriceToken): boolean => (parseNumber(written) ?? 0) < MAX_PRICE_BESIDE_THOUSANDTHS;
  return clear.some(({ written }) => written.includes(mark)) && clear.every(isSmall);
}

function toPrices(text: string, tokens: PriceToken[], page: Page | undefined): FoundPrice[] {
  const mark = decimalMarkOf(page?.language);
  const thousandths = usesThousandths(tokens, mark);
  return tokens.flatMap(({ written, scale, sign, start, end }) => {
    const currency = currencyOfSign(sign, page);
    // `£4.250` is thousands, whatever the language, unless something speaks for a third decimal.
    const isFraction = scale > 1 || hasThreeDecimals(currency) || (thousandths && written.includes(mark));
    const number = parseNumber(
      isAmbiguous(written) && !isFraction ? written.replace(/\D/, '') : written,
      page?.language,
    );
    if (!number) return [];
    return [
      { amount: scale > 1 ? Math.round(number * scale) : number, currency, period: periodAt(text, end), start, end },
    ];
  });
}

/** The amounts above zero that have a currency's sign beside them. A page settles what `$` or `kr` stands for. */
export function findPrices(text: string, page?: Page): FoundPrice[] {
  return toPrices(text, priceTokens(text), page);
}

/** Only the markup shows that `$19<sup>99</sup>` ends in cents, and that `<b>$20</b><i>3 bids</i>` ends at the zero. */
function asMarkedUp(page: Page, token: PriceToken): PriceToken {
  if (/[.,]\d\d?$/.test(token.written)) return token;
  const index = nodeIndexAt(page, token.numberEnd - 1);
  const [last, next] = [page.texts[index], page.texts[index + 1]];
  const runOn = token.numberEnd - (last?.start ?? 0);
  if (last && runOn < token.written.length && /^\d+$/.test(token.written.slice(-runOn - 1))) {
    const whole = token.written.slice(0, -runOn);
    if (last.end > token.end) return { ...token, written: whole, end: last.start };
    if (runOn === 2) return { ...token, written: `${whole.replace(/\D/g, '')}.${token.written.slice(-2)}` };
  }
  if (!next || next.start > token.end + 1) return token;
  const cents = page.text.slice(next.start, next.end);
  const areCents =
    /^\d\d$/.test(cents) && (next.parent.tag === 'sup' || /cents|decimal|fraction/.test(next.parent.hints));
  return areCents ? { ...token, written: `${token.written.replace(/\D/g, '')}.${cents}`, end: next.end } : token;
}

/** Every price in the page's text, hidden ones too, in document order. */
export const pricesOf: (page: Page) => ShownPrice[] = perPage((page) => {
  const tokens = priceTokens(page.text).map((token) => asMarkedUp(page, token));
  return toPrices(page.text, tokens, page).flatMap((price) => {
    let element: Element | undefined = page.texts[nodeIndexAt(page, price.start)]?.parent;
    while (element && element.textEnd < price.end) element = element.parent;
    return element ? [{ ...price, element }] : [];
  });
});
