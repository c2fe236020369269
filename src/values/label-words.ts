import { readVocabulary } from '../domains/data-file.js';

export const LABEL_WORDS = readVocabulary('labels', [
  'fillers',
  'headings',
  'otherLabels',
  'otherWords',
  'prompts',
  'otherColumns',
]);
