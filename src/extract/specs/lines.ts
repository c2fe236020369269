import type { Element, Page } from '../../page/model.js';
import { perPage } from '../../page/per-page.js';
import { subjectArea } from './subject-area.js';

export interface Line {
  text: string;
  start: number;
  end: number;
  /** The element that its first word is in. */
  element: Element;
}

/** The lines of text that can speak of the page's subject. */
export const subjectLines: (page: Page) => Line[] = perPage((page) => {
  const { elements } = subjectArea(page);
  const lines: Line[] = [];
  let line: Line | undefined;
  for (const node of page.texts) {
    if (!elements.has(node.parent)) line = undefined;
    else if (line && page.text[node.start - 1] !== '\n') {
      line.end = node.end;
    } else {
      line = { text: '', start: node.start, end: node.end, element: node.parent };
      lines.push(line);
    }
  }
  for (const line of lines) line.text = page.text.slice(line.start, line.end);
  return lines;
});
