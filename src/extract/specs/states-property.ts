import { attributeKey } from '../../values/attribute-key.js';
import { LABEL_WORDS } from '../../values/label-words.js';
import { PhraseFinder } from '../../values/phrases.js';
import { priceTokens } from '../../values/price-tokens.js';
import { squash } from '../../values/words.js';
import { isKnownLabel, LONGEST_LABEL, type Pair } from './pair.js';

export const SPEC_HEADINGS: PhraseFinder<string> = PhraseFinder.of(LABEL_WORDS.headings);
const OTHER_WORDS = PhraseFinder.of(LABEL_WORDS.otherWords);
const PROMPTS = PhraseFinder.of(LABEL_WORDS.prompts);
const OTHER_LABELS = new Set(LABEL_WORDS.otherLabels.map(squash));

/** What a template leaves where it has no value, and addresses. */
const NO_VALUE =
  /\{\{|\$\{|^(?:undefined|null|NaN|[Nn]ot? (?:details )?(?:available|specified|applicable)|Does [Nn]ot [Aa]pply|0[.,]0+ ?\p{L}{0,3})$|^https?:|^www\./u;
/** A date, a web address or the start of a list. */
const NO_LABEL = /\{\{|\b20[0-3]\d\b|\p{Ll}\.\p{Ll}{2,3}$|, .*, /u;
/** They describe the offer, and are read with the product's own fields. */
const OFFER_KEYS = new Set(['price', 'currency', 'availability', 'category', 'company', 'name', 'domain']);

/** Whether the pair could say something about a product, and not about its sale, its reviews or the site. */
export function statesProperty({ label, text }: Pick<Pair, 'label' | 'text'>): boolean {
  if (priceTokens(text).length > 0 || NO_VALUE.test(text) || squash(label) === squash(text)) return false;
  if (OTHER_LABELS.has(squash(label)) || PROMPTS.leading(text.slice(0, LONGEST_LABEL))) return false;
  if (isKnownLabel(label)) return !OFFER_KEYS.has(attributeKey(label));
  return !(NO_LABEL.test(label) || OTHER_WORDS.occursIn(label) || SPEC_HEADINGS.occursIn(label));
}
