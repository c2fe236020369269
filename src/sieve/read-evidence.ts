import type { Page } from '../page/model.js';
import { webUrl } from '../values/url.js';
import { type Features, readContent } from './features/content.js';
import { htmlFeatures } from './html-features.js';
import { builtInAnswer, type PathAnswer, readPath } from './path-segments.js';
import { shownPages } from './shown-pages.js';
import { templateOf } from './template.js';
import { urlFeatures } from './url-terms.js';

/** All that the sieve reads from a page. Training reads it through the same code. */
export interface SieveInput {
  builtInPath: PathAnswer | undefined;
  url: number[];
  html: Features;
  template: number[];
  /** Costly, and only needed of likely listings. */
  shows: () => number[];
}

export function readEvidence(page: Page): SieveInput {
  const path = readPath(webUrl(page.url) ?? page.url);
  const content = readContent(page);
  return {
    builtInPath: builtInAnswer(path),
    url: urlFeatures(path),
    html: htmlFeatures(content, path),
    template: templateOf(content),
    shows: () => shownPages(content),
  };
}
