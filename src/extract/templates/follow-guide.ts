import { hashOf } from '../../hash.js';
import { type CheckedAnswer, checkAnswer } from '../llm/check-answer.js';
import type { ProductArea } from '../product/area/product-area.js';
import { type Fields, type ProductReading, readProduct } from '../product/read-product.js';
import type { Fact } from '../specs/pair.js';
import { type Finding, findValue, readByPointer } from './findings.js';
import { templateFor } from './guide.js';
import { specLabelled } from './labelled-specs.js';
import { nextBestDescription, nextBestName } from './next-best.js';
import { type Guide, type RankedField, type Rule, type Sketch, TAUGHT_FIELDS, type Teaching } from './types.js';

export interface GuidedReading extends ProductReading {
  /** Specifications that the unaided reading may have missed. */
  facts: Fact[];
  answer?: CheckedAnswer;
}

const BY_TEMPLATE = { method: 'template', confidence: 0.85 };

/** What the findings teach the page's siblings. */
export function rulesOf(findings: Finding[], { fields }: ProductReading, sketch: Sketch): Rule[] {
  return findings.flatMap(({ field, pointer, fields: { [field]: found } }) => {
    const from = sketch[field as RankedField]?.place ?? 0;
    const isAsRead = found?.value === fields[field]?.value;
    return pointer ? { field, pointer, from, isAsRead, hash: hashOf(String(found?.value)) } : [];
  });
}

export function correctedRules(unaided: ProductReading, sketch: Sketch, corrected: Teaching['corrected'] = {}): Rule[] {
  const findings = TAUGHT_FIELDS.flatMap((field) => {
    const value = corrected[field];
    return (value ? findValue(unaided.area, field, value, BY_TEMPLATE) : undefined) ?? [];
  });
  return rulesOf(findings, unaided, sketch).filter(({ isAsRead }) => !isAsRead);
}

/** For each field: the page's own answer, else its template's pointer, else the best that is not boilerplate. */
export async function followGuide(
  unaided: ProductReading,
  sketch: Sketch,
  guide: Guide,
  teaching: Teaching,
): Promise<GuidedReading> {
  const { boilerplate } = templateFor(sketch, teaching.templates);
  const answer =
    teaching.answer && (await checkAnswer(teaching.answer, unaided, guide.answer?.doubts ?? [], boilerplate));

  async function guided(area: ProductArea, field: (typeof TAUGHT_FIELDS)[number]): Promise<Fields> {
    const answered = answer?.findings.find((finding) => finding.field === field)?.fields;
    if (answered) return answered;
    const pointer = guide.pointers?.[field];
    const pointed = pointer ? readByPointer(unaided.area, field, pointer, boilerplate, BY_TEMPLATE) : {};
    if (pointed[field] || !guide.avoided?.some((avoided) => avoided === field)) return pointed;
    const found = await (field === 'name' ? nextBestName : nextBestDescription)(area, boilerplate);
    return found ? { [field]: found } : {};
  }

  const { name } = await guided(unaided.area, 'name');
  const { area, fields } =
    name && name.value !== unaided.area.name ? await readProduct(unaided.area.page, name) : unaided;
  const mended = { ...fields };
  for (const field of TAUGHT_FIELDS.filter((other) => other !== 'name')) {
    const found = await guided(area, field);
    if (found[field]?.value !== fields[field]?.value) Object.assign(mended, found);
  }
  if (mended.regularPrice && mended.regularPrice.value <= (mended.price?.value ?? 0)) mended.regularPrice = undefined;
  const labelled = (guide.specLabels ?? []).flatMap((label) => specLabelled(area.lines, label) ?? []);
  const facts = [...(answer?.facts ?? []), ...labelled.map((fact) => ({ ...fact, ...BY_TEMPLATE }))];
  return { area, fields: mended, facts, answer };
}
