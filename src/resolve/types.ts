import type { Availability, ExtractedCompany, ExtractedProduct, PricePeriod } from '../extract/types.js';

/** Where evidence conflicts, the earlier kind wins. */
export const IDENTIFIER_KINDS = [
  'export',
  'link',
  'gtin',
  'mpn',
  'sku',
  'hreflang',
  'canonical',
  'path',
  'image',
] as const;
export type IdentifierKind = (typeof IDENTIFIER_KINDS)[number];

/** What one page says about one thing. Its domain's attributes are among its specs. */
export interface RecordContent extends Omit<ExtractedProduct, 'attributes'> {
  domain: string;
  /** The thing's own page. A row may have no link, and an imported offer no address. */
  url?: string;
  /** A row of a result page, which has no `canonicalUrl` or `translations`. Several pages may show it. */
  isRow?: true;
  language?: string;
  canonicalUrl?: string;
  /** The page in other languages, by its hreflang links. */
  translations?: string[];
  /** An offer from a file, which no page shows. */
  isImported?: true;
  /** What its seller calls an imported offer. */
  offerId?: string;
  /** The id of the product as part of which an imported offer was exported. */
  mergedId?: string;
}

export function roleOf({ isRow, isImported }: RecordContent): 'subject' | 'row' | 'offer' {
  if (isImported) return 'offer';
  return isRow ? 'row' : 'subject';
}

export interface SourcedRecord extends RecordContent {
  id: string;
  /** The id of its site, or of an imported offer's seller, if that names one. */
  source?: string;
  isGone?: boolean;
}

export interface StoredRecord extends SourcedRecord {
  company?: ExtractedCompany & { id: string };
}

/** Two records, by their ids. */
export interface Tie {
  from: string;
  to: string;
}

/** The pair model's word on two records that may be one product. */
export interface Resemblance extends Tie {
  score: number;
  merge: boolean;
}

/** Why two records are one product. */
export interface Link extends Tie {
  by: IdentifierKind | 'person' | 'model';
  score: number;
}

export interface Attribute {
  id: string;
  key: string;
  label: string;
  value: string;
  number?: number;
  upTo?: number;
  unit?: string;
}

/** One way to buy a product: a record, or one of its variants. */
export interface Offer {
  companyId?: string;
  price?: number;
  currency?: string;
  period?: PricePeriod;
  availability?: Availability;
}

/** The view that is merged from a product's records. */
export interface ProductView {
  name: string;
  description?: string;
  domain: string;
  brand?: string;
  category: string[];
  image?: string;
  price?: number;
  currency?: string;
  period?: PricePeriod;
  /** SKUs, MPNs and GTINs, for searching. */
  codes: string[];
  attributes: Attribute[];
  /** Empty once every record is gone. */
  offers: Offer[];
}
