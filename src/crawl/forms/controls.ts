import type { Element, Page } from '../../page/model.js';
import { perPage } from '../../page/per-page.js';
import { closest, descendants, textOf } from '../../page/tree.js';

export interface Control {
  readonly element: Element;
  /** An input's type, or else `select`, `textarea`, `submit`, `button` or `reset`. */
  readonly type: string;
  readonly name: string;
}

export interface Form {
  readonly element: Element;
  readonly controls: Control[];
}

const CONTROL_TAGS = new Set(['input', 'select', 'textarea', 'button']);
const MAX_CAPTION = 80;

function controlOf(element: Element): Control {
  const { tag, attributes } = element;
  const type = attributes.type?.toLowerCase() || (tag === 'button' ? 'submit' : 'text');
  return { element, type: tag === 'select' || tag === 'textarea' ? tag : type, name: attributes.name ?? '' };
}

export const isSubmit = ({ type }: Control): boolean => type === 'submit' || type === 'image';

export function isDisabled(element: Element): boolean {
  const disables = (outer: Element): boolean =>
    'disabled' in outer.attributes && (outer === element || outer.tag === 'fieldset' || outer.tag === 'optgroup');
  return closest(element, disables) !== undefined;
}

/** The page's forms, each with the controls that lie in it or name it. */
export function formsOf(page: Page): Form[] {
  const forms = page.elements.filter(({ tag }) => tag === 'form');
  if (forms.length === 0) return [];
  const byId = new Map(forms.map((form) => [form.attributes.id, form]));
  const owned = Map.groupBy(
    page.elements.filter(({ tag }) => CONTROL_TAGS.has(tag)),
    (control) =>
      control.attributes.form ? byId.get(control.attributes.form) : closest(control, ({ tag }) => tag === 'form'),
  );
  return forms.map((element) => ({ element, controls: (owned.get(element) ?? []).map(controlOf) }));
}

export function optionsOf(page: Page, select: Element): Element[] {
  return descendants(page, select).filter(({ tag }) => tag === 'option');
}

const labelsById = perPage(
  (page) => new Map(page.elements.filter(({ tag }) => tag === 'label').map((label) => [label.attributes.for, label])),
);

/** The text that follows a radio button, up to the next element. */
function textAfter(page: Page, { parent, endIndex, textEnd }: Element): string {
  const next = page.elements[endIndex];
  const isBeside = next?.parent === parent && next?.textStart === textEnd && !CONTROL_TAGS.has(next.tag);
  const end = isBeside ? next.textEnd : Math.min(next?.textStart ?? Infinity, parent?.textEnd ?? 0);
  return page.text.slice(textEnd, end);
}

/** What a reader is told that a control, an option or a tab is. */
export function captionOf(page: Page, element: Element): string {
  const { tag, attributes } = element;
  if (tag !== 'input' && tag !== 'select') return textOf(page, element).slice(0, MAX_CAPTION);
  const { id, type = '', placeholder, alt, value } = attributes;
  const label = (id && labelsById(page).get(id)) || closest(element, (outer) => outer.tag === 'label');
  const own = /radio|checkbox/i.test(type) ? textAfter(page, element) : /submit/i.test(type) ? value : alt;
  const text = (label && textOf(page, label)) || attributes['aria-label'] || placeholder || own || '';
  return text.slice(0, MAX_CAPTION);
}
