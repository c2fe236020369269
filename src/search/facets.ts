import { commonest, compareText, groupBy, uniqueBy } from '../collections.js';
import type { Catalogue } from './catalogue.js';
import { CATEGORY_SEPARATOR, OFFER_KEYS, type Term, tokenOf } from './documents.js';
import { labelOf } from './keys.js';
import type { Selection } from './selection.js';
import type { Facet, FacetRange, FacetRequest, FacetValue, Filter } from './types.js';

const BUCKETS = 10;
const SUGGESTED_FACETS = 10;
/** Of the keys that most results have, so many are weighed. */
const KEYS_WEIGHED = 30;
export const DEFAULT_FACET_VALUES = 10;

function labelOfValue(key: string, text: string, { companies }: Catalogue): string {
  if (key === 'company') return companies.get(text)?.name ?? text;
  if (key === 'category') return text.split(CATEGORY_SEPARATOR).at(-1) ?? text;
  if (key === 'availability') return text.charAt(0) + text.slice(1).toLowerCase().replaceAll('_', ' ');
  return text;
}

/** Of spellings that are used equally, `Steel` reads better than `STEEL` or `steel`. */
function bestSpelling(terms: Term[]): string {
  const isMixedCase = (text: string): number => Number(text !== text.toUpperCase() && text !== text.toLowerCase());
  const texts = terms.map(({ text }) => text);
  const spellings = [...new Set(texts)].sort((a, b) => isMixedCase(b) - isMixedCase(a) || compareText(b, a));
  return commonest([...spellings, ...texts]) ?? '';
}

function rangeOf(termsByDocument: Term[][], unit: string | undefined): FacetRange | undefined {
  const spansByDocument = termsByDocument.map((terms) =>
    terms.flatMap(({ number, upTo, unit: own }) =>
      number !== undefined && own === unit ? [{ from: number, to: upTo ?? number }] : [],
    ),
  );
  const spans = spansByDocument.flat();
  if (spans.length === 0) return undefined;
  const min = spans.reduce((least, { from }) => Math.min(least, from), Infinity);
  const max = spans.reduce((most, { to }) => Math.max(most, to), -Infinity);
  const count = max > min ? BUCKETS : 1;
  const edge = (index: number): number =>
    index === 0 ? min : index === count ? max : Number((min + ((max - min) * index) / count).toPrecision(12));
  const buckets = Array.from({ length: count }, (_, index) => {
    const [low, high] = [edge(index), edge(index + 1)];
    const overlaps = ({ from, to }: (typeof spans)[number]): boolean =>
      to >= low && (from < high || index === count - 1);
    return { min: low, max: high, count: spansByDocument.filter((own) => own.some(overlaps)).length };
  });
  return { min, max, unit: unit || undefined, buckets };
}

export class FacetCounter {
  constructor(
    private readonly selection: Selection,
    private readonly filters: Filter[],
    private readonly catalogue: Catalogue,
  ) {}

  /** `key` is the resolved form of the key that was asked for. */
  count(key: string, { key: asked, first, query }: FacetRequest): Facet {
    const termsByDocument = this.selection.termsIgnoringOwnFilter(key).filter((terms) => terms.length > 0);
    const all = this.#values(key, termsByDocument);
    const wanted = tokenOf(query ?? '');
    const matching = all.filter(({ label, value }) => tokenOf(key === 'company' ? label : value).includes(wanted));
    const isNumeric = termsByDocument.some((terms) => terms.some(({ number }) => number !== undefined));
    return {
      key: asked,
      label: labelOf(key, this.catalogue),
      // A selected value stays on show, so that it can be unselected.
      values: matching.filter(({ selected }, rank) => rank < first || selected),
      distinctCount: matching.filter(({ count }) => count > 0).length,
      range: isNumeric ? rangeOf(termsByDocument, this.selection.unitOf(key)) : undefined,
    };
  }

  /** The facets that are filtered on, then those that most results have and that tell them apart. */
  suggest(): Facet[] {
    const { hits } = this.selection;
    const coverage = new Map<string, number>();
    for (const { terms, offers } of hits) {
      const keys = [...terms.keys(), ...[...OFFER_KEYS].filter((key) => offers.some((offer) => offer.has(key)))];
      for (const key of keys) coverage.set(key, (coverage.get(key) ?? 0) + 1);
    }
    const filtered = new Set(this.filters.map(({ key }) => key));
    const common = [...coverage].sort(([a, x], [b, y]) => y - x || compareText(a, b)).slice(0, KEYS_WEIGHED);
    const facets = [...new Set([...filtered, ...common.map(([key]) => key)])].map((key) =>
      this.count(key, { key, first: DEFAULT_FACET_VALUES }),
    );
    // Text that differs for every product, such as a list of contents, groups nothing.
    const divides = ({ key, range, values, distinctCount }: Facet): boolean =>
      distinctCount > 1 &&
      (range !== undefined ||
        key === 'company' ||
        distinctCount <= DEFAULT_FACET_VALUES ||
        (values[0]?.count ?? 0) > 1);
    return facets
      .filter((facet) => filtered.has(facet.key) || divides(facet))
      .slice(0, Math.max(SUGGESTED_FACETS, filtered.size));
  }

  #values(key: string, termsByDocument: Term[][]): FacetValue[] {
    const chosen = this.filters.filter((filter) => filter.key === key).flatMap(({ values }) => values ?? []);
    const meanings = chosen.map((value) => ({ value, tokens: this.selection.tokensOf(key, value) }));
    const byToken = groupBy(
      termsByDocument.flatMap((terms) => uniqueBy(terms, ({ token }) => token)),
      ({ token }) => token,
    );
    const counted = [...byToken].map(([token, terms]) => ({
      value: bestSpelling(terms),
      count: terms.length,
      selected: meanings.some(({ tokens }) => tokens.includes(token)),
    }));
    const unmatched = meanings.filter(({ tokens }) => !tokens.some((token) => byToken.has(token)));
    return [...counted, ...unmatched.map(({ value }) => ({ value, count: 0, selected: true }))]
      .map((entry) => ({ ...entry, label: labelOfValue(key, entry.value, this.catalogue) }))
      .sort((a, b) => b.count - a.count || compareText(a.label, b.label) || compareText(a.value, b.value));
  }
}
