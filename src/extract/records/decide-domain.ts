import { memoized, shareOf } from '../../collections.js';
import { readersOf } from '../../domains/attribute-reader.js';
import { type Domain, GENERAL_DOMAIN, SPECIAL_DOMAINS } from '../../domains/definitions.js';
import { isRuledOut, isTelling } from '../../domains/recognise.js';
import type { Page } from '../../page/model.js';
import { perPage } from '../../page/per-page.js';
import { PhraseFinder } from '../../values/phrases.js';
import { bestOf } from './alignment/align.js';
import { pricesIn } from './alignment/read-prices.js';
import { annotateRecord } from './annotation/annotate-record.js';
import { type RecordText, readFields } from './annotation/fields.js';
import { type Run, sampleOf, textIn } from './run.js';

const SAMPLE_SIZE = 6;
const MAX_SITE_TEXT = 3000;
const MAX_HINT_CHARS = 300;
const MAX_CAPTION_CHARS = 60;
const LEAST_SITE_WORDS = { hint: 2, withAttributes: 3, alone: 6 };

const siteWordFinder = memoized(({ siteWords }: Domain) => PhraseFinder.of(siteWords));

/** How many of each domain's words the page uses around its records: in its address, title, menus and search form. */
const siteWordCounts: (page: Page) => Map<Domain, number> = perPage((page) => {
  const around = [page.url, page.title, page.meta.get('description'), page.text.slice(0, MAX_SITE_TEXT)].join('\n');
  const wordsOf = (domain: Domain): string[] =>
    siteWordFinder(domain)
      .findAll(around)
      .map(({ value }) => value);
  return new Map(SPECIAL_DOMAINS.map((domain) => [domain, new Set(wordsOf(domain)).size]));
});

const siteWordsOn = (page: Page, domain: Domain): number => siteWordCounts(page).get(domain) ?? 0;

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

/** A quick look, since most lists are of plain products: a word of the domain's, or an attribute that opens one of its sets. */
function isHinted(page: Page, runs: Run[], domain: Domain): boolean {
  const readers = readersOf(domain).filter(({ attribute }) =>
    domain.recognisedBy.some(([first]) => first === attribute.key),
  );
  const texts = sampleOf(runs, SAMPLE_SIZE / 2).map((run) =>
    textIn(page, run).slice(0, MAX_HINT_CHARS).replaceAll('\n', ' '),
  );
  const hints = (text: string): boolean => readers.some((reader) => reader.find(text, page.language));
  return texts.some(hints) || siteWordsOn(page, domain) >= LEAST_SITE_WORDS.hint;
}

const decisions = new WeakMap<Run[], Domain>();

/** The domain of a page's records, from a few of them and the page around them. */
export function decideDomain(page: Page, runs: Run[]): Domain {
  let domain = decisions.get(runs);
  if (!domain) {
    const hinted = SPECIAL_DOMAINS.filter((one) => isHinted(page, runs, one));
    const sample = hinted.length > 0 ? sampleOf(runs, SAMPLE_SIZE).map((run) => readFields(page, run)) : [];
    domain = bestOf([GENERAL_DOMAIN, ...hinted], (one) =>
      one === GENERAL_DOMAIN ? 0 : scoreOf(page, sample, one),
    ) as Domain;
    decisions.set(runs, domain);
  }
  return domain;
}
