import { readVocabulary } from '../../../domains/data-file.js';
import { DOMAINS } from '../../../domains/definitions.js';
import type { Element, Page } from '../../../page/model.js';
import { lineage } from '../../../page/tree.js';
import { escapePhrases } from '../../../values/phrase-patterns.js';
import { nodeIndexAt } from '../../../values/text-position.js';
import { isUnseen } from '../../product/area/zones.js';
import type { StatedCount } from '../../types.js';
import { isInFrame } from '../areas/data-areas.js';
import type { Run } from '../run.js';

const WORDS = readVocabulary('results', ['to', 'of', 'showing', 'nouns', 'single']);
const [TO, OF, SHOWING] = [WORDS.to, WORDS.of, WORDS.showing].map(escapePhrases);
const NOUNS = [...WORDS.nouns, ...DOMAINS.flatMap(({ nouns }) => nouns)];
const NOUN = `${escapePhrases(NOUNS)}(?![\\p{L}-])`;
/** `8312 Item` is a code and `2020 The Car Company` a year. */
const SINGULAR = `${escapePhrases(NOUNS.filter((noun) => NOUNS.includes(`${noun}s`)))}(?!\\p{L})`;
const NUMBER = String.raw`(?<![\d.,£$€#]|No\. )(\d{1,3}(?:[., ]\d{3}){1,2}|\d{1,7})(?![.,]?\d)`;
const ADJECTIVE = String.raw`(?:\p{L}{1,12} )?`;
const GAP = String.raw`\s?(?:\p{L}{1,12}\s)?`;

const toNumber = (written: string): number => Number(written.replace(/\D/g, ''));

/** The more telling form comes first. */
const FORMS: [RegExp, (numbers: number[]) => Omit<StatedCount, 'text'> | undefined][] = [
  [
    new RegExp(String.raw`${NUMBER}\s?(?:[-–—]|${TO})\s?${NUMBER}${GAP}\(?${OF}\s${GAP}${NUMBER}`, 'giu'),
    ([from = 0, to = 0, total = 0]) =>
      from <= to && from <= total ? { shown: Math.min(to, total) - Math.max(from, 1) + 1, total } : undefined,
  ],
  [
    new RegExp(String.raw`${SHOWING}:?\s${NUMBER}${GAP}${OF}\s${NUMBER}|${NUMBER}\s${OF}\s${NUMBER}\s${NOUN}`, 'giu'),
    ([shown = 0, total = 0]) => (shown <= total ? { shown, total } : undefined),
  ],
  [
    new RegExp(String.raw`${NUMBER} ${ADJECTIVE}(?!${SINGULAR})${NOUN}(?! (?:per|pro|par|por) )`, 'giu'),
    ([total]) => ({ total }),
  ],
  [
    new RegExp(String.raw`(?<![\d.,#])1 ${ADJECTIVE}${NOUN}|${escapePhrases(WORDS.single)}`, 'giu'),
    () => ({ total: 1 }),
  ],
];

/** So far from the records, in characters, a count is still taken to be theirs. */
const REACH = { before: 6000, after: 600 };

/** A filter's choices have counts and prices of their own. */
export const isChoice = (holder: Element): boolean =>
  lineage(holder, 4).some(({ tag }) => ['a', 'label', 'option'].includes(tag));

/** What the page says of the number of its results: the statement nearest above the records, or else below them. */
export function statedCount(page: Page, runs: Run[]): StatedCount | undefined {
  const [start, end] = [runs[0]?.textStart ?? 0, runs.at(-1)?.textEnd ?? 0];
  const spans = [
    { from: Math.max(0, start - REACH.before), to: start, nearestIsLast: true },
    { from: end, to: end + REACH.after, nearestIsLast: false },
  ];
  for (const [pattern, read] of FORMS) {
    for (const { from, to, nearestIsLast } of spans) {
      const matches = [...page.text.slice(from, to).matchAll(pattern)];
      for (const match of nearestIsLast ? matches.reverse() : matches) {
        const holder = page.texts[nodeIndexAt(page, from + match.index)]?.parent;
        if (!holder || isChoice(holder) || isUnseen(page, holder) || isInFrame(page, holder)) continue;
        const count = read(match.slice(1).filter(Boolean).map(toNumber));
        // A total below what stands here counts something else: a basket, or one of a filter's choices.
        if (count && (count.total ?? 0) >= runs.length) return { text: match[0].replaceAll('\n', ' '), ...count };
      }
    }
  }
  return undefined;
}
