// Turns the steps that have been taken into columns: the start, what it leads to, what those lead to, and so on.
import type { NamedFragment, StepQuery } from '../api/generated.js';

export type Step = Extract<StepQuery['node'], { __typename: 'Company' | 'Product' }>;
type Product = Omit<Extract<Step, { __typename: 'Product' }>, '__typename'>;

export interface Place {
  id: string;
  name: string;
  column: number;
  /** Counted from the middle of its column. */
  row: number;
  /** Missing for a company. */
  product?: Product;
  /** For a company that has been opened. */
  products?: { shown: number; total: number };
}

export interface Way {
  from: Place;
  to: Place;
  isMaker: boolean;
}

export function walk(steps: Step[]): { places: Place[]; ways: Way[] } {
  const places = new Map<string, Place>();
  const ways = new Map<string, Way>();

  function reach({ id, name }: NamedFragment, column: number): Place {
    if (!places.has(id)) places.set(id, { id, name, column, row: 0 });
    return places.get(id)!;
  }

  function reachWithSellers(product: Product, column: number): void {
    const place = Object.assign(reach(product, column), { product });
    for (const company of product.companies) {
      const seller = reach(company, place.column + 1);
      const [from, to] = seller.column < place.column ? [seller, place] : [place, seller];
      ways.set(`${company.id} ${product.id}`, { from, to, isMaker: product.manufacturer?.id === company.id });
    }
  }

  for (const step of steps) {
    if (step.__typename === 'Product') {
      reachWithSellers(step, 0);
      continue;
    }
    const company = reach(step, 0);
    company.products = { shown: step.products.nodes.length, total: step.products.totalCount };
    for (const product of step.products.nodes) reachWithSellers(product, company.column + 1);
  }
  for (const column of Map.groupBy(places.values(), (place) => place.column).values()) {
    for (const [index, place] of column.entries()) place.row = index - (column.length - 1) / 2;
  }
  return { places: [...places.values()], ways: [...ways.values()] };
}
