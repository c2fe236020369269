// Turns a value's place on one page into a pointer, and reads another page by it.
import { toCode } from '../../values/identifiers.js';
import { contactScrubber } from '../../values/scrub-contacts.js';
import { type Line, pageLines } from '../product/area/lines.js';
import type { ProductArea } from '../product/area/product-area.js';
import { describedBox, enclosingBox, isProse, passageFrom, shortened } from '../product/description/passage.js';
import type { Shown } from '../product/price/candidates.js';
import { askingPrices, type Quote } from './find-value.js';
import { hashOfLine, placeOf, placeOfLine } from './places.js';
import type { Pointer, TaughtField } from './types.js';

export type TextField = Exclude<TaughtField, 'price'>;

const MAX_NAME_CHARS = 250;
const MAX_AFFIX_CHARS = 60;
const LEAST_DESCRIPTION_CHARS = 20;

const linesAt = (area: ProductArea, place: number): Line[] => area.lines.filter((line) => placeOfLine(line) === place);

const pricesAt = (area: ProductArea, place: number): Shown[] =>
  askingPrices(area).filter(({ element }) => placeOf(element) === place);

const hashAbove = ({ page }: ProductArea, { index }: Line): number =>
  hashOfLine(pageLines(page)[index - 1]?.text ?? '');

function passageAt(area: ProductArea, line: Line): Line[] {
  const box = describedBox(line);
  return passageFrom(area, area.lines.indexOf(line), box ?? enclosingBox(line), box !== undefined);
}

export function pointerToPrice(area: ProductArea, price: Shown): Pointer {
  const place = placeOf(price.element);
  return { place, nth: pricesAt(area, place).findIndex(({ start }) => start === price.start) };
}

/** Undefined for a value in the middle of running text, or beside a contact's details. */
export function pointerToText(area: ProductArea, field: TextField, { text, lines }: Quote): Pointer | undefined {
  const [line] = lines;
  const place = placeOfLine(line);
  const fellows = linesAt(area, place);
  const nth = fellows.indexOf(line);
  if (field === 'description') return { place, nth, isOneLine: lines.length === 1 };
  const at = line.text.indexOf(text);
  const [before, after] = [line.text.slice(0, at), line.text.slice(at + text.length)];
  const rest = `${before} ${after}`;
  if (rest.length > MAX_AFFIX_CHARS || contactScrubber()(rest) !== rest) return undefined;
  if (before || after) return { place, before, after };
  return field !== 'name' && fellows.length > 1 ? { place, above: hashAbove(area, line) } : { place, nth };
}

export function priceAt(area: ProductArea, { place, nth = 0 }: Pointer): Shown | undefined {
  return pricesAt(area, place)[nth];
}

/** Without `nth`, the first line at the place that fits, and is not boilerplate. */
export function textAt(
  area: ProductArea,
  field: TextField,
  pointer: Pointer,
  boilerplate: number[],
): Quote | undefined {
  const { place, nth, above, before = '', after = '', isOneLine } = pointer;
  const fits = (line: Line, at: number): boolean => {
    const { text } = line;
    if ((nth ?? at) !== at || !text.startsWith(before) || !text.endsWith(after)) return false;
    if (above !== undefined && above !== hashAbove(area, line)) return false;
    // A maker's products all have one brand.
    if (field !== 'brand' && boilerplate.includes(hashOfLine(text))) return false;
    return field !== 'description' || nth !== undefined || isProse(line);
  };
  const line = linesAt(area, place).find(fits);
  if (!line) return undefined;
  if (field === 'description') {
    const passage = passageAt(area, line).slice(0, isOneLine ? 1 : undefined);
    const text = shortened(passage.map((part) => part.text).join('\n'));
    return passage[0] === line && text.length >= LEAST_DESCRIPTION_CHARS ? { text, lines: [line] } : undefined;
  }
  const text = line.text.slice(before.length, line.text.length - after.length).trim();
  const isValue = field === 'name' ? text !== '' && text.length <= MAX_NAME_CHARS : toCode(text) !== undefined;
  return isValue ? { text, lines: [line] } : undefined;
}
