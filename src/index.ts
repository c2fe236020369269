export { SluiceError } from './errors.js';
export { type ExtractInput, type Extraction, extract } from './extract/extract.js';
export type {
  Availability,
  Evidence,
  ExtractedProduct,
  ExtractedRecord,
  PricePeriod,
  Spec,
  StatedCount,
  Variant,
} from './extract/types.js';
export type { PageKind } from './sieve/types.js';
