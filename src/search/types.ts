import type { Company, Product } from '../graph/projections.js';

export type * from './request.js';

export type Entity = Product | Company;

// These mirror the results of `search` in schema.graphql, which describes them.

export interface FacetValue {
  value: string;
  label: string;
  count: number;
  selected: boolean;
}

export interface FacetRange {
  min: number;
  max: number;
  unit?: string;
  buckets: { min: number; max: number; count: number }[];
}

export interface Facet {
  key: string;
  label: string;
  values: FacetValue[];
  distinctCount: number;
  range?: FacetRange;
}

export interface Highlight {
  field: string;
  start: number;
  end: number;
}

export interface Hit {
  /** What its cursor holds. */
  position: unknown;
  node: Entity;
  highlights: () => Highlight[];
}

export interface SearchResult {
  totalCount: number;
  edges: Hit[];
  pageInfo: { hasNextPage: boolean; endCursor?: string };
  /** Counted only if asked for. */
  facets: () => Facet[];
}
