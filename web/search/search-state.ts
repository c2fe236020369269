// A search lives in the URL: ?q=pump&is.brand=Acme&max.price=100&unit.price=GBP&sort=-price&page=2
import { useSearchParams } from 'react-router';
import type { FilterInput, SortInput } from '../api/generated.js';

export interface Filter extends FilterInput {
  values?: string[];
  min?: number;
  max?: number;
  unit?: string;
}

export type Bounds = Pick<Filter, 'min' | 'max' | 'unit'>;

export interface SearchState {
  /** What decides which products match. */
  criteria: { query: string; filters: Filter[]; currency?: string };
  sort?: SortInput;
  page: number;
  filterOn: (key: string) => Filter | undefined;
  set: (name: 'q' | 'sort' | 'currency' | 'page', value: string) => void;
  toggle: (key: string, value: string) => void;
  setBounds: (key: string, bounds: Bounds) => void;
  clearFilters: () => void;
}

const FILTER_PARAMETER = /^(?:is|min|max|unit)\.(.+)/s;
const BOUNDS = ['min', 'max', 'unit'] as const;

function numberIn(text: string | null): number | undefined {
  const number = Number.parseFloat(text ?? '');
  return Number.isFinite(number) ? number : undefined;
}

function filtersIn(params: URLSearchParams): Filter[] {
  const keys = new Set([...params.keys()].flatMap((name) => FILTER_PARAMETER.exec(name)?.[1] ?? []));
  return [...keys].map((key) => ({
    key,
    values: params.has(`is.${key}`) ? params.getAll(`is.${key}`) : undefined,
    min: numberIn(params.get(`min.${key}`)),
    max: numberIn(params.get(`max.${key}`)),
    unit: params.get(`unit.${key}`) ?? undefined,
  }));
}

function put(params: URLSearchParams, name: string, value: string | number = ''): void {
  if (value === '') params.delete(name);
  else params.set(name, String(value));
}

function putBounds(params: URLSearchParams, key: string, bounds: Bounds): void {
  const isBounded = bounds.min !== undefined || bounds.max !== undefined;
  for (const part of BOUNDS) put(params, `${part}.${key}`, isBounded ? bounds[part] : undefined);
}

/** A facet's commonest spelling of a value can change with the other filters. */
export const isSameValue = (a: string, b: string): boolean =>
  a.localeCompare(b, undefined, { sensitivity: 'base' }) === 0;

export function useSearchState(): SearchState {
  const [params, setParams] = useSearchParams();
  const filters = filtersIn(params);
  const sort = params.get('sort');

  function update(change: (next: URLSearchParams) => void, replace = false): void {
    const next = new URLSearchParams(params);
    next.delete('page');
    change(next);
    setParams(next, { replace });
  }

  return {
    criteria: { query: params.get('q') ?? '', filters, currency: params.get('currency') ?? undefined },
    sort: sort ? { key: sort.replace(/^-/, ''), descending: sort.startsWith('-') } : undefined,
    page: Math.max(1, Math.trunc(numberIn(params.get('page')) ?? 1)),
    filterOn: (key) => filters.find((filter) => filter.key === key),
    set(name, value) {
      // The back button undoes a whole query, and not one letter.
      const isStillTyping = name === 'q' && params.has('q');
      update((next) => {
        put(next, name, value);
        if (name === 'currency') putBounds(next, 'price', {});
      }, isStillTyping);
    },
    toggle: (key, value) =>
      update((next) => {
        const chosen = next.getAll(`is.${key}`).find((other) => isSameValue(other, value));
        if (chosen === undefined) next.append(`is.${key}`, value);
        else next.delete(`is.${key}`, chosen);
      }),
    setBounds: (key, bounds) => update((next) => putBounds(next, key, bounds)),
    clearFilters: () =>
      update((next) => {
        for (const name of params.keys()) if (FILTER_PARAMETER.test(name)) next.delete(name);
      }),
  };
}
