import { z } from 'zod';
import { Phrases, readDataFile } from '../../domains/data-file.js';
import { fold } from '../../values/words.js';

const FoldedPhrases = Phrases.transform((phrases) => phrases.map(fold));
const WordSet = FoldedPhrases.transform((words) => new Set(words));

/** From each spelling to the word that it is listed under. */
const Spellings = z
  .record(z.string(), FoldedPhrases)
  .transform(
    (words) => new Map(Object.entries(words).flatMap(([word, others]) => [word, ...others].map((one) => [one, word]))),
  );

export const VOCABULARY = readDataFile(
  'vocabulary/matching.yaml',
  z.strictObject({
    colours: Spellings,
    synonyms: Spellings,
    editions: WordSet,
    accessories: WordSet,
    packSpecs: Phrases,
    definingSpecs: Phrases,
    afterCount: FoldedPhrases,
    beforeCount: FoldedPhrases,
    relations: WordSet,
    perDollar: z.record(z.string(), z.number()).transform((rates) => new Map(Object.entries(rates))),
  }),
);
