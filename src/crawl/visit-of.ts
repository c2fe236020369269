import { idOf } from '../ids.js';
import type { Place } from './depths.js';
import type { Fetched } from './page-fetcher.js';
import type { PageVisit } from './types.js';
import type { Visited } from './visits.js';

/** What is stored of a fetched page. `before` is the page as this crawl or an earlier one left it. */
export function visitOf(
  url: string,
  { key, depth }: Place,
  fetched: Exclude<Fetched, { outcome: 'redirect' }>,
  before: Pick<Visited, 'kind' | 'wasProduct'> | undefined,
): PageVisit {
  const wasProduct = before?.wasProduct ?? before?.kind === 'product';
  if (fetched.outcome === 'unchanged') {
    return { page: { ...fetched.page, depth }, trace: { outcome: 'unchanged', wasProduct } };
  }
  const { reading, memo, problems } = fetched;
  const { verdict, links, clues, subject, study, listing, leads, marks } = reading;
  // A known page keeps its kind until the whole site has been weighed again, so its record does not flicker.
  const kind = before?.kind ?? (verdict.kind === 'product' && !subject ? 'other' : verdict.kind);
  const hasSubject = Boolean(subject);
  return {
    page: {
      id: idOf('page', key),
      url,
      depth,
      kind,
      verdict,
      links,
      hasSubject,
      listing: listing?.notes,
      ...leads,
      ...memo,
    },
    trace: { outcome: memo.isRendered ? 'rendered' : 'read', wasProduct, problems, marks },
    clues,
    subject,
    study,
    rows: listing?.rows,
    marks,
  };
}
