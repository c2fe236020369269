// These mirror the inputs of `search` in schema.graphql, which describes them. Clients in a browser use them too.

export interface Filter {
  key: string;
  values?: readonly string[] | null;
  exclude?: readonly string[] | null;
  min?: number | null;
  max?: number | null;
  unit?: string | null;
}

export interface FacetRequest {
  key: string;
  first: number;
  query?: string | null;
}

export interface SearchRequest {
  query?: string | null;
  type: 'PRODUCT' | 'COMPANY';
  domain?: string | null;
  filters?: readonly Filter[] | null;
  facets?: readonly FacetRequest[] | null;
  sort?: { key: string; descending: boolean } | null;
  currency?: string | null;
  first: number;
  after?: string | null;
  offset?: number | null;
}
