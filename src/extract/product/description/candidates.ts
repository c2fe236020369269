import type { Item } from '../../../page/structured-item.js';
import type { Line } from '../area/lines.js';
import type { ProductArea } from '../area/product-area.js';
import { DESCRIPTION_CAPTION, OTHER_CAPTION } from '../captions.js';
import { declaredValue, plainText } from '../declared/values.js';
import type { Found } from '../found.js';
import { type Words, wordSetOf } from '../overlap.js';
import { describedBox, enclosingBox, isProse, passageFrom, shortened } from './passage.js';

/** Where a passage stands on the page. */
interface Place {
  first: Line;
  /** It lies in a box that is called a description. */
  described: boolean;
  /** The nearest caption above it, where only short lines lie between. */
  caption?: 'description' | 'other';
  /** It goes on from the running text above it. */
  continues: boolean;
  /** How many passages lie between the name and it. */
  order: number;
}

export interface DescriptionCandidate extends Omit<Found<string>, 'confidence' | 'text'> {
  area: ProductArea;
  words: Words;
  place?: Place;
  /** The words of the product's name, of its declared description, and of the page's summary for search engines. */
  clues: { name: Words; declared: Words; summary: Words };
}

const MAX_PASSAGES = 30;
const LINES_ABOVE_NAME = 15;
const CAPTION_REACH = 4;
const MIN_CHARS = 20;

function captionAbove(lines: Line[], at: number): Place['caption'] {
  const above = lines.slice(Math.max(0, at - CAPTION_REACH), at);
  const sinceProse = above.slice(above.findLastIndex(isProse) + 1);
  // A row of tabs names the description first, and so ends with another caption.
  if (sinceProse.some(({ text }) => DESCRIPTION_CAPTION.test(text))) return 'description';
  return sinceProse.some(({ text }) => OTHER_CAPTION.test(text)) ? 'other' : undefined;
}

function shownPassages(area: ProductArea): { value: string; place: Place }[] {
  const passages: { value: string; place: Place }[] = [];
  let [order, coveredTo, lastBox] = [0, -1, -1];
  for (const [at, first] of area.lines.entries()) {
    if (first.clickable || first.text.length < MIN_CHARS || first.text === area.name) continue;
    const below = area.linesBelowName(first.start);
    if (below < -LINES_ABOVE_NAME || below === 0 || DESCRIPTION_CAPTION.test(first.text)) continue;
    const box = describedBox(first);
    const caption = captionAbove(area.lines, at);
    const opensBox = box !== undefined && box.index !== lastBox;
    const isMarked = opensBox || caption === 'description';
    const continues = first.index <= coveredTo;
    const isSubtitle = below > 0 && below <= 2;
    if (!isMarked && (continues || !(isProse(first) || isSubtitle) || passages.length >= MAX_PASSAGES)) continue;
    if (passages.length >= 2 * MAX_PASSAGES) break;

    const lines = passageFrom(area, at, box ?? enclosingBox(first), box !== undefined);
    const place = { first, described: box !== undefined, caption, continues, order };
    passages.push({ value: lines.map(({ text }) => text).join('\n'), place });
    if (isProse(first)) coveredTo = Math.max(coveredTo, lines.at(-1)?.index ?? 0);
    if (isProse(first) && below > 0 && !continues) order += 1;
    lastBox = box?.index ?? lastBox;
  }
  return passages;
}

export function descriptionCandidates(area: ProductArea, items: Item[]): DescriptionCandidate[] {
  const { meta } = area.page;
  const declared = declaredValue(items, ['description'], plainText);
  const summaries = [
    { value: plainText(meta.get('og:description') ?? '') ?? '', method: 'open-graph' },
    { value: plainText(meta.get('description') ?? '') ?? '', method: 'meta' },
  ];
  const summary = wordSetOf(summaries.find(({ value }) => value)?.value);
  const clues = { name: wordSetOf(area.name), declared: wordSetOf(declared?.value), summary };
  const shown = shownPassages(area).map((passage) => ({
    ...passage,
    method: 'markup',
    element: passage.place.first.element,
  }));
  return [...shown, ...(declared ? [declared] : []), ...summaries]
    .filter(({ value }) => value.length >= MIN_CHARS && value !== area.name)
    .map((candidate) => {
      const value = shortened(candidate.value);
      return { ...candidate, value, area, clues, words: wordSetOf(value) };
    });
}
