import type { PageFetcher } from '../page-fetcher.js';
import type { Problems } from '../problems.js';
import type { SiteStore } from '../site-store.js';
import type { SiteTeacher } from './site-teacher.js';

/** What a review needs of its crawl. */
export interface ReviewedCrawl {
  store: SiteStore;
  teacher: SiteTeacher;
  fetcher: PageFetcher;
  problems: Problems;
  signal: AbortSignal;
}
