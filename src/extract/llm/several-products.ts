import { commonest, uniqueBy } from '../../collections.js';
import type { Line } from '../product/area/lines.js';
import type { ProductArea } from '../product/area/product-area.js';
import { productOf } from '../product/read-product.js';
import { readSpecs } from '../specs/read-specs.js';
import { askingPrices, findPassage, findPhrase } from '../templates/find-value.js';
import { pricesFrom, quoted } from '../templates/findings.js';
import { placeOfLine } from '../templates/places.js';
import type { ExtractedProduct } from '../types.js';
import type { AnsweredProduct } from './answer.js';
import { factsOf, sourceOf } from './claims.js';

const LEAST_PRODUCTS = 2;

/** The product as its own section of the page, from its name down to the next one's, bears it out. */
function readSection(area: ProductArea, section: Line[], claims: AnsweredProduct): ExtractedProduct | [] {
  const [head, ...lines] = section;
  const [named, described, priced] = [claims.name, claims.description, claims.price].map(sourceOf);
  if (!head || !named) return [];
  const passage = findPassage(lines, claims.description.value ?? '');
  const price = askingPrices(area).find(
    ({ amount, line }) => amount === claims.price.value && line && section.includes(line),
  );
  const product = productOf({
    name: quoted({ text: head.text, lines: [head] }, named),
    description: passage && described && quoted(passage, described),
    ...(price && priced && pricesFrom(area, price, priced)),
  });
  const { specs, evidence } = readSpecs(area.page, factsOf(lines, claims), []);
  return { ...product, specs, evidence: [...product.evidence, ...evidence] };
}

/**
 * The products of a page that has several. The headings of one product's chapters could pass for such, so they must be
 * described in parallel: their names stand in like places, and each has a price, or all have one specification.
 */
export function severalProducts(area: ProductArea, answered: AnsweredProduct[]): ExtractedProduct[] {
  if (answered.length < LEAST_PRODUCTS) return [];
  const lines = area.lines.filter(({ clickable }) => !clickable);
  const named = answered.flatMap((claims) => {
    const quote = findPhrase(lines, claims.name.value ?? '');
    return quote && quote.text === quote.lines[0].text ? { claims, head: quote.lines[0] } : [];
  });
  const place = commonest(named.map(({ head }) => placeOfLine(head)));
  const peers = uniqueBy(named, ({ head }) => head)
    .filter(({ head }) => placeOfLine(head) === place)
    .sort((a, b) => a.head.index - b.head.index);
  const products = peers.flatMap(({ claims, head }, at) => {
    const end = peers[at + 1]?.head.index ?? Infinity;
    const section = lines.filter(({ index }) => index >= head.index && index < end);
    return readSection(area, section, claims);
  });
  const allHave = (wanted: string): boolean =>
    products.every(({ evidence }) => evidence.some(({ field }) => field === wanted));
  const areParallel = products[0]?.evidence.some(({ field }) => /^(?:price$|specs\.)/.test(field) && allHave(field));
  return areParallel && products.length >= LEAST_PRODUCTS ? products : [];
}
