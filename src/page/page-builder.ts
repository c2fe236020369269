import type { Handler } from 'htmlparser2';
import { SluiceError } from '../errors.js';
import { layoutOf } from './layout.js';
import type { Element, Page, Script, TextNode } from './model.js';
import { regionOf } from './regions.js';

/** Browsers stop nesting at 512. The limit keeps recursion safe, and the parser's work for each tag bounded. */
export const MAX_DEPTH = 2048;

const BLOCKS = new Set(
  `address article aside blockquote br button caption dd details div dl dt fieldset figcaption figure footer form h1 h2
   h3 h4 h5 h6 header hr legend li main nav ol option p pre section select summary table td th tr ul`.split(/\s+/),
);
/** Their content is not text that a reader sees. */
const OPAQUE = new Set(['script', 'style', 'title', 'svg', 'textarea', 'iframe', 'noembed', 'noframes']);
const HIDDEN_TAGS = new Set(['template', 'noscript']);
const HIDDEN_STYLE = /display\s*:\s*none|visibility\s*:\s*hidden/i;
const MAX_ICON_NAME = 40;
const WHITE_SPACE = /\s{2,}|[^\S ]/g;

function hides(tag: string, attributes: Record<string, string>): boolean {
  // Pages hide their whole body until a script has run.
  if (tag === 'body' || tag === 'html') return false;
  const { hidden, style } = attributes;
  return hidden !== undefined || HIDDEN_TAGS.has(tag) || (style !== undefined && HIDDEN_STYLE.test(style));
}

function hintsOf({ class: classes, id }: Record<string, string>): string {
  return (classes && id ? `${classes} ${id}` : classes || id || '').toLowerCase();
}

/** Builds the page model from the parser's events, in one pass. */
export class PageBuilder implements Partial<Handler> {
  #open: Element = {
    tag: '#document',
    attributes: {},
    parent: undefined,
    children: [],
    hints: '',
    depth: 0,
    region: 'content',
    hidden: false,
    layout: undefined,
    index: 0,
    endIndex: 1,
    textStart: 0,
    textEnd: 0,
    selectorStep: undefined,
  };
  readonly #elements: Element[] = [this.#open];
  readonly #texts: TextNode[] = [];
  readonly #scripts: Script[] = [];
  readonly #styles: string[] = [];
  readonly #meta = new Map<string, string>();
  readonly #parts: string[] = [];
  #length = 0;
  #unwritten = '';
  /** What must part the text so far from the next text. */
  #separator: '' | ' ' | '\n' = '';
  /** How deep the parser is inside an SVG picture. */
  #skippedDepth = 0;
  #title: string | undefined;
  #base: string | undefined;
  #language: string | undefined;

  onopentag(tag: string, attributes: Record<string, string>): void {
    const parent = this.#open;
    if (parent.depth + this.#skippedDepth >= MAX_DEPTH) {
      throw new SluiceError('TOO_DEEP', `The page nests elements more than ${MAX_DEPTH} deep.`);
    }
    if (parent.tag === 'svg') {
      this.#skippedDepth += 1;
      if (tag === 'use') this.#nameIcon(attributes.href ?? attributes['xlink:href']);
      return;
    }
    this.#writeText();
    if (BLOCKS.has(tag)) this.#separator = '\n';
    const hints = hintsOf(attributes);
    const layout = layoutOf(attributes);
    const index = this.#elements.length;
    this.#open = {
      tag,
      attributes,
      parent,
      children: [],
      hints,
      depth: parent.depth + 1,
      region: regionOf(tag, attributes.role, hints, parent),
      hidden: parent.hidden || layout?.isHidden || hides(tag, attributes),
      layout,
      index,
      endIndex: index + 1,
      textStart: this.#length,
      textEnd: this.#length,
      selectorStep: undefined,
    };
    parent.children.push(this.#open);
    this.#elements.push(this.#open);
    this.#noteHead(tag, attributes);
  }

  ontext(text: string): void {
    this.#unwritten += text;
  }

  onclosetag(): void {
    if (this.#skippedDepth > 0) {
      this.#skippedDepth -= 1;
      return;
    }
    const element = this.#open;
    if (element.tag === 'script' && this.#unwritten) this.#scripts.push({ element, source: this.#unwritten });
    if (element.tag === 'style') this.#styles.push(this.#unwritten);
    if (element.tag === 'svg') this.#nameIcon(this.#unwritten.trim());
    if (element.tag === 'title') this.#title ??= this.#unwritten.replace(WHITE_SPACE, ' ').trim();
    this.#writeText();
    if (BLOCKS.has(element.tag)) this.#separator = '\n';
    element.endIndex = this.#elements.length;
    element.textEnd = this.#length;
    this.#open = element.parent ?? element;
  }

  finish(url: string): Page {
    this.onclosetag();
    return {
      url,
      baseUrl: URL.parse(this.#base ?? '', url)?.href ?? url,
      language: this.#language,
      title: this.#title ?? '',
      meta: this.#meta,
      elements: this.#elements,
      texts: this.#texts,
      text: this.#parts.join(''),
      scripts: this.#scripts,
      styles: this.#styles,
      readings: new Map(),
    };
  }

  /** A picture of a bed may be all that says what the number beside it counts. */
  #nameIcon(name: string | undefined): void {
    if (name) (this.#open.attributes as Record<string, string>).icon ??= name.slice(-MAX_ICON_NAME);
  }

  #noteHead(tag: string, attributes: Record<string, string>): void {
    if (tag === 'base') this.#base ??= attributes.href;
    else if (tag === 'html') this.#language ??= attributes.lang?.trim().toLowerCase().replace('_', '-') || undefined;
    else if (tag === 'meta') {
      const key = (attributes.property ?? attributes.name ?? attributes['http-equiv'])?.toLowerCase();
      const content = attributes.content?.trim();
      if (key && content && !this.#meta.has(key)) this.#meta.set(key, content);
    }
  }

  #writeText(): void {
    const raw = this.#unwritten;
    this.#unwritten = '';
    if (raw === '' || OPAQUE.has(this.#open.tag)) return;
    const trimmed = raw.trim();
    if (trimmed === '' || raw[0] !== trimmed[0]) this.#separator ||= ' ';
    if (trimmed === '') return;

    if (this.#length > 0) this.#append(this.#separator);
    const start = this.#length;
    this.#append(trimmed.replace(WHITE_SPACE, ' '));
    this.#texts.push({ parent: this.#open, start, end: this.#length });
    this.#separator = raw.at(-1) === trimmed.at(-1) ? '' : ' ';
  }

  #append(text: string): void {
    this.#parts.push(text);
    this.#length += text.length;
  }
}
