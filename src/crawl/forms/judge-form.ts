// Tells a search for stock from every other form. In doubt a form is left alone.
import type { Element, Page } from '../../page/model.js';
import { descendants, textOf } from '../../page/tree.js';
import { type Control, captionOf, type Form, isSubmit, optionsOf } from './controls.js';
import {
  ARRANGING,
  CRITERIA,
  KEYWORDS,
  LOCATOR,
  OTHER_PURPOSE,
  PERSONAL,
  plainWords,
  SEARCHING,
  STOCK,
} from './words.js';

const PRIVATE_TYPES = new Set(['password', 'email', 'tel', 'file', 'textarea']);
const TYPED = new Set(['text', 'search', 'number']);
/** A choice of sale or rent says as much as this many criteria. */
const DEAL_WEIGHT = 2;
/** A form that asks less must also say what it is. */
const TELLING_WEIGHT = 3;

const isHeading = ({ tag }: Element): boolean => /^(h[1-6]|legend)$/.test(tag);

/** A hidden field may name the recipient of a message, or what to do to a basket. */
function isForAnotherPurpose(page: Page, { element, type, name }: Control): boolean {
  if (type === 'hidden') return /@|^(add|remove|delete)(\b|_)/i.test(element.attributes.value ?? '');
  const isPersonal = (text: string): boolean => PERSONAL.test(plainWords(text));
  return PRIVATE_TYPES.has(type) || (TYPED.has(type) && (isPersonal(name) || isPersonal(captionOf(page, element))));
}

function headingOf(page: Page, form: Element): string {
  const siblings = form.parent?.children ?? [];
  const before = siblings.findLast(({ index, tag }) => index < form.index && tag !== 'p');
  const heading = descendants(page, form).find(isHeading) ?? (before && isHeading(before) ? before : undefined);
  return heading ? textOf(page, heading) : '';
}

/** What the form calls itself: in its address, its markup, its first button and its heading. */
export function descriptionOf(page: Page, { element, controls }: Form): string {
  const { action, name, 'aria-label': label } = element.attributes;
  const button = controls.find(isSubmit)?.element;
  const path = action && URL.parse(action, page.baseUrl)?.pathname;
  return plainWords(path, element.hints, name, label, button && captionOf(page, button), headingOf(page, element));
}

/** The fields that narrow a search. */
export function fieldsOf({ controls }: Form): Control[] {
  const isField = ({ type }: Control): boolean => TYPED.has(type) || /^(select|radio|checkbox|range)$/.test(type);
  return controls.filter((control) => isField(control) && control.name && !ARRANGING.test(plainWords(control.name)));
}

function countCriteria(page: Page, fields: Control[]): number {
  const texts = fields.map(({ element, type, name }) => {
    const prompt = type === 'select' ? optionsOf(page, element)[0] : undefined;
    // A keyword box may suggest "make, model or town", and still asks about none of them.
    return KEYWORDS.test(name) ? '' : plainWords(name, captionOf(page, element), prompt && captionOf(page, prompt));
  });
  return CRITERIA.filter((criterion) => texts.some((text) => criterion.test(text))).length;
}

/** ASP.NET wraps a whole page in one form, the newsletter's field included. It needs POST, so it is only reported. */
function isWholePage({ element, controls }: Form): boolean {
  return /post/i.test(element.attributes.method ?? '') && controls.some(({ name }) => name === '__VIEWSTATE');
}

/** How much a search for stock asks about it. Undefined for any other form. */
export function weighForm(page: Page, form: Form, offersDeals: boolean): number | undefined {
  const description = descriptionOf(page, form);
  const isOther =
    OTHER_PURPOSE.test(description) || form.controls.some((control) => isForAnotherPurpose(page, control));
  if (isOther && !isWholePage(form)) return undefined;
  const fields = fieldsOf(form);
  const weight = countCriteria(page, fields) + (offersDeals ? DEAL_WEIGHT : 0);
  if (weight >= TELLING_WEIGHT || offersDeals) return weight;
  if (LOCATOR.test(description)) return undefined;

  const [isSearch, namesStock] = [SEARCHING.test(description), STOCK.test(description)];
  if (weight > 1) return isSearch || namesStock || fields.every(({ type }) => type === 'select') ? weight : undefined;
  const isOfStock = fields.every(({ type }) => type === 'select') || STOCK.test(plainWords(page.title));
  const asksOneThing = weight === 1 && !fields.some(({ name }) => KEYWORDS.test(name));
  return isSearch && (namesStock || (asksOneThing && isOfStock)) ? weight : undefined;
}
