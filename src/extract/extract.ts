import { domainNamed } from '../domains/domains.js';
import { UsageError } from '../errors.js';
import type { Page } from '../page/model.js';
import { wallOf } from '../page/obstacles.js';
import { type PageSource, parsePage } from '../page/parse-page.js';
import type { PageKind } from '../sieve/types.js';
import { type ExtractOptions, judgePage, type PageJudgement } from './judge-page.js';
import { highlight } from './records/highlight.js';
import type { Lesson } from './records/templates.js';
import type { Study } from './templates/read-taught.js';
import type { ExtractedProduct, ExtractedRecord, StatedCount } from './types.js';

export type ExtractInput = PageSource & ExtractOptions;

export interface Extraction {
  url: string;
  kind: PageKind;
  domain?: string;
  product?: ExtractedProduct;
  /** The other products that the page describes. Only a model finds them. */
  otherProducts?: ExtractedProduct[];
  /** A result page's rows, or a strip of products on any other page. */
  records?: ExtractedRecord[];
  statedCount?: StatedCount;
  /** Set for a bot check, a consent page or a "not found" page. */
  obstacle?: string;
  /** Why a model that was to be asked had no say. */
  problem?: { code: string; message: string };
}

export interface Inspection extends Lesson {
  extraction: Extraction;
  study?: Study;
  /** A copy of the page that shows what was found where. */
  highlighted?: string;
}

function extractionOf({ url }: Page, { verdict, subject, listing, study }: PageJudgement): Extraction {
  const records = listing && {
    domain: listing.domain,
    records: listing.areas.flatMap((rows, area) => rows.map(({ values }) => ({ area, ...values }))),
    ...(listing.statedCount && { statedCount: listing.statedCount }),
  };
  if (verdict.kind !== 'product') return { url, kind: verdict.kind, ...records };
  const others = study?.others?.length ? { otherProducts: study.others } : {};
  return subject ? { url, kind: 'product', ...records, ...subject, ...others } : { url, kind: 'other', ...records };
}

export async function inspectPage(
  page: Page,
  options: ExtractOptions & { isHighlighted?: boolean } = {},
): Promise<Inspection> {
  const obstacle = wallOf(page);
  const judgement = obstacle ? undefined : await judgePage(page, options, true);
  const extraction: Extraction = judgement
    ? extractionOf(page, judgement)
    : { url: page.url, kind: 'other', obstacle: obstacle?.code };
  return {
    extraction,
    study: judgement?.study,
    template: judgement?.listing?.template,
    openPlaces: judgement?.openPlaces,
    highlighted: options.isHighlighted ? highlight(page, judgement?.listing, extraction.product) : undefined,
  };
}

export function inspect(input: ExtractInput & { isHighlighted?: boolean }): Promise<Inspection> {
  if (!URL.canParse(input.url)) throw new UsageError(`"${input.url}" is not an absolute address.`);
  if (input.domain !== undefined) domainNamed(input.domain);
  return inspectPage(parsePage(input), input);
}

/** Classifies one page, and reads its product and its records. It never touches the network. */
export async function extract(input: ExtractInput): Promise<Extraction> {
  // A text that was cut from the page would keep all of it in memory, for as long as the caller keeps the result.
  return structuredClone((await inspect(input)).extraction);
}
