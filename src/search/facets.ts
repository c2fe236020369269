import { countIn, mostCountedFirst } from '../collections.js';
import type { Product } from '../graph/projections.js';
import { PRICE_UNIT, productDocument } from './documents.js';
import { FacetValues } from './facet-values.js';
import { COMPANY_KEYS, labelOf } from './keys.js';
import { rangeOfCells, rangeOfPrices } from './range.js';
import type { Selection } from './selection.js';
import type { Facet, FacetRange, FacetRequest, FacetValue, Filter, SearchRequest } from './types.js';

const SUGGESTED_FACETS = 10;
/** Of the keys that most results have, so many are weighed. */
const KEYS_WEIGHED = 30;
/** Which keys those are is judged by so many results, evenly spread. */
const RESULTS_SAMPLED = 300;
const DEFAULT_FACET_VALUES = 10;
/** A longer value is a description, and nothing to choose by. */
const MAX_LABEL_LENGTH = 60;

function rangeOf(selection: Selection, key: string): FacetRange | undefined {
  const { collection } = selection;
  const { cells, hasNumbers } = collection.column(key);
  if (!hasNumbers) return undefined;
  const [subset, unit] = [selection.ignoringFilterOn(key), selection.unitOf(key)];
  return key === 'price'
    ? rangeOfPrices(collection, subset, selection.priced, unit)
    : rangeOfCells(cells, subset.countCells(key), unit);
}

/** Its values and its range are each counted only if they are read. */
export class LazyFacet implements Facet {
  readonly key: string;
  readonly #selection: () => Selection;
  readonly #resolvedKey: string;
  readonly #request: FacetRequest;
  #counted: Pick<Facet, 'values' | 'distinctCount'> | undefined;
  #ranged: Pick<Facet, 'range'> | undefined;

  constructor(selection: () => Selection, resolvedKey: string, request: FacetRequest) {
    this.key = request.key;
    this.#selection = selection;
    this.#resolvedKey = resolvedKey;
    this.#request = request;
  }

  get label(): string {
    return labelOf(this.#resolvedKey, this.#selection().catalogue);
  }

  get values(): FacetValue[] {
    const isChosenFrom = ({ key, values }: Filter): boolean => key === this.#resolvedKey && Boolean(values);
    return this.#request.first > 0 || this.#selection().filters.some(isChosenFrom) ? this.#count().values : [];
  }

  get distinctCount(): number {
    return this.#count().distinctCount;
  }

  get range(): FacetRange | undefined {
    this.#ranged ??= { range: rangeOf(this.#selection(), this.#resolvedKey) };
    return this.#ranged.range;
  }

  #count(): Pick<Facet, 'values' | 'distinctCount'> {
    if (this.#counted) return this.#counted;
    const values = new FacetValues(this.#selection(), this.#resolvedKey, this.#request);
    return (this.#counted = { values: values.list(), distinctCount: values.distinctCount });
  }
}

function commonKeys({ collection, hits }: Selection): string[] {
  const { rows } = hits.entities;
  const coverage = new Map<string, number>();
  for (let at = 0; at < rows.length; at += Math.ceil(rows.length / RESULTS_SAMPLED)) {
    const { terms, offers } = productDocument(collection.entities.get(rows[at]!) as Product);
    for (const key of new Set([terms, ...offers].flatMap((part) => [...part.keys()]))) countIn(coverage, key);
  }
  coverage.delete(PRICE_UNIT);
  return mostCountedFirst(coverage).slice(0, KEYS_WEIGHED);
}

/** Text that differs for every product, such as a list of contents, groups nothing. */
function divides(facet: Facet, hitCount: number): boolean {
  const { key, values, distinctCount } = facet;
  const { count = 0, label = '' } = values[0] ?? {};
  const namesMostHits = distinctCount <= DEFAULT_FACET_VALUES && 2 * distinctCount >= hitCount;
  const groups = key === 'company' || ((count > 1 || namesMostHits) && label.length <= MAX_LABEL_LENGTH);
  return distinctCount > 1 && (groups || facet.range !== undefined);
}

/** The facets that are filtered on, then those that most results have and that tell them apart. */
export function suggestedFacets(selection: () => Selection, type: SearchRequest['type']): Facet[] {
  const facetFor = (key: string): Facet => new LazyFacet(selection, key, { key, first: DEFAULT_FACET_VALUES });
  const filtered = new Set(selection().filters.map(({ key }) => key));
  const facets = [...filtered].map(facetFor);
  for (const key of type === 'COMPANY' ? COMPANY_KEYS : commonKeys(selection())) {
    if (facets.length >= SUGGESTED_FACETS) break;
    const facet = facetFor(key);
    if (!filtered.has(key) && divides(facet, selection().hits.entities.count())) facets.push(facet);
  }
  return facets;
}
