import { compareText, countIn, mostCountedFirst, uniqueBy } from '../collections.js';
import type { Catalogue } from './catalogue.js';
import { CATEGORY_SEPARATOR, OFFER_KEYS, type Term, tokenOf } from './documents.js';
import { labelOf } from './keys.js';
import { rangeOf } from './range.js';
import type { Selection } from './selection.js';
import type { Facet, FacetRequest, FacetValue, Filter } from './types.js';

const SUGGESTED_FACETS = 10;
/** Of the keys that most results have, so many are weighed. */
const KEYS_WEIGHED = 30;
const DEFAULT_FACET_VALUES = 10;

function labelOfValue(key: string, text: string, { companies }: Catalogue): string {
  if (key === 'company') return companies.get(text)?.name ?? text;
  if (key === 'category') return text.split(CATEGORY_SEPARATOR).at(-1) ?? text;
  if (key === 'availability') return text.charAt(0) + text.slice(1).toLowerCase().replaceAll('_', ' ');
  return text;
}

/** The commonest. Of those that are used equally, `Steel` reads better than `STEEL` or `steel`. */
function bestSpelling(spellings: Map<string, number>): string {
  const isMixedCase = (text: string): number => Number(text !== text.toUpperCase() && text !== text.toLowerCase());
  const [best] = [...spellings].sort(([a, x], [b, y]) => y - x || isMixedCase(b) - isMixedCase(a) || compareText(b, a));
  return best?.[0] ?? '';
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
      for (const key of terms.keys()) countIn(coverage, key);
      for (const key of OFFER_KEYS) if (offers.some((offer) => offer.has(key))) countIn(coverage, key);
    }
    const filtered = new Set(this.filters.map(({ key }) => key));
    const common = mostCountedFirst(coverage).slice(0, KEYS_WEIGHED);
    const facets = [...new Set([...filtered, ...common])].map((key) =>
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
    const byToken = new Map<string, Map<string, number>>();
    for (const terms of termsByDocument) {
      for (const { token, text } of uniqueBy(terms, (term) => term.token)) {
        const spellings = byToken.get(token);
        if (spellings) countIn(spellings, text);
        else byToken.set(token, new Map([[text, 1]]));
      }
    }
    const counted = [...byToken].map(([token, spellings]) => ({
      value: bestSpelling(spellings),
      count: [...spellings.values()].reduce((sum, count) => sum + count),
      selected: meanings.some(({ tokens }) => tokens.includes(token)),
    }));
    const unmatched = meanings.filter(({ tokens }) => !tokens.some((token) => byToken.has(token)));
    return [...counted, ...unmatched.map(({ value }) => ({ value, count: 0, selected: true }))]
      .map((entry) => ({ ...entry, label: labelOfValue(key, entry.value, this.catalogue) }))
      .sort((a, b) => b.count - a.count || compareText(a.label, b.label) || compareText(a.value, b.value));
  }
}
