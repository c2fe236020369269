import { domainNamed } from '../domains/domains.js';
import type { Page } from '../page/model.js';
import { classifyPage } from '../sieve/classify-page.js';
import { mayBeProduct } from '../sieve/site/find-products.js';
import type { ExtraSegments, PageKind, Verdict } from '../sieve/types.js';
import { asListing, withOwnPrice } from '../sieve/verdict.js';
import { readSubject, type Subject } from './read-subject.js';
import { mayBeResultPage } from './records/find-records.js';
import { type RecordsReading, readRecords } from './records/read-records.js';
import type { RecordTemplate } from './records/templates.js';
import { readTaught, type Study } from './templates/read-taught.js';
import type { Teaching } from './templates/types.js';

export interface ExtractOptions {
  /** Left out: decided from the page. */
  domain?: string;
  segments?: ExtraSegments;
  /** What the site's other result pages have taught. */
  templates?: RecordTemplate[];
  /** What its other product pages, a model and people have taught. With it, the page is studied for its siblings too. */
  teaching?: Teaching;
}

export interface PageJudgement extends RecordsReading {
  verdict: Verdict;
  subject?: Subject;
  study?: Study;
}

const SURE_PRICE = 0.9;

export function hasSurePrice(subject: Subject | undefined): boolean {
  return (
    subject?.product.evidence.some(({ field, confidence }) => field === 'price' && confidence >= SURE_PRICE) ?? false
  );
}

/** Like a user's segment, it leaves the rest of the site no say. The page still speaks for those that are built alike. */
function asCorrected(verdict: Verdict, kind: PageKind): Verdict {
  return { ...verdict, kind, probabilities: { product: 0, listing: 0, other: 0, [kind]: 1 }, byUserSegment: true };
}

/**
 * The page's kind, its subject if it may have one, and its records. What extraction finds is the last evidence on
 * the kind. `wantsStrips` asks for the records of a plain product page too: those that it recommends.
 */
export async function judgePage(page: Page, options: ExtractOptions, wantsStrips = false): Promise<PageJudgement> {
  const { teaching } = options;
  const classified = await classifyPage(page, options.segments);
  const sieved = teaching?.kind ? asCorrected(classified, teaching.kind) : classified;
  const { probabilities: kinds } = sieved;
  const domain = options.domain === undefined ? undefined : domainNamed(options.domain);
  const mayList = teaching?.kind ? teaching.kind === 'listing' : wantsStrips || mayBeResultPage(page, kinds);
  const records = mayList ? readRecords(page, { kinds, domain, templates: options.templates }) : {};
  const isResultPage = records.listing?.main !== undefined && !sieved.byUserSegment;
  if (isResultPage && !records.listing?.isUnpriced) return { verdict: asListing(sieved), ...records };

  // A corrected page keeps its subject whatever its kind, for when the correction is undone.
  if (!mayBeProduct(sieved) && !mayBeProduct(classified)) return { verdict: sieved, ...records };
  const { subject, study } = teaching
    ? await readTaught(page, teaching, options.domain)
    : { subject: await readSubject(page, options.domain), study: undefined };
  return { verdict: hasSurePrice(subject) ? withOwnPrice(sieved) : sieved, subject, study, ...records };
}
