export { SluiceError } from './errors.js';
export { type ExtractInput, type Extraction, extract } from './extract/extract.js';
export type { Availability, Evidence, ExtractedProduct, PricePeriod, Spec, Variant } from './extract/types.js';
export type { PageKind } from './sieve/types.js';
