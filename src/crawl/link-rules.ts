import { countIn } from '../collections.js';

const MAX_URL_LENGTH = 16_384;
const MAX_REPEATS_OF_SEGMENT = 3;

const FILE_ENDING =
  /\.(jpe?g|png|gif|webp|avif|svg|ico|bmp|tiff?|pdf|docx?|xlsx?|pptx?|csv|txt|xml|rss|json|css|js|zip|rar|7z|gz|xz|exe|dmg|msi|apk|iso|mp[34]|mov|avi|wmv|webm|wav|woff2?|ttf|dwg|dxf|ste?p|ics|vcf)$/i;
/** Fetching one of these would do something in the shop, such as fill a basket. */
const ACTION =
  /(^|[/?&=])((add|remove)[-_]?(to|from)?[-_]?(cart|basket|wishlist|compare|item)|(cart|basket|wishlist|compare)\/(index\/)?(add|remove)|log[-_]?out|sign[-_]?out|replytocom)([/?&=.]|$)/i;
/** A link that lacks its `mailto:` or `tel:`. It leads nowhere, and storing it would store a person's details. */
const CONTACT_DETAIL = /(@|%40)[\w.-]{1,200}\.(?!html?$|php$)[a-z]{2,6}$|\/\+\d(%20|[\d()-]){7,40}$/i;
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

export function mayBePage({ href, pathname, search }: URL): boolean {
  if (href.length > MAX_URL_LENGTH || FILE_ENDING.test(pathname) || CONTACT_DETAIL.test(pathname)) return false;
  return !ACTION.test(pathname + search) && !repeatsItself(pathname);
}

/** The same for every page of one list, so that turning a page uses up no depth. */
export function listKeyOf(pageKey: string): string {
  return pageKey.replace(PAGE_NUMBER, '').replace('&', '?');
}
