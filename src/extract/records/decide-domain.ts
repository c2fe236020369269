import { memoized } from '../../collections.js';
import { type Domain, GENERAL_DOMAIN, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { isRuledOut, isTelling } from '../../domains/recognise.js';
import type { Page } from '../../page/model.js';
import { PhraseFinder } from '../../values/phrases.js';
import { bestOf } from './alignment/align.js';
import { pricesIn } from './alignment/read-prices.js';
import { annotateRecord } from './annotation/annotate-record.js';
import { type RecordText, readFields } from './annotation/fields.js';
import { type Run, sampleOf, shareOf } from './run.js';

const SAMPLE_SIZE = 6;
const MAX_SITE_TEXT = 3000;
const MAX_CAPTION_CHARS = 60;
const LEAST_SITE_WORDS = { withAttributes: 3, alone: 6 };

const siteWordFinder = memoized(({ siteWords }: Domain) => PhraseFinder.of(siteWords));

/** How many of the domain's words the page uses around its records: in its address, title, menus and search form. */
function siteWordsOn(page: Page, domain: Domain): number {
  const around = [page.url, page.title, page.meta.get('description'), page.text.slice(0, MAX_SITE_TEXT)].join('\n');
  const found = siteWordFinder(domain).findAll(around);
  return new Set(found.map(({ value }) => value)).size;
}

function keysIn(page: Page, record: RecordText, domain: Domain): string[] {
  return [...annotateRecord(page, record, domain)]
    .filter(([{ attribute }, mentions]) => mentions.some(({ value }) => isTelling(attribute, value.value)))
    .map(([{ attribute }]) => attribute.key);
}

function isPricedWrong(page: Page, run: Run, { priceRange: [least, most] = [0, Infinity] }: Domain): boolean {
  const prices = pricesIn(page, run);
  return prices.length > 0 && prices.every(({ amount }) => amount < least || amount > most);
}

/** Above 1 where the records themselves show the domain, above 0 where only the site does. */
function scoreOf(page: Page, records: RecordText[], domain: Domain): number {
  const captionsOf = ({ cells }: RecordText): string[] =>
    cells.map(({ text }) => text).filter(({ length }) => length <= MAX_CAPTION_CHARS);
  if (shareOf(records, (record) => isRuledOut(domain, captionsOf(record))) > 0.5) return 0;
  const found = records.map((record) => keysIn(page, record, domain));
  const recognised = shareOf(found, (keys) =>
    domain.recognisedBy.some((set) => set.every((key) => keys.includes(key))),
  );
  if (recognised >= 0.5) return 1 + recognised;

  // Short records name too little to be known by, and then the site must speak for them.
  if (shareOf(records, ({ run }) => isPricedWrong(page, run, domain)) >= 0.5) return 0;
  const words = siteWordsOn(page, domain);
  const least = LEAST_SITE_WORDS[shareOf(found, ({ length }) => length > 0) >= 0.5 ? 'withAttributes' : 'alone'];
  return words >= least ? words / (words + 1) : 0;
}

const decisions = new WeakMap<Run[], Domain>();

/** The domain of a page's records, from a few of them and the page around them. */
export function decideDomain(page: Page, runs: Run[]): Domain {
  let domain = decisions.get(runs);
  if (!domain) {
    const sample = sampleOf(runs, SAMPLE_SIZE).map((run) => readFields(page, run));
    domain = bestOf([GENERAL_DOMAIN, ...SPECIAL_DOMAINS], (one) =>
      one === GENERAL_DOMAIN ? 0 : scoreOf(page, sample, one),
    ) as Domain;
    decisions.set(runs, domain);
  }
  return domain;
}
