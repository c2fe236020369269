import { lazy, type ReactNode, Suspense, useEffect, useRef } from 'react';
import { Link, NavLink, Route, Routes, useLocation } from 'react-router';
import { useRefreshAfterCrawls, useUnfinishedCount } from './crawls/activity.js';
import { CrawlsPage } from './crawls/crawls-page.js';
import { CompaniesPage } from './graph/companies-page.js';
import { ProductPage } from './product/product-page.js';
import { ComparePage, ReviewPage } from './review/review-page.js';
import { SearchPage } from './search/search-page.js';
import { ErrorBoundary } from './ui/error-boundary.js';
import { Empty, Loading } from './ui/states.js';

const GraphPage = lazy(() => import('./graph/graph-page.js'));

function Header(): ReactNode {
  const unfinished = useUnfinishedCount();
  return (
    <header className="top">
      <Link to="/" className="logo">
        <img src="icon.svg" alt="" /> Sluice
      </Link>
      <nav aria-label="Main">
        <NavLink to="/">Search</NavLink>
        <NavLink to="/graph">Graph</NavLink>
        <NavLink to="/review">Review</NavLink>
        <NavLink to="/crawls">Crawls {unfinished > 0 && <span className="badge busy">{unfinished}</span>}</NavLink>
      </nav>
      <a href="graphiql/">GraphiQL</a>
    </header>
  );
}

export function App(): ReactNode {
  const { pathname } = useLocation();
  const main = useRef<HTMLElement>(null);
  useRefreshAfterCrawls();
  // Each page is read, and tabbed through, from its own start.
  useEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [pathname]);
  return (
    <>
      <Header />
      <main key={pathname} ref={main} tabIndex={-1}>
        <ErrorBoundary>
          <Suspense fallback={<Loading />}>
            <Routes>
              <Route path="/" element={<SearchPage />} />
              <Route path="/products/:id" element={<ProductPage />} />
              <Route path="/graph" element={<CompaniesPage />} />
              <Route path="/graph/:id" element={<GraphPage />} />
              <Route path="/review" element={<ReviewPage />} />
              <Route path="/review/:a/:b" element={<ComparePage />} />
              <Route path="/crawls" element={<CrawlsPage />} />
              <Route path="*" element={<Empty title="There is no such page" />} />
            </Routes>
          </Suspense>
        </ErrorBoundary>
      </main>
    </>
  );
}
