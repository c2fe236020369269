import type { Element } from '../../page/model.js';
import { textOf } from '../../page/tree.js';
import { toAvailability } from '../../values/availability.js';
import type { Availability } from '../types.js';
import { hintsOf, type Line, lineage, wrappersOf } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import { isUnseen } from './area/zones.js';
import { BUY_PHRASE } from './captions.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';

const LINES_ABOVE_NAME = 5;
const LINES_BELOW_NAME = 60;
const MAX_NOTICE_CHARS = 60;
const STOCK_HINT = /stock|availab|inventory|verf[uü]e?gbar|disponib/;
/** Themes keep a "Sold out" badge in every page, and mark single sizes or shops. */
const NOT_THE_PRODUCT = /badge|swatch|variant|option|size|pick-?up|store|notif/;
const CONDITIONAL =
  /\b(?:if|when|notify|alert|back in|wenn|sobald|si|lorsque|cuando|quando|for|stores?|collection|pick-?up|delivery|sizes?|colou?rs?|filiale|magasin|tienda)\b|\?/i;

function declaredAvailability({ items, offers, selected }: Declared): Found<Availability> | undefined {
  const stated = offers.flatMap(({ availability }) => availability ?? []);
  const best = ['IN_STOCK', 'PRE_ORDER'].map((state) => stated.find(({ value }) => value === state)).find(Boolean);
  return selected?.availability ?? best ?? stated[0] ?? declaredValue(items, ['availability'], toAvailability);
}

function noticeOf({ text, element }: Line): Found<Availability>[] {
  const value = text.length <= MAX_NOTICE_CHARS && !CONDITIONAL.test(text) ? toAvailability(text) : undefined;
  const around = lineage(element, 3);
  if (!value || around.some(({ tag }) => tag === 'select' || tag === 'label')) return [];
  return NOT_THE_PRODUCT.test(hintsOf(wrappersOf(element, MAX_NOTICE_CHARS)))
    ? []
    : [inMarkup(value, text, element, CONFIDENCE.labelled)];
}

function buyButton(area: ProductArea, lines: Line[]): Found<Availability> | undefined {
  const { page } = area;
  const [from, to] = [lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0];
  const labelOf = (element: Element): string =>
    element.attributes.value ?? element.attributes.alt ?? textOf(page, element);
  const button = page.elements.find((element) => {
    const { tag, textStart, textEnd, attributes, hints } = element;
    if ((tag !== 'button' && tag !== 'input' && tag !== 'a') || textStart < from || textStart > to + 1) return false;
    if (textEnd - textStart > MAX_NOTICE_CHARS || 'disabled' in attributes || hints.includes('disabled')) return false;
    return (
      BUY_PHRASE.test(tag === 'input' ? labelOf(element) : textOf(page, element)) &&
      area.owns(element) &&
      !isUnseen(page, element)
    );
  });
  return button && inMarkup('IN_STOCK', labelOf(button), button, CONFIDENCE.inferred);
}

/** What the product's own area shows wins over structured data, unless the area says both. */
export function readAvailability(
  area: ProductArea,
  declared: Declared,
  isForSale: boolean,
): Found<Availability> | undefined {
  const lines = area.linesNearName(LINES_ABOVE_NAME, LINES_BELOW_NAME);
  const notices = lines.filter(({ element }) => !isUnseen(area.page, element)).flatMap(noticeOf);
  const stated = declaredAvailability(declared);
  const button = isForSale ? buyButton(area, lines) : undefined;
  const [notice] = notices;
  if (!notice || notices.some(({ value }) => value !== notice.value)) return stated ?? button;
  if (declared.selected?.availability) return stated;
  // Beside a working button, only the shop's own stock line is believed: the rest waits for a script to show it.
  const isStockLine = STOCK_HINT.test(hintsOf(wrappersOf(notice.element, MAX_NOTICE_CHARS)));
  return notice.value === 'OUT_OF_STOCK' && button && !isStockLine ? (stated ?? button) : notice;
}
