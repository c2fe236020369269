import type { Element } from '../../page/model.js';
import { lineage } from '../../page/tree.js';
import { anyPhrase } from '../../values/phrase-patterns.js';
import type { ProductArea } from './area/product-area.js';
import { isUnseen } from './area/zones.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';

const MAX_TEXT_CHARS = 120;
const MAX_FOUND = 20;
const HIDDEN_DISTANCE_FACTOR = 10;

/** A label that opens its text or follows a number or a mark, so that `Postal code` and `HS-Code` are not `Code`. */
export function labelPattern(list: string): RegExp {
  return new RegExp(String.raw`(?:^|[\d(|,;/•·] ?|[–-] )${anyPhrase(list)}(?![a-zà-žа-я])[\s.:：#№]{0,5}`, 'i');
}

/** The heading of a column is not followed by its value. */
function headsColumn(element: Element): boolean {
  const cells = lineage(element, 4).find(({ tag }) => tag === 'tr')?.children ?? [];
  const isBold = (cell: Element | undefined): boolean =>
    cell?.tag === 'th' || /^(?:b|strong)$/.test(cell?.children[0]?.tag ?? '');
  return cells.length > 1 && (cells.length % 2 === 1 || (isBold(cells[0]) && isBold(cells.at(-1))));
}

/** What follows a label in the product's area, in the same text or the next. The nearest to the name comes first. */
export function labelledValues<T>(area: ProductArea, label: RegExp, read: (text: string) => T | undefined): Found<T>[] {
  const { page } = area;
  const textAt = (index: number): string => page.text.slice(page.texts[index]?.start ?? 0, page.texts[index]?.end ?? 0);
  const found: { value: Found<T>; distance: number }[] = [];
  for (const [index, { start, end, parent }] of page.texts.entries()) {
    const match = end - start <= MAX_TEXT_CHARS && area.owns(parent) && label.exec(textAt(index));
    if (!match || parent.tag === 'option') continue;
    const rest = textAt(index).slice(match.index + match[0].length);
    const at = rest !== '' ? index : index + (textAt(index + 1) === ':' ? 2 : 1);
    const node = page.texts[at];
    if (!node || node.parent.tag === 'option' || (at > index && headsColumn(parent))) continue;
    const value = read(
      rest ||
        textAt(at)
          .slice(0, MAX_TEXT_CHARS)
          .replace(/^[:#] ?/, ''),
    );
    if (value === undefined) continue;
    const distance = Math.abs(area.linesBelowName(start)) * (isUnseen(page, parent) ? HIDDEN_DISTANCE_FACTOR : 1);
    found.push({
      value: inMarkup(value, page.text.slice(start, node.end), node.parent, CONFIDENCE.labelled),
      distance,
    });
    if (found.length === MAX_FOUND) break;
  }
  return found.sort((a, b) => a.distance - b.distance).map(({ value }) => value);
}
