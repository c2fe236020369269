import { toCode } from '../../../values/identifiers.js';
import { hintsOf, type Line, wrappersOf } from '../area/lines.js';
import type { ProductArea } from '../area/product-area.js';
import { CONFIDENCE, type Found, inMarkup } from '../found.js';
import { labelledValues } from '../labelled-values.js';

/** Groups of capitals and digits, as in `8 720 123`, or one word. A code that is cut short would be shared by many. */
const LEADING_CODE =
  /^[A-Z\d][A-Z\d._/+-]*(?: [A-Z\d][A-Z\d._/+-]*){1,4}(?![\p{L}\d:])|^[\p{L}\d](?:[\p{L}\d._/+-]|,(?=\d))*/u;
const STANDARD = /^(?:ISO|DIN|EN|IEC|ASTM|ANSI|UNE|UNI|NF|BS|UL|RAL|CAS) \w/;
const MIN_CODE_CHARS = 3;
const MAX_CODE_CHARS = 60;
/** More different codes under one label are those of a range of models. */
const MAX_CODES_UNDER_LABEL = 2;
const LINES_ABOVE_NAME = 5;
const LINES_BELOW_NAME = 20;
const SKU_HINT =
  /(?<![a-z])(?:sku|ref|reference|art(?:icle|ikel)?[-_]?(?:nr|no|number|nummer)|(?:product|item)[-_]?(?:code|number))(?![a-z])/;
const TRAILING_NUMBER = /(?<!\S)\d[\d/-]{4,}\d$/;
const NUMBER_IN_PATH = /(?<![\da-z])\d{5,}(?![\da-z])/gi;

export function leadingCode(text: string): string | undefined {
  const code = LEADING_CODE.exec(text.slice(0, MAX_CODE_CHARS))?.[0].replace(/[._/-]+$/, '') ?? '';
  return code.length >= MIN_CODE_CHARS && /\d/.test(code) && !STANDARD.test(code) ? toCode(code) : undefined;
}

export function labelledCode(area: ProductArea, label: RegExp, read = leadingCode): Found<string> | undefined {
  const codes = labelledValues(area, label, read);
  return new Set(codes.map(({ value }) => value)).size <= MAX_CODES_UNDER_LABEL ? codes[0] : undefined;
}

function codeNearName(area: ProductArea, read: (line: Line) => string | undefined): Found<string> | undefined {
  for (const line of area.linesNearName(LINES_ABOVE_NAME, LINES_BELOW_NAME)) {
    const code = line.text.length <= MAX_CODE_CHARS && read(line);
    if (code) return inMarkup(code, line.text, line.element, CONFIDENCE.inferred);
  }
  return undefined;
}

/** A code whose class calls it a SKU. */
export function hintedSku(area: ProductArea): Found<string> | undefined {
  return codeNearName(area, ({ text, element }) => {
    const hints = hintsOf([...wrappersOf(element, text.length), ...element.children.slice(-1)]);
    return SKU_HINT.test(hints) ? leadingCode(text.replace(/^.*: ?|^\p{Lu}?\p{Ll}+\.? /u, '')) : undefined;
  });
}

/** A number beside the name that the address repeats is the product's, in whatever language it is labelled. */
export function echoedSku(area: ProductArea): Found<string> | undefined {
  const path = URL.parse(area.page.url)?.pathname ?? '';
  return codeNearName(area, ({ text }) => {
    const code = TRAILING_NUMBER.exec(text)?.[0];
    return code && !area.name.includes(code) && path.includes(code.replace(/\D/g, '')) ? code : undefined;
  });
}

/** The number in the page's address, where a form or a script's hook also calls it the product's. */
export function addressSku({ page }: ProductArea): Found<string> | undefined {
  const id = URL.parse(page.url)?.pathname.match(NUMBER_IN_PATH)?.at(-1);
  if (!id) return undefined;
  const element = page.elements.find(({ attributes }) => {
    const keys = Object.keys(attributes).filter((key) => attributes[key] === id);
    return keys.some((key) => /product|sku|item|article/i.test(key === 'value' ? (attributes.name ?? '') : key));
  });
  return element && inMarkup(id, id, element, CONFIDENCE.inferred);
}
