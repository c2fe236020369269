import type { ReactNode } from 'react';
import { CrawlsDocument } from '../api/generated.js';
import { usePages } from '../api/hooks.js';
import { Empty, Loaded, NextPage } from '../ui/states.js';
import { useTitle } from '../ui/use-title.js';
import { BUSY_POLL_MILLIS, useUnfinishedCount } from './activity.js';
import { CrawlCard } from './crawl-card.js';
import { SiteForm } from './site-form.js';

export function CrawlsPage(): ReactNode {
  const crawls = usePages(CrawlsDocument, useUnfinishedCount() > 0 && BUSY_POLL_MILLIS);
  useTitle('Crawls');
  return (
    <div className="narrow stack">
      <h1>Crawls</h1>
      <SiteForm />
      <Loaded query={crawls}>
        {(nodes) =>
          nodes.length === 0 ? (
            <Empty title="Nothing has been crawled yet">
              <p>Each site that you add shows here, with its progress.</p>
            </Empty>
          ) : (
            nodes.map((crawl) => <CrawlCard key={crawl.id} crawl={crawl} />)
          )
        }
      </Loaded>
      <NextPage of={crawls} />
    </div>
  );
}
