import { memoized } from '../../../collections.js';
import type { Element, Page } from '../../../page/model.js';
import { headingLevel, lineage, textLength } from '../../../page/tree.js';
import { nodeIndexAt, spanIndexAt } from '../../../values/text-position.js';
import { type Line, lineAt, pageLines, wrappersOf } from '../area/lines.js';
import { isUnseen, zoneOf } from '../area/zones.js';
import { bestLikeness, type Words, wordSetOf } from '../overlap.js';
import { type NameClues, nameClues } from './clues.js';

export interface NameCandidate {
  page: Page;
  clues: NameClues;
  text: string;
  words: Words;
  method: string;
  /** Where the page shows it. A name from `<title>` or structured data has neither. */
  element?: Element;
  line?: Line;
  /** The element, and the ancestors that hold little else. */
  wrappers: Element[];
  /** Of the heading that it is, or is part of. */
  level?: number;
  /** It is one part of its heading, which also holds a subtitle or a label. */
  isPart: boolean;
  /** How many candidates of the product's own area come before it. */
  place: number;
  /** The first running text below it. */
  prose?: Line;
  /** Of that text's start. */
  proseWords: Words;
}

const MAX_NAME_CHARS = 250;
const MAX_CANDIDATES = 80;
const MAX_PLAIN_LINES = 300;
const MAX_PARTS = 4;
/** A plain line is a candidate where it opens the content, or is this much like a title. */
const OPENING_LINES = 4;
const MIN_TITLE_LIKENESS = 0.5;
const MIN_PROSE_CHARS = 80;
const PROSE_START_CHARS = 300;
export const TITLE_HINT = /tit(?:le|el|re|ulo|olo)|name|heading|headline|ueberschrift|nombre|(?:^| )h[12](?: |$)/;
export const EMPHASIS = new Set(['b', 'strong', 'big', 'font', 'th', 'caption']);

type Shown = Pick<NameCandidate, 'text' | 'element' | 'line' | 'level' | 'isPart'>;

/** Icon fonts draw with private characters. */
const tidy = (text: string): string => text.replace(/[\s\ue000-\uf8ff]+/g, ' ').trim();

/** A heading as a whole, and without each of its ends, since markup sets off a subtitle or a label there. */
function headingTexts(page: Page, element: Element, level: number): Shown[] {
  const nodes = page.texts.slice(nodeIndexAt(page, element.textStart), nodeIndexAt(page, element.textEnd));
  const seen = nodes.filter(({ parent }) => isUnseen(page, element) || !isUnseen(page, parent));
  // A style sheet breaks the line where one text ends in a small letter and the next starts with a capital.
  const texts = seen.map(({ start, end }) => {
    const isParted = /^(?:\s|\p{Ll}\p{Lu})/u.test(page.text.slice(start - 1, start + 1));
    return (isParted ? ' ' : '') + page.text.slice(start, end);
  });
  const whole = { text: tidy(texts.join('')), element, level, line: lineAt(page, element.textStart), isPart: false };
  if (level > 2 || texts.length > MAX_PARTS) return [whole];
  const parts = texts.slice(1).flatMap((_, i) => [texts.slice(0, i + 1), texts.slice(i + 1)]);
  return [whole, ...parts.map((part) => ({ ...whole, text: tidy(part.join('')), isPart: true }))];
}

function shownTexts(page: Page, clues: NameClues): Shown[] {
  const shown: Shown[] = [];
  const titles = [...clues.titles, clues.declaredWords, clues.urlWords];
  let plainLines = 0;
  let headingEnd = 0;
  for (const line of pageLines(page)) {
    if (line.start < headingEnd || line.text.length > MAX_NAME_CHARS) continue;
    const { element, text } = line;
    const heading = lineage(element, 4).find((at) => headingLevel(at) && textLength(at) <= MAX_NAME_CHARS);
    const level = heading && headingLevel(heading);
    const zone = zoneOf(page, element);
    if (shown.length >= (level === 1 ? 2 : 1) * MAX_CANDIDATES) continue;
    if (heading && level) {
      headingEnd = heading.textEnd;
      if (level === 1 || !zone || (zone === 'frame' && level === 2)) shown.push(...headingTexts(page, heading, level));
    } else if (!zone && !line.clickable && plainLines++ < MAX_PLAIN_LINES) {
      const standsOut = wrappersOf(element, text.length).some(
        ({ tag, hints }) => EMPHASIS.has(tag) || TITLE_HINT.test(hints),
      );
      if (standsOut || plainLines <= OPENING_LINES || bestLikeness(wordSetOf(text), titles) >= MIN_TITLE_LIKENESS) {
        shown.push({ text: tidy(text), element, line, isPart: false });
      }
    }
  }
  return shown;
}

export function nameCandidates(page: Page): NameCandidate[] {
  const clues = nameClues(page);
  const prose = pageLines(page).filter(
    ({ text, clickable, element }) => text.length >= MIN_PROSE_CHARS && !clickable && !zoneOf(page, element),
  );
  const wordsAtStart = memoized((line: Line | undefined) => wordSetOf(line?.text.slice(0, PROSE_START_CHARS)));
  let place = 0;
  const shown = shownTexts(page, clues).map((candidate) => ({
    ...candidate,
    method: 'markup',
    wrappers: wrappersOf(candidate.element, candidate.element ? textLength(candidate.element) : 0),
    place:
      candidate.isPart || (candidate.element && zoneOf(page, candidate.element)) ? Math.max(0, place - 1) : place++,
    prose: prose[spanIndexAt(prose, candidate.element?.textEnd ?? 0)],
  }));
  const stated = [
    ...(clues.declared ? [{ text: clues.declared.value, method: clues.declared.method }] : []),
    ...clues.titleParts.map((text) => ({ text, method: 'title' })),
  ].map((candidate) => ({ ...candidate, wrappers: [], isPart: false, place: 0, prose: undefined }));
  return [...shown, ...stated]
    .map((candidate) => ({
      ...candidate,
      page,
      clues,
      words: wordSetOf(candidate.text),
      proseWords: wordsAtStart(candidate.prose),
    }))
    .filter(({ text, words }) => words.size > 0 && text.length <= MAX_NAME_CHARS);
}
