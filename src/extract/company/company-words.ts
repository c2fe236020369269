import { readVocabulary } from '../../domains/data-file.js';

export const COMPANY_WORDS = readVocabulary('companies', [
  'legalForms',
  'descriptors',
  'besideName',
  'credits',
  'notNames',
  'mailProviders',
  'makes',
  'resells',
]);
