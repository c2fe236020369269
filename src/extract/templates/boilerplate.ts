import { countIn, uniqueBy } from '../../collections.js';
import { evidenceOf } from '../product/found.js';
import type { ExtractedProduct } from '../types.js';
import { hashOfLine } from './places.js';
import type { Sighting, Sketch } from './types.js';

const LEAST_PAGES = 5;
const LEAST_SHARE = 0.7;
const MOST_LINES = 100;
/** A shorter line is a caption or a feature, and stays among the product's own. */
const LEAST_DROPPED_CHARS = 40;
/** With less left, the shared lines are the description of a family of products. */
const LEAST_LEFT_CHARS = 60;
/** Sites put their own slogan there when a page has no summary. */
const SUMMARY_METHODS = new Set(['meta', 'open-graph']);

/** The lines that most of a template's pages share. Copies count once, and each language apart. */
export function boilerplateOf(sketches: Sketch[]): number[] {
  const distinct = uniqueBy(sketches, ({ digest }) => digest);
  const shared = [...Map.groupBy(distinct, ({ language }) => language).values()].flatMap((pages) => {
    const counts = new Map<number, number>();
    for (const { name, description, titles, prose } of pages) {
      const shown = [...titles, ...prose].map(([, hash]) => hash);
      for (const hash of new Set([...name.hashes, ...(description?.hashes ?? []), ...shown])) countIn(counts, hash);
    }
    const least = Math.max(LEAST_PAGES, LEAST_SHARE * pages.length);
    return [...counts].flatMap(([hash, count]) => (count >= least ? [hash] : []));
  });
  return [...new Set(shared)].sort((a, b) => a - b).slice(0, MOST_LINES);
}

export function isBoilerplate({ hashes, isOwn }: Sighting, boilerplate: number[]): boolean {
  return !isOwn && hashes.length > 0 && hashes.every((hash) => boilerplate.includes(hash));
}

/** It needs no page, so it serves for a stored product too. */
export function withoutBoilerplate<Product extends Pick<ExtractedProduct, 'description' | 'evidence'>>(
  product: Product,
  boilerplate: number[],
): Product {
  const { description, evidence } = product;
  const source = evidence.find(({ field }) => field === 'description');
  if (!description || !source || boilerplate.length === 0) return product;
  const isShared = (line: string): boolean => boilerplate.includes(hashOfLine(line));
  const lines = description.split('\n');
  if (SUMMARY_METHODS.has(source.method) && lines.every(isShared)) {
    return { ...product, description: undefined, evidence: evidence.filter((entry) => entry !== source) };
  }
  const left = lines.filter((line) => line.length < LEAST_DROPPED_CHARS || !isShared(line)).join('\n');
  if (left === description || left.length < LEAST_LEFT_CHARS) return product;
  const { text } = evidenceOf('description', { ...source, value: left, text: left });
  return {
    ...product,
    description: left,
    evidence: evidence.map((entry) => (entry === source ? { ...entry, text } : entry)),
  };
}
