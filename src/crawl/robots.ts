// robots.txt as RFC 9309 has it. The library matches rules; the size limit and the spelling of paths are settled here.
import { decodeBuffer } from 'encoding-sniffer';
import parseRobots from 'robots-parser';
import { webUrl } from '../values/url.js';
import { ROBOT_NAME } from './http-client.js';

/** The RFC asks for at least 500 KiB. What follows is ignored. */
const MAX_PARSED_BYTES = 512 * 1024;
const GROUP_LINE = /^\s*(user-agent|allow|disallow|crawl-delay)\s*:([^#]*)/i;
const SITEMAP_LINE = /^\s*sitemap\s*:\s*([^#\s]+)/i;
/** An escape, or a character that has no meaning in an address or a rule and may be written either way. */
const SPELT_TWO_WAYS = /%[\da-f]{2}|[^\w.~:/?@!$&()*+,;=%-]/giu;

export interface Robots {
  allows(url: string): boolean;
  delayMillis: number;
  sitemaps: string[];
}

/** One spelling for `/%7Ea[1]/é` and `/~a%5b1%5d/%C3%A9`. */
function normalized(path: string): string {
  return path.replace(SPELT_TWO_WAYS, (written) => {
    if (written[0] !== '%') return Buffer.from(written).toString('hex').replace(/../g, '%$&').toUpperCase();
    const character = String.fromCharCode(Number.parseInt(written.slice(1), 16));
    return /[\w.~-]/.test(character) ? character : written.toUpperCase();
  });
}

/** In a rule, a star and a final dollar are syntax. Those of a path are matched by their escapes. */
const asRule = (pattern: string): string => normalized(pattern).replace(/\$(?!$)/g, '%24');
const asPath = (path: string): string => normalized(path).replaceAll('*', '%2A').replaceAll('$', '%24');

export function readRobots(bytes: Buffer, origin: string): Robots {
  const lines = decodeBuffer(bytes.subarray(0, MAX_PARSED_BYTES), { defaultEncoding: 'utf-8' }).split(/[\r\n]+/);
  // Half a rule would say something else.
  if (bytes.length > MAX_PARSED_BYTES) lines.pop();
  // Other lines are left out, because the library would let them split a group.
  const groups = lines.flatMap((line) => {
    const [, key, value = ''] = GROUP_LINE.exec(line) ?? [];
    return key ? [`${key}: ${/allow/i.test(key) ? asRule(value.trim()) : value}`] : [];
  });
  const rules = parseRobots(`${origin}/robots.txt`, groups.join('\n'));
  return {
    allows(url) {
      if (groups.length === 0) return true;
      const { pathname, search } = new URL(url);
      return rules.isAllowed(origin + asPath(pathname + search), ROBOT_NAME) === true;
    },
    delayMillis: (rules.getCrawlDelay(ROBOT_NAME) ?? 0) * 1000,
    sitemaps: lines.flatMap((line) => {
      const reference = SITEMAP_LINE.exec(line)?.[1];
      return (reference && webUrl(reference, origin)) || [];
    }),
  };
}
