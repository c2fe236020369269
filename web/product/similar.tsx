import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { type CardFragment, LookupDocument, SimilarDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { comparePath } from '../ui/paths.js';
import { ProductCard } from '../ui/product-card.js';
import { SearchBox } from '../ui/search-box.js';
import { Section } from '../ui/section.js';
import { Loaded } from '../ui/states.js';

/** Products to compare this one with, and perhaps to merge: the nearest, or any that is searched for. */
export function Similar({ id }: { id: string }): ReactNode {
  const [query, setQuery] = useState('');
  const similar = useAnswer(SimilarDocument, { id });
  const found = useAnswer(LookupDocument, { query }, { enabled: query !== '' });

  function cardsOf(products: CardFragment[]): ReactNode {
    const others = products.filter((other) => other.id !== id);
    if (others.length === 0) return <p className="muted">None was found.</p>;
    return (
      <ul className="cards">
        {others.map((other) => (
          <ProductCard key={other.id} product={other}>
            <Link className="button" to={comparePath(id, other.id)}>
              Compare
            </Link>
          </ProductCard>
        ))}
      </ul>
    );
  }

  return (
    <Section title="Similar products">
      <SearchBox label="Find another product to compare or merge" value={query} onChange={setQuery} />
      {query === '' ? (
        <Loaded query={similar}>{({ product }) => cardsOf(product?.similar ?? [])}</Loaded>
      ) : (
        <Loaded query={found}>
          {({ search }) => cardsOf(search.edges.flatMap(({ node }) => (node.__typename === 'Product' ? node : [])))}
        </Loaded>
      )}
    </Section>
  );
}
