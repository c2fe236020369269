import { domainNamed } from '../domains/domains.js';
import { UsageError } from '../errors.js';
import { wallOf } from '../page/obstacles.js';
import { type PageSource, parsePage } from '../page/parse-page.js';
import { classifyPage } from '../sieve/classify-page.js';
import type { ExtraSegments, PageKind } from '../sieve/types.js';
import { readSubject } from './read-subject.js';
import type { ExtractedProduct } from './types.js';

export interface ExtractInput extends PageSource {
  /** Left out: decided from the page. */
  domain?: string;
  segments?: ExtraSegments;
}

export interface Extraction {
  url: string;
  kind: PageKind;
  domain?: string;
  product?: ExtractedProduct;
  /** Set for a bot check, a consent page or a "not found" page. */
  obstacle?: string;
}

/** Classifies one page and reads its product. It never touches the network. */
export async function extract(input: ExtractInput): Promise<Extraction> {
  const { url } = input;
  if (!URL.canParse(url)) throw new UsageError(`"${url}" is not an absolute address.`);
  if (input.domain !== undefined) domainNamed(input.domain);
  const page = parsePage(input);
  const obstacle = wallOf(page);
  if (obstacle) return { url, kind: 'other', obstacle: obstacle.code };
  const { kind } = await classifyPage(page, input.segments);
  if (kind !== 'product') return { url, kind };
  const subject = await readSubject(page, input.domain);
  return subject ? { url, kind, ...subject } : { url, kind: 'other' };
}
