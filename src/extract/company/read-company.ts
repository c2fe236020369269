import type { Page } from '../../page/model.js';
import type { ExtractedCompany } from '../types.js';

/** What one page suggests about its site's owner. It is stored with the page as JSON, so it stays small. */
export interface CompanyClues {
  siteName?: string;
}

export function readCompanyClues(page: Page): CompanyClues {
  return { siteName: page.meta.get('og:site_name') };
}

/** Weighs the clues of a site's pages, which come nearest to the home page first. */
export function decideCompany(pages: { url: string; clues: CompanyClues }[]): ExtractedCompany {
  return { name: pages.find(({ clues }) => clues.siteName)?.clues.siteName };
}
