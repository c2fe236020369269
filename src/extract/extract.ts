import { domainNamed } from '../domains/domains.js';
import { UsageError } from '../errors.js';
import type { Page } from '../page/model.js';
import { wallOf } from '../page/obstacles.js';
import { type PageSource, parsePage } from '../page/parse-page.js';
import type { PageKind } from '../sieve/types.js';
import { type ExtractOptions, judgePage } from './judge-page.js';
import type { ExtractedProduct } from './types.js';

export type ExtractInput = PageSource & ExtractOptions;

export interface Extraction {
  url: string;
  kind: PageKind;
  domain?: string;
  product?: ExtractedProduct;
  /** Set for a bot check, a consent page or a "not found" page. */
  obstacle?: string;
}

export async function extractPage(page: Page, options: ExtractOptions = {}): Promise<Extraction> {
  const { url } = page;
  const obstacle = wallOf(page);
  if (obstacle) return { url, kind: 'other', obstacle: obstacle.code };
  const { verdict, subject } = await judgePage(page, options);
  if (verdict.kind !== 'product') return { url, kind: verdict.kind };
  return subject ? { url, kind: 'product', ...subject } : { url, kind: 'other' };
}

/** Classifies one page and reads its product. It never touches the network. */
export async function extract(input: ExtractInput): Promise<Extraction> {
  if (!URL.canParse(input.url)) throw new UsageError(`"${input.url}" is not an absolute address.`);
  if (input.domain !== undefined) domainNamed(input.domain);
  return extractPage(parsePage(input), input);
}
