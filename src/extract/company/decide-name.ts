import { sumOf, uniqueBy } from '../../collections.js';
import { fold, squash, WORD } from '../../values/words.js';
import { companyKey, companyWords, hasLegalForm, mentions } from './company-key.js';
import type { NameClue, NameSource } from './name-clues.js';

const WEIGHT: Record<NameSource, number> = {
  organization: 3,
  'site-name': 3,
  copyright: 3,
  logo: 2,
  title: 2,
  'legal-name': 1.5,
};
/** A clue that only holds the name among other words counts this much of one that is the name. */
const MENTION_SHARE = 0.4;
const HOST_WEIGHT = { same: 4, overlapping: 1.5 };
/** A longer name is more likely a slogan. */
const LONG_NAME = { words: 3, costPerWord: 0.5 };
const ENDING = /^(?:\.[a-z]{2,4})+\b/;
const LEAST_SCORE = 1;

/** The words of the text that spell the host: `Acme Pumps` in `Acme Pumps Official Store` for `acmepumps`. */
function spellingOf(hostLabel: string, text: string): string | undefined {
  const words = [...text.matchAll(WORD)];
  for (const [first, { index: start }] of words.entries()) {
    let spelt = '';
    for (const { 0: word, index } of words.slice(first)) {
      spelt += fold(word);
      const end = index + word.length;
      // A company that writes its name as a web address means all of it.
      if (spelt === hostLabel) return text.slice(start, end) + (ENDING.exec(text.slice(end))?.[0] ?? '');
    }
  }
  return undefined;
}

function hostScore(name: string, hostLabel: string): number {
  const key = companyKey(name);
  if (key === hostLabel || squash(name.replace(/\.[a-z.]+$/, '')) === hostLabel) return HOST_WEIGHT.same;
  const initials = companyWords(name)
    .map((word) => word.charAt(0))
    .join('');
  const [shorter, longer] = key.length < hostLabel.length ? [key, hostLabel] : [hostLabel, key];
  return (shorter.length > 2 && longer.includes(shorter)) || initials === hostLabel ? HOST_WEIGHT.overlapping : 0;
}

/** Each source counts once, by the share of pages on which it gives the name. */
function support(name: string, pages: NameClue[][]): number {
  const key = companyKey(name);
  const agreement = (clue: NameClue): number =>
    companyKey(clue.name) === key ? 1 : mentions(clue.name, name) ? MENTION_SHARE : 0;
  return Object.entries(WEIGHT).reduce((score, [source, weight]) => {
    const votes = pages.map((clues) => Math.max(0, ...clues.filter((clue) => clue.source === source).map(agreement)));
    // The root lets a name on the home page or the imprint alone count for something.
    return score + weight * Math.sqrt(sumOf(votes, (vote) => vote * vote) / pages.length);
  }, 0);
}

/** People know a company without its legal form, and capitals throughout are mostly styling. */
function awkwardness(name: string): number {
  return 2 * Number(hasLegalForm(name)) + Number(name === name.toUpperCase() || name === name.toLowerCase());
}

/** The name that most kinds of clue agree on, over most pages. */
export function decideName(pages: NameClue[][], hostLabels: string[]): string | undefined {
  const written = [
    ...new Set(
      pages
        .flat()
        .sort((a, b) => WEIGHT[b.source] - WEIGHT[a.source])
        .map(({ name }) => name),
    ),
  ];
  const spelt = written.flatMap((text) => hostLabels.flatMap((label) => spellingOf(label, text) ?? []));
  const spellings = [...written, ...spelt].sort((a, b) => awkwardness(a) - awkwardness(b));
  const scored = uniqueBy(spellings, companyKey).map((name) => {
    const length = Math.max(0, companyWords(name).length - LONG_NAME.words) * LONG_NAME.costPerWord;
    return {
      name,
      score: support(name, pages) + Math.max(0, ...hostLabels.map((label) => hostScore(name, label))) - length,
    };
  });
  return scored.filter(({ score }) => score >= LEAST_SCORE).sort((a, b) => b.score - a.score)[0]?.name;
}
