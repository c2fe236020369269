import { MODEL_CODE } from '../url-terms.js';
import { CUES, type Cue, cuesIn } from '../words/cues.js';
import { wordsOf } from '../words/lexicon.js';
import type { Content, Features } from './content.js';

/** Labels, headings and buttons are no longer than this. */
const MAX_LABEL_LENGTH = 48;
const MIN_PROSE_LENGTH = 80;
/** The lead is this much of the page's own text, from its heading on. */
const LEAD_LENGTH = 1000;
/** Counting stops here: the kind of a longer page is plain by then. */
const MAX_READ_LENGTH = 12_000;

const PRICE =
  /[$€£¥₹₽₺₩] ?\d|\d ?(?:[€₽₺円元원]|(?:eur|usd|chf|zł|kč|kr|ft|lei|tl|руб|грн)(?![a-z]))|\b(?:eur|usd|chf|rs\.?) ?\d/gi;
const QUANTITY =
  /\d ?(?:[mcµμnk]?m[²³23]?|[mk]?g|m?l|[mk]?[wv]|k?va|m?ah?|[kmg]?hz|[kmgt]b|°[cf]?|[mk]?pa|m?bar|psi|rpm|[k]?n|db|lbs?|oz|ft|inch(?:es)?|cc|b?hp|mpg|мм|см|кг|вт|["″×])(?![a-zà-ž])|\d ?x ?\d/gi;
const DATE =
  /\b\d\d?[./]\d\d?[./](?:19|20)\d\d\b|\b20\d\d[-./年]\d\d?[-./月]\d|\b\d\d?(?:\.|th|,| de)? [^\s\d]{3,10},? (?:de )?20\d\d\b|\b\d\d?, 20\d\d\b/g;
const YEAR = /\b(?:19[5-9]|20[0-3])\d\b/g;

function count(text: string, pattern: RegExp): number {
  return text.match(pattern)?.length ?? 0;
}

function countCues(labels: string[]): Record<Cue, number> {
  const counts = Object.fromEntries(CUES.map((cue) => [cue, 0])) as Record<Cue, number>;
  const known = new Map<string, Cue[]>();
  for (const label of labels) {
    const cues = known.get(label) ?? cuesIn(wordsOf(label));
    known.set(label, cues);
    for (const cue of cues) counts[cue] += 1;
  }
  return counts;
}

/** The page's text, sorted by who it is about. */
interface Texts {
  /** About the page's subject: outside cards, and from the heading on. */
  own: string[];
  /** In cards, so about other pages. */
  cards: string[];
  linkedLength: number;
  ownLength: number;
  cardLength: number;
  /** How much own text comes before the first card. */
  beforeCards: number;
}

function sortTexts({ page, isContent, isLinked, heading }: Content, inCard: Uint8Array): Texts {
  const texts: Texts = { own: [], cards: [], linkedLength: 0, ownLength: 0, cardLength: 0, beforeCards: 0 };
  for (const { parent, start, end } of page.texts) {
    if (!isContent[parent.index] || parent.tag === 'option') continue;
    const text = page.text.slice(start, Math.min(end, start + MAX_READ_LENGTH));
    if (inCard[parent.index]) {
      if (texts.cardLength < MAX_READ_LENGTH) texts.cards.push(text);
      texts.cardLength += end - start;
      continue;
    }
    if (isLinked[parent.index]) texts.linkedLength += end - start;
    if (isLinked[parent.index] && heading && start < heading.textStart) continue;
    if (texts.ownLength < MAX_READ_LENGTH) texts.own.push(text);
    texts.ownLength += end - start;
    if (texts.cardLength === 0) texts.beforeCards = texts.ownLength;
  }
  return texts;
}

export function textFeatures(content: Content, inCard: Uint8Array): Features {
  const { page, heading } = content;
  const { own, cards, linkedLength, ownLength, cardLength, beforeCards } = sortTexts(content, inCard);
  const isLabel = (text: string): boolean => text.length <= MAX_LABEL_LENGTH;
  const [ownText, cardText] = [own.join(' '), cards.join(' ')];
  const leadStart = heading?.textStart ?? 0;
  const lead = page.text.slice(leadStart, leadStart + LEAD_LENGTH);
  const prose = own.filter((text) => text.length >= MIN_PROSE_LENGTH).join(' ');
  const proseWords = wordsOf(prose.slice(0, LEAD_LENGTH));
  const ownLabels = own.map((text) => (isLabel(text) ? text : (/^[^:.]{3,30}:/.exec(text)?.[0] ?? ''))).filter(Boolean);
  const [cues, cardCues] = [countCues(ownLabels), countCues(cards.filter(isLabel))];
  const per1000 = (found: number): number => (1000 * found) / (ownText.length + 200);
  const productCues = [
    cues.specifications,
    cues.description,
    cues.documents,
    cues.identifier,
    cues.attribute,
    cues.enquire,
    cues.related,
  ];
  const quantities = count(ownText, QUANTITY);
  return {
    'text.length': ownLength,
    'text.proseShare': prose.length / (ownText.length + 1),
    'text.linkShare': linkedLength / (ownLength + linkedLength + 1),
    'text.quantities': quantities,
    'text.quantityRate': per1000(quantities),
    'text.codeRate': per1000(count(ownText, new RegExp(MODEL_CODE, 'gi'))),
    'text.trademarks': count(ownText, /[®™]/g),
    'text.labelledValues': own.filter((text) => /^[^:.]{2,30}:/.test(text)).length,
    'text.leadDates': count(page.text.slice(Math.max(0, leadStart - 100), leadStart + 300), DATE),
    'text.yearRate': per1000(count(ownText, YEAR)),
    'text.questionRate': per1000(count(ownText, /\?/g)),
    'text.contacts': count(ownText, /\w@\w|\+\d\d/g),
    'text.ourselves':
      proseWords.filter((word) => cuesIn([word]).includes('ourselves')).length / (proseWords.length + 20),
    'cue.variety': productCues.filter(Boolean).length,
    'cue.specifications': cues.specifications,
    'cue.description': cues.description,
    'cue.documents': cues.documents,
    'cue.identifier': cues.identifier,
    'cue.attribute': cues.attribute,
    'cue.attributeRate': per1000(cues.attribute),
    'cue.enquire': cues.enquire,
    'cue.related': cues.related,
    'cue.browse': cues.browse,
    'cue.more': cues.more + cardCues.more,
    'cue.byline': cues.byline,
    'cards.share': cardLength / (cardLength + ownLength + 1),
    'cards.textBefore': cardLength ? beforeCards : MAX_READ_LENGTH,
    'cards.dates': count(cardText, DATE) + cardCues.byline,
    'cards.facts': count(cardText, QUANTITY) + cardCues.attribute + cardCues.identifier,
    'shop.buy': cues.buy,
    'shop.offer': Number(count(lead, PRICE) > 0) * (1 + countCues(lead.split('\n').filter(isLabel)).buy),
    'shop.stock': cues.stock,
    'shop.leadPrices': count(lead, PRICE),
    'shop.ownPrices': count(ownText, PRICE),
    'shop.cardPrices': count(cardText, PRICE),
  };
}
