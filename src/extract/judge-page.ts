import { domainNamed } from '../domains/domains.js';
import type { Page } from '../page/model.js';
import { classifyPage } from '../sieve/classify-page.js';
import { mayBeProduct } from '../sieve/settle-kinds.js';
import type { ExtraSegments, Verdict } from '../sieve/types.js';
import { asListing, withOwnPrice } from '../sieve/verdict.js';
import { readSubject, type Subject } from './read-subject.js';
import { mayBeResultPage } from './records/find-records.js';
import { type RecordsReading, readRecords } from './records/read-records.js';
import type { RecordTemplate } from './records/templates.js';

export interface ExtractOptions {
  /** Left out: decided from the page. */
  domain?: string;
  segments?: ExtraSegments;
  /** What the site's other result pages have taught. */
  templates?: RecordTemplate[];
}

export interface Judgement extends RecordsReading {
  verdict: Verdict;
  subject?: Subject;
}

const SURE_PRICE = 0.9;

/**
 * The page's kind, its subject if it may have one, and its records. What extraction finds is the last evidence on
 * the kind. `wantsStrips` asks for the records of a plain product page too: those that it recommends.
 */
export async function judgePage(page: Page, options: ExtractOptions, wantsStrips = false): Promise<Judgement> {
  const sieved = await classifyPage(page, options.segments);
  const { probabilities: kinds } = sieved;
  const domain = options.domain === undefined ? undefined : domainNamed(options.domain);
  const records =
    wantsStrips || mayBeResultPage(page, kinds)
      ? readRecords(page, { kinds, domain, templates: options.templates })
      : {};
  const isResultPage = records.listing?.main !== undefined && !sieved.byUserSegment;
  if (isResultPage && !records.listing?.isUnpriced) return { verdict: asListing(sieved), ...records };

  const subject = mayBeProduct(sieved) ? await readSubject(page, options.domain) : undefined;
  const isPriced = subject?.product.evidence.some(
    ({ field, confidence }) => field === 'price' && confidence >= SURE_PRICE,
  );
  return { verdict: isPriced ? withOwnPrice(sieved) : sieved, subject, ...records };
}
