import { commonest, groupBy, uniqueBy } from '../collections.js';
import type { Offer, ProductView, StoredRecord } from './types.js';

/** A site's own page for the product speaks for that site. Its rows add only the price or stock that the page lacks. */
function withoutSpareRows(records: StoredRecord[]): StoredRecord[] {
  return [...groupBy(records, ({ source, id }) => source ?? id).values()].flatMap((ofOneSource) => {
    const [rows, pages] = [ofOneSource.filter(({ isRow }) => isRow), ofOneSource.filter(({ isRow }) => !isRow)];
    if (rows.length === 0 || pages.length === 0) return ofOneSource;
    const isPriced = pages.flatMap(offersOf).some(({ price }) => price !== undefined);
    const priced = isPriced ? undefined : rows.find(({ price }) => price !== undefined);
    return pages.map((page) => ({
      ...page,
      ...(priced && { price: priced.price, currency: priced.currency, period: priced.period }),
      availability: page.availability ?? rows.find(({ availability }) => availability)?.availability,
    }));
  });
}

function offersOf(record: StoredRecord): Offer[] {
  // A variant that states no price or stock of its own is sold on the record's terms.
  return [record, ...(record.variants ?? [])].map((terms) => ({
    companyId: record.company?.id,
    price: terms.price ?? record.price,
    currency: terms.currency ?? record.currency,
    period: record.period,
    availability: terms.availability ?? record.availability,
  }));
}

/** Prices are compared only within one currency and period: the commonest. */
function lowestPrice(offersOfEach: Offer[][]): Pick<ProductView, 'price' | 'currency' | 'period'> {
  const termsOf = ({ currency, period }: Offer): string => `${currency} ${period}`;
  const priced = offersOfEach.map((offers) => offers.filter(({ price }) => price !== undefined));
  const terms = commonest(priced.map(([first]) => first && termsOf(first)));
  const comparable = priced.flat().filter((offer) => termsOf(offer) === terms);
  const { price, currency, period } = comparable.sort((a, b) => (a.price ?? 0) - (b.price ?? 0))[0] ?? {};
  return { price, currency, period };
}

/** The ways to buy a product, from its current records. */
export function mergedOffers(records: StoredRecord[]): Pick<ProductView, 'offers' | 'price' | 'currency' | 'period'> {
  const offersOfEach = withoutSpareRows(records).map(offersOf);
  return { ...lowestPrice(offersOfEach), offers: uniqueBy(offersOfEach.flat(), (offer) => JSON.stringify(offer)) };
}
