import { memoized, mostCountedFirst } from '../collections.js';
import { UsageError } from '../errors.js';
import { valueText } from '../resolve/attributes.js';
import { convertUnit } from '../values/quantity.js';
import { toSpec } from '../values/spec.js';
import type { Catalogue } from './catalogue.js';
import { OFFER_KEYS, PRICE_UNIT, type Term, tokenOf } from './documents.js';
import type { Collection } from './index/collection.js';
import type { RowSet } from './index/row-set.js';
import type { TextMatch } from './index/text-index.js';
import { type Condition, Subset } from './subset.js';
import type { Filter, SearchRequest } from './types.js';

const isGiven = <T>(value: T | null | undefined): value is T => value !== null && value !== undefined;

/** The one predicate from which hits, totals, facets and sorting all come. Its filters' keys are resolved already. */
export class Selection {
  readonly collection: Collection;
  readonly match: TextMatch | undefined;
  readonly hits: Subset;
  /** What the text and the domain leave. */
  readonly #candidates: Subset;
  /** What the filters on values leave of that. */
  readonly #withValues: () => Subset;
  readonly #conditions: Condition[];
  #priced: RowSet | undefined;

  constructor(
    readonly catalogue: Catalogue,
    private readonly request: SearchRequest,
    readonly filters: Filter[],
  ) {
    const { type, query, domain } = request;
    this.collection = catalogue.collection(type);
    this.match = this.collection.text.search(query ?? '', this.collection.rows);
    const inDomain = domain ? [this.#rowsWith('domain', [tokenOf(domain)])] : [];
    this.#candidates = new Subset(this.collection, (this.match?.rows ?? this.collection.rows.live).and(...inDomain));
    // Bounds depend on units, and units on what the other filters leave.
    const byValues = filters.flatMap((filter) => this.#valueConditions(filter));
    let withValues: Subset | undefined;
    this.#withValues = () => (withValues ??= this.#candidates.where(byValues));
    this.#conditions = [...byValues, ...filters.flatMap((filter) => this.#boundsCondition(filter))];
    this.hits = this.#candidates.where(this.#conditions);
  }

  /** What passes the filters on all other keys. */
  readonly ignoringFilterOn: (key: string) => Subset = memoized((key) => {
    const others = this.#conditions.filter((condition) => condition.key !== key);
    return others.length === this.#conditions.length ? this.hits : this.#candidates.where(others);
  });

  /** The unit in which a key's numbers are compared: the commonest in the results. Undefined if there are none. */
  readonly unitOf: (key: string) => string | undefined = memoized((key) => this.#chooseUnit(key));

  /** The offers that have a price in the unit of this search. */
  get priced(): RowSet {
    const unit = this.unitOf('price');
    this.#priced ??= this.#rowsWith(PRICE_UNIT, unit === undefined ? [] : [tokenOf(unit)]);
    return this.#priced;
  }

  /** The tokens that a value, as a client sends it, can mean. */
  tokensOf(key: string, value: string): string[] {
    if (key === 'company') return [tokenOf(value), ...this.catalogue.companiesNamed(value).map(({ id }) => id)];
    return [tokenOf(value), tokenOf(valueText(toSpec(key, value, 'en')))];
  }

  #rowsWith(key: string, tokens: string[]): RowSet {
    const column = this.collection.column(key);
    return column.rowsWith(column.valuesOf(tokens), this.collection.rows.count);
  }

  #chooseUnit(key: string): string | undefined {
    const filterUnit = this.filters.find((filter) => filter.key === key && filter.unit)?.unit ?? undefined;
    const asked = key === 'price' ? (filterUnit ?? this.request.currency)?.toUpperCase() : filterUnit;
    const fits = (unit = ''): boolean =>
      asked === undefined ||
      unit === asked ||
      (key === 'price' ? unit.startsWith(`${asked}/`) : convertUnit(1, asked, unit) !== undefined);
    if (key === 'price') {
      const fitting = this.collection.column(PRICE_UNIT).cells.filter(([term]) => term && fits(term.unit));
      if (fitting.length <= 1) return fitting[0]?.[0]?.unit;
    }
    const unitsIn = (subset: Subset): string[] => this.#unitsByUse(key === 'price' ? PRICE_UNIT : key, subset);
    // Where the filters leave nothing, facets still count what lies beyond their own.
    const unit = unitsIn(this.#withValues()).find(fits) ?? unitsIn(this.#candidates).find(fits);
    const [other] = unit === undefined && key !== 'price' ? unitsIn(this.#candidates) : [];
    if (other === undefined) return unit;
    throw new UsageError(`"${key}" is in ${other || 'no unit'}, which ${asked} cannot be converted to.`);
  }

  #unitsByUse(key: string, subset: Subset): string[] {
    const { cells, hasNumbers } = this.collection.column(key);
    if (!hasNumbers) return [];
    const uses = new Map<string, number>();
    for (const [cell, count] of subset.countCells(key).entries()) {
      if (count === 0) continue;
      const units = cells[cell]!.flatMap(({ number, unit = '' }) => (number === undefined ? [] : unit));
      for (const unit of new Set(units)) uses.set(unit, (uses.get(unit) ?? 0) + count);
    }
    return mostCountedFirst(uses);
  }

  #condition(key: string, rows: RowSet): Condition {
    if (!OFFER_KEYS.has(key)) return { key, entities: rows };
    return { key, offers: rows, entities: this.collection.rows.toEntities(rows) };
  }

  #valueConditions({ key, values, exclude }: Filter): Condition[] {
    const withAnyOf = (asked: readonly string[]): RowSet =>
      this.#rowsWith(
        key,
        asked.flatMap((value) => this.tokensOf(key, value)),
      );
    const sets = [
      ...(values?.length ? [withAnyOf(values)] : []),
      ...(exclude?.length ? [withAnyOf(exclude).not()] : []),
    ];
    return sets.map((rows) => this.#condition(key, rows));
  }

  #boundsCondition({ key, min, max, unit: boundsUnit }: Filter): Condition[] {
    if (!isGiven(min) && !isGiven(max)) return [];
    if (isGiven(min) && isGiven(max) && min > max) throw new UsageError(`The min of "${key}" is above its max.`);
    const unit = this.unitOf(key);
    const inUnit = (bound: number): number =>
      (boundsUnit && unit ? convertUnit(bound, boundsUnit, unit) : undefined) ?? bound;
    const [low, high] = [isGiven(min) ? inUnit(min) : -Infinity, isGiven(max) ? inUnit(max) : Infinity];
    const { prices, rows } = this.collection;
    if (key === 'price') return [this.#condition(key, prices.between(low, high, rows.count).and(this.priced))];
    const column = this.collection.column(key);
    const overlaps = (term: Term): boolean =>
      term.number !== undefined && term.unit === unit && term.number <= high && (term.upTo ?? term.number) >= low;
    const cells = [...column.cells.keys()].filter((cell) => column.cells[cell]!.some(overlaps));
    return [this.#condition(key, column.rowsIn(cells, rows.count))];
  }
}
