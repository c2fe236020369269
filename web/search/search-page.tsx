import { type ReactNode, useRef, useState } from 'react';
import { Link } from 'react-router';
import { SearchDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { BUSY_POLL_MILLIS, useUnfinishedCount } from '../crawls/activity.js';
import { counted } from '../ui/format.js';
import { SearchBox } from '../ui/search-box.js';
import { Loaded } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';
import { ChosenFilters } from './chosen-filters.js';
import { Download } from './download.js';
import { Facets, facetsOf, priceUnitOf } from './facets.js';
import { Hits, PAGE_SIZE } from './hits.js';
import { CurrencyMenu, SortMenu } from './menus.js';
import { useSearchState } from './search-state.js';

export function SearchPage(): ReactNode {
  const { criteria, sort, page, filterOn, set } = useSearchState();
  const comparesPrices = Boolean(criteria.currency ?? filterOn('price') ?? sort?.key === 'price');
  const isCrawling = useUnfinishedCount() > 0;
  const answer = useAnswer(
    SearchDocument,
    { ...criteria, sort, first: PAGE_SIZE, offset: (page - 1) * PAGE_SIZE, comparesPrices },
    // A crawl's first products appear unasked. Later ones would move the results under the pointer.
    { refetchInterval: ({ state }) => isCrawling && state.data?.search.totalCount === 0 && BUSY_POLL_MILLIS },
  );
  const [showsFacets, setShowsFacets] = useState(false);
  const results = useRef<HTMLDivElement>(null);
  const facets = answer.data ? facetsOf(answer.data) : [];
  useTitle(criteria.query || 'Search');
  return (
    <div className={showsFacets ? 'search shows-facets' : 'search'}>
      <h1 className="unseen">Search</h1>
      <div className="query">
        <SearchBox label="Search products" value={criteria.query} onChange={(text) => set('q', text)} />
      </div>
      <div className="toolbar row">
        <h2 aria-live="polite">{answer.data && counted(answer.data.search.totalCount, 'product')}</h2>
        <button className="facet-switch" aria-expanded={showsFacets} onClick={() => setShowsFacets(!showsFacets)}>
          Filters
        </button>
        <button className="skip" onClick={() => results.current?.focus()}>
          Skip to the results
        </button>
        <CurrencyMenu facets={facets} />
        <SortMenu facets={facets} />
        <Download total={answer.data?.search.totalCount ?? 0} />
      </div>
      <Facets facets={facets} />
      <div ref={results} tabIndex={-1} className="results stack" aria-busy={answer.isPlaceholderData}>
        <ChosenFilters facets={facets} />
        <Loaded query={answer}>{({ search }) => <Hits search={search} priceUnit={priceUnitOf(facets)} />}</Loaded>
        {answer.isError && <Link to="/">Start a new search</Link>}
      </div>
    </div>
  );
}
