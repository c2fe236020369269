import { compareText } from '../collections.js';
import { CATEGORY_SEPARATOR } from '../values/category.js';
import { inWords } from '../values/words.js';
import type { Catalogue } from './catalogue.js';
import { tokenOf } from './documents.js';
import type { Column } from './index/column.js';
import { scratchFloats } from './index/scratch.js';
import { indexesBetween, leadersOf, leastOf } from './leaders.js';
import type { Selection } from './selection.js';
import type { FacetRequest, FacetValue } from './types.js';

function labelOfValue(key: string, text: string, { companies }: Catalogue): string {
  if (key === 'company') return companies.get(text)?.name ?? text;
  if (key === 'category') return text.split(CATEGORY_SEPARATOR).at(-1) ?? text;
  if (key === 'availability') return inWords(text);
  return text;
}

/** The commonest. Of those that are used equally, `Steel` reads better than `STEEL` or `steel`. */
function bestSpelling({ cells, cellsOfValue }: Column, value: number, cellCounts: Int32Array): string {
  const textIn = (cell: number): string => cells[cell]!.find((term) => term.value === value)!.text;
  const own = cellsOfValue[value]!;
  const usual = textIn(own[0]!);
  if (own.every((cell) => textIn(cell) === usual)) return usual;
  const uses = new Map<string, number>();
  for (const cell of own) {
    if (cellCounts[cell]! > 0) uses.set(textIn(cell), (uses.get(textIn(cell)) ?? 0) + cellCounts[cell]!);
  }
  const isMixedCase = (text: string): number => Number(text !== text.toUpperCase() && text !== text.toLowerCase());
  const [best] = [...uses].sort(([a, x], [b, y]) => y - x || isMixedCase(b) - isMixedCase(a) || compareText(b, a));
  return best?.[0] ?? '';
}

const inOrder = (a: FacetValue, b: FacetValue): number =>
  b.count - a.count || compareText(a.label, b.label) || compareText(a.value, b.value);

/** The values of one key, counted under the filters on all other keys. */
export class FacetValues {
  readonly #column: Column;
  readonly #cellCounts: Int32Array;
  readonly #counts: Int32Array;
  readonly #wanted: string;
  /** By value: its count, negated so that the commonest is least. NaN if it is absent or not wanted. */
  readonly #ranks: Float64Array;
  readonly distinctCount: number;

  constructor(
    private readonly selection: Selection,
    private readonly key: string,
    private readonly request: FacetRequest,
  ) {
    this.#column = selection.collection.column(key);
    this.#cellCounts = selection.ignoringFilterOn(key).countCells(key);
    this.#wanted = tokenOf(request.query ?? '');
    this.#counts = this.#column.countValues(this.#cellCounts);
    this.#ranks = scratchFloats(this.#counts.length);
    this.distinctCount = this.#rank();
  }

  /** The commonest. A selected value stays on show, so that it can be unselected. */
  list(): FacetValue[] {
    const { selection, key, request } = this;
    const chosen = selection.filters.filter((filter) => filter.key === key).flatMap(({ values }) => values ?? []);
    const meanings = chosen.map((text) => ({
      text,
      values: this.#column.valuesOf(selection.tokensOf(key, text)).filter((value) => this.#counts[value]! > 0),
    }));
    const selected = new Set(meanings.flatMap(({ values }) => values));
    const entry = (value: string, count: number, isSelected: boolean): FacetValue => ({
      value,
      label: labelOfValue(key, value, selection.catalogue),
      count,
      selected: isSelected,
    });
    const ranks = this.#ranks;
    const entryOf = (value: number): FacetValue =>
      entry(bestSpelling(this.#column, value, this.#cellCounts), -ranks[value]!, selected.has(value));

    const worst = leastOf(ranks, request.first).at(-1) ?? -Infinity;
    const contenders = indexesBetween(ranks, -Infinity, worst);
    return [
      ...leadersOf(contenders, entryOf, request.first, inOrder).filter((leader) => !leader.selected),
      ...[...selected].filter((value) => !Number.isNaN(ranks[value])).map(entryOf),
      ...meanings
        .filter(({ text, values }) => values.length === 0 && this.#isWanted(tokenOf(text)))
        .map(({ text }) => entry(text, 0, true)),
    ].sort(inOrder);
  }

  /** Says how many values there are to show. */
  #rank(): number {
    const [counts, ranks, { tokens }, isSearched] = [this.#counts, this.#ranks, this.#column, this.#wanted !== ''];
    let shown = 0;
    for (let value = 0; value < counts.length; value += 1) {
      const isShown = counts[value]! > 0 && (!isSearched || this.#isWanted(tokens[value]!));
      ranks[value] = isShown ? -counts[value]! : Number.NaN;
      shown += Number(isShown);
    }
    return shown;
  }

  #isWanted(token: string): boolean {
    const { key, selection } = this;
    return (key === 'company' ? tokenOf(labelOfValue(key, token, selection.catalogue)) : token).includes(this.#wanted);
  }
}
