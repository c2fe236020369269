/** Why an address that is in order was not fetched, or not stored. */
export const SKIP_REASONS = {
  FILE: 'It is a file, not a page.',
  ACTION: 'Fetching it would do something, such as fill a basket or log out.',
  CONTACT_DETAIL: 'It holds an email address or a phone number.',
  NOFOLLOW: 'Every link to it is marked nofollow, or stands on a page that is.',
  NOINDEX: 'It says noindex, so its products are not stored.',
  TRAP: 'It is one of very many or ever longer addresses that show nothing new.',
  NOT_REACHED: 'The crawl ended before its turn came.',
};

export type SkipCode = keyof typeof SKIP_REASONS;

export function isSkip(code: string): code is SkipCode {
  return Object.hasOwn(SKIP_REASONS, code);
}

const EXPECTED = new Set(['NOT_FOUND', 'NOT_HTML', 'ROBOTS_DISALLOWED', 'OFF_SITE', 'DEPTH_LIMIT', 'BAD_SITEMAP']);

/** Pages that are missing, or are skipped by rule, leave a crawl complete. Any other problem hides part of the site. */
export function leavesCrawlComplete(code: string): boolean {
  return EXPECTED.has(code) || (isSkip(code) && code !== 'NOT_REACHED');
}
