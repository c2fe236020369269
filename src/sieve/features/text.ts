import { remembering } from '../../collections.js';
import { priceTokens } from '../../values/price-tokens.js';
import { MODEL_CODE } from '../url-terms.js';
import { CUES, type Cue, cuesIn } from '../words/cues.js';
import { wordsOf } from '../words/lexicon.js';
import type { Content, Features } from './content.js';
import type { SortedText } from './own-text.js';

/** Labels, headings and buttons are no longer than this. */
const MAX_LABEL_LENGTH = 48;
const MIN_PROSE_LENGTH = 80;
const PROSE_SAMPLE_LENGTH = 1000;
/** An article's date stands this near to its heading. */
const DATE_REACH = { before: 100, after: 300 };
/** Added to a text's length, so that one word in a short text is not a high rate. */
const RATE_PADDING = 200;

/** A number with a unit, or `20 x 30`. It need not be exact: it is only counted. */
const QUANTITY =
  /\d ?(?:[mcµμnk]?m[²³23]?|[mk]?g|m?l|[mk]?[wv]|k?va|m?ah?|[kmg]?hz|[kmgt]b|°[cf]?|[mk]?pa|m?bar|psi|rpm|[k]?n|db|lbs?|oz|ft|inch(?:es)?|cc|b?hp|mpg|мм|см|кг|вт|["″×])(?![a-zà-ž])|\d ?x ?\d/gi;
/** `3.4.2024`, `2024-04-03`, `3 April 2024` or `April 3, 2024`, with the month in any language. */
const DATE =
  /\b\d\d?[./]\d\d?[./](?:19|20)\d\d\b|\b20\d\d[-./年]\d\d?[-./月]\d|\b\d\d?(?:\.|th|,| de)? [^\s\d]{3,10},? (?:de )?20\d\d\b|\b\d\d?, 20\d\d\b/g;
const YEAR = /\b(?:19[5-9]|20[0-3])\d\b/g;

const CODE = new RegExp(MODEL_CODE, 'gi');
const LEADING_LABEL = /^[^:.]{2,30}:/;
const CONTACT = /\w@\w|\+\d\d/g;
const PRODUCT_CUES: Cue[] = [
  'specifications',
  'description',
  'documents',
  'identifier',
  'attribute',
  'enquire',
  'related',
];

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function countPrices(texts: string[]): number {
  return priceTokens(texts.join(' ')).length;
}

const cuesOf = remembering((label) => cuesIn(wordsOf(label)));

/** Counts the topics of short texts, and of the labels that start longer ones. */
function countCues(texts: string[]): Record<Cue, number> {
  const counts = Object.fromEntries(CUES.map((cue) => [cue, 0])) as Record<Cue, number>;
  for (const text of texts) {
    const label = text.length <= MAX_LABEL_LENGTH ? text : (LEADING_LABEL.exec(text)?.[0] ?? '');
    for (const cue of cuesOf(label)) counts[cue] += 1;
  }
  return counts;
}

function ratePer1000(found: number, text: string): number {
  return (1000 * found) / (text.length + RATE_PADDING);
}

/** What kind of writing the page's own text is, in any language. */
export function styleFeatures({ page, heading }: Content, { own, ownLength, linkedLength }: SortedText): Features {
  const text = own.join(' ');
  const prose = own.filter((piece) => piece.length >= MIN_PROSE_LENGTH).join(' ');
  const sample = prose.slice(0, PROSE_SAMPLE_LENGTH);
  const headingStart = heading?.textStart ?? 0;
  const nearHeading = page.text.slice(Math.max(0, headingStart - DATE_REACH.before), headingStart + DATE_REACH.after);
  const quantities = count(text, QUANTITY);
  return {
    'text.length': ownLength,
    'text.proseShare': prose.length / (text.length + 1),
    'text.linkShare': linkedLength / (ownLength + linkedLength + 1),
    'text.quantities': quantities,
    'text.quantityRate': ratePer1000(quantities, text),
    'text.codeRate': ratePer1000(count(text, CODE), text),
    'text.trademarks': count(text, /[®™]/g),
    'text.labelledValues': own.filter((piece) => LEADING_LABEL.test(piece)).length,
    'text.leadDates': count(nearHeading, DATE),
    'text.yearRate': ratePer1000(count(text, YEAR), text),
    'text.questionRate': ratePer1000(count(text, /\?/g), text),
    'text.contacts': count(text, CONTACT),
    'text.ourselves': ratePer1000(countCues(wordsOf(sample)).ourselves, sample),
  };
}

/** What the labels, buttons and prices say, on the page's own part and in its cards. */
export function cueFeatures({ own, lead, cards, ownLength, cardLength, lengthBeforeCards }: SortedText): Features {
  const [cues, cardCues] = [countCues(own), countCues(cards)];
  const cardText = cards.join(' ');
  const leadPrices = countPrices(lead);
  return {
    'cue.variety': PRODUCT_CUES.filter((cue) => cues[cue] > 0).length,
    ...Object.fromEntries(PRODUCT_CUES.map((cue) => [`cue.${cue}`, cues[cue]])),
    'cue.attributeRate': ratePer1000(cues.attribute, own.join(' ')),
    'cue.browse': cues.browse,
    'cue.more': cues.more + cardCues.more,
    'cue.byline': cues.byline,
    'cards.share': cardLength / (cardLength + ownLength + 1),
    'cards.textBefore': lengthBeforeCards,
    'cards.dates': count(cardText, DATE) + cardCues.byline,
    'cards.facts': count(cardText, QUANTITY) + cardCues.attribute + cardCues.identifier,
    'shop.buy': cues.buy > 0,
    'shop.repeatedBuys': cues.buy + cardCues.buy,
    'shop.stock': cues.stock,
    'shop.offer': leadPrices > 0 && countCues(lead).buy > 0,
    'shop.leadPrices': leadPrices,
    'shop.ownPrices': countPrices(own),
    'shop.cardPrices': countPrices(cards),
  };
}
