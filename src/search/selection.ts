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
    /** By key, where the catalogue is only a part of what is searched. */
    private readonly settledUnits?: ReadonlyMap<string, string | undefined>,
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
  readonly unitOf: (key: string) => string | undefined = memoized((key) =>
    this.settledUnits ? this.settledUnits.get(key) : this.#chooseUnit(key),
  );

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

  /** Adds to `uses` how many have the key in each unit: by default, of those that the filters on values leave. */
  countUnits(key: string, uses: Map<string, number>, subset: Subset = this.#withValues()): Map<string, number> {
    const column = key === 'price' ? PRICE_UNIT : key;
    const { cells, hasNumbers } = this.collection.column(column);
    if (!hasNumbers) return uses;
    for (const [cell, count] of subset.countCells(column).entries()) {
      if (count === 0) continue;
      const units = cells[cell]!.flatMap(({ number, unit = '' }) => (number === undefined ? [] : unit));
      for (const unit of new Set(units)) uses.set(unit, (uses.get(unit) ?? 0) + count);
    }
    return uses;
  }

  /** Throws if the bounds of an attribute can be converted to none of them. */
  firstFittingUnit(key: string, units: string[]): string | undefined {
    const unit = units.find((each) => this.#fits(key, each));
    if (unit !== undefined || key === 'price' || units.length === 0) return unit;
    throw new UsageError(
      `"${key}" is in ${units[0] || 'no unit'}, which ${this.#askedUnit(key)} cannot be converted to.`,
    );
  }

  #askedUnit(key: string): string | undefined {
    const filterUnit = this.filters.find((filter) => filter.key === key && filter.unit)?.unit ?? undefined;
    return key === 'price' ? (filterUnit ?? this.request.currency)?.toUpperCase() : filterUnit;
  }

  #fits(key: string, unit = ''): boolean {
    const asked = this.#askedUnit(key);
    if (asked === undefined || unit === asked) return true;
    return key === 'price' ? unit.startsWith(`${asked}/`) : convertUnit(1, asked, unit) !== undefined;
  }

  #chooseUnit(key: string): string | undefined {
    if (key === 'price') {
      const fitting = this.collection.column(PRICE_UNIT).cells.filter(([term]) => term && this.#fits(key, term.unit));
      if (fitting.length <= 1) return fitting[0]?.[0]?.unit;
    }
    const unitsIn = (subset: Subset): string[] => mostCountedFirst(this.countUnits(key, new Map(), subset));
    // Where the filters leave nothing, facets still count what lies beyond their own.
    return (
      unitsIn(this.#withValues()).find((unit) => this.#fits(key, unit)) ??
      this.firstFittingUnit(key, unitsIn(this.#candidates))
    );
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
