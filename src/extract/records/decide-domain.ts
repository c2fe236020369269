import { type Domain, GENERAL_DOMAIN, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { isRuledOut } from '../../domains/recognise.js';
import type { Page } from '../../page/model.js';
import { PhraseFinder } from '../../values/phrases.js';
import { annotateRecord } from './annotate-record.js';
import { type RecordText, readFields } from './fields.js';
import { pricesIn } from './read-prices.js';
import { type Run, sampleOf, shareOf } from './run.js';

const SAMPLE_SIZE = 6;
const MAX_SITE_TEXT = 3000;
const LEAST_SITE_WORDS = 3;

/** How many of the domain's words the page uses around its records: in its address, title, menus and search form. */
function siteWordsOn(page: Page, { siteWords }: Domain): number {
  const around = [page.url, page.title, page.meta.get('description'), page.text.slice(0, MAX_SITE_TEXT)].join('\n');
  return new Set(
    PhraseFinder.of(siteWords)
      .findAll(around)
      .map(({ value }) => value),
  ).size;
}

function scoreOf(page: Page, records: RecordText[], domain: Domain): number {
  const ruledOut = shareOf(records, ({ cells }) =>
    isRuledOut(
      domain,
      cells.filter(({ text }) => text.length <= 60).map(({ text }) => text),
    ),
  );
  if (ruledOut > 0.5) return 0;
  const found = records.map((record) =>
    [...annotateRecord(page, record, domain)].flatMap(([{ attribute }, mentions]) =>
      mentions.some(({ value }) => attribute.values.size === 0 || attribute.values.has(String(value.value)))
        ? [attribute.key]
        : [],
    ),
  );
  const recognised = shareOf(found, (keys) =>
    domain.recognisedBy.some((set) => set.every((key) => keys.includes(key))),
  );
  if (recognised >= 0.5) return 1 + recognised;

  // Short records name too little to be known by, and then the site must speak for them.
  const [least, most] = domain.priceRange ?? [0, Infinity];
  const isPricedRight =
    shareOf(
      records,
      ({ run }) =>
        pricesIn(page, run).every(({ amount }) => amount < least || amount > most) && pricesIn(page, run).length > 0,
    ) < 0.5;
  const hinted = shareOf(found, (keys) => keys.length > 0);
  const words = isPricedRight ? siteWordsOn(page, domain) : 0;
  return words >= (hinted >= 0.5 ? LEAST_SITE_WORDS : 2 * LEAST_SITE_WORDS) ? words / (words + 1) : 0;
}

/** The domain of a page's records, from a few of them and the page around them. */
export function decideDomain(page: Page, runs: Run[]): Domain {
  const sample = sampleOf(runs, SAMPLE_SIZE).map((run) => readFields(page, run));
  const scored = SPECIAL_DOMAINS.map((domain) => ({ domain, score: scoreOf(page, sample, domain) }));
  return scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score)[0]?.domain ?? GENERAL_DOMAIN;
}
