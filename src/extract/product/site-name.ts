import type { Page } from '../../page/model.js';
import { perPage } from '../../page/per-page.js';
import { squash } from '../../values/words.js';

const MAX_NAME_CHARS = 80;
const FOOT_CHARS = 3000;
/** A shorter name turns up inside other words. */
const MIN_DISTINCT_CHARS = 5;
const COPYRIGHT = /(?:©|copyright)[\s\d©,.–-]{0,20}(?:by )?([^\n|.,–©]{3,40})/gi;
const LEGAL_FORM = /(?:gmbh|ltd|limited|inc|llc|ag|ab|bv|srl|sa|com|online|shop|store|logo)$/;

const plainName = (text: string): string => squash(text).replace(LEGAL_FORM, '').replace(/^the/, '');

/** What the page calls its site: in Open Graph, its host, its logo and its copyright line. */
const siteNamesOf: (page: Page) => string[] = perPage((page) => {
  const host = URL.parse(page.url)?.hostname.replace(/^www\./, '') ?? '';
  const logo = page.elements.find(
    ({ tag, hints, attributes, parent }) => tag === 'img' && /logo/i.test(`${hints}${attributes.src}${parent?.hints}`),
  );
  const owners = [...page.text.slice(-FOOT_CHARS).matchAll(COPYRIGHT)].map(([, owner]) =>
    owner?.replace(/all rights.*/i, ''),
  );
  const names = [page.meta.get('og:site_name'), host, host.split('.', 1)[0], logo?.attributes.alt, ...owners];
  return names.map((name) => plainName(name?.slice(0, MAX_NAME_CHARS) ?? '')).filter((name) => /\D{3}/.test(name));
});

export function isSiteName(page: Page, text: string): boolean {
  return text.length <= MAX_NAME_CHARS && siteNamesOf(page).includes(plainName(text));
}

export function holdsSiteName(page: Page, text: string): boolean {
  const plain = squash(text);
  return siteNamesOf(page).some((name) => name.length >= MIN_DISTINCT_CHARS && plain.includes(name));
}
