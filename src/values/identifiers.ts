const GTIN_LENGTHS = [8, 12, 13, 14];
/** One digit repeated, or counting up: what shops type into a required field. */
const PLACEHOLDER_GTIN = /^0*(?:(\d)\1*\d?|1234567\d{0,7}|987654321\d{0,5}|\d0{6,}\d{0,2})$/;

function checkDigitOf(body: string): number {
  let sum = 0;
  for (let i = 0; i < body.length; i++) sum += Number(body[body.length - 1 - i]) * (i % 2 === 0 ? 3 : 1);
  return (10 - (sum % 10)) % 10;
}

/**
 * One form for an EAN, UPC or ISBN-13, whatever its leading zeros: 13 digits, or 14 for a case's code.
 * A bad check digit or a placeholder gives none.
 */
export function toGtin(text: string): string | undefined {
  const digits = text.replace(/[\s-]/g, '');
  // A UPC that was stored as a number has lost its leading zero.
  if (!/^\d+$/.test(digits) || !(GTIN_LENGTHS.includes(digits.length) || digits.length === 11)) return undefined;
  if (PLACEHOLDER_GTIN.test(digits) || checkDigitOf(digits.slice(0, -1)) !== Number(digits.at(-1))) return undefined;
  return digits.replace(/^0+/, '').padStart(13, '0');
}

const MAX_CODE_CHARS = 50;
const PLACEHOLDER_CODE =
  /^(?:[\W_0]*|x+|n\W?[ad]\.?|k\.? ?a\.?|none|null|nil|undefined|false|true|unknown|default|tb[acd]|sku|mpn|test|generic|various|unbranded|does ?not ?apply|not ?(?:applicable|available|specified)|nicht zutreffend|non applicab\w+|ne s.applique pas|no aplica\w*)$/i;
const UNFILLED_TEMPLATE = /[{}<>\n]|:\/\//;

/** A SKU or part number as written, unless it is a placeholder such as `N/A`, `0` or `{{sku}}`. */
export function toCode(text: string): string | undefined {
  const code = text.trim();
  const isCode = code.length <= MAX_CODE_CHARS && !PLACEHOLDER_CODE.test(code) && !UNFILLED_TEMPLATE.test(code);
  return isCode ? code : undefined;
}
