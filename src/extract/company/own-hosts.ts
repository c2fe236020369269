import { getDomainWithoutSuffix } from 'tldts';
import { relatedLinks } from '../../page/links.js';
import type { Page } from '../../page/model.js';
import { squash } from '../../values/words.js';
import { COMPANY_WORDS } from './company-words.js';

const MAIL_PROVIDERS = new Set(COMPANY_WORDS.mailProviders.map(squash));
const MAIL_HOST = /(?<=\w)@([a-z\d-]{2,63}(?:\.[a-z\d-]{2,63}){1,3})/i;

/** The hosts that a page calls its own: where it was fetched, where it says it lives, and where its mail goes. */
export function ownHosts(page: Page): string[] {
  const addresses = [page.url, relatedLinks(page, 'canonical')[0]?.url, page.meta.get('og:url')];
  const mailLink = page.elements.find(({ attributes }) => attributes.href?.startsWith('mailto:'))?.attributes.href;
  const mailHost = MAIL_HOST.exec(mailLink ?? page.text)?.[1]?.toLowerCase();
  const hosts = addresses.flatMap((address) => URL.parse(address ?? '')?.hostname ?? []);
  if (mailHost && !MAIL_PROVIDERS.has(hostLabelOf(mailHost))) hosts.push(mailHost);
  return [...new Set(hosts)].filter((host) => /\.[a-z]{2,}$/.test(host));
}

/** `shop.acme-pumps.co.uk` is `acmepumps`. */
export function hostLabelOf(host: string): string {
  return squash(getDomainWithoutSuffix(host, { allowPrivateDomains: true }) ?? '');
}
