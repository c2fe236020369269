/** The part of the page's frame that an element stands in. */
export type Region = 'content' | 'header' | 'navigation' | 'aside' | 'footer';

/** How a browser drew an element. */
export interface Layout {
  readonly width: number;
  readonly height: number;
  readonly fontSize: number;
  readonly isStruck: boolean;
  readonly isHidden: boolean;
}

export interface Element {
  readonly tag: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: Element | undefined;
  readonly children: Element[];
  /** Its class and id, in lower case: what the author called it. */
  readonly hints: string;
  readonly depth: number;
  readonly region: Region;
  /** Hidden by its own or an ancestor's markup. Closed tabs are hidden too, so such text can still matter. */
  readonly hidden: boolean;
  /** Only on a page that was rendered. */
  readonly layout: Layout | undefined;
  /** Its place in `Page.elements`. Its descendants follow it, up to and excluding `endIndex`. */
  readonly index: number;
  endIndex: number;
  /** Its span of `Page.text`. */
  readonly textStart: number;
  textEnd: number;
  /** What picks it among its siblings in a selector, once that has been asked. */
  selectorStep: string | undefined;
}

/** Text between two tags, as a span of `Page.text`. */
export interface TextNode {
  readonly parent: Element;
  readonly start: number;
  readonly end: number;
}

export interface Script {
  readonly element: Element;
  readonly source: string;
}

/** A page, parsed once. */
export interface Page {
  readonly url: string;
  /** What relative links are resolved against. */
  readonly baseUrl: string;
  /** From `<html lang>`, in lower case: `de` or `en-ca`. */
  readonly language: string | undefined;
  readonly title: string;
  /** The first content of each `<meta>` name or property, keyed in lower case. */
  readonly meta: ReadonlyMap<string, string>;
  /** In document order. The first is a root that holds all others. An SVG picture is one element, and its `icon`
   * attribute holds what its insides call it. */
  readonly elements: readonly Element[];
  readonly texts: readonly TextNode[];
  /** All readable text, with white space collapsed and a line break between blocks. */
  readonly text: string;
  /** Inline scripts, JSON-LD among them. */
  readonly scripts: readonly Script[];
  /** Inline style sheets. */
  readonly styles: readonly string[];
  /** What `perPage` keeps. In a WeakMap it would hold the whole page in memory until a full collection. */
  readonly readings: Map<object, unknown>;
}
