import type { Page } from '../../page/model.js';
import { foldedWords, squash } from '../../values/words.js';
import { blockPairs } from './block-pairs.js';
import { specsAmong } from './judge-pairs.js';
import { linePairs } from './line-pairs.js';
import type { Fact, Pair } from './pair.js';
import { statesProperty } from './states-property.js';
import { structuredFacts } from './structured-facts.js';
import { tablePairs } from './table-pairs.js';

/** Of each reader, and far beyond any real specification. */
const MOST_PAIRS = 2000;

/** The model that the product's name mentions. Of `X2` and `X2 Pro` it is the longer. */
function modelNamedIn(productName: string, models: string[]): string | undefined {
  const nameWords = new Set(foldedWords(productName));
  return models
    .filter(
      (model) =>
        model !== '' &&
        (foldedWords(model).every((word) => nameWords.has(word)) || squash(model) === squash(productName)),
    )
    .sort((a, b) => b.length - a.length)[0];
}

/** A table that sets the product beside other models speaks of the product in one column only. */
function withoutOtherModels(pairs: Pair[], productName: string): Pair[] {
  const own = modelNamedIn(productName, [...new Set(pairs.flatMap(({ model }) => model ?? []))]);
  const comparisons = new Set(pairs.filter(({ model }) => own !== undefined && model === own).map(({ list }) => list));
  return pairs.flatMap((pair) =>
    !comparisons.has(pair.list) ? pair : pair.model === own ? { ...pair, model: undefined } : [],
  );
}

/** The labelled values that describe the page's subject: those that it shows, then those of its structured data. */
export function readFacts(page: Page, productName: string): Fact[] {
  const found = [withoutOtherModels(tablePairs(page), productName), blockPairs(page), linePairs(page)];
  const pairs = found.flatMap((ofReader) => ofReader.slice(0, MOST_PAIRS));
  return [...specsAmong(page, pairs), ...structuredFacts(page).filter(statesProperty)];
}
