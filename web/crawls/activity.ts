import { useQueryClient } from '@tanstack/react-query';
import { useEffect, useRef } from 'react';
import { ActivityDocument, type ActivityQuery, type CrawlStatus } from '../api/generated.js';
import { useAnswer } from '../api/hooks.js';

export const BUSY_POLL_MILLIS = 1000;
const IDLE_POLL_MILLIS = 10_000;

export const isUnfinished = ({ status }: { status: CrawlStatus }): boolean =>
  status === 'QUEUED' || status === 'RUNNING';

function useLatestCrawls(): ActivityQuery['crawls']['nodes'] | undefined {
  const { data } = useAnswer(
    ActivityDocument,
    {},
    {
      refetchInterval: ({ state }) =>
        state.data?.crawls.nodes.some(isUnfinished) ? BUSY_POLL_MILLIS : IDLE_POLL_MILLIS,
    },
  );
  return data?.crawls.nodes;
}

export function useUnfinishedCount(): number {
  return useLatestCrawls()?.filter(isUnfinished).length ?? 0;
}

/** Whatever is on show is loaded again when a crawl begins or ends, whoever started it. */
export function useRefreshAfterCrawls(): void {
  const client = useQueryClient();
  // An answer that equals the last is the same object.
  const crawls = useLatestCrawls();
  const before = useRef(crawls);
  useEffect(() => {
    if (before.current) void client.invalidateQueries();
    before.current = crawls;
  }, [client, crawls]);
}
