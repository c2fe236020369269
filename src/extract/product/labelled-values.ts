import { anyPhrase } from '../../values/phrase-patterns.js';
import { type Line, lineage, pageLines } from './area/lines.js';
import type { ProductArea } from './area/product-area.js';
import { isUnseen } from './area/zones.js';
import { CONFIDENCE, type Found, inMarkup } from './found.js';

const MAX_LINE_CHARS = 250;
const MAX_FOUND = 20;

/** A label at the start of a line, or after a word that cannot be part of it, with the marks that follow it. */
export function labelPattern(list: string): RegExp {
  return new RegExp(String.raw`(?:^|(?<=[^\p{L}\s] ?))${anyPhrase(list)}(?![a-zà-žа-я])[\s.:：#№]{0,5}`, 'iu');
}

/** The heading of a column is not followed by its value. */
function headsColumn({ element }: Line): boolean {
  const row = lineage(element, 4).find(({ tag }) => tag === 'tr');
  return (
    row !== undefined && (row.children.length % 2 === 1 ? row.children.length > 1 : row.children.at(-1)?.tag === 'th')
  );
}

/** What follows a label in the product's area, on the same line or the next. The nearest to the name comes first. */
export function labelledValues<T>(area: ProductArea, label: RegExp, read: (text: string) => T | undefined): Found<T>[] {
  const found: { value: Found<T>; distance: number }[] = [];
  for (const line of area.lines) {
    const match = line.text.length <= MAX_LINE_CHARS && label.exec(line.text);
    if (!match) continue;
    const rest = line.text.slice(match.index + match[0].length);
    const next = rest === '' && !headsColumn(line) ? pageLines(area.page)[line.index + 1] : undefined;
    const value = read(next?.text.replace(/^[:#] ?/, '') ?? rest);
    if (value === undefined) continue;
    const text = next ? `${line.text} ${next.text}` : line.text;
    const distance = Math.abs(area.linesBelowName(line.start)) * (isUnseen(area.page, line.element) ? 10 : 1);
    found.push({ value: inMarkup(value, text, (next ?? line).element, CONFIDENCE.labelled), distance });
    if (found.length === MAX_FOUND) break;
  }
  return found.sort((a, b) => a.distance - b.distance).map(({ value }) => value);
}
