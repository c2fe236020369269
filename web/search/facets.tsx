import type { ReactNode } from 'react';
import { uniqueBy } from '../../src/collections.js';
import type { FacetFragment, SearchQuery } from '../api/generated.js';
import { RangeFacet } from './range-facet.js';
import { useSearchState } from './search-state.js';
import { ValueFacet } from './value-facet.js';

const LEADING_KEYS = ['category', 'price', 'company', 'brand', 'availability'];

function rankOf({ key }: FacetFragment): number {
  return LEADING_KEYS.includes(key) ? LEADING_KEYS.indexOf(key) : LEADING_KEYS.length;
}

/** In an order that no filter changes, so that a list stays under the pointer. */
export function facetsOf({ search, standing }: SearchQuery): FacetFragment[] {
  const facets = uniqueBy([...standing.facets, ...search.facets], ({ key }) => key);
  return facets.sort((a, b) => rankOf(a) - rankOf(b) || a.label.localeCompare(b.label));
}

/** Such as `EUR` or `GBP/MONTH`. */
export const priceUnitOf = (facets: FacetFragment[]): string | undefined =>
  facets.find(({ key }) => key === 'price')?.range?.unit ?? undefined;

export function Facets({ facets }: { facets: FacetFragment[] }): ReactNode {
  const { filterOn } = useSearchState();

  function controlFor(facet: FacetFragment): ReactNode {
    const { key, range, values } = facet;
    if (range && range.min < range.max && !filterOn(key)?.values) return <RangeFacet facet={facet} range={range} />;
    const fewestValues = key === 'currency' && !filterOn(key) ? 2 : 1;
    return values.length >= fewestValues && <ValueFacet facet={facet} />;
  }

  return (
    <aside className="facets" aria-label="Filters">
      {facets.map((facet) => {
        const control = controlFor(facet);
        return (
          control && (
            <fieldset key={facet.key}>
              <legend>
                {facet.label} <span className="muted">{facet.range?.unit}</span>
              </legend>
              {control}
            </fieldset>
          )
        );
      })}
    </aside>
  );
}
