import type { Content } from './content.js';

/** Reading stops here: the kind of a longer page is plain by then. */
const MAX_READ_LENGTH = 12_000;
const LEAD_LENGTH = 1000;

/** The content's pieces of text, sorted by what they are about. */
export interface SortedText {
  /** About the page's subject: outside cards, and without the links above the heading. */
  own: string[];
  /** The start of the own text, from the heading on. */
  lead: string[];
  /** In cards, so about other pages. */
  cards: string[];
  ownLength: number;
  cardLength: number;
  linkedLength: number;
  /** How much own text comes before the first card. */
  lengthBeforeCards: number;
}

export function sortText({ page, isContent, isLinked, heading }: Content, inCard: Uint8Array): SortedText {
  const sorted: SortedText = {
    own: [],
    lead: [],
    cards: [],
    ownLength: 0,
    cardLength: 0,
    linkedLength: 0,
    lengthBeforeCards: MAX_READ_LENGTH,
  };
  const headingStart = heading?.textStart ?? 0;
  let leadLength = 0;
  for (const { parent, start, end } of page.texts) {
    if (!isContent[parent.index] || parent.tag === 'option') continue;
    const text = page.text.slice(start, Math.min(end, start + MAX_READ_LENGTH));
    if (inCard[parent.index]) {
      if (sorted.cardLength === 0) sorted.lengthBeforeCards = sorted.ownLength;
      if (sorted.cardLength < MAX_READ_LENGTH) sorted.cards.push(text);
      sorted.cardLength += end - start;
      continue;
    }
    if (isLinked[parent.index]) sorted.linkedLength += end - start;
    if (isLinked[parent.index] && start < headingStart) continue;
    if (sorted.ownLength < MAX_READ_LENGTH) sorted.own.push(text);
    sorted.ownLength += end - start;
    if (start < headingStart || leadLength >= LEAD_LENGTH) continue;
    sorted.lead.push(text.slice(0, LEAD_LENGTH));
    leadLength += end - start;
  }
  return sorted;
}
