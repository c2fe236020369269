/** The parameters of InstantSearch that the client reads. */
export interface Parameters {
  query?: string;
  page?: number;
  hitsPerPage?: number;
  facets?: string | readonly string[];
  maxValuesPerFacet?: number;
  /** All must hold, and of an inner list, one. */
  facetFilters?: Conditions;
  numericFilters?: Conditions;
  filters?: string;
  highlightPreTag?: string;
  highlightPostTag?: string;
  facetQuery?: string;
  maxFacetHits?: number;
}

export type Conditions = string | readonly Conditions[];

export interface Request {
  indexName: string;
  /** Set for a search within this facet's values. */
  facet?: string;
  params?: Parameters;
}

/** The parts of the API's `SearchResult` that the client asks for. */
export interface Found {
  totalCount: number;
  edges: {
    node: { id: string } & Record<string, unknown>;
    highlights: { field: string; start: number; end: number }[];
  }[];
  facets: FoundFacet[];
}

export interface FoundFacet {
  values: { value: string; label: string; count: number }[];
  range: { min: number; max: number } | null;
}
