// From a request of InstantSearch to the arguments of `search`.

import type { FacetRequest, Filter, SearchRequest } from '../search/request.js';
import { CATEGORY_SEPARATOR } from '../values/category.js';
import type { Conditions, Parameters, Request } from './types.js';

const DEFAULTS = { hitsPerPage: 20, facetValues: 10 };
const MOST_FACET_VALUES = 1000;

const INDEX_NAME = /^(products|companies)(?:_(.+)_(asc|desc))?$/;
const CATEGORY_LEVEL = /^category\.lvl(\d+)$/;
const FACET_FILTER = /^([^:]+):(-?)(.*)$/s;
const NUMERIC_FILTER = /^([^<>=!]+?) *([<>]=?|=) *(-?[\d.e+-]+)$/;

/** `category.lvl1` is the second level of the key `category`. */
export function levelOf(attribute: string): number | undefined {
  const [, level] = CATEGORY_LEVEL.exec(attribute) ?? [];
  return level === undefined ? undefined : Number(level);
}

export const depthOf = (path: string): number => path.split(CATEGORY_SEPARATOR).length - 1;

const keyOf = (attribute: string): string => (levelOf(attribute) === undefined ? attribute : 'category');

function alternativesIn(conditions: Conditions = []): string[][] {
  const flat = (part: Conditions): string[] => (typeof part === 'string' ? [part] : part.flatMap(flat));
  return (typeof conditions === 'string' ? [conditions] : conditions).map(flat).filter(({ length }) => length > 0);
}

function unsupported(filter: string[]): Error {
  return new Error(`Sluice cannot filter by "${filter.join(' OR ')}".`);
}

function valueFilter(alternatives: string[]): Filter {
  const parts = alternatives.map((text) => FACET_FILTER.exec(text) ?? []);
  const [, attribute, negation] = parts[0] ?? [];
  const isMixed = parts.length > 1 && parts.some(([, own, isNegated]) => own !== attribute || isNegated);
  if (!attribute || isMixed) throw unsupported(alternatives);
  const values = parts.map(([, , , value = '']) => value.replace(/^\\-/, '-'));
  return { key: keyOf(attribute), [negation ? 'exclude' : 'values']: values };
}

function boundsFilter(alternatives: string[]): Filter {
  const [, key, sign, written] = NUMERIC_FILTER.exec(alternatives.join(' OR ')) ?? [];
  const bound = Number(written);
  if (!key || Number.isNaN(bound)) throw unsupported(alternatives);
  // The API's bounds are inclusive.
  const gap = sign?.endsWith('=') ? 0 : Math.abs(bound) * Number.EPSILON || Number.MIN_VALUE;
  return { key, min: sign?.[0] === '<' ? null : bound + gap, max: sign?.[0] === '>' ? null : bound - gap };
}

export function filtersOf({ facetFilters, numericFilters, filters }: Parameters): Filter[] {
  if (filters) throw new Error(`Sluice does not read \`filters\`. Use facetFilters, or the client's own option.`);
  return [...alternativesIn(facetFilters).map(valueFilter), ...alternativesIn(numericFilters).map(boundsFilter)];
}

/** The attributes to count, in the order of the answer's facets. */
export function attributesOf({ facet, params }: Request): string[] {
  return [facet ?? params?.facets ?? []].flat();
}

export function valueLimitOf({ facet, params }: Request): number {
  const asked = facet ? params?.maxFacetHits : params?.maxValuesPerFacet;
  return Math.min(asked ?? DEFAULTS.facetValues, MOST_FACET_VALUES);
}

export function pageSizeOf({ facet, params }: Request): number {
  return facet ? 0 : (params?.hitsPerPage ?? DEFAULTS.hitsPerPage);
}

function facetOf(attribute: string, request: Request, filters: Filter[]): FacetRequest {
  const query = request.params?.facetQuery;
  const level = levelOf(attribute);
  if (level === undefined) return { key: attribute, first: valueLimitOf(request), query };
  // The API counts all levels together. Those outside the chosen branch must not crowd this one out.
  const [chosen = ''] = filters.find(({ key }) => key === 'category')?.values ?? [];
  const parent = chosen.split(CATEGORY_SEPARATOR).slice(0, level).join(CATEGORY_SEPARATOR);
  return { key: 'category', first: MOST_FACET_VALUES, query: query ?? (parent && parent + CATEGORY_SEPARATOR) };
}

export function argumentsOf(request: Request): SearchRequest & { filters: Filter[] } {
  const { indexName, params = {} } = request;
  const [, index, sortKey, direction] = INDEX_NAME.exec(indexName) ?? [];
  if (!index)
    throw new Error(`"${indexName}" is no index. Use products, companies, or an order such as products_price_asc.`);
  const filters = filtersOf(params);
  return {
    type: index === 'companies' ? 'COMPANY' : 'PRODUCT',
    query: params.query,
    filters,
    facets: attributesOf(request).map((attribute) => facetOf(attribute, request, filters)),
    sort: sortKey ? { key: sortKey, descending: direction === 'desc' } : null,
    first: pageSizeOf(request),
    offset: (params.page ?? 0) * pageSizeOf(request),
  };
}
