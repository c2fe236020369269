import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { leavesCrawlComplete } from '../../src/crawl/problem-codes.js';
import { CancelCrawlDocument, type CrawlFragment, type CrawlStatus, StartCrawlDocument } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { OutsideLink } from '../ui/crawled.js';
import { counted, formatNumber, formatTime, shortUrl } from '../ui/format.js';
import { graphPath, searchPath } from '../ui/paths.js';
import { RecrawlButton } from '../ui/recrawl-button.js';
import { isUnfinished } from './activity.js';
import { Problems } from './problems.js';

const STATUSES: Record<CrawlStatus, [label: string, tone: string]> = {
  QUEUED: ['Waiting', ''],
  RUNNING: ['Crawling', 'busy'],
  SUCCEEDED: ['Done', 'good'],
  FAILED: ['Failed', 'bad'],
  CANCELLED: ['Stopped', ''],
};

function Actions({ crawl }: { crawl: CrawlFragment }): ReactNode {
  const { id, url, company, stats } = crawl;
  const stop = useChange(() => request(CancelCrawlDocument, { id }), 'Stopped. What it found is kept.');
  const retry = useChange(() => request(StartCrawlDocument, { input: { url } }), 'Started again.');
  return (
    <div className="row">
      {company && stats.pagesFetched > 0 && (
        <>
          <Link className="button" to={searchPath('company', company.id)}>
            Products
          </Link>
          <Link className="button" to={graphPath(company.id)}>
            Graph
          </Link>
        </>
      )}
      {isUnfinished(crawl) && <button onClick={() => stop.mutate()}>Stop</button>}
      {!isUnfinished(crawl) &&
        (company ? <RecrawlButton id={company.id} /> : <button onClick={() => retry.mutate()}>Try again</button>)}
    </div>
  );
}

export function CrawlCard({ crawl }: { crawl: CrawlFragment }): ReactNode {
  const { url, status, company, stats, startedAt, firstProblem } = crawl;
  const { pagesFetched, pagesWaiting, productPages, listingPages } = stats;
  const [label, tone] = STATUSES[status];
  const hindrance = firstProblem.find(({ code }) => status === 'FAILED' || !leavesCrawlComplete(code));
  return (
    <article className="panel stack tight" aria-label={shortUrl(url)}>
      <div className="row spread">
        <div>
          <h2>
            {company?.name ?? shortUrl(url)} <span className={`badge ${tone}`}>{label}</span>
          </h2>
          <small className="muted">
            <OutsideLink url={url} /> {startedAt && `· ${formatTime(startedAt)}`}
          </small>
        </div>
        <Actions crawl={crawl} />
      </div>
      {status === 'RUNNING' && (
        <progress aria-label="Pages read" value={pagesFetched} max={pagesFetched + pagesWaiting || 1} />
      )}
      {pagesFetched > 0 && (
        <p>
          {counted(pagesFetched, 'page')} read{status === 'RUNNING' && `, ${formatNumber(pagesWaiting)} to go`} ·{' '}
          {counted(productPages, 'product page')} · {counted(listingPages, 'list')}
        </p>
      )}
      {hindrance && <p className={status === 'FAILED' ? 'failure' : 'warning'}>{hindrance.message}</p>}
      <Problems crawl={crawl} />
    </article>
  );
}
