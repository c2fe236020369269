// What the search bench asks of both systems, and what must be the same in their answers.
import type { Product } from '../src/graph/projections.js';
import { generatedProduct, type Random } from './search-products.js';

export const HITS = 20;
export const VALUES = 10;
export const FACETS = ['brand', 'category', 'company', 'colour', 'material', 'price'];

export interface Question {
  text?: string;
  filters: { key: string; value: string }[];
  /** In euros. */
  min: number;
  max: number;
}

export interface Answer {
  total: number;
  prices: number[];
  /** For each facet, of its leading values or of its histogram. */
  counts: number[][];
  span: (number | undefined)[];
}

export const COLUMNS: Record<string, { keys: string[]; hasText?: true }> = {
  'no filter': { keys: [] },
  'one filter': { keys: ['category'] },
  'three filters': { keys: ['category', 'colour', 'material'] },
  'text and a filter': { keys: ['colour'], hasText: true },
};

export function valuesOf({ brand = '', category, offers, attributes }: Product): Record<string, string[]> {
  const valuesFor = (wanted: string): string[] => attributes.flatMap(({ key, value }) => (key === wanted ? value : []));
  return {
    brand: [brand],
    category: category.map((_, depth) => category.slice(0, depth + 1).join(' > ')),
    company: offers.flatMap(({ companyId }) => companyId ?? []),
    colour: valuesFor('colour'),
    material: valuesFor('material'),
  };
}

/** Its values are those of a product drawn at random, so common ones are asked for most. */
export function questionFor(column: string, count: number, random: Random): Question {
  const { keys = [], hasText } = COLUMNS[column] ?? {};
  const product = generatedProduct(Math.floor(random() * count));
  const values = valuesOf(product);
  const min = 5 + 100 * random();
  return {
    text: hasText && product.category[1],
    filters: keys.map((key) => ({ key, value: values[key]?.at(key === 'category' ? 1 : 0) ?? '' })),
    min,
    max: min * (1.5 + 3 * random()),
  };
}
