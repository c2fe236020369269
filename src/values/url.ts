/** They name a visit, a campaign or a place in a list, and never the content. */
const VISIT_PARAMETER =
  /^(utm_.*|[gd]clid|[gw]braid|fbclid|msclkid|yclid|srsltid|mc_[ce]id|_ga|_gl|_(pos|sid|ss|fid|psq)|(php|j|asp)?sess(ion)?_?id|oscsid|zenid|cfid|cftoken)$/i;
/** These name other things too, but not with such a value. */
const SESSION_ID = /^(sid|sess|session|sessionkey|force_sid|modsid|xtcsid)=[\da-z]{24,}$/i;

/** An absolute http or https address without its fragment, credentials and visit parameters. */
export function webUrl(reference: string, base?: string): string | undefined {
  const url = URL.parse(reference, base);
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return undefined;
  if (url.href.includes('#')) url.hash = '';
  if (url.username || url.password) url.username = url.password = '';
  if (url.pathname.includes(';')) url.pathname = url.pathname.replace(/;jsessionid=[^/]*/i, '');
  if (url.search) {
    // Filtered as text, because URLSearchParams would rewrite `?a&b=%20` into a form that some servers read differently.
    const parameters = url.search.slice(1).split('&');
    url.search = parameters
      .filter((parameter) => !VISIT_PARAMETER.test(parameter.split('=', 1)[0] ?? '') && !SESSION_ID.test(parameter))
      .join('&');
  }
  return url.href;
}

/** A site is a host without `www.`, with any port that is not the default. */
export function siteOf(url: string | URL): string {
  return (typeof url === 'string' ? new URL(url) : url).host.replace(/^www\./, '');
}

/** One key for the spellings of an address that lead to the same page. Never fetch it. */
export function pageKeyOf(address: string): string {
  const url = new URL(address);
  const path = url.pathname
    .replace(/%[\da-f]{2}/gi, (escape) => escape.toUpperCase())
    .replace(/\/(index\.(html?|php))?$/, '');
  const query = url.search && `?${url.search.slice(1).split('&').sort().join('&')}`;
  return siteOf(url) + path + query;
}

export const isSiteRoot = (url: string): boolean => pageKeyOf(url) === siteOf(url);
