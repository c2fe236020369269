import { isAmbiguous, parseNumber, WRITTEN_NUMBER } from './number.js';
import { leadingUnit, rescale, UNIT_WORDS, type Unit, unitNamed } from './units.js';

export interface Quantity {
  number: number;
  /** The upper end of a range. */
  upTo?: number;
  unit?: Unit;
}

/** A number with its unit, as a span of a longer text. */
export interface Measurement {
  number: number;
  unit: Unit;
  start: number;
  end: number;
}

interface Amount {
  number: number;
  unit?: Unit;
  /** The text after it. */
  rest: string;
}

const LONGEST_QUANTITY = 120;
const SIGNIFICANT_DIGITS = 6;
const QUALIFIERS = new RegExp(
  String.raw`^(?:(?:[~≈<>≤≥=±Ø⌀]|\+/-|(?:${UNIT_WORDS.qualifiers.join('|')})(?![a-z]))[.:]? ?){1,3}(?=[-+−]?[\d.])`,
  'i',
);
/** `1 1/2`, `3/4` and `2¼`. Other pairs, such as `12/24 V`, are alternatives. */
const FRACTION = /^(?:(\d{1,3})[ -]??)??(?:(?<!\d)([13579]|1[135]) ?[/⁄] ?(2|4|8|16|32|64)(?!\d)|([¼½¾⅛⅜⅝⅞]))/;
const DECIMAL = new RegExp(`^([-−–+]?) ?(${WRITTEN_NUMBER})`);
const TOLERANCE = /^(?:±|\+\/-) ?[\d.,]+ ?%? ?/;
const RANGE_MARK = new RegExp(
  String.raw`^(?:[-–—~～÷…]|\.{2,3}|/(?= ?\+)|(?:${UNIT_WORDS.ranges.join('|')})(?= )) ?`,
  'i',
);
/** `86 x 54 mm`, `3" W x 6" H`, `5' 6"` and `4 l per hour` are no single quantity. */
const GOES_ON = /^\d|^(?:\/ ?\p{L}|(?:per|pro|par|por) )|(?:^|[\s).])[x×*] ?\(?[\d.]/iu;
const NUMBER_START = /(?<![\p{L}\d.,/-])-?\d|(?<=[\p{L}"]\/)\d/gu;
/** How far a quantity may be off when it is repeated in another unit. */
const ROUNDING = 0.1;

function fractionAt(text: string): [number, string] | undefined {
  const [written, whole = 0, above, below, glyph] = FRACTION.exec(text) ?? [];
  if (written === undefined) return undefined;
  const [numerator, denominator] = (glyph?.normalize('NFKD').split('⁄') ?? [above, below]).map(Number) as [
    number,
    number,
  ];
  return numerator < denominator ? [Number(whole) + numerator / denominator, written] : undefined;
}

function decimalAt(text: string, language: string | undefined): [number, string] | undefined {
  const [written, sign, digits = ''] = DECIMAL.exec(text) ?? [];
  if (written === undefined) return undefined;
  // With no language to go by, `1.500 g` is a round thousand. Only inches are padded with zeros.
  const isThousands =
    !language &&
    isAmbiguous(digits) &&
    /\.\d\d0$/.test(digits) &&
    leadingUnit(text.slice(written.length).trim())?.unit.symbol !== 'in';
  const number = parseNumber(sign + (isThousands ? digits.replace('.', '') : digits), language);
  return number === undefined ? undefined : [number, written];
}

/** The number that the text starts with, and the unit after it. */
export function leadingAmount(text: string, language?: string): Amount | undefined {
  const [number, written] = fractionAt(text) ?? decimalAt(text, language) ?? [];
  if (number === undefined || written === undefined) return undefined;
  const after = text
    .slice(written.length)
    .replace(/^(?: |-(?=\p{L}))/u, '')
    .replace(TOLERANCE, '');
  // In `4.00 (in)` the brackets mean nothing.
  const bare = after.replace(/^\(([^\d()]{1,8})\)/, '$1');
  const found = leadingUnit(bare);
  return { number, unit: found?.unit, rest: (found ? bare.slice(found.length) : after).trim() };
}

/** Every number in the text that has a unit. */
export function measurementsIn(text: string, language?: string): Measurement[] {
  return [...text.matchAll(NUMBER_START)].flatMap(({ index: start }) => {
    const piece = text.slice(start, start + LONGEST_QUANTITY).trimEnd();
    const { number, unit, rest = '' } = leadingAmount(piece, language) ?? {};
    return unit && number !== undefined ? [{ number, unit, start, end: start + piece.length - rest.length }] : [];
  });
}

/** `5 kg (11 lb)` repeats the quantity, and `230 V, 50 Hz` adds another kind; `5 kg, 10 kg` offers a choice. */
function offersAnother({ number, upTo = number }: Quantity, unit: Unit, rest: string, language?: string): boolean {
  return measurementsIn(rest, language).some((other) => {
    const converted = convertUnit(other.number, other.unit.symbol, unit.symbol);
    return (
      converted !== undefined && [number, upTo].every((end) => Math.abs(converted - end) > ROUNDING * Math.abs(end))
    );
  });
}

/** Reads a text that states one number or one range, such as `ca. 1,5 kg` or `-20 to +60 °C`. */
export function parseQuantity(text: string, language?: string): Quantity | undefined {
  if (text.length > LONGEST_QUANTITY) return undefined;
  const low = leadingAmount(text.trim().replaceAll('\u2011', '-').replace(QUALIFIERS, ''), language);
  if (!low) return undefined;
  const high = RANGE_MARK.test(low.rest) ? leadingAmount(low.rest.replace(RANGE_MARK, ''), language) : undefined;
  const range = high && rangeOf(low, high);
  if (high && !range && !(low.unit && high.unit && low.unit.standard !== high.unit.standard)) return undefined;
  const { rest, ...quantity } = range ?? low;
  const standsAlone = quantity.unit
    ? !GOES_ON.test(rest) && !offersAnother(quantity, quantity.unit, rest, language)
    : rest === '';
  return standsAlone ? quantity : undefined;
}

function rangeOf(low: Amount, high: Amount): (Quantity & Amount) | undefined {
  const unit = high.unit ?? low.unit;
  const number = low.unit && unit ? convertUnit(low.number, low.unit.symbol, unit.symbol) : low.number;
  return number !== undefined && number < high.number
    ? { number, upTo: high.number, unit, rest: high.rest }
    : undefined;
}

/** Takes any spelling of the two units. Undefined when one is unknown, or they measure different things. */
export function convertUnit(number: number, from: string, to: string): number | undefined {
  const [source, target] = [unitNamed(from), unitNamed(to)];
  if (!source || source.standard !== target?.standard) return undefined;
  if (source.symbol === target.symbol) return number;
  // Rounding makes 1500 g and 1.5 kg the same value, and 32 °F exactly 0 °C.
  return Number(Number(rescale(number, source, target).toFixed(12)).toPrecision(SIGNIFICANT_DIGITS));
}
