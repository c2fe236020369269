import { inWords } from '../../src/values/words.js';

/** Only for the codes that do not read well as they are. */
const TITLES = new Map([
  ['NOT_HTML', 'Not web pages'],
  ['ROBOTS_DISALLOWED', 'The site asks crawlers to keep out'],
  ['ROBOTS_UNAVAILABLE', 'The site’s rules for crawlers could not be read'],
  ['OFF_SITE', 'Leading to another site'],
  ['DEPTH_LIMIT', 'Too many clicks from the start'],
  ['FILE', 'Files, such as PDFs'],
  ['ACTION', 'Links that would do something'],
  ['CONTACT_DETAIL', 'Links with contact details'],
  ['NOFOLLOW', 'Links that the site says not to follow'],
  ['NOINDEX', 'Pages that the site says not to store'],
  ['TRAP', 'Endless variations of one page'],
  ['PAGE_LIMIT', 'The limit of pages was reached'],
  ['FORM_NEEDS_POST', 'Behind a search form'],
  ['ADDRESS_REFUSED', 'Private addresses'],
  ['RATE_LIMITED', 'The site asked for a pause'],
  ['HTTP_ERROR', 'The site answered with an error'],
  ['TOO_DEEP', 'Too deeply nested to read'],
  ['BOT_CHALLENGE', 'Behind a check for robots'],
  ['SOFT_NOT_FOUND', 'Pages that say “not found”'],
  ['STAND_IN', 'Another page answered instead'],
  ['NOT_RENDERED', 'Could not be shown in a browser'],
  ['NOT_REREAD', 'Could not be read a second time'],
  ['LLM_UNAVAILABLE', 'The language model did not answer'],
  ['LLM_BAD_ANSWER', 'The language model answered badly'],
  ['LLM_BUDGET', 'The language model’s budget is spent'],
]);

export const titleOfProblem = (code: string): string => TITLES.get(code) ?? inWords(code);
