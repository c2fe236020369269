import { unescape } from 'node:querystring';
import type { ExtraSegments } from './types.js';
import { wordsOf } from './words/lexicon.js';
import { type Section, sectionNamed } from './words/sections.js';

/** An address, as the steps that lead to its page. The host is no part of it. */
export interface Path {
  /** Folders, then the page's own name. A language in front, a page number and a file type are left out. */
  segments: string[];
  /** The nearest section above the page's own name. */
  under: Section | undefined;
  /** The section that the page's own name stands for. */
  named: Section | undefined;
  /** The query's keys and values. */
  query: string[];
}

const NO_SEGMENTS: ExtraSegments = { product: [], cleared: [] };
const MAX_SEGMENTS = 12;
const LANGUAGE = /^[a-z]{2}([-_][a-z]{2})?$/i;
const FILE_TYPE = /\.(s?html?|php\d?|aspx?|jsp|cfm)$/i;
const PAGE_NUMBER = /\/(page|seite|pagina|strona|sayfa)[/-]?\d{1,4}\/?$/i;
const FOLDER_PAGE = /^(index|default|home)?$/i;
/** The keys by which a script such as `product.php` or `index.php` is told which page to show. */
const SELECTOR = /id$|^(p|page|seite|pagina|route|view|show|content|site|slug)$/i;

function stepsOf(pathname: string): string[] {
  return pathname
    .replace(PAGE_NUMBER, '')
    .split('/', MAX_SEGMENTS)
    .map((segment) => unescape(segment).replace(FILE_TYPE, ''))
    .filter((segment) => !FOLDER_PAGE.test(segment));
}

function segmentsOf({ pathname, searchParams }: URL): string[] {
  const segments = stepsOf(pathname);
  while (LANGUAGE.test(segments[0] ?? '') && !sectionNamed(segments[0] ?? '')) segments.shift();
  const isScript = segments.length === 0 || sectionNamed(segments.at(-1) ?? '') !== undefined;
  for (const [key, value] of isScript ? searchParams : []) {
    const isPaging = PAGE_NUMBER.test(`/${key}/${value}`);
    const selects = SELECTOR.test(key) || sectionNamed(key) === 'products';
    if (selects && value && !isPaging) segments.push(key, value);
  }
  return segments.slice(0, MAX_SEGMENTS);
}

/** A site without folders writes `product-pump.html` or `produkt3.html` for `products/pump`. */
function isFlatProductName(name: string): boolean {
  const [first = '', rest] = name.split(/[-_ ]|(?=\d)/);
  return rest !== undefined && sectionNamed(first) === 'products' && sectionNamed(rest) === undefined;
}

export function readPath(address: string): Path {
  const url = new URL(address);
  const segments = segmentsOf(url);
  const sections = segments.map(sectionNamed);
  const named = isFlatProductName(segments.at(-1) ?? '') ? undefined : sections.pop();
  return { segments, under: sections.findLast(Boolean), named, query: [...url.searchParams].flat() };
}

/** What the allow and clearance lists say of an address. */
export type PathAnswer = 'product' | 'cleared';

export function builtInAnswer({ under, named }: Path): PathAnswer | undefined {
  const nearest = named ?? under;
  if (nearest === 'editorial' || nearest === 'company') return 'cleared';
  return under === 'products' && named === undefined ? 'product' : undefined;
}

function spelling(segment: string): string {
  return wordsOf(segment).join('-') + segment.replace(/\D/g, '');
}

/** The answer of a user's own lists: the match nearest to the page counts. A folder's own page is not a product. */
export function userAnswer(address: string, { product, cleared }: ExtraSegments = NO_SEGMENTS): PathAnswer | undefined {
  if (product.length + cleared.length === 0) return undefined;
  const steps = stepsOf(new URL(address).pathname).map(spelling);
  const lastOf = (list: string[], among: string[]): number =>
    Math.max(-1, ...list.map((segment) => among.lastIndexOf(spelling(segment))));
  const [productAt, clearedAt] = [lastOf(product, steps.slice(0, -1)), lastOf(cleared, steps)];
  if (productAt === clearedAt) return undefined;
  return productAt > clearedAt ? 'product' : 'cleared';
}
