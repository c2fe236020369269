import { type Domain, GENERAL_DOMAIN, SPECIAL_DOMAINS } from '../domains/definitions.js';
import { type Reading, readAttributes, type Statement } from '../domains/read-attributes.js';
import { isHinted, isRecognised, isRuledOut } from '../domains/recognise.js';
import type { Page } from '../page/model.js';
import { textLength, textOf } from '../page/tree.js';
import type { Line } from './product/area/lines.js';
import { type Fact, LONGEST_LABEL, splitAt, splitAtColon } from './specs/pair.js';
import { isInTitle, subjectLines } from './specs/subject-area.js';
import type { ExtractedProduct } from './types.js';

export interface DomainReading {
  domain: Domain;
  readings: Reading[];
}

/** Counted from the name. Further off stand the dealer's address and other offers. */
const NEARBY_LINES = { before: 4, subtitles: 3, after: 80 };
const LONGEST_LINE = 120;
const LONGEST_NAME = 300;
const CONFIDENCE = { name: 0.85, line: 0.7, title: 0.6 };

function nameStatements({ name, brand }: ExtractedProduct): Statement[] {
  const statement = { method: 'name', confidence: CONFIDENCE.name };
  return [
    { ...statement, text: name.slice(0, LONGEST_NAME) },
    ...(brand ? [{ ...statement, label: 'brand', text: brand }] : []),
  ];
}

/** Any short line may be a label for the next, or hold a label and a value, or values alone. */
function nearbyStatements(page: Page, name: string): Statement[] {
  const lines = subjectLines(page);
  const named = lines.findIndex(({ text }) => text === name);
  const at = named >= 0 ? named : Math.max(lines.findIndex(isInTitle), 0);
  const nearby = [
    ...lines.slice(at, at + NEARBY_LINES.after),
    ...lines.slice(Math.max(0, at - NEARBY_LINES.before), at),
  ];
  const from = ({ text, element }: Line): Statement => ({
    text,
    element,
    method: 'markup',
    confidence: CONFIDENCE.line,
  });
  const labelled = nearby.flatMap((line, i): Statement[] => {
    const [label, text] = splitAtColon(line.text) ?? splitAt(line.text, / (?=\d)/) ?? [line.text, ''];
    const value = text.trim()
      ? { ...from(line), text: text.trim() }
      : { ...from(nearby[i + 1] ?? line), isStray: true };
    return label.length <= LONGEST_LABEL ? [{ ...value, label }] : [];
  });
  const plain = nearby.map((line, i) => ({ ...from(line), isStray: i >= NEARBY_LINES.subtitles }));
  return [...labelled, ...plain].filter(({ text }) => text.length <= LONGEST_LINE);
}

function buttonCaptions(page: Page): string[] {
  return page.elements.flatMap((element) => {
    const { tag, hints, attributes, region } = element;
    if (region !== 'content' || textLength(element) > LONGEST_LABEL) return [];
    if (tag === 'input') return attributes.type === 'hidden' ? [] : (attributes.value ?? attributes.alt ?? []);
    return tag === 'button' || (tag === 'a' && /btn|button/.test(hints)) ? textOf(page, element) : [];
  });
}

/** The subject's domain, unless it is given, and the values of that domain's attributes. */
export function readDomain(page: Page, product: ExtractedProduct, facts: Fact[], given?: Domain): DomainReading {
  const main = [...facts.filter(({ model }) => model === undefined), ...nameStatements(product)];
  const title = { text: page.title.slice(0, LONGEST_NAME), method: 'title', confidence: CONFIDENCE.title };
  const read = (domain: Domain): DomainReading => ({
    domain,
    readings:
      domain === GENERAL_DOMAIN
        ? []
        : readAttributes(domain, [...main, ...nearbyStatements(page, product.name), title], page.language),
  });
  if (given) return read(given);

  const captions = (): string[] => [
    product.name,
    ...(product.category ?? []),
    ...facts.map(({ label }) => label),
    ...buttonCaptions(page),
  ];
  // Most pages are plain products, and their lines need not be read at all.
  const recognised = SPECIAL_DOMAINS.filter((domain) =>
    isHinted(domain, readAttributes(domain, [...main, title], page.language)),
  )
    .map(read)
    .filter(({ domain, readings }) => isRecognised(domain, readings) && !isRuledOut(domain, captions()));
  return recognised.sort((a, b) => b.readings.length - a.readings.length)[0] ?? read(GENERAL_DOMAIN);
}
