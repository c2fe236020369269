import type { ReactNode } from 'react';
import type { FacetFragment } from '../api/generated.js';
import { formatNumber } from '../ui/format.js';
import { isSameValue, useSearchState } from './search-state.js';

export type FacetValue = FacetFragment['values'][number];

export function Choice({ facetKey, value, label, count }: FacetValue & { facetKey: string }): ReactNode {
  const { filterOn, toggle } = useSearchState();
  const isChosen = filterOn(facetKey)?.values?.some((chosen) => isSameValue(chosen, value)) ?? false;
  return (
    <label className="choice">
      <input type="checkbox" checked={isChosen} onChange={() => toggle(facetKey, value)} />
      <span>{label}</span> <small className="muted">{formatNumber(count)}</small>
    </label>
  );
}
