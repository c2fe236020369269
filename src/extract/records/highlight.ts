// A copy of a page with its areas, records and values outlined. It is written from the page model, so no script survives.
import { escapeUTF8 as escaped } from 'entities';
import { hasRelation } from '../../page/links.js';
import type { Element, Page, TextNode } from '../../page/model.js';
import { closest, contains, selectorOf } from '../../page/tree.js';
import { nodeIndexAt } from '../../values/text-position.js';
import { webUrl } from '../../values/url.js';
import { pictureSource } from '../product/read-images.js';
import type { ExtractedProduct } from '../types.js';
import type { ReadRecord } from './alignment/assemble-record.js';
import type { Listing } from './read-records.js';

const tags = (list: string): Set<string> => new Set(list.split(/\s+/));
/** Any other element becomes a <div>, which can do nothing. */
const KEPT_TAGS =
  tags(`a abbr address article aside b big blockquote body br button caption center code dd del details div dl dt em
  fieldset figcaption figure font footer h1 h2 h3 h4 h5 h6 header hr i img ins label legend li main mark nav ol option p picture pre s section
  select small span strike strong sub summary sup table tbody td tfoot th thead time tr u ul`);
const DROPPED_TAGS = tags(
  'script style link meta title base template noscript iframe object embed svg source input textarea',
);
const UNWRAPPED_TAGS = tags('#document html head');
const VOID_TAGS = tags('br hr img');
const KEPT_ATTRIBUTES = [
  'class',
  'id',
  'style',
  'hidden',
  'alt',
  'width',
  'height',
  'colspan',
  'rowspan',
  'align',
  'valign',
  'bgcolor',
];
const POLICY =
  "default-src 'none'; style-src 'unsafe-inline' http: https:; img-src http: https: data:; font-src http: https: data:; form-action 'none'";
const STYLE = `
  [data-area] { outline: 4px solid #7b2ff7 !important; outline-offset: 4px !important }
  [data-record] { outline: 2px dashed #0a84ff !important; outline-offset: -2px !important }
  mark[data-value], [data-field] { background: #ffe066 !important; color: #000 !important; outline: 1px solid #b8860b !important }
  mark[data-value]::after, [data-field]::after { content: attr(data-value) attr(data-field); margin-left: 3px; padding: 0 3px;
    background: #000; color: #fff; font: 10px/1.4 sans-serif; text-transform: none; vertical-align: top }`;

/** What to add to the copy: attributes for elements, and captions for text nodes. */
interface Marks {
  elements: Map<Element, Record<string, string>>;
  texts: Map<TextNode, string[]>;
}

function captionOf(field: string, { values }: ReadRecord): string {
  const key = field.replace('attributes.', '');
  const value =
    field === 'price'
      ? [values.price, values.currency, values.period].filter(Boolean).join(' ')
      : values.attributes?.[key];
  return value === undefined ? key : `${key}: ${value}`;
}

function marksOf(page: Page, listing: Listing | undefined, product: ExtractedProduct | undefined): Marks {
  const marks: Marks = { elements: new Map(), texts: new Map() };
  const mark = (element: Element | undefined, attributes: Record<string, string>): void => {
    if (element) marks.elements.set(element, { ...marks.elements.get(element), ...attributes });
  };
  for (const [area, records] of listing?.areas.entries() ?? []) {
    const [first, last] = [records[0]?.run.anchor, records.at(-1)?.run.anchor];
    mark(first?.parent && last && closest(first.parent, (box) => contains(box, last)), { 'data-area': String(area) });
    for (const [i, record] of records.entries()) {
      const title = `Record ${i} of area ${area}: ${record.values.url ?? 'no link'}`;
      for (const sibling of record.run.siblings) mark(sibling, { 'data-record': String(i), title });
      for (const [field, { start, end, element }] of record.places) {
        const node = start < end ? page.texts[nodeIndexAt(page, end - 1)] : undefined;
        if (node) marks.texts.getOrInsert(node, []).push(captionOf(field, record));
        else mark(element, { 'data-field': captionOf(field, record) });
      }
    }
  }
  for (const [selector, entries] of Map.groupBy(product?.evidence ?? [], (entry) => entry.selector)) {
    const last = selector?.split(' > ').at(-1) ?? '';
    const mayBeIt = ({ tag, attributes }: Element): boolean => last.startsWith(tag) || last === `#${attributes.id}`;
    const element = selector
      ? page.elements.find((candidate) => mayBeIt(candidate) && selectorOf(candidate) === selector)
      : undefined;
    mark(element, { 'data-field': entries.map(({ field }) => field).join(', ') });
  }
  return marks;
}

function attributesOf(page: Page, element: Element, added: Record<string, string> | undefined): string {
  const { tag, attributes } = element;
  const address = (reference: string | undefined): string | undefined => reference && webUrl(reference, page.baseUrl);
  const written = {
    ...Object.fromEntries(KEPT_ATTRIBUTES.map((name) => [name, attributes[name]])),
    ...(tag === 'a' && { href: address(attributes.href) }),
    ...(tag === 'img' && { src: address(pictureSource(element)) }),
    ...added,
  };
  return Object.entries(written)
    .flatMap(([name, value]) => (value === undefined ? [] : [` ${name}="${escaped(value)}"`]))
    .join('');
}

function headOf(page: Page): string {
  const sheets = page.elements
    .filter((element) => element.tag === 'link' && hasRelation(element, 'stylesheet'))
    .flatMap(({ attributes }) => webUrl(attributes.href ?? '', page.baseUrl) ?? []);
  return [
    '<!doctype html><meta charset="utf-8"><meta name="referrer" content="no-referrer">',
    `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
    `<title>${escaped(page.title)}</title>`,
    ...sheets.map((url) => `<link rel="stylesheet" href="${escaped(url)}">`),
    ...[...page.styles, STYLE].map((css) => `<style>${css.replaceAll('<', '\\3c ')}</style>`),
  ].join('\n');
}

export function highlight(page: Page, listing: Listing | undefined, product: ExtractedProduct | undefined): string {
  const marks = marksOf(page, listing, product);
  const ownTexts = Map.groupBy(page.texts, ({ parent }) => parent);
  const parts = [headOf(page)];

  function writeText(node: TextNode): void {
    const text = escaped(page.text.slice(node.start, node.end));
    const captions = marks.texts.get(node);
    if (page.text[node.start - 1] === ' ') parts.push(' ');
    parts.push(captions ? `<mark data-value="${escaped(captions.join(', '))}">${text}</mark>` : text);
  }

  function write(element: Element): void {
    if (DROPPED_TAGS.has(element.tag)) return;
    const tag = UNWRAPPED_TAGS.has(element.tag) ? undefined : KEPT_TAGS.has(element.tag) ? element.tag : 'div';
    if (tag) parts.push(`<${tag}${attributesOf(page, element, marks.elements.get(element))}>`);
    const texts = ownTexts.get(element) ?? [];
    let written = 0;
    for (const child of [...element.children, undefined]) {
      for (let node = texts[written]; node && node.end <= (child?.textStart ?? Infinity); node = texts[++written])
        writeText(node);
      if (child) write(child);
    }
    if (tag && !VOID_TAGS.has(tag)) parts.push(`</${tag}>`);
  }
  write(page.elements[0] as Element);
  return parts.join('');
}
