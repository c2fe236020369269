import type { Page } from '../../page/model.js';
import { parseQuantity } from '../../values/quantity.js';
import {
  asLabel,
  asValue,
  endsWithKnownLabel,
  isKnownLabel,
  listAround,
  LONGEST_LABEL,
  LONGEST_VALUE,
  type Pair,
  type Split,
  splitAt,
  splitAtColon,
} from './pair.js';
import { isInTitle, subjectLines } from './subject-area.js';

/** Between the pairs of `Width: 5 cm | Height: 7 cm`. */
const NEXT_PAIR = /(?: [|•·/–-]|[;,]) (?=\p{Lu}[^:;,|]{1,30}:)/u;
/** Not the dash of a range. */
const DASH = /(?<![\d"″]) [-–—=] |\.{3,}|…+/;
const BEFORE_NUMBER = /(?<=[\s)])(?=[-+~<>≤≥]?\d)/;

function colonSplits(text: string): Split[] | undefined {
  const whole = splitAtColon(text);
  if (!whole) return undefined;
  const parts = text.split(NEXT_PAIR).map(splitAtColon);
  // `Ingredients: Red: beet; Blue: spirulina` is one pair.
  return parts.every((part): part is Split => part !== undefined && !splitAtColon(part[1])) ? parts : [whole];
}

/** `Colour - red` and `Base width 47 mm`. With no colon, the words themselves must show that it is a pair. */
function plainSplits(text: string): Split[] {
  const statesQuantity = ([, value]: Split): boolean => parseQuantity(value)?.unit !== undefined;
  const byDash = splitAt(text, DASH);
  if (byDash && (isKnownLabel(byDash[0]) || statesQuantity(byDash))) return [byDash];
  const byNumber = text.length <= LONGEST_LABEL ? splitAt(text, BEFORE_NUMBER) : undefined;
  return byNumber && statesQuantity(byNumber) && endsWithKnownLabel(byNumber[0]) ? [byNumber] : [];
}

/** Lines that hold both a label and its value. */
export function linePairs(page: Page): Pair[] {
  return subjectLines(page).flatMap((line) => {
    if (line.text.length > LONGEST_LABEL + LONGEST_VALUE || isInTitle(line)) return [];
    let end = line.start;
    return (colonSplits(line.text) ?? plainSplits(line.text)).flatMap((split): Pair[] => {
      const start = page.text.indexOf(split[0], end);
      end = page.text.indexOf(split[1], start + split[0].length) + split[1].length;
      const [label, text] = [asLabel(split[0]), asValue(split[1])];
      if (!label || !text) return [];
      const { element } = line;
      return [{ label, text, form: 'line', element, list: listAround(element, line.start, line.end), start, end }];
    });
  });
}
