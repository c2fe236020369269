import { type ReactNode, useState } from 'react';
import { type FacetFragment, FacetValuesDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { SearchBox } from '../ui/search-box.js';
import { Failure } from '../ui/states.js';
import { CategoryTree } from './category-tree.js';
import { Choice } from './choice.js';
import { useSearchState } from './search-state.js';

const GROWTH = 4;
/** The API's limit. The box finds the rest. */
const MOST_VALUES = 1000;
const VALUES_SEARCHED = 20;

/** A list to tick. One with more values than it shows can be searched and lengthened. */
export function ValueFacet({ facet }: { facet: FacetFragment }): ReactNode {
  const { key, label } = facet;
  const { criteria } = useSearchState();
  const [query, setQuery] = useState('');
  const [wanted, setWanted] = useState<number>();
  const asksMore = query !== '' || wanted !== undefined;
  const more = useAnswer(
    FacetValuesDocument,
    { ...criteria, facet: { key, query, first: wanted ?? VALUES_SEARCHED } },
    { enabled: asksMore },
  );
  const { values, distinctCount } = (asksMore && more.data?.search.facets[0]) || facet;
  return (
    <>
      {(query !== '' || facet.distinctCount > facet.values.length) && (
        <SearchBox label={`Find ${label.toLowerCase()}`} value={query} onChange={setQuery} />
      )}
      <Failure error={more.error} />
      {key === 'category' ? (
        <CategoryTree categories={values} />
      ) : (
        values.map((value) => <Choice key={value.value} facetKey={key} {...value} />)
      )}
      {values.length === 0 && <p className="muted">None matches.</p>}
      {values.length < Math.min(distinctCount, MOST_VALUES) && (
        <button className="plain" onClick={() => setWanted(Math.min(values.length * GROWTH, MOST_VALUES))}>
          Show more
        </button>
      )}
    </>
  );
}
