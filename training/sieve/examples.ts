import { z } from 'zod';
import { linksOf } from '../../src/page/links.js';
import type { Page } from '../../src/page/model.js';
import { readContent } from '../../src/sieve/features/content.js';
import { readPath } from '../../src/sieve/path-segments.js';
import { readEvidence, type SieveInput } from '../../src/sieve/read-evidence.js';
import { urlFeatures } from '../../src/sieve/url-terms.js';
import { siteOf, webUrl } from '../../src/values/url.js';
import { type LabelledPage, labelledPages } from '../labelled-pages.js';

/** A labelled page, as the sieve sees it. */
export interface Example extends Omit<LabelledPage, 'page' | 'gold'>, SieveInput {
  address: string;
  /** The label is in doubt, so the page is not scored. */
  ambiguous: boolean;
  links: string[];
  /** The title and the start of the content, for comparing a text encoder with the trees. */
  opening: string;
  /** A listing's records link to product pages: more examples for the URL model. */
  recordUrls: number[][];
}

const OPENING_LENGTH = 600;
const RECORD_URLS_PER_PAGE = 5;
const records = z.array(z.object({ url: z.union([z.string(), z.array(z.string())]).optional() })).catch([]);

function openingOf(page: Page): string {
  const start = readContent(page).heading?.textStart ?? 0;
  return `${page.title}\n${page.text.slice(start, start + OPENING_LENGTH)}`;
}

function exampleOf({ page, gold, ...label }: LabelledPage): Example {
  const evidence = readEvidence(page);
  // Read now, so that the page itself need not be kept.
  const shows = evidence.shows();
  const links = label.wholeSite ? linksOf(page).map(({ url }) => url) : [];
  const recordUrls = records.parse(gold.records).flatMap(({ url }) => webUrl([url].flat()[0] ?? '') ?? []);
  return {
    ...label,
    ...evidence,
    address: page.url,
    ambiguous: gold.ambiguous === true,
    shows: () => shows,
    opening: openingOf(page),
    links: [...new Set(links)].filter((url) => siteOf(url) === label.site),
    recordUrls: recordUrls.slice(0, RECORD_URLS_PER_PAGE).map((url) => urlFeatures(readPath(url))),
  };
}

export function readExamples(folders: string[]): Example[] {
  return folders.flatMap((folder) => Array.from(labelledPages(folder), exampleOf));
}
