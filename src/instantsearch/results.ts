// From what `search` found to the results that InstantSearch reads.
import { attributesOf, depthOf, filtersOf, levelOf, pageSizeOf, valueLimitOf } from './arguments.js';
import { highlighted } from './highlights.js';
import type { Found, FoundFacet, Parameters, Request } from './types.js';

type Counts = Record<string, number>;

export interface Results<Hit> {
  index: string;
  query: string;
  params: string;
  hits: (Hit & { objectID: string })[];
  nbHits: number;
  page: number;
  nbPages: number;
  hitsPerPage: number;
  facets: Record<string, Counts>;
  facets_stats: Record<string, { min: number; max: number }>;
  exhaustiveNbHits: true;
  exhaustiveFacetsCount: true;
  processingTimeMS: number;
}

export interface FacetResults {
  facetHits: { value: string; highlighted: string; count: number }[];
  exhaustiveFacetsCount: true;
}

function hitOf({ node, highlights }: Found['edges'][number], params: Parameters): object {
  const texts = Object.entries(node).filter((entry): entry is [string, string] => typeof entry[1] === 'string');
  const marked = texts.map(([field, text]) => {
    const spans = highlights.filter((highlight) => highlight.field === field);
    const matchedWords = spans.map(({ start, end }) => text.slice(start, end));
    const matchLevel = spans.length > 0 ? 'full' : 'none';
    return [field, { value: highlighted(text, spans, params), matchLevel, matchedWords }];
  });
  return { ...node, objectID: node.id, _highlightResult: Object.fromEntries(marked) };
}

/** A widget shows the value that it filters by, and knows a chosen one only by the spelling in which it was chosen. */
function countsOf(attribute: string, { values }: FoundFacet, request: Request): Map<string, number> {
  const level = levelOf(attribute);
  const chosen = filtersOf(request.params ?? {}).flatMap((filter) =>
    filter.key === attribute ? (filter.values ?? []) : [],
  );
  const inLevel = values.filter(({ value }) => level === undefined || depthOf(value) === level);
  const counts = new Map<string, number>();
  for (const { value, label, count } of level === undefined ? inLevel : inLevel.slice(0, valueLimitOf(request))) {
    const shown = attribute === 'company' ? label : value;
    const name = chosen.find((text) => text.localeCompare(shown, 'en', { sensitivity: 'base' }) === 0) ?? shown;
    counts.set(name, (counts.get(name) ?? 0) + count);
  }
  return counts;
}

export function resultsOf<Hit>(request: Request, found: Found, millis: number): Results<Hit> {
  const { indexName, params = {} } = request;
  const counted = attributesOf(request).map((attribute, at) => ({ attribute, facet: found.facets[at] as FoundFacet }));
  const hitsPerPage = pageSizeOf(request);
  return {
    index: indexName,
    query: params.query ?? '',
    params: '',
    hits: found.edges.map((edge) => hitOf(edge, params)) as Results<Hit>['hits'],
    nbHits: found.totalCount,
    page: params.page ?? 0,
    nbPages: hitsPerPage > 0 ? Math.ceil(found.totalCount / hitsPerPage) : 0,
    hitsPerPage,
    facets: Object.fromEntries(
      counted.map(({ attribute, facet }) => [attribute, Object.fromEntries(countsOf(attribute, facet, request))]),
    ),
    facets_stats: Object.fromEntries(
      counted.flatMap(({ attribute, facet: { range } }) => (range ? [[attribute, range]] : [])),
    ),
    exhaustiveNbHits: true,
    exhaustiveFacetsCount: true,
    processingTimeMS: millis,
  };
}

export function facetResultsOf(request: Request, { facets }: Found): FacetResults {
  const { facet = '', params = {} } = request;
  const { facetQuery = '' } = params;
  const facetHits = [...countsOf(facet, facets[0] as FoundFacet, request)].map(([value, count]) => {
    const start = facetQuery ? value.toLowerCase().indexOf(facetQuery.toLowerCase()) : -1;
    const spans = start < 0 ? [] : [{ start, end: start + facetQuery.length }];
    return { value, highlighted: highlighted(value, spans, params), count };
  });
  return { facetHits, exhaustiveFacetsCount: true };
}
