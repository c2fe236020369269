import type { ReactNode } from 'react';
import { RecrawlDocument } from '../api/generated.js';
import { useChange } from '../api/hooks.js';
import { request } from '../api/request.js';
import { counted } from './format.js';

/** For a company or a product. */
export function RecrawlButton({ id }: { id: string }): ReactNode {
  const recrawl = useChange(
    () => request(RecrawlDocument, { id }),
    ({ recrawl: { length } }) =>
      length > 0 ? `Crawling ${counted(length, 'site')} again.` : 'It was imported, so there is no page to crawl.',
  );
  return (
    <button disabled={recrawl.isPending} onClick={() => recrawl.mutate()}>
      Recrawl
    </button>
  );
}
