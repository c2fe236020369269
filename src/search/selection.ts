import { countIn, mostCountedFirst, uniqueBy } from '../collections.js';
import { UsageError } from '../errors.js';
import { valueText } from '../resolve/attributes.js';
import { convertUnit } from '../values/quantity.js';
import { toSpec } from '../values/spec.js';
import type { Catalogue } from './catalogue.js';
import { type Document, OFFER_KEYS, type Term, type Terms, tokenOf } from './documents.js';
import type { Filter } from './types.js';

interface Condition {
  key: string;
  isNumeric: boolean;
  holds: (terms: Term[]) => boolean;
}

const NO_TERMS: Term[] = [];

const isGiven = <T>(value: T | null | undefined): value is T => value !== null && value !== undefined;

/** The one predicate from which hits, totals, facets and sorting all come. Its filters' keys are resolved already. */
export class Selection {
  readonly hits: Document[];
  readonly #conditions: Condition[];
  readonly #units = new Map<string, string | undefined>();

  constructor(
    private readonly candidates: Document[],
    private readonly filters: Filter[],
    private readonly currency: string | undefined,
    private readonly catalogue: Catalogue,
  ) {
    // Bounds depend on units, and units on what the other filters leave.
    this.#conditions = filters.flatMap((filter) => this.#valueConditions(filter));
    this.#conditions.push(...filters.flatMap((filter) => this.#boundsCondition(filter)));
    this.hits = candidates.filter((document) => this.#offersThatPass(document, this.#conditions).length > 0);
  }

  /** The key's terms in each document that passes the filters on all other keys. */
  termsIgnoringOwnFilter(key: string): Term[][] {
    const others = this.#conditions.filter((condition) => condition.key !== key);
    const documents = others.length === this.#conditions.length ? this.hits : this.candidates;
    return documents.map((document) => this.#termsUnder(others, document, key));
  }

  termsOf(hit: Document, key: string): Term[] {
    return this.#termsUnder(this.#conditions, hit, key);
  }

  /** The tokens that a value, as a client sends it, can mean. */
  tokensOf(key: string, value: string): string[] {
    const token = tokenOf(value);
    if (key !== 'company') return [token, tokenOf(valueText(toSpec(key, value, 'en')))];
    const named = [...this.catalogue.companies.values()].filter(({ name }) => tokenOf(name) === token);
    return [token, ...named.map(({ id }) => id)];
  }

  /** The unit in which a key's numbers are compared: the commonest in the results. Undefined if there are none. */
  unitOf(key: string): string | undefined {
    if (!this.#units.has(key)) this.#units.set(key, this.#chooseUnit(key));
    return this.#units.get(key);
  }

  #chooseUnit(key: string): string | undefined {
    const filterUnit = this.filters.find((filter) => filter.key === key && filter.unit)?.unit ?? undefined;
    const asked = key === 'price' ? (filterUnit ?? this.currency)?.toUpperCase() : filterUnit;
    const fits = (unit: string): boolean =>
      asked === undefined ||
      unit === asked ||
      (key === 'price' ? unit.startsWith(`${asked}/`) : convertUnit(1, asked, unit) !== undefined);
    const byValues = this.#conditions.filter(({ isNumeric }) => !isNumeric);
    // Where the filters leave nothing, facets still count what lies beyond their own.
    const unit = this.#unitsByUse(key, byValues).find(fits) ?? this.#unitsByUse(key, []).find(fits);
    const [other] = unit === undefined && key !== 'price' ? this.#unitsByUse(key, []) : [];
    if (other === undefined) return unit;
    throw new UsageError(`"${key}" is in ${other || 'no unit'}, which ${asked} cannot be converted to.`);
  }

  #unitsByUse(key: string, conditions: Condition[]): string[] {
    const uses = new Map<string, number>();
    for (const document of this.candidates) {
      const numeric = this.#termsUnder(conditions, document, key).filter(({ number }) => number !== undefined);
      for (const { unit = '' } of uniqueBy(numeric, (term) => term.unit)) countIn(uses, unit);
    }
    return mostCountedFirst(uses);
  }

  #valueConditions({ key, values, exclude }: Filter): Condition[] {
    const hasAnyOf = (asked: readonly string[]): Condition['holds'] => {
      const tokens = new Set(asked.flatMap((value) => this.tokensOf(key, value)));
      return (terms) => terms.some(({ token }) => tokens.has(token));
    };
    const conditions: Condition[] = [];
    if (values?.length) conditions.push({ key, isNumeric: false, holds: hasAnyOf(values) });
    if (exclude?.length) {
      const isExcluded = hasAnyOf(exclude);
      conditions.push({ key, isNumeric: false, holds: (terms) => !isExcluded(terms) });
    }
    return conditions;
  }

  #boundsCondition({ key, min, max, unit: boundsUnit }: Filter): Condition[] {
    if (!isGiven(min) && !isGiven(max)) return [];
    if (isGiven(min) && isGiven(max) && min > max) throw new UsageError(`The min of "${key}" is above its max.`);
    const unit = this.unitOf(key);
    const inUnit = (bound: number): number =>
      (boundsUnit && unit ? convertUnit(bound, boundsUnit, unit) : undefined) ?? bound;
    const [low, high] = [isGiven(min) ? inUnit(min) : -Infinity, isGiven(max) ? inUnit(max) : Infinity];
    const overlaps = (term: Term): boolean =>
      term.number !== undefined && term.unit === unit && term.number <= high && (term.upTo ?? term.number) >= low;
    return [{ key, isNumeric: true, holds: (terms) => terms.some(overlaps) }];
  }

  /** None when the document itself fails. */
  #offersThatPass(document: Document, conditions: Condition[]): Terms[] {
    if (conditions.length === 0) return document.offers;
    const pass = (terms: Terms, ofOffer: boolean): boolean =>
      conditions.every(({ key, holds }) => OFFER_KEYS.has(key) !== ofOffer || holds(terms.get(key) ?? NO_TERMS));
    return pass(document.terms, false) ? document.offers.filter((offer) => pass(offer, true)) : [];
  }

  #termsUnder(conditions: Condition[], document: Document, key: string): Term[] {
    if (!OFFER_KEYS.has(key)) {
      const terms = document.terms.get(key);
      return terms && this.#offersThatPass(document, conditions).length > 0 ? terms : NO_TERMS;
    }
    const offers = this.#offersThatPass(document, conditions);
    // Most products have one offer, and flatMap is slow.
    return offers.length > 1
      ? offers.flatMap((offer) => offer.get(key) ?? NO_TERMS)
      : (offers[0]?.get(key) ?? NO_TERMS);
  }
}
