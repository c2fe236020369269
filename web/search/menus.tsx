import type { ReactNode } from 'react';
import type { FacetFragment } from '../api/generated.js';
import { priceUnitOf } from './facets.js';
import { useSearchState } from './search-state.js';

const USUAL_ORDERS: [value: string, label: string][] = [
  ['', 'Best match'],
  ['name', 'Name'],
  ['-recency', 'Newest first'],
];

export function SortMenu({ facets }: { facets: FacetFragment[] }): ReactNode {
  const { sort, set } = useSearchState();
  const chosen = sort ? `${sort.descending ? '-' : ''}${sort.key}` : '';
  const orders = new Map(USUAL_ORDERS);
  for (const { key, label, range } of facets) {
    if (range) orders.set(key, `${label}, lowest first`).set(`-${key}`, `${label}, highest first`);
  }
  if (sort && !orders.has(chosen)) orders.set(chosen, `By ${sort.key}`);
  return (
    <select aria-label="Sort" value={chosen} onChange={({ target }) => set('sort', target.value)}>
      {[...orders].map(([value, label]) => (
        <option key={value} value={value}>
          {label}
        </option>
      ))}
    </select>
  );
}

/** Prices are filtered and sorted in one currency. */
export function CurrencyMenu({ facets }: { facets: FacetFragment[] }): ReactNode {
  const { criteria, set } = useSearchState();
  const chosen = criteria.currency ?? priceUnitOf(facets)?.split('/')[0];
  const currencies = new Set(facets.find(({ key }) => key === 'currency')?.values.map(({ value }) => value));
  if (chosen) currencies.add(chosen);
  if (currencies.size < 2) return null;
  return (
    <select aria-label="Currency" value={chosen} onChange={({ target }) => set('currency', target.value)}>
      {[...currencies].map((currency) => (
        <option key={currency} value={currency}>
          Compare in {currency}
        </option>
      ))}
    </select>
  );
}
