import type { Availability, ExtractedCompany, ExtractedProduct, PricePeriod } from '../extract/types.js';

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
}

export interface StoredRecord extends RecordContent {
  id: string;
  siteId: string;
  company: ExtractedCompany & { id: string };
  isGone: boolean;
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
  companyId: string;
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
