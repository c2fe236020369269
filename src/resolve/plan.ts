import { commonest, compareText } from '../collections.js';
import { companyKey } from '../extract/company/company-key.js';
import { makesProduct } from '../extract/company/makes-product.js';
import { digestOf, newId } from '../ids.js';
import type { Clustering } from './cluster.js';
import { mergedView } from './merged-view.js';
import type { Link, ProductView, StoredRecord } from './types.js';

export interface CurrentProduct {
  id: string;
  firstSeen: number;
  digest: string;
}

export interface ResolvedRecord extends StoredRecord {
  /** The product that it describes so far. */
  product?: CurrentProduct;
}

export interface PlannedProduct {
  id: string;
  view: ProductView;
  brandKey?: string;
  makerId?: string;
  /** Codes that its records state, and that identify nothing. */
  placeholders?: string[];
  recordIds: string[];
  links: Link[];
  /** Of all the above, so that a product that has not changed is not written. */
  digest: string;
  isNew: boolean;
}

export interface Plan {
  changed: PlannedProduct[];
  /** Products that no longer exist. One that was merged away has a successor. */
  removed: { id: string; successor?: string }[];
}

function makerOf(records: StoredRecord[], brandOwnerId: string | undefined): string | undefined {
  const makers = records.flatMap(({ company, ...record }) =>
    company && makesProduct(company, record) ? company.id : [],
  );
  return brandOwnerId ?? makers.sort()[0];
}

/**
 * Gives each cluster an id and a view. A merge keeps the oldest id; in a split, the largest part keeps it.
 * `brandOwners` holds the ids of crawled companies by `companyKey`.
 */
export function planProducts(
  { clusters, placeholders: placeholdersOf }: Clustering<ResolvedRecord>,
  before: CurrentProduct[],
  brandOwners: ReadonlyMap<string, string>,
): Plan {
  const keptIds = new Set<string>();
  const successors = new Map<string, string>();
  const changed: PlannedProduct[] = [];

  for (const { records: members, links } of clusters.toSorted((a, b) => b.records.length - a.records.length)) {
    const records = members.toSorted((a, b) => compareText(a.id, b.id));
    const earlier = records
      .flatMap(({ product }) => (product && !keptIds.has(product.id) ? [product] : []))
      .sort((a, b) => a.firstSeen - b.firstSeen || compareText(a.id, b.id));
    const id = earlier[0]?.id ?? newId('product');
    keptIds.add(id);
    for (const product of earlier) if (!successors.has(product.id)) successors.set(product.id, id);

    const brandKey = commonest(records.map(({ brand }) => brand && companyKey(brand))) || undefined;
    const makerId = makerOf(records, brandKey && brandOwners.get(brandKey));
    const recordIds = records.map((record) => record.id);
    const codes = new Set(recordIds.flatMap((recordId) => placeholdersOf.get(recordId) ?? []));
    const placeholders = codes.size > 0 ? [...codes] : undefined;
    const product = { id, view: mergedView(records, makerId), brandKey, makerId, placeholders, recordIds, links };
    const digest = digestOf(product);
    if (digest !== earlier[0]?.digest) changed.push({ ...product, digest, isNew: earlier.length === 0 });
  }
  const removed = before.filter(({ id }) => !keptIds.has(id)).map(({ id }) => ({ id, successor: successors.get(id) }));
  return { changed, removed };
}
