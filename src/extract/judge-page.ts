import type { Page } from '../page/model.js';
import { classifyPage } from '../sieve/classify-page.js';
import { mayBeProduct } from '../sieve/settle-kinds.js';
import type { ExtraSegments, Verdict } from '../sieve/types.js';
import { withOwnPrice } from '../sieve/verdict.js';
import { readSubject, type Subject } from './read-subject.js';

export interface ExtractOptions {
  /** Left out: decided from the page. */
  domain?: string;
  segments?: ExtraSegments;
}

const SURE_PRICE = 0.9;

/** The page's kind, and its subject if it may have one. What extraction finds is the last evidence on the kind. */
export async function judgePage(page: Page, options: ExtractOptions): Promise<{ verdict: Verdict; subject?: Subject }> {
  const verdict = await classifyPage(page, options.segments);
  const subject = mayBeProduct(verdict) ? await readSubject(page, options.domain) : undefined;
  const isPriced = subject?.product.evidence.some(
    ({ field, confidence }) => field === 'price' && confidence >= SURE_PRICE,
  );
  return { verdict: isPriced ? withOwnPrice(verdict) : verdict, subject };
}
