import type { Domain } from '../../../domains/definitions.js';
import type { Element, Page } from '../../../page/model.js';
import type { ShownPrice } from '../../../values/price.js';
import { nodeIndexAt, spanIndexAt } from '../../../values/text-position.js';
import { isFormer } from '../../product/price/candidates.js';
import { type PriceRoles, rolesOf } from '../../product/price/roles.js';
import { cellAt, type RecordText } from '../annotation/fields.js';
import { isPlaceholder, listedPrices } from '../annotation/pivots.js';
import type { Run } from '../run.js';
import { align, type Mention, usualSlot, weigh } from './align.js';

type TextSpan = Pick<Run, 'textStart' | 'textEnd'>;
type Shown = ShownPrice & PriceRoles;

export interface RecordPrice {
  current: Shown;
  former?: Shown;
}

const MAX_PRICES = 30;
const MAX_NEIGHBOUR_GAP_CHARS = 6;
const MAX_CHARS_BESIDE = { ownPrice: 32, inTitle: 90 };
const MOST_TAX_FACTOR = 1.3;
const PLAIN = 0.6;
const WEIGHTS = {
  current: 0.1,
  named: 0.15,
  first: 0.05,
  prominent: 0.2,
  former: -0.3,
  struck: -0.45,
  side: -0.5,
  instalment: -0.4,
  net: -0.35,
  unseen: -0.2,
  undercut: -0.3,
};

export function pricesIn(page: Page, { textStart, textEnd }: TextSpan): ShownPrice[] {
  const prices = listedPrices(page);
  const first = spanIndexAt(prices, textStart);
  return prices.slice(first, Math.min(spanIndexAt(prices, textEnd), first + MAX_PRICES));
}

const isSide = ({ extra, multiBuy, perUnit }: Shown): boolean => extra || multiBuy || perUnit;
const fontSizeOf = ({ element }: Shown): number => element.layout?.fontSize ?? 0;

function shownIn(page: Page, run: TextSpan): Shown[] {
  return pricesIn(page, run).map((price, i, all) => ({
    ...price,
    ...rolesOf(page, price, all[i - 1]?.end ?? run.textStart),
  }));
}

function charsBeside(page: Page, { start, end }: ShownPrice): number {
  const node = page.texts[nodeIndexAt(page, start)];
  return (node ? node.end - node.start : 0) - (end - start);
}

/** Banners and headlines have amounts too, but theirs are savings and thresholds, or stand in a sentence. */
export function ownPricesIn(page: Page, span: TextSpan): ShownPrice[] {
  return shownIn(page, span).filter(
    (price) => !price.extra && !price.multiBuy && charsBeside(page, price) <= MAX_CHARS_BESIDE.ownPrice,
  );
}

export function hasOwnPrice(page: Page, run: Run): boolean {
  return ownPricesIn(page, run).length > 0;
}

export function hasPriceOutsideProse(page: Page, run: Run): boolean {
  return pricesIn(page, run).some((price) => charsBeside(page, price) <= MAX_CHARS_BESIDE.inTitle);
}

function isGrossOf(gross: Shown, net: Shown): boolean {
  return !gross.net && !isFormer(gross) && gross.amount > net.amount && gross.amount <= MOST_TAX_FACTOR * net.amount;
}

/** Two prices side by side, which nothing tells apart, are a reduction or a range. Either way the lower one counts. */
function isUndercut(price: Shown, all: Shown[]): boolean {
  return all.some(
    (other) =>
      other.amount < price.amount &&
      other.amount > price.amount / 10 &&
      other.period === price.period &&
      other.currency === price.currency &&
      !isSide(other) &&
      !isFormer(other) &&
      !other.net &&
      Math.max(other.start - price.end, price.start - other.end) <= MAX_NEIGHBOUR_GAP_CHARS,
  );
}

function mentionsIn(page: Page, record: RecordText, [least, most]: [number, number]): Mention<RecordPrice>[] {
  const isNotDrawn = ({ layout, hidden }: Element): boolean => !!layout && hidden && !record.run.anchor.hidden;
  const all = shownIn(page, record.run).filter(
    ({ amount, period, element }) => (period || (amount >= least && amount <= most)) && !isNotDrawn(element),
  );
  const largestFont = Math.max(...all.map(fontSizeOf));
  const highestOneOff = Math.max(...all.map((price) => (price.period || isSide(price) ? 0 : price.amount)));
  const first = all.find((price) => !isSide(price) && !isFormer(price));
  return all.flatMap((price) => {
    const field = cellAt(record, price.start);
    if (!field) return [];
    const strength =
      PLAIN +
      weigh(WEIGHTS, {
        current: price.current,
        named: price.named,
        first: price === first,
        prominent: largestFont > 0 && fontSizeOf(price) === largestFont,
        former: price.former && !price.struck,
        struck: price.struck,
        side: isSide(price),
        instalment: price.period !== undefined && highestOneOff > price.amount && first !== price,
        net: price.net && all.some((other) => isGrossOf(other, price)),
        unseen: field.isUnseen,
        undercut: isUndercut(price, all),
      });
    const former = all.find(
      (other) => other.amount > price.amount && !isSide(other) && isFormer(other) && other.currency === price.currency,
    );
    return [{ value: { current: price, former }, field, strength }];
  });
}

export function readPrices(
  page: Page,
  records: RecordText[],
  domain: Domain,
  learnedSlot?: number,
): (Mention<RecordPrice> | undefined)[] {
  const mentions = records.map((record) => mentionsIn(page, record, domain.priceRange ?? [0, Infinity]));
  const chosen = align(records, mentions, { learnedSlot, standsAlone: () => true });
  const usual = usualSlot(chosen) ?? learnedSlot;
  return chosen.map((mention, i) => {
    const cells = records[i]?.cells ?? [];
    if (!mention || mention.field.slot === usual) return mention;
    // Beside `POA` or `Sold`, the figures that are left are a tax or a fee.
    const isWithheld = cells.some(
      ({ text, slot }) => (slot === usual || mention.strength < PLAIN) && isPlaceholder(text),
    );
    return isWithheld || mention.value.current.extra ? undefined : mention;
  });
}
