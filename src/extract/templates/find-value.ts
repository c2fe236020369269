// Finds on the page a value that a model or a person gave. What is kept is the page's own wording.
import { squash } from '../../values/words.js';
import type { Line } from '../product/area/lines.js';
import type { ProductArea } from '../product/area/product-area.js';
import { isHeading, shortened } from '../product/description/passage.js';
import { isFormer, isPlain, priceCandidates, type Shown } from '../product/price/candidates.js';

/** A text of the page, and the lines that hold it. */
export interface Quote {
  text: string;
  lines: [Line, ...Line[]];
}

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;
const SENTENCE_END = /\n|(?<=[.!?。…])\s+/;
const LEAST_SENTENCE_CHARS = 12;
/** Models skip a link, or mend a typing error. */
const LEAST_SHARE_FOUND = 0.8;

/** Where the line has the phrase as whole words, in any case; -1 where it has not. */
export function indexOfPhrase({ text }: { text: string }, phrase: string): number {
  const at = text.toLowerCase().indexOf(phrase.toLowerCase());
  return at < 0 || LETTER_OR_DIGIT.test((text[at - 1] ?? '') + (text[at + phrase.length] ?? '')) ? -1 : at;
}

/** A whole line comes before a part of one, and a heading before other lines. */
export function findPhrase(lines: Line[], phrase: string): Quote | undefined {
  const [wanted, squashed] = [phrase.replace(/\s+/g, ' ').trim(), squash(phrase)];
  if (!squashed) return undefined;
  const best = (found: Line[]): Line | undefined => found.find(isHeading) ?? found[0];
  const whole = best(lines.filter(({ text }) => text.length < 2 * wanted.length && squash(text) === squashed));
  if (whole) return { text: whole.text, lines: [whole] };
  const line = best(lines.filter((candidate) => indexOfPhrase(candidate, wanted) >= 0));
  const at = line ? indexOfPhrase(line, wanted) : -1;
  return line && { text: line.text.slice(at, at + wanted.length), lines: [line] };
}

/** The whole lines that hold the passage's sentences. */
export function findPassage(lines: Line[], passage: string): Quote | undefined {
  const squashed = lines.map(({ text }) => squash(text));
  const all = squashed.join('');
  const spans: [number, number][] = [];
  for (const sentence of passage.split(SENTENCE_END).map(squash)) {
    const next = all.indexOf(sentence, spans.at(-1)?.[1]);
    // A short one could stand anywhere by chance.
    const isFound = sentence.length >= LEAST_SENTENCE_CHARS ? next >= 0 : next === spans.at(-1)?.[1];
    if (isFound) spans.push([next, next + sentence.length]);
  }
  if (spans.reduce((sum, [from, to]) => sum + to - from, 0) < LEAST_SHARE_FOUND * squash(passage).length)
    return undefined;
  let end = 0;
  const [first, ...others] = lines.filter((_, at) => {
    const start = end;
    end += squashed[at]?.length ?? 0;
    return spans.some(([from, to]) => from < end && start < to);
  });
  return first && { text: shortened([first, ...others].map(({ text }) => text).join('\n')), lines: [first, ...others] };
}

/** The prices of the product's area that nothing marks as a former price, a fee or a saving. */
export function askingPrices(area: ProductArea): Shown[] {
  return priceCandidates(area, [])
    .flatMap(({ shown }) => shown ?? [])
    .filter((price) => price.amount > 0 && isPlain(price) && !isFormer(price) && !price.unseen);
}
