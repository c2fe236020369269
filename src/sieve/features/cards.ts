import type { Element } from '../../page/model.js';
import { contains, textLength } from '../../page/tree.js';
import { type Content, type Features, isLink } from './content.js';
import { HEADINGS } from './main-heading.js';

const MIN_CARD_LENGTH = 4;
const MAX_CARD_LENGTH = 2000;
const PICTURE_FILE = /\.(jpe?g|png|gif|webp|pdf)(\?|$)/i;

/** For each element, the first page that it links to, and whether it holds a picture or a heading. */
function summarise({ page, elements }: Content): { targets: (string | undefined)[]; isRich: Uint8Array } {
  const targets = Array.from<string | undefined>({ length: page.elements.length });
  const isRich = new Uint8Array(page.elements.length);
  for (const element of elements.toReversed()) {
    const { index, parent, tag, attributes } = element;
    if (isLink(element) && !PICTURE_FILE.test(attributes.href ?? '')) targets[index] = attributes.href;
    if (tag === 'img' || HEADINGS.has(tag)) isRich[index] = 1;
    if (!parent) continue;
    targets[parent.index] = targets[index] ?? targets[parent.index];
    if (isRich[index]) isRich[parent.index] = 1;
  }
  return { targets, isRich };
}

const lookOf = ({ tag, hints }: Element): string => tag + (/^[a-z]*/.exec(hints)?.[0] ?? '');

/**
 * Runs of like siblings, each of which shows another page and links to it. Outer runs hide those inside them.
 * `inCard` goes by element index.
 */
export function findCardRuns(content: Content): { runs: Element[][]; inCard: Uint8Array } {
  const { heading } = content;
  const { targets, isRich } = summarise(content);
  const isCard = (element: Element): boolean =>
    targets[element.index] !== undefined &&
    (isRich[element.index] === 1 || element.tag === 'tr') &&
    textLength(element) >= MIN_CARD_LENGTH &&
    textLength(element) <= MAX_CARD_LENGTH &&
    !(heading?.tag === 'h1' && contains(element, heading));
  const runs: Element[][] = [];
  const inCard = new Uint8Array(targets.length);
  for (const { index, children } of content.elements) {
    if (children.length < 2 || inCard[index] || targets[index] === undefined) continue;
    for (const run of Map.groupBy(children.filter(isCard), lookOf).values()) {
      if (new Set(run.map((card) => targets[card.index])).size < Math.max(2, run.length / 2)) continue;
      for (const card of run) inCard.fill(1, card.index, card.endIndex);
      runs.push(run);
    }
  }
  return { runs, inCard };
}

export function cardFeatures(runs: Element[][]): Features {
  return {
    'cards.count': runs.flat().length,
    'cards.longestRun': runs.reduce((longest, run) => Math.max(longest, run.length), 0),
  };
}
