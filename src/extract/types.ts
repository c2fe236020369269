export type Availability = 'IN_STOCK' | 'OUT_OF_STOCK' | 'PRE_ORDER';

export type PricePeriod = 'DAY' | 'WEEK' | 'MONTH' | 'YEAR';

/** Where a value came from. */
export interface Evidence {
  /** A field of the product, or `specs.KEY`, or `attributes.KEY`. */
  field: string;
  /** Such as `json-ld`, `microdata`, `open-graph` or `markup`. */
  method: string;
  /** The text that the value was read from. */
  text: string;
  selector?: string;
  confidence: number;
}

/** One line of a specification. `Gewicht: 1.500 g` is key `weight`, number 1.5, unit `kg`. */
export interface Spec {
  /** As shown. */
  label: string;
  /** As shown. */
  text: string;
  key: string;
  number?: number;
  /** The upper end of a range that starts at `number`. */
  upTo?: number;
  unit?: string;
}

export interface Variant {
  name?: string;
  sku?: string;
  gtin?: string;
  price?: number;
  currency?: string;
  availability?: Availability;
  /** What sets it apart, such as its size and colour. */
  specs?: Spec[];
}

/** What a page says about its subject. What it does not show is left out. */
export interface ExtractedProduct {
  name: string;
  description?: string;
  brand?: string;
  sku?: string;
  mpn?: string;
  gtin?: string;
  price?: number;
  /** The price before a reduction. */
  regularPrice?: number;
  currency?: string;
  /** Set for a rent or a subscription. */
  period?: PricePeriod;
  availability?: Availability;
  images?: string[];
  /** From the widest category to the narrowest. */
  category?: string[];
  variants?: Variant[];
  specs?: Spec[];
  /** The attributes of its domain, such as `bedrooms` or `mileage`. */
  attributes?: Record<string, string | number>;
  evidence: Evidence[];
}

/** One row of a result page. What it does not show is left out. */
export interface ExtractedRecord
  extends Partial<
    Pick<
      ExtractedProduct,
      'name' | 'price' | 'regularPrice' | 'currency' | 'period' | 'availability' | 'images' | 'attributes'
    >
  > {
  /** Which of the page's lists it stands in, counted from 0. */
  area: number;
  /** Its own page. */
  url?: string;
  evidence: Evidence[];
}

/** What a result page says of its own size, such as `1–20 of 134`. */
export interface StatedCount {
  text: string;
  /** On this page. */
  shown?: number;
  /** On all pages. */
  total?: number;
}

/** Who a site belongs to. */
export interface ExtractedCompany {
  name?: string;
  description?: string;
  logo?: string;
  /** ISO 3166-1 alpha-2. */
  country?: string;
  /** True if it says that it makes things, false if it says that it sells what others make. */
  isManufacturer?: boolean;
}
