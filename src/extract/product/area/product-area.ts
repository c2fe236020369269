import type { Element, Page } from '../../../page/model.js';
import { type Line, lineAt, pageLines } from './lines.js';
import { zoneOf } from './zones.js';

/** The part of a page that is about its product, as seen from the product's name. */
export class ProductArea {
  /** The lines that belong to the product, hidden ones too. */
  readonly lines: Line[];
  readonly #origin: number;

  /** `title` is the element that shows the name. Without one, the area starts where the content does. */
  constructor(
    readonly page: Page,
    readonly name: string,
    readonly title: Element | undefined,
  ) {
    this.lines = pageLines(page).filter(({ element }) => this.owns(element));
    const first = title ? lineAt(page, title.textStart) : this.lines.find(({ clickable }) => !clickable);
    this.#origin = first?.index ?? 0;
  }

  owns(element: Element): boolean {
    return zoneOf(this.page, element, this.title) === undefined;
  }

  /** How many lines below the name a position of the text is; negative above it. */
  linesBelowName(position: number): number {
    return (lineAt(this.page, position)?.index ?? Infinity) - this.#origin;
  }

  /** The product's lines from `above` lines over its name to `below` lines under it. */
  linesNearName(above: number, below: number): Line[] {
    return this.lines.filter(({ index }) => index >= this.#origin - above && index <= this.#origin + below);
  }

  /** The characters in the smallest box around both the name and the element. */
  sharedBoxChars(element: Element): number {
    const { index } = this.title ?? element;
    let box = element;
    while (box.parent && (box.index > index || box.endIndex <= index)) box = box.parent;
    return this.title ? box.textEnd - box.textStart : this.page.text.length;
  }
}
