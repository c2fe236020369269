import type { Line } from '../product/area/lines.js';
import { type Fact, isKnownLabel, LONGEST_LABEL, LONGEST_VALUE } from '../specs/pair.js';
import { statesProperty } from '../specs/states-property.js';
import { indexOfPhrase } from './find-value.js';

type Statement = Pick<Fact, 'label' | 'text' | 'element'>;

const SEPARATOR = /^[\s:：=–—|.…]+(?!\d)|^\s+|^- /;
/** Between a label and its value, words such as `of up to` may stand. */
const MAX_GAP_CHARS = 30;

/** Each place where the page has the label, with what follows it: the rest of the line, or else the next line. */
function statementsOf(lines: Line[], label: string): (Statement & { opensLine: boolean })[] {
  if (label === '' || label.length > LONGEST_LABEL) return [];
  return lines.flatMap((line, at) => {
    const start = indexOfPhrase(line, label);
    if (start < 0) return [];
    const rest = line.text.slice(start + label.length).replace(SEPARATOR, '');
    const holder = rest || start > 0 ? line : lines[at + 1];
    const text = holder === line ? rest : (holder?.text ?? '');
    // Any two lines, or any two words, follow one another.
    const isPair = /^ ?[:：]/.test(line.text.slice(start + label.length)) || /\d/.test(text) || isKnownLabel(label);
    if (!holder || !isPair) return [];
    return { label: line.text.slice(start, start + label.length), text, element: holder.element, opensLine: !start };
  });
}

/** The specification as the page words it, if the page has the value right after the label. */
export function findSpec(lines: Line[], { label, text }: Pick<Fact, 'label' | 'text'>): Statement | undefined {
  return statementsOf(lines, label.trim().replace(/ ?[:：]$/, ''))
    .flatMap((statement) => {
      const at = text.trim() === '' ? -1 : indexOfPhrase(statement, text.trim());
      return at < 0 || at > MAX_GAP_CHARS
        ? []
        : { ...statement, text: statement.text.slice(at, at + text.trim().length) };
    })
    .find((statement) => statement.text.length <= LONGEST_VALUE && statesProperty(statement));
}

/** What follows a label that opens a line. */
export function specLabelled(lines: Line[], label: string): Statement | undefined {
  return statementsOf(lines, label).find(
    (statement) => statement.opensLine && statement.text.length <= LONGEST_VALUE && statesProperty(statement),
  );
}
