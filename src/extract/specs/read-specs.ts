import type { Reading } from '../../domains/read-attributes.js';
import type { Page } from '../../page/model.js';
import { selectorOf } from '../../page/tree.js';
import { attributeKey } from '../../values/attribute-key.js';
import { toSpec } from '../../values/spec.js';
import { squash } from '../../values/words.js';
import type { Evidence, Spec, Variant } from '../types.js';
import type { Fact } from './pair.js';

export interface Specification {
  /** Each value once, whichever model has it. */
  specs: Spec[];
  /** The models of a table that shows several. */
  models: Variant[];
  evidence: Evidence[];
}

const MOST_SPECS = 200;

const DECIMAL_POINT = /(?<![\d.,])(?:0\.\d+|\d{1,3}\.\d\d?) ?\p{Ll}/u;
const DECIMAL_COMMA = /(?<![\d.,])\d{1,3},\d\d? ?[\p{L}%°]/u;

/** Many pages declare no language, or a wrong one. Beside `61,8 kg`, `1.200 mm` is read the German way too. */
function languageOfNumbers(page: Page, facts: Fact[]): string | undefined {
  return facts.some(({ text }) => DECIMAL_COMMA.test(text)) && !facts.some(({ text }) => DECIMAL_POINT.test(text))
    ? 'de'
    : page.language;
}

/** A fact that was read as an attribute of the domain is left to it, so that a facet has one spelling of each value. */
export function readSpecs(page: Page, facts: Fact[], attributes: Reading[]): Specification {
  const takenKeys = new Set(
    attributes.flatMap(({ attribute, statement }) => [attribute.key, attributeKey(statement.label ?? '')]),
  );
  const specs = new Map<string, Spec>();
  const models = new Map<string, Spec[]>();
  const evidence: Evidence[] = [];
  const language = languageOfNumbers(page, facts);
  const shownKeys = new Set<string>();
  for (const { label, text, model, method, element, confidence } of facts) {
    if (specs.size === MOST_SPECS) break;
    const isShown = method === 'markup';
    // Structured data writes its numbers with a decimal point, whatever the page's language.
    const spec = toSpec(label, text, isShown ? language : 'en');
    if (takenKeys.has(spec.key)) continue;
    if (model) models.getOrInsert(model, []).push(spec);
    const identity = `${spec.key} ${squash(text)} ${spec.number}`;
    if (specs.has(identity) || (!isShown && shownKeys.has(spec.key))) continue;
    if (isShown) shownKeys.add(spec.key);
    specs.set(identity, spec);
    evidence.push({
      field: `specs.${spec.key}`,
      method,
      text: `${label}: ${text}`,
      selector: selectorOf(element),
      confidence,
    });
  }
  return { specs: [...specs.values()], models: [...models].map(([name, specs]) => ({ name, specs })), evidence };
}
