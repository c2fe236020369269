import type { ReactNode } from 'react';
import type { FacetFragment } from '../api/generated.js';
import { formatNumber } from '../ui/format.js';
import { type Bounds, useSearchState } from './search-state.js';

function boundsInWords({ min, max, unit }: Bounds): string {
  const words = [min !== undefined && `from ${formatNumber(min)}`, max !== undefined && `up to ${formatNumber(max)}`];
  return [...words, unit].filter(Boolean).join(' ');
}

export function ChosenFilters({ facets }: { facets: FacetFragment[] }): ReactNode {
  const { criteria, toggle, setBounds, clearFilters } = useSearchState();
  const chips = criteria.filters.flatMap(({ key, values = [], ...bounds }) => {
    const facet = facets.find((other) => other.key === key);
    const labelOf = (value: string): string => facet?.values.find((other) => other.value === value)?.label ?? value;
    return [
      ...values.map((value) => ({ id: value, text: labelOf(value), remove: () => toggle(key, value) })),
      { id: '', text: boundsInWords(bounds), remove: () => setBounds(key, {}) },
    ]
      .filter(({ text }) => text !== '')
      .map(({ id, text, remove }) => (
        <button key={`${key}=${id}`} className="chip" title="Remove this filter" onClick={remove}>
          {facet?.label ?? key}: {text} <span aria-hidden>×</span>
        </button>
      ));
  });
  if (chips.length === 0) return null;
  return (
    <div className="row">
      {chips}
      <button className="plain" onClick={clearFilters}>
        Clear filters
      </button>
    </div>
  );
}
