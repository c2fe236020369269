import { countIn } from '../../../collections.js';
import type { Page } from '../../../page/model.js';
import { contains, headingLevel, lineage } from '../../../page/tree.js';
import { hintsOf } from '../../product/area/lines.js';
import { bestLikeness, shareIn, type Words, wordSetOf } from '../../product/overlap.js';
import type { Field, RecordText } from '../annotation/fields.js';
import type { RecordLink } from '../areas/record-links.js';
import { elementsOf } from '../run.js';
import { bestOf, type Mention, weigh } from './align.js';
import { pricesIn } from './read-prices.js';

const MAX_NAME_CHARS = 300;
const MAX_CAPTIONS = 8;
const USUAL_CHARS = { least: 4, most: 140 };
const NAME_HINT = /title|titel|titre|name|heading|headline|naam|nombre/;
const OTHER_HINT =
  /brand|vendor|manufacturer|author|seller|sub-?_?title|badge|label|review|rating|categor|sku|swatch|colou?r|button|btn/;
const CUT_SHORT = /\s?(?:\.{2,}|…)$/;
const WEIGHTS = {
  heading: 1.5,
  ownLink: 1.5,
  named: 1.2,
  captioned: 2,
  inAddress: 1.5,
  distinct: 2.5,
  wordy: 0.7,
  otherwiseNamed: -1,
  unusualLength: -2,
  holdsPrice: -3,
  severalLines: -1.2,
  unseen: -1.5,
};
/** How much more a slot's mean score over all records counts than a field's own. */
const SLOT_WEIGHT = 2;
const LEARNED_SLOT_SCORE = 10;

/** What the record's picture and link are called. */
function captionsOf(page: Page, { run }: RecordText, link: RecordLink | undefined): string[] {
  const pictures = elementsOf(page, run).flatMap(({ tag, attributes }) => (tag === 'img' ? [attributes.alt] : []));
  const links = link?.elements.flatMap(({ attributes }) => [attributes.title, attributes['aria-label']]) ?? [];
  return [...links, ...pictures].flatMap((caption) => caption?.trim() || []).slice(0, MAX_CAPTIONS);
}

function scoreFields(
  page: Page,
  record: RecordText,
  link: RecordLink | undefined,
  repeats: (text: string) => number,
): Mention<string>[] {
  const captions: Words[] = captionsOf(page, record, link).map(wordSetOf);
  const address = wordSetOf(link?.reference);
  return record.fields.flatMap((field) => {
    const { text, element, start, end } = field;
    if (text.length > MAX_NAME_CHARS || !/\p{L}/u.test(text)) return [];
    const words = wordSetOf(text);
    const near = lineage(element, 3).filter(({ index }) => index > record.run.index);
    const hints = hintsOf(field.wrappers.filter((wrapper) => wrapper !== record.run.anchor));
    const share = (holder: { textStart: number; textEnd: number } | undefined): number =>
      holder ? Math.min(1, (end - start + 1) / (holder.textEnd - holder.textStart)) : 0;
    const priced = pricesIn(page, { textStart: start, textEnd: end }).reduce(
      (sum, price) => sum + price.end - price.start,
      0,
    );
    const strength = weigh(WEIGHTS, {
      heading: share([...field.wrappers, ...near].find((at) => headingLevel(at))),
      ownLink: share(link?.elements.find((at) => contains(at, element) || field.wrappers.includes(at))),
      named: NAME_HINT.test(hints),
      captioned: bestLikeness(words, captions),
      inAddress: shareIn(words, address) * Math.min(1, words.size / 3),
      distinct: 1 - repeats(text),
      wordy: Math.min(1, words.size / 4),
      otherwiseNamed: OTHER_HINT.test(hints),
      unusualLength: text.length < USUAL_CHARS.least || text.length > USUAL_CHARS.most,
      holdsPrice: priced > 0 || /[$€£]/.test(text),
      severalLines: page.text.slice(start, end).includes('\n'),
      unseen: field.isUnseen,
    });
    return [{ value: text, field, strength }];
  });
}

/** Lists cut long names short, and keep the whole in a tooltip. */
function inFull(name: string, captions: string[]): string {
  const stem = name.replace(CUT_SHORT, '');
  return (
    (stem !== name && captions.find((caption) => caption.length > stem.length && caption.startsWith(stem))) || name
  );
}

/** The field that is most like a name, with the same place in the other records as the stronger evidence. */
export function readNames(
  page: Page,
  records: RecordText[],
  links: (RecordLink | undefined)[],
  learnedSlot?: number,
): (Mention<string> | undefined)[] {
  const holders = new Map<string, number>();
  for (const { fields } of records)
    for (const text of new Set(fields.map((field) => field.text))) countIn(holders, text);
  const repeats = (text: string): number => ((holders.get(text) ?? 1) - 1) / Math.max(1, records.length - 1);
  const scored = records.map((record, i) => scoreFields(page, record, links[i], repeats));

  const slots = new Map<number, { sum: number; count: number }>();
  for (const { field, strength } of scored.flat()) {
    const { sum = 0, count = 0 } = slots.get(field.slot) ?? {};
    slots.set(field.slot, { sum: sum + strength, count: count + 1 });
  }
  const slotScore = ({ slot }: Field): number => {
    const { sum = 0, count = 1 } = slots.get(slot) ?? {};
    return sum / (0.75 * count + 0.25 * records.length) + (slot === learnedSlot ? LEARNED_SLOT_SCORE : 0);
  };
  return scored.map((own, i) => {
    const best = bestOf(own, ({ field, strength }) => strength + SLOT_WEIGHT * slotScore(field));
    return (
      best && {
        ...best,
        value: inFull(best.value, captionsOf(page, records[i] as RecordText, links[i])),
        strength: Math.min(1, best.strength / 8),
      }
    );
  });
}
