import { countIn } from '../collections.js';
import type { SkipCode } from './problem-codes.js';

const MAX_URL_LENGTH = 16_384;
const MAX_REPEATS_OF_SEGMENT = 3;

const PICTURE_ENDING = /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?)$/i;
const FILE_ENDING =
  /\.(pdf|docx?|xlsx?|pptx?|csv|txt|xml|rss|json|css|js|zip|rar|7z|gz|xz|exe|dmg|msi|apk|iso|mp[34]|mov|avi|wmv|webm|wav|woff2?|ttf|dwg|dxf|ste?p|ics|vcf)$/i;
/** Fetching one of these would do something in the shop, such as fill a basket. */
const ACTION =
  /(^|[/?&=])((add|remove)[-_]?(to|from)?[-_]?(cart|basket|wishlist|compare|item)|(cart|basket|wishlist|compare)\/(index\/)?(add|remove)|log[-_]?out|sign[-_]?out|replytocom)([/?&=.]|$)/i;
/** A link that lacks its `mailto:` or `tel:`, or that hands an address to a form. Storing it would store a person's details. */
const CONTACT_DETAIL =
  /(@|%40)[\w.-]{1,200}\.(?!(html?|php|aspx?|jpg|png)\b)[a-z]{2,6}(?=[?&]|$)|\/\+\d(%20|[\d()-]){7,40}$/i;
const PAGE_NUMBER =
  /[/_-](page|seite|pagina|strona|sayfa)[/_-]?\d+(\.html?)?(?=\/|\?|$)|[?&](p|pg|paged?|page_?(no|num|number)|pagina|seite|start|offset)=\d+/gi;

/** A broken relative link makes addresses that grow on every hop: `/a/b/a/b/a/b/a/b`. */
function repeatsItself(path: string): boolean {
  const counts = new Map<string, number>();
  for (const segment of path.split('/')) if (/\D/.test(segment)) countIn(counts, segment);
  return [...counts.values()].some((count) => count > MAX_REPEATS_OF_SEGMENT);
}

export function isAction({ pathname, search }: URL): boolean {
  return ACTION.test(pathname + search);
}

/** A picture is a part of the page that links to it. */
export function isPictureFile({ pathname }: URL): boolean {
  return PICTURE_ENDING.test(pathname);
}

/** The rule by which an address is left alone, if there is one. */
export function ruleAgainst(url: URL): SkipCode | undefined {
  const { href, pathname, search } = url;
  if (href.length > MAX_URL_LENGTH) return 'TRAP';
  if (FILE_ENDING.test(pathname) || isPictureFile(url)) return 'FILE';
  if (CONTACT_DETAIL.test(pathname + search)) return 'CONTACT_DETAIL';
  if (isAction(url)) return 'ACTION';
  return repeatsItself(pathname) ? 'TRAP' : undefined;
}

export function mayBePage(url: URL): boolean {
  return ruleAgainst(url) === undefined;
}

/** The same for every page of one list, so that turning a page uses up no depth. */
export function listKeyOf(pageKey: string): string {
  const rest = pageKey.replace(PAGE_NUMBER, '');
  return rest.includes('?') ? rest : rest.replace('&', '?');
}
