import type { Element } from '../../../page/model.js';
import { contains, headingLevel, lineage, textLength } from '../../../page/tree.js';
import { phrasePattern } from '../../../values/phrase-patterns.js';
import { hintsOf, type Line } from '../area/lines.js';
import type { ProductArea } from '../area/product-area.js';
import { isUnseen } from '../area/zones.js';
import { BUY_PHRASE, DESCRIPTION_CAPTION, OTHER_CAPTION } from '../captions.js';

const MAX_DESCRIPTION_CHARS = 1600;
const MIN_PROSE_CHARS = 60;
const MIN_LAST_LINE_CHARS = 20;
const MAX_LINES = 60;
/** Outside a box that is called a description, so many short lines in a row end it. */
const MAX_SHORT_LINES = 2;
const DESCRIPTION_HINT =
  /desc(?![e])|beschreib|omschrijv|opis|overview|excerpt|product[-_]{0,2}subtitle|(?:^| )rte(?: |$)|produ[ck]t[-_]{0,2}(?:text|copy|intro)/;

/** What a shop says on every page. */
export const SHOP_TALK: RegExp = phrasePattern(String.raw`
  shipping, delivery, returns, refunds?, checkout, cart, basket, payments?, financ\w+, coupon, in stock, your order, orders, business days
  cookies?, privacy, javascript, browser, newsletter, subscri\w+, sign (?:up|in), log ?in, e-?mail, call us, contact us, click, terms, rights reserved
  versand\w*, lieferzeit, warenkorb, datenschutz\w*, mwst, kontaktieren, livraison, panier, contactez, envíos?, carrito, contáct\w+
  spedizione, carrello, frete, entrega, verzend\w+, dostaw\w, wysyłk\w, доставк\S+`);

export function isProse({ text, clickable }: Line): boolean {
  // A sign of Chinese, Japanese or Korean says as much as three letters.
  return !clickable && text.length * (text.charCodeAt(text.length >> 1) > 0x3000 ? 3 : 1) >= MIN_PROSE_CHARS;
}

export const isHeading = ({ element }: Line): boolean => lineage(element, 3).some(headingLevel);

const isBullet = ({ element }: Line): boolean => lineage(element, 3).some(({ tag }) => tag === 'li');

/** A last heading or stray word belongs to what comes next. */
const canEnd = (line: Line): boolean => !isHeading(line) && (line.text.length >= MIN_LAST_LINE_CHARS || isBullet(line));

/** The nearest box around the line that its author called a description. */
export function describedBox({ element }: Line): Element | undefined {
  return lineage(element, 6).find((box) => DESCRIPTION_HINT.test(hintsOf([box])));
}

/** The nearest box that holds more than the line. */
export function enclosingBox(line: Line): Element {
  return (
    lineage(line.element, 8).find((box) => textLength(box) > line.text.length + MIN_PROSE_CHARS / 2) ?? line.element
  );
}

function endsPassage(line: Line): boolean {
  if (isProse(line)) return false;
  const isCell = line.element.tag === 'td' || line.element.tag === 'th' || line.element.tag === 'dt';
  return isCell || OTHER_CAPTION.test(line.text) || (line.clickable && BUY_PHRASE.test(line.text));
}

/** The text that runs on from one of the area's lines, to the end of its box or the next thing that is not description. */
export function passageFrom(area: ProductArea, at: number, box: Element, isDescribed: boolean): Line[] {
  const passage: Line[] = [];
  const opensUnseen = isUnseen(area.page, area.lines[at]?.element ?? box);
  let [chars, shortLines] = [0, 0];
  for (const line of area.lines.slice(at, at + MAX_LINES)) {
    if (passage.length > 0 && (chars > MAX_DESCRIPTION_CHARS || !contains(box, line.element) || endsPassage(line)))
      break;
    const isHiddenAside = !opensUnseen && isUnseen(area.page, line.element) && !isProse(line);
    if (line.clickable || isHiddenAside || line.text === area.name || DESCRIPTION_CAPTION.test(line.text)) continue;
    shortLines = isDescribed || isProse(line) || isBullet(line) ? 0 : shortLines + 1;
    if (shortLines > MAX_SHORT_LINES) break;
    passage.push(line);
    chars += line.text.length;
  }
  const end = passage.findLastIndex(
    (line, i) => i < passage.length - Math.min(shortLines, MAX_SHORT_LINES) && canEnd(line),
  );
  return passage.slice(0, Math.max(1, end + 1));
}

/** Cut at the end of a sentence or a line. */
export function shortened(text: string): string {
  if (text.length <= MAX_DESCRIPTION_CHARS) return text;
  const head = text.slice(0, MAX_DESCRIPTION_CHARS);
  const end = Math.max(head.lastIndexOf('. ') + 1, head.lastIndexOf('。') + 1, head.lastIndexOf('\n'));
  return end > MAX_DESCRIPTION_CHARS / 2 ? head.slice(0, end) : head;
}
