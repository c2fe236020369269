import { commonest, uniqueBy } from '../collections.js';
import { foldRows } from './fold-rows.js';
import type { Offer, ProductView, StoredRecord } from './types.js';

function filledFrom(page: StoredRecord, row: StoredRecord): StoredRecord {
  const isPriced = offersOf(page).some(({ price }) => price !== undefined);
  const { price, currency, period } = isPriced || row.price === undefined ? page : row;
  return { ...page, price, currency, period, availability: page.availability ?? row.availability };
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
  const offersOfEach = foldRows(records, ({ source, id }) => source ?? id, filledFrom).map(offersOf);
  return { ...lowestPrice(offersOfEach), offers: uniqueBy(offersOfEach.flat(), (offer) => JSON.stringify(offer)) };
}
