import type { Page } from '../../page/model.js';
import { contactScrubber } from '../../values/scrub-contacts.js';
import { type Outline, outlineOf } from '../llm/outline.js';
import { readName } from '../product/name/read-name.js';
import { productOf, readProduct } from '../product/read-product.js';
import { type Subject, subjectOf } from '../read-subject.js';
import type { ExtractedProduct } from '../types.js';
import { withoutBoilerplate } from './boilerplate.js';
import { correctedRules, followGuide, rulesOf } from './follow-guide.js';
import { guideFor, needsPage, templateFor } from './guide.js';
import { sketchOf } from './sketch.js';
import type { Guide, Lessons, Rule, Sketch, Teaching } from './types.js';

/** What a product page gives beside its subject. */
export interface Study {
  sketch: Sketch;
  /** The guide that it was read by. */
  guide: Guide;
  /** What the model's answer teaches its siblings, and what its corrections do. */
  answered?: Lessons;
  corrected: Rule[];
  /** The page's other products, which only a model finds. */
  others?: ExtractedProduct[];
  outline?: Outline;
}

function withoutContacts({ description, evidence, ...product }: ExtractedProduct): ExtractedProduct {
  const scrub = contactScrubber([product.name]);
  return {
    ...product,
    description: description && scrub(description),
    evidence: evidence.map((entry) => ({ ...entry, text: scrub(entry.text) })),
  };
}

/** Reads the page unaided, and then mends that reading by what it is taught. */
export async function readTaught(
  page: Page,
  teaching: Teaching,
  domain?: string,
): Promise<{ subject?: Subject; study?: Study }> {
  const name = await readName(page);
  if (!name) return {};
  const unaided = await readProduct(page, name);
  let subject = subjectOf(page, productOf(unaided.fields), domain);
  const { description, specs, attributes } = subject.product;
  const sketch = sketchOf(unaided, description, Boolean(specs ?? attributes));
  const guide = guideFor(sketch, teaching);
  const study: Study = {
    sketch,
    guide,
    corrected: correctedRules(unaided, sketch, teaching.corrected),
    outline: teaching.wantsOutline ? outlineOf(unaided.area) : undefined,
  };
  let { boilerplate = [] } = guide;
  if (needsPage(guide)) {
    const { fields, facts, answer } = await followGuide(unaided, sketch, guide, teaching);
    subject = subjectOf(page, productOf(fields), domain, facts);
    ({ boilerplate } = templateFor(sketch, teaching.templates));
    study.others = answer?.others.map(withoutContacts);
    study.answered = answer && {
      rules: rulesOf(answer.findings, unaided, sketch),
      specLabels: sketch.lacksSpecs ? answer.facts.map(({ label }) => label) : [],
    };
  }
  return { subject: { ...subject, product: withoutBoilerplate(subject.product, boilerplate) }, study };
}
