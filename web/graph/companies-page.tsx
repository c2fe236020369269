import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import { CompaniesDocument } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';
import { counted, shortUrl } from '../ui/format.js';
import { graphPath } from '../ui/paths.js';
import { SearchBox } from '../ui/search-box.js';
import { Empty, Loaded } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';

/** Where a walk through the graph begins. */
export function CompaniesPage(): ReactNode {
  const [params, setParams] = useSearchParams();
  const query = params.get('q') ?? '';
  const answer = useAnswer(CompaniesDocument, { query });
  useTitle('Graph');
  return (
    <div className="stack">
      <h1>Start from a company</h1>
      <SearchBox label="Find a company" value={query} onChange={(q) => setParams(q ? { q } : {}, { replace: true })} />
      <Loaded query={answer}>
        {({ search: { edges, totalCount } }) => (
          <>
            {totalCount === 0 && (
              <Empty title={query ? 'No company matches' : 'No companies yet'}>
                <Link to="/crawls">Crawl a company’s site</Link>
              </Empty>
            )}
            <ul className="cards">
              {edges.map(
                ({ node }) =>
                  node.__typename === 'Company' && (
                    <li key={node.id} className="card">
                      <div className="card-text">
                        <Link to={graphPath(node.id)}>{node.name}</Link>
                        <small className="muted">{node.sites.map(shortUrl).join(', ') || 'Imported'}</small>
                        <p className="card-foot">{counted(node.products.totalCount, 'product')}</p>
                      </div>
                    </li>
                  ),
              )}
            </ul>
            {totalCount > edges.length && (
              <p className="muted">Type a name to find the other {totalCount - edges.length}.</p>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
