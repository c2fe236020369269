import { type PageSource, parsePage } from '../page/parse-page.js';
import { classifyPage } from '../sieve/classify-page.js';
import type { PageKind } from '../sieve/types.js';
import { readSubject } from './read-subject.js';
import type { ExtractedProduct } from './types.js';

export interface ExtractInput extends PageSource {
  /** Left out: decided from the page. */
  domain?: string;
}

export interface Extraction {
  url: string;
  kind: PageKind;
  domain?: string;
  product?: ExtractedProduct;
}

/** Classifies one page and reads its product. It never touches the network. */
export async function extract(input: ExtractInput): Promise<Extraction> {
  const page = parsePage(input);
  const { kind } = await classifyPage(page);
  if (kind !== 'product') return { url: page.url, kind };
  const subject = await readSubject(page, input.domain);
  return subject ? { url: page.url, kind, ...subject } : { url: page.url, kind: 'other' };
}
