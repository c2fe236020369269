import type { Page } from '../page/model.js';
import { perPage } from '../page/per-page.js';

const US_STATES =
  `AL AK AZ AR CA CO CT DC DE FL GA HI ID IL IN IA KS KY LA ME MD MA MI MN MS MO MT NE NV NH NJ NM NY NC ND OH OK
  OR PA RI SC SD TN TX UT VT VA WA WV WI WY`.split(/\s+/);
const CANADIAN_AREA_CODES =
  `204 226 236 249 250 289 306 343 365 403 416 418 431 437 438 450 506 514 519 548 579 581 587 604 613 639
  647 705 709 778 780 807 819 825 867 873 902 905`.split(/\s+/);

const phoneIn = (areaCode: string): string => String.raw`\b${areaCode}(?:\) ?|[-. ])\d{3}[-.]\d{4}\b`;

/** Postal addresses are the surest. Canada and the United States share their toll-free numbers, so those come last. */
const SIGNS_OF_HOME: [currency: string, RegExp][] = [
  ['CAD', /\b(?:AB|BC|MB|NB|NL|NS|ON|PE|QC|SK|Ontario|Alberta|Qu[eé]bec|Canada),? +[A-Z]\d[A-Z] ?\d[A-Z]\d\b/],
  ['AUD', /\b(?:NSW|VIC|QLD|TAS|ACT|WA|SA|NT),? \d{4}\b|\bABN:? ?\d\d|\+61 ?\d|\bAustralia[- ][wW]ide/],
  ['NZD', /\+64 ?\d|\b(?:NZ|New Zealand)[- ][wW]ide|\b(?:Auckland|Wellington|Christchurch),? \d{4}\b/],
  ['SGD', /\bSingapore \d{6}\b|\+65 ?\d/],
  ['USD', new RegExp(String.raw`\b(?:${US_STATES.join('|')}),? \d{5}\b`)],
  [
    'CAD',
    new RegExp(
      String.raw`${phoneIn(`(?:${CANADIAN_AREA_CODES.join('|')})`)}|\b(?:across|within|in) Canada\b|Canada[- ][wW]ide`,
    ),
  ],
  [
    'USD',
    new RegExp(
      String.raw`${phoneIn(String.raw`[2-9]\d\d`)}|\bUSA\b|\bU\.S\.|\bCCPA\b|\bLLC\b|[cC]ontiguous|[cC]ontinental (?:US|United)`,
    ),
  ],
];

/** Whose dollars a page means, where neither its markup nor its host says: by the shop's own address and phone number. */
export const dollarsOf: (page: Page) => string | undefined = perPage(({ text, language = 'en' }) =>
  language.startsWith('en') ? SIGNS_OF_HOME.find(([, sign]) => sign.test(text))?.[0] : undefined,
);
