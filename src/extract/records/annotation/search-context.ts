// The search that produced a result page says what all its records have in common, such as being to let.
import { unescape } from 'node:querystring';
import { readersOf } from '../../../domains/attribute-reader.js';
import type { Attribute, Domain } from '../../../domains/definitions.js';
import type { Element, Page } from '../../../page/model.js';
import { contentHeading, textOf } from '../../../page/tree.js';
import { PhraseFinder } from '../../../values/phrases.js';

export interface SearchValue {
  value: string | number;
  /** The part of the address, the form's choice or the heading that says so. */
  text: string;
  element?: Element;
}

type Term = Omit<SearchValue, 'value'>;

const MAX_TERM_CHARS = 200;

function formTerms(page: Page): Term[] {
  return page.elements.flatMap((element) => {
    const { tag, attributes } = element;
    if (tag === 'option' && 'selected' in attributes) return [{ text: textOf(page, element), element }];
    return tag === 'input' && 'checked' in attributes ? [{ text: attributes.value ?? '', element }] : [];
  });
}

function addressTerms({ url }: Page): Term[] {
  const { pathname, searchParams } = new URL(url);
  return [...unescape(pathname).split('/'), ...searchParams.values()].map((text) => ({ text }));
}

function headingTerms(page: Page): Term[] {
  const element = contentHeading(page);
  return element ? [{ text: textOf(page, element), element }] : [];
}

/** The values of the attributes marked `inSearch`. The address is asked first, since a form may show its defaults. */
export function searchValues(page: Page, domain: Domain): Map<Attribute, SearchValue> {
  const values = new Map<Attribute, SearchValue>();
  const readers = readersOf(domain).filter(({ attribute }) => attribute.inSearch);
  const sources = readers.length > 0 ? [addressTerms(page), formTerms(page), headingTerms(page)] : [];
  for (const reader of readers) {
    const { inSearch } = reader.attribute;
    const extra = new PhraseFinder(
      [...(inSearch ?? [])].flatMap(([value, words]) => words.map((word) => [word, value] as const)),
    );
    const found = sources
      .map((terms) =>
        terms
          .filter(({ text }) => text.length <= MAX_TERM_CHARS)
          .flatMap((term) =>
            [...reader.findAll(term.text), ...extra.findAll(term.text)].map(({ value }) => ({ ...term, value })),
          ),
      )
      .find(({ length }) => length > 0);
    if (found?.[0] && found.every(({ value }) => value === found[0]?.value)) values.set(reader.attribute, found[0]);
  }
  return values;
}
