// A model may be weak, or obey the page. Nothing that it says is kept unless the page bears it out.

import { toCode } from '../../values/identifiers.js';
import type { ProductArea } from '../product/area/product-area.js';
import { isCaption } from '../product/captions.js';
import type { Found } from '../product/found.js';
import { nameCandidates } from '../product/name/candidates.js';
import { nameClues } from '../product/name/clues.js';
import { nameRanker } from '../product/name/ranker.js';
import { bestLikeness, containment, wordSetOf } from '../product/overlap.js';
import { totalProbability } from '../product/ranker.js';
import type { ProductReading } from '../product/read-product.js';
import type { Fact } from '../specs/pair.js';
import { type Finding, findValue } from '../templates/findings.js';
import { hashOfLine } from '../templates/places.js';
import { type Doubt, RANKED_FIELDS } from '../templates/types.js';
import type { ExtractedProduct } from '../types.js';
import type { Answer, AnsweredProduct } from './answer.js';
import { factsOf, sourceOf } from './claims.js';
import { severalProducts } from './several-products.js';

export interface CheckedAnswer {
  /** Only of fields that were in doubt. */
  findings: Finding[];
  facts: Fact[];
  /** The page's other products. */
  others: ExtractedProduct[];
}

const MAX_NAME_CHARS = 150;
/** The model's word makes a name so many times as likely as the ranker holds it. */
const MODEL_WEIGHT = 5;
const LEAST_DESCRIPTION_CHARS = 20;

/** Any line is on the page, so being there is not enough: the title, the address or the ranker must speak for it. */
async function isBetterName({ page }: ProductArea, name: string, unaided: Found<string>): Promise<boolean> {
  const { titles, urlWords, declaredWords } = nameClues(page);
  const fitOf = (text: string): number => bestLikeness(wordSetOf(text), [...titles, urlWords, declaredWords]);
  const ranked = await nameRanker.rank(nameCandidates(page));
  const chanceOf = (wanted: string): number => totalProbability(ranked, ({ text }) => text === wanted);
  // The title bears out a name that was itself taken from the title.
  const lead = fitOf(name) - (unaided.element ? fitOf(unaided.value) : 0);
  return lead > 0 || (lead === 0 && MODEL_WEIGHT * chanceOf(name) >= chanceOf(unaided.value));
}

async function isCredible(
  { field, fields: { name, description } }: Finding,
  { area, fields }: ProductReading,
  boilerplate: number[],
): Promise<boolean> {
  const isShared = (text: string): boolean => text.split('\n').every((line) => boilerplate.includes(hashOfLine(line)));
  if (description) {
    const { value } = description;
    return value.length >= LEAST_DESCRIPTION_CHARS && value !== area.name && !isShared(value);
  }
  if (!name) return field === 'price';
  const { value } = name;
  const isPlaceholder = !toCode(value.slice(0, 20).replace(/[{}<>]/g, ''));
  if (isCaption(value) || isPlaceholder || value.length > MAX_NAME_CHARS || isShared(value)) return false;
  return value === area.name || isShared(area.name) || isBetterName(area, value, fields.name);
}

export async function checkAnswer(
  { products }: Answer,
  unaided: ProductReading,
  doubts: Doubt[],
  boilerplate: number[],
): Promise<CheckedAnswer> {
  const { area } = unaided;
  const isSubject = ({ name }: AnsweredProduct): boolean =>
    name.value !== null && containment(wordSetOf(name.value), wordSetOf(area.name)) === 1;
  const several = severalProducts(area, products);
  const own = products.find(isSubject) ?? (several.length === 0 ? products[0] : undefined);
  const others = several.filter(({ name }) => name !== area.name);

  const findings: Finding[] = [];
  for (const field of RANKED_FIELDS.filter((doubt) => doubts.includes(doubt))) {
    const claim = own?.[field];
    const source = claim && sourceOf(claim);
    const finding = claim?.value && source ? findValue(area, field, claim.value, source) : undefined;
    if (finding && (await isCredible(finding, unaided, boilerplate))) findings.push(finding);
  }
  // An answer about some other product says nothing of this one.
  const isAboutIt = own && (own.name.value === null || isSubject(own) || findings[0]?.field === 'name');
  return isAboutIt ? { findings, facts: factsOf(area.lines, own), others } : { findings: [], facts: [], others };
}
