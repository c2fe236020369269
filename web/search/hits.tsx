import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { SearchQuery } from '../api/generated.js';
import { useUnfinishedCount } from '../crawls/activity.js';
import { formatNumber, unitOf } from '../ui/format.js';
import { ProductCard } from '../ui/product-card.js';
import { Empty } from '../ui/states.js';
import { useSearchState } from './search-state.js';

export const PAGE_SIZE = 24;

type Search = SearchQuery['search'];
type Hit = Extract<Search['edges'][number]['node'], { __typename: 'Product' }>;

/** Shows the price by which the product was filtered or sorted, where its usual one is in another currency. */
function pricedIn(unit: string | undefined, hit: Hit): Hit {
  if (hit.price && unitOf(hit.price) === unit) return hit;
  const prices = hit.records?.flatMap(({ price, goneAt }) => (price && !goneAt && unitOf(price) === unit ? price : []));
  return { ...hit, price: prices?.sort((a, b) => a.amount - b.amount)[0] ?? hit.price };
}

function highlighted(name: string, highlights: Search['edges'][number]['highlights']): ReactNode {
  const spans = highlights.filter(({ field }) => field === 'name');
  const marked = spans.flatMap(({ start, end }, index) => [
    name.slice(spans[index - 1]?.end, start),
    <mark key={start}>{name.slice(start, end)}</mark>,
  ]);
  return [...marked, name.slice(spans.at(-1)?.end)];
}

function NoHits(): ReactNode {
  const { criteria } = useSearchState();
  if (useUnfinishedCount() > 0) {
    return (
      <Empty title="Nothing so far">
        <p>A crawl is under way, and may find more.</p>
        <Link to="/crawls">Watch its progress</Link>
      </Empty>
    );
  }
  if (criteria.query || criteria.filters.length > 0) {
    return (
      <Empty title="Nothing matches">
        <p>Every word and every filter must hold. Try fewer of them.</p>
        <Link to="/">Show all products</Link>
      </Empty>
    );
  }
  return (
    <Empty title="No products yet">
      <p>Give Sluice the address of a shop or a maker, and it finds the products.</p>
      <Link to="/crawls" className="button primary">
        Crawl a site
      </Link>
    </Empty>
  );
}

function Pages({ count }: { count: number }): ReactNode {
  const { page, set } = useSearchState();
  const turnTo = (next: number): void => {
    set('page', String(Math.min(next, count)));
    scrollTo(0, 0);
  };
  if (count === 1 && page === 1) return null;
  return (
    <nav className="row centre" aria-label="Pages">
      <button disabled={page === 1} onClick={() => turnTo(page - 1)}>
        Previous
      </button>
      <span className="muted">
        Page {formatNumber(page)} of {formatNumber(count)}
      </span>
      <button disabled={page >= count} onClick={() => turnTo(page + 1)}>
        Next
      </button>
    </nav>
  );
}

export function Hits({ search: { totalCount, edges }, priceUnit }: { search: Search; priceUnit?: string }): ReactNode {
  if (totalCount === 0) return <NoHits />;
  return (
    <>
      <ul className="cards" aria-label="Results">
        {edges.map(
          ({ node, highlights }) =>
            node.__typename === 'Product' && (
              <ProductCard
                key={node.id}
                product={pricedIn(priceUnit, node)}
                title={highlighted(node.name, highlights)}
              />
            ),
        )}
      </ul>
      <Pages count={Math.ceil(totalCount / PAGE_SIZE)} />
    </>
  );
}
