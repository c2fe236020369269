// The address that a browser asks for when a form is submitted, as the HTML standard builds it.
// Importing this adds the encodings of several bytes, such as Shift_JIS.
import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import type { Element, Page } from '../../page/model.js';
import { textOf } from '../../page/tree.js';
import { webUrl } from '../../values/url.js';
import { type Control, type Form, isDisabled, isSubmit, optionsOf } from './controls.js';

/** What a visitor changes before submitting. With neither, the form goes as it stands, by its first button. */
export interface Choice {
  field?: { name: string; value: string };
  button?: Control;
}

type Entry = [name: string, value: string];

const ESCAPED = ' !"#$%&\'()+,/:;<=>?@[\\]^`{|}~';

export function valueOf(page: Page, element: Element): string {
  return element.attributes.value ?? (element.tag === 'option' ? textOf(page, element) : 'on');
}

function selectedOptions(page: Page, select: Element): Element[] {
  const options = optionsOf(page, select);
  const selected = options.filter(({ attributes }) => 'selected' in attributes);
  if ('multiple' in select.attributes) return selected;
  const shown = Number(select.attributes.size) > 1 ? undefined : options.find((option) => !isDisabled(option));
  const option = selected.at(-1) ?? shown;
  return option ? [option] : [];
}

function defaultValues(page: Page, { element, type }: Control): string[] {
  const { value, min = '0', max = '100' } = element.attributes;
  if (type === 'select') {
    return selectedOptions(page, element).flatMap((option) => (isDisabled(option) ? [] : valueOf(page, option)));
  }
  if (type === 'radio' || type === 'checkbox') return 'checked' in element.attributes ? [valueOf(page, element)] : [];
  if (type === 'range') return [value ?? String(Math.round((Number(min) + Number(max)) / 2))];
  // A text that a script clears at the first touch is a prompt, such as "Town or postcode".
  if (type === 'text' && 'onfocus' in element.attributes) return [''];
  return type === 'button' || type === 'reset' ? [] : [value ?? ''];
}

function buttonEntries({ element, type, name }: Control): Entry[] {
  if (type === 'image') return ['x', 'y'].map((axis) => [name ? `${name}.${axis}` : axis, '0']);
  return name ? [[name, element.attributes.value ?? (element.tag === 'input' ? 'Submit' : '')]] : [];
}

function entriesOf(page: Page, { controls }: Form, { field, button }: Choice): Entry[] {
  // A hidden field of the same name is only what the server falls back on.
  const chosen = controls.findLast(({ name }) => name === field?.name);
  const checked = controls.filter(({ type, element }) => type === 'radio' && 'checked' in element.attributes);
  const lastChecked = new Map(checked.map((radio) => [radio.name, radio]));
  return controls.flatMap((control): Entry[] => {
    const { element, type, name } = control;
    if (field && name === field.name) return control === chosen ? [[name, field.value]] : [];
    if (isDisabled(element) || (type === 'radio' && lastChecked.get(name) !== control)) return [];
    if (isSubmit(control)) return control === button ? buttonEntries(control) : [];
    return name ? defaultValues(page, control).map((value) => [name, value]) : [];
  });
}

function encodingOf({ element }: Form, pageEncoding: string): string {
  const labels = [...(element.attributes['accept-charset']?.split(/\s+/) ?? []), pageEncoding];
  const encoding = labels.map(normalizeEncoding).find(Boolean);
  return !encoding || /^utf-16|^replacement/.test(encoding) ? 'utf-8' : encoding;
}

/** Undefined where a script takes the form. The address of one that needs POST has no fields. */
export function submissionOf(
  page: Page,
  form: Form,
  { field, button = form.controls.find(isSubmit) }: Choice,
  pageEncoding: string,
): { url: string; needsPost: boolean } | undefined {
  const setting = (name: string): string =>
    (button?.element.attributes[`form${name}`] ?? form.element.attributes[name] ?? '').trim();
  const action = webUrl(setting('action') || page.url, page.baseUrl);
  const method = setting('method').toLowerCase();
  if (!action || method === 'dialog') return undefined;
  if (method === 'post') return { url: action, needsPost: true };

  const encoding = encodingOf(form, pageEncoding);
  const encode = (text: string): string => percentEncodeAfterEncoding(encoding, text, ESCAPED, true);
  const query = entriesOf(page, form, { field, button })
    .map(([name, value]) => `${encode(name)}=${encode(name === '_charset_' ? encoding.toUpperCase() : value)}`)
    .join('&');
  return { url: webUrl(`?${query}`, action) as string, needsPost: false };
}
