import type { Page } from '../../page/model.js';
import { lineage, textLength, textOf } from '../../page/tree.js';
import { toAvailability } from '../../values/availability.js';
import type { Availability } from '../types.js';
import { hintsOf, type Line, pageLines, wrappersOf } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import { isUnseen } from './area/zones.js';
import { BUY_PHRASE } from './captions.js';
import type { Declared } from './declared/read-declared.js';
import { declaredValue } from './declared/values.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';

const LINES_ABOVE_NAME = 5;
const LINES_BELOW_NAME = 60;
const MAX_NOTICE_CHARS = 60;
const BUTTONS = new Set(['button', 'input', 'a']);
const STOCK_WORD = /stock|availab|inventory|status|verf[uü]e?gbar|lager|disponib|voorraad|dost[eęu]pno|наличи/i;
/** Themes keep a "Sold out" badge in every page, and mark single sizes or shops. */
const NOT_THE_PRODUCT = /badge|swatch|variant|option|size|pick-?up|store|notif/;
/** It speaks of another time, or of one size or way of delivery. */
const QUALIFIED =
  /\b(?:if|when|notify|alert|back in|wenn|sobald|si|lorsque|cuando|quando|for|stores?|collection|pick-?up|delivery|sizes?|colou?rs?|filiale|magasin|tienda)\b|\?/i;

function declaredAvailability({ items, offers, selected }: Declared): Found<Availability> | undefined {
  const stated = offers.flatMap(({ availability }) => availability ?? []);
  const best = ['IN_STOCK', 'PRE_ORDER'].map((state) => stated.find(({ value }) => value === state)).find(Boolean);
  return selected?.availability ?? best ?? stated[0] ?? declaredValue(items, ['availability'], toAvailability);
}

/** `Wi-Fi: not available` is about a feature. */
function answersAnotherLabel(page: Page, { text, element, index }: Line): boolean {
  const cell = lineage(element, 3).find(({ tag }) => tag === 'td' || tag === 'dd');
  const isValueCell = cell !== undefined && cell.parent?.children[0] !== cell;
  const label = /^[^:]+(?=:.)/.exec(text)?.[0] ?? (isValueCell ? pageLines(page)[index - 1]?.text : undefined);
  return label !== undefined && !STOCK_WORD.test(label);
}

function noticeOf(page: Page, line: Line): Found<Availability>[] {
  const { text, element } = line;
  const value = text.length <= MAX_NOTICE_CHARS && !QUALIFIED.test(text) && toAvailability(text);
  if (!value || isUnseen(page, element) || answersAnotherLabel(page, line)) return [];
  const isChoice = lineage(element, 3).some(({ tag }) => tag === 'select' || tag === 'label');
  if (isChoice || NOT_THE_PRODUCT.test(hintsOf(wrappersOf(element, MAX_NOTICE_CHARS)))) return [];
  return [inMarkup(value, text, element, CONFIDENCE.labelled)];
}

function buyButton(area: ProductArea, lines: Line[]): Found<Availability> | undefined {
  const { page } = area;
  const [from, to] = [lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0];
  for (const element of page.elements) {
    const { tag, textStart, attributes, hints } = element;
    if (!BUTTONS.has(tag) || textStart < from || textStart > to + 1 || textLength(element) > MAX_NOTICE_CHARS) continue;
    const label = tag === 'input' ? (attributes.value ?? attributes.alt ?? '') : textOf(page, element);
    const works = !('disabled' in attributes) && !hints.includes('disabled') && !isUnseen(page, element);
    if (works && BUY_PHRASE.test(label) && area.owns(element))
      return inMarkup('IN_STOCK', label, element, CONFIDENCE.inferred);
  }
  return undefined;
}

/** What the product's own area shows wins over structured data, unless the area says both. */
export function readAvailability(
  area: ProductArea,
  declared: Declared,
  isForSale: boolean,
): Found<Availability> | undefined {
  const lines = area.linesNearName(LINES_ABOVE_NAME, LINES_BELOW_NAME);
  const notices = lines.flatMap((line) => noticeOf(area.page, line));
  const stated = declaredAvailability(declared);
  const button = isForSale ? buyButton(area, lines) : undefined;
  const [notice] = notices;
  if (!notice || notices.some(({ value }) => value !== notice.value)) return stated ?? button;
  if (declared.selected?.availability) return stated;
  // Beside a working button, only the shop's own stock line is believed: the rest waits for a script to show it.
  const isStockLine = STOCK_WORD.test(hintsOf(wrappersOf(notice.element, MAX_NOTICE_CHARS)));
  return notice.value === 'OUT_OF_STOCK' && button && !isStockLine ? (stated ?? button) : notice;
}
