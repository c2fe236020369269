import type { Element } from '../../../page/model.js';
import { isAmbiguous, parseNumber } from '../../../values/number.js';
import { pricesOf, type ShownPrice } from '../../../values/price.js';
import { hintsOf, type Line, lineAt, wrappersOf } from '../area/lines.js';
import type { ProductArea } from '../area/product-area.js';
import { isUnseen, zoneOf } from '../area/zones.js';
import { BUY_PHRASE } from '../captions.js';
import type { DeclaredOffer } from '../declared/offers.js';
import { PRICE_HINT, type PriceRoles, rolesOf } from './roles.js';

export interface Shown extends ShownPrice, PriceRoles {
  line: Line | undefined;
  linesBelowName: number;
  unseen: boolean;
  /** It has no currency sign; only its class calls it a price. */
  bare: boolean;
}

/** An amount that the product's area shows, or one that structured data declares. */
export interface PriceCandidate {
  area: ProductArea;
  amount: number;
  shown?: Shown;
  /** The first offer at this amount. */
  offer?: DeclaredOffer;
  /** All the prices that the area shows. */
  all: Shown[];
  /** The plain prices that stand right beside it. */
  neighbours: Shown[];
  /** How many plain prices lie between the name and it. */
  place: number;
  linesToBuyButton: number;
}

const MAX_SHOWN = 60;
const LINES_ABOVE_NAME = 40;
const LINES_BELOW_NAME = 150;
const MAX_NEIGHBOUR_GAP_CHARS = 40;
const MAX_BUTTON_CHARS = 40;

/** Some shops draw the currency sign with a style sheet. */
function barePrices(area: ProductArea): ShownPrice[] {
  return area.linesNearName(LINES_ABOVE_NAME, LINES_BELOW_NAME).flatMap(({ text, start, end, element }) => {
    if (!/^\d[\d., ]{1,12}$/.test(text) || !PRICE_HINT.test(hintsOf(wrappersOf(element, text.length)))) return [];
    const amount = parseNumber(isAmbiguous(text) ? text.replace(/\D/, '') : text);
    return amount ? [{ amount, start, end, element }] : [];
  });
}

function shownPrices(area: ProductArea): Shown[] {
  const { page } = area;
  // Flats and cars often have their price in a side column.
  const isBeside = (element: Element): boolean =>
    area.owns(element) || (element.region === 'aside' && zoneOf(page, element) === 'frame');
  const signed = pricesOf(page)
    .filter(({ element, start }) => isBeside(element) && area.linesBelowName(start) >= -LINES_ABOVE_NAME)
    .filter(({ element }) => element.tag !== 'option')
    .slice(0, MAX_SHOWN);
  const bare = barePrices(area).filter(
    (price) => !signed.some(({ start, end }) => start < price.end && price.start < end),
  );
  return [...signed, ...bare]
    .sort((a, b) => a.start - b.start)
    .map((price, i, prices) => ({
      ...price,
      ...rolesOf(page, price, prices[i - 1]?.end ?? 0),
      line: lineAt(page, price.start),
      linesBelowName: area.linesBelowName(price.start),
      unseen: isUnseen(page, price.element),
      bare: bare.includes(price),
    }));
}

/** Nothing says that it is anything but the price of a thing, now or before. */
export const isPlain = ({ extra, multiBuy, perUnit }: Shown): boolean => !extra && !multiBuy && !perUnit;
export const isFormer = ({ struck, former }: PriceRoles): boolean => struck || former;

export function areAdjacent(a: Shown, b: Shown): boolean {
  return a !== b && Math.max(a.start - b.end, b.start - a.end) <= MAX_NEIGHBOUR_GAP_CHARS;
}

export function priceCandidates(area: ProductArea, offers: DeclaredOffer[]): PriceCandidate[] {
  const all = shownPrices(area);
  const plain = all.filter(isPlain);
  const offerAt = new Map(offers.toReversed().flatMap((offer) => (offer.price ? [[offer.price.value, offer]] : [])));
  const buttons = area
    .linesNearName(LINES_ABOVE_NAME, LINES_BELOW_NAME)
    .filter(({ text }) => text.length < MAX_BUTTON_CHARS && BUY_PHRASE.test(text));

  const shown = all.map((price) => {
    const between = plain.filter((other) =>
      price.linesBelowName < 0
        ? other.linesBelowName < 0 && other.start > price.start
        : other.linesBelowName >= 0 && other.start < price.start,
    );
    return {
      area,
      all,
      amount: price.amount,
      shown: price,
      offer: offerAt.get(price.amount),
      neighbours: plain.filter((other) => areAdjacent(other, price) && other.currency === price.currency),
      place: new Set(
        between.filter((other) => other.amount !== price.amount && !isFormer(other)).map(({ amount }) => amount),
      ).size,
      linesToBuyButton: Math.min(...buttons.map(({ index }) => Math.abs(index - (price.line?.index ?? 0)))),
    };
  });
  const offer =
    offers.find(({ price, availability }) => price && availability?.value !== 'OUT_OF_STOCK') ??
    offers.find(({ price }) => price);
  if (!offer?.price) return shown;
  return [
    ...shown,
    { area, all, amount: offer.price.value, offer, neighbours: [], place: 0, linesToBuyButton: Infinity },
  ];
}
