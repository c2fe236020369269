import { compareText, uniqueBy } from '../collections.js';
import { BY_CORRECTION } from '../corrections/types.js';
import { fold } from '../values/words.js';
import { attributesOf } from './attributes.js';
import { mergedOffers } from './merged-offers.js';
import type { Attribute, ProductView, StoredRecord } from './types.js';

/** For a value that has no evidence, such as an imported one. */
const USUAL_CONFIDENCE = 0.8;
/** The maker outweighs one shop, and not two that agree. */
const MAKER_WEIGHT = 1.5;

interface Vote<T> {
  record: StoredRecord;
  value: T;
}

/** Rows add only what no page or offer says. */
function heard<T>(votes: Vote<T>[]): Vote<T>[] {
  const ofPages = votes.filter(({ record }) => !record.isRow);
  return ofPages.length > 0 ? ofPages : votes;
}

/** The weight behind each value. Each source has one vote, however many of its records there are. */
function tally<T>(
  votes: Vote<T>[],
  keyOf: (value: T) => string,
  weightOf: (record: StoredRecord) => number,
): Map<string, number> {
  const weights = new Map<string, number>();
  for (const ofOneSource of Map.groupBy(votes, ({ record }) => record.source ?? record.id).values()) {
    const voters = new Set(ofOneSource.map(({ record }) => record)).size;
    for (const { record, value } of ofOneSource) {
      weights.set(keyOf(value), (weights.get(keyOf(value)) ?? 0) + weightOf(record) / voters);
    }
  }
  return weights;
}

/** Every value of a key counts, but for a number that two sources or more contradict, and only one states. */
function mergedAttributes(records: StoredRecord[]): Attribute[] {
  const votes = records.flatMap((record) => attributesOf(record.specs).map((value) => ({ record, value })));
  const stated = [...Map.groupBy(votes, ({ value }) => value.key).values()].map(heard).flatMap((ofOneKey) => {
    const sources = tally(
      ofOneKey,
      ({ value }) => value,
      () => 1,
    );
    const isAgreed = [...sources.values()].some((count) => count >= 2);
    const isOutvoted = ({ number, value }: Attribute): boolean =>
      isAgreed && number !== undefined && (sources.get(value) ?? 0) <= 1;
    return ofOneKey.map(({ value }) => value).filter((attribute) => !isOutvoted(attribute));
  });
  const ofVariants = attributesOf(records.flatMap(({ variants = [] }) => variants.flatMap(({ specs }) => specs ?? [])));
  return uniqueBy([...stated, ...ofVariants], ({ key, value }) => `${key} ${fold(value)}`);
}

/** Each value is the one with most evidence behind it. Records that are gone count only when none is left. */
export function mergedView(all: StoredRecord[], makerId?: string): ProductView {
  const authority = ({ company }: StoredRecord): number => (makerId && company?.id === makerId ? MAKER_WEIGHT : 1);
  // This order settles ties.
  const ranked = all.toSorted(
    (a, b) => authority(b) - authority(a) || b.evidence.length - a.evidence.length || compareText(a.id, b.id),
  );
  const current = ranked.filter(({ isGone }) => !isGone);
  const records = current.length > 0 ? current : ranked;

  function agreed<T extends string | string[]>(
    field: string,
    read: (record: StoredRecord) => T | undefined,
  ): T | undefined {
    const corrected = records.filter(({ evidence }) =>
      evidence.some((given) => given.method === BY_CORRECTION && given.field === field),
    );
    const voters = corrected.length > 0 ? corrected : records;
    const votes = heard(voters.map((record) => ({ record, value: read(record) })).filter(({ value }) => value?.length));
    if (votes.length < 2) return votes[0]?.value;
    const keyOf = (value: T | undefined): string => fold(String(value));
    const confidence = ({ evidence }: StoredRecord): number =>
      evidence.find((given) => given.field === field)?.confidence ?? USUAL_CONFIDENCE;
    const weights = tally(votes, keyOf, (record) => authority(record) * confidence(record));
    const most = Math.max(...weights.values());
    return votes.find(({ value }) => weights.get(keyOf(value)) === most)?.value;
  }

  const parts = records.flatMap((record) => [record, ...(record.variants ?? [])]);
  const codes = [...parts.flatMap(({ sku, gtin }) => [sku, gtin]), ...records.map(({ mpn }) => mpn)];
  return {
    name: agreed('name', ({ name }) => name) ?? '',
    description: agreed('description', ({ description }) => description),
    domain: agreed('domain', ({ domain }) => domain) ?? '',
    brand: agreed('brand', ({ brand }) => brand),
    category: agreed('category', ({ category }) => category) ?? [],
    image: agreed('images', ({ images }) => images?.[0]),
    codes: [...new Set(codes.filter((code) => code !== undefined))],
    attributes: mergedAttributes(records),
    ...mergedOffers(current),
  };
}
