import { commonest, compareText, uniqueBy } from '../collections.js';
import { fold } from '../values/words.js';
import { attributesOf } from './attributes.js';
import type { Offer, ProductView, StoredRecord } from './types.js';

function offersOf(record: StoredRecord): Offer[] {
  // A variant that states no price or stock of its own is sold on the record's terms.
  return [record, ...(record.variants ?? [])].map((terms) => ({
    companyId: record.company.id,
    price: terms.price ?? record.price,
    currency: terms.currency ?? record.currency,
    period: record.period,
    availability: terms.availability ?? record.availability,
  }));
}

/** Prices are compared only within one currency and period: the commonest. */
function lowestPrice(records: StoredRecord[]): Pick<ProductView, 'price' | 'currency' | 'period'> {
  const termsOf = ({ currency, period }: Offer): string => `${currency} ${period}`;
  const priced = records.map((record) => offersOf(record).filter(({ price }) => price !== undefined));
  const terms = commonest(priced.map(([first]) => first && termsOf(first)));
  const comparable = priced.flat().filter((offer) => termsOf(offer) === terms);
  const { price, currency, period } = comparable.sort((a, b) => (a.price ?? 0) - (b.price ?? 0))[0] ?? {};
  return { price, currency, period };
}

/** The maker's own page speaks first, then the page that says most. */
function byAuthority(records: StoredRecord[], makerId: string | undefined): StoredRecord[] {
  const isMaker = ({ company }: StoredRecord): number => Number(company.id === makerId);
  return records.toSorted(
    (a, b) =>
      Number(!b.isRow) - Number(!a.isRow) ||
      isMaker(b) - isMaker(a) ||
      b.evidence.length - a.evidence.length ||
      compareText(a.id, b.id),
  );
}

/** Each value is the one that most records agree on. Records that are gone count only when none is left. */
export function mergedView(all: StoredRecord[], makerId?: string): ProductView {
  const ranked = byAuthority(all, makerId);
  const current = ranked.filter(({ isGone }) => !isGone);
  const records = current.length > 0 ? current : ranked;
  const agreed = <T>(read: (record: StoredRecord) => T | undefined): T | undefined => commonest(records.map(read));
  const parts = records.flatMap((record) => [record, ...(record.variants ?? [])]);
  const codes = [...parts.flatMap(({ sku, gtin }) => [sku, gtin]), ...records.map(({ mpn }) => mpn)];

  return {
    name: agreed(({ name }) => name) ?? '',
    description: agreed(({ description }) => description),
    domain: agreed(({ domain }) => domain) ?? '',
    brand: agreed(({ brand }) => brand),
    category: records.find(({ category }) => category?.length)?.category ?? [],
    image: agreed(({ images }) => images?.[0]),
    ...lowestPrice(current),
    codes: [...new Set(codes.filter((code) => code !== undefined))],
    attributes: uniqueBy(
      attributesOf(parts.flatMap(({ specs }) => specs ?? [])),
      ({ key, value }) => `${key} ${fold(value)}`,
    ),
    offers: uniqueBy(current.flatMap(offersOf), (offer) => JSON.stringify(offer)),
  };
}
