import { z } from 'zod';
import { linksOf } from '../../src/page/links.js';
import { readPath } from '../../src/sieve/path-segments.js';
import { type Evidence, readEvidence } from '../../src/sieve/read-evidence.js';
import { urlFeatures } from '../../src/sieve/url-terms.js';
import { siteOf, webUrl } from '../../src/values/url.js';
import { type LabelledPage, labelledPages } from '../labelled-pages.js';

/** A labelled page, as the sieve sees it. */
export interface Example extends Omit<LabelledPage, 'page' | 'gold'>, Omit<Evidence, 'shows'> {
  address: string;
  /** The label is in doubt, so the page is not scored. */
  ambiguous: boolean;
  shows: number[];
  links: string[];
  /** A listing's records link to product pages: more examples for the URL model. */
  recordUrls: number[][];
}

const RECORD_URLS_PER_PAGE = 5;
const records = z.array(z.object({ url: z.union([z.string(), z.array(z.string())]).optional() })).catch([]);

function exampleOf({ page, gold, ...label }: LabelledPage): Example {
  const evidence = readEvidence(page);
  const links = label.wholeSite ? linksOf(page).map(({ url }) => url) : [];
  const recordUrls = records.parse(gold.records).flatMap(({ url }) => webUrl([url].flat()[0] ?? '') ?? []);
  return {
    ...label,
    ...evidence,
    address: page.url,
    ambiguous: gold.ambiguous === true,
    shows: label.wholeSite ? evidence.shows() : [],
    links: [...new Set(links)].filter((url) => siteOf(url) === label.site),
    recordUrls: recordUrls.slice(0, RECORD_URLS_PER_PAGE).map((url) => urlFeatures(readPath(url))),
  };
}

export function readExamples(folders: string[]): Example[] {
  return folders.flatMap((folder) => Array.from(labelledPages(folder), exampleOf));
}
