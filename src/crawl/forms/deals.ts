// How a form lets a visitor choose between buying and renting.
import { uniqueBy } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { descendants } from '../../page/tree.js';
import { captionOf, type Form, isDisabled, isSubmit, optionsOf } from './controls.js';
import { type Choice, valueOf } from './submission.js';
import { NO_DEAL, plainWords, RENT, SALE } from './words.js';

export type Deal = 'sale' | 'rent';
export type DealChoice = Choice & { deal: Deal };

/** Homes, shops and land, each for sale and to let. */
const MAX_CHOICES = 6;
/** Tabs stand in the form, or just before it. */
const TAB_REACH = 60;

/** By the first of the texts that names one deal alone. */
export function dealOf(...texts: (string | undefined)[]): Deal | undefined {
  for (const words of texts.map((text) => plainWords(text))) {
    if (NO_DEAL.test(words)) return undefined;
    const isSale = SALE.test(words);
    if (isSale !== RENT.test(words)) return isSale ? 'sale' : 'rent';
  }
  return undefined;
}

function withDeal(choice: Choice, ...texts: (string | undefined)[]): DealChoice[] {
  const deal = dealOf(...texts);
  return deal ? [{ ...choice, deal }] : [];
}

function optionChoices(page: Page, name: string, options: Element[]): DealChoice[] {
  return options.flatMap((option) => {
    const value = valueOf(page, option);
    return value && !isDisabled(option) ? withDeal({ field: { name, value } }, captionOf(page, option), value) : [];
  });
}

/** A script copies a tab's `data-` attribute into a hidden field. So the field starts with the value of one tab. */
function tabChoices(page: Page, { element, controls }: Form): DealChoice[][] {
  const nearby = [
    ...page.elements.slice(Math.max(0, element.index - TAB_REACH), element.index),
    ...descendants(page, element),
  ];
  const tabs = nearby.flatMap((tab) =>
    Object.entries(tab.attributes).flatMap(([key, value]) =>
      key.startsWith('data-') && value ? [{ key, value, deal: dealOf(captionOf(page, tab)) }] : [],
    ),
  );
  const hidden = controls.filter(({ type, name }) => type === 'hidden' && name);
  const fields = new Map(hidden.map(({ name, element: { attributes } }) => [attributes.value, name]));
  return [...Map.groupBy(tabs, ({ key }) => key).values()].map((row) => {
    const name = row.map(({ value, deal }) => deal && fields.get(value)).find(Boolean);
    return row.flatMap(({ value, deal }) => (name && deal ? [{ field: { name, value }, deal }] : []));
  });
}

/** Those of the first control, or row of buttons or tabs, that offers both deals. */
export function dealChoices(page: Page, form: Form): DealChoice[] {
  const named = form.controls.filter(({ name }) => name);
  const boxes = Map.groupBy(
    named.filter(({ type }) => type === 'radio' || type === 'checkbox'),
    ({ name }) => name,
  );
  const groups = [
    ...[...boxes].map(([name, row]) =>
      optionChoices(
        page,
        name,
        row.map(({ element }) => element),
      ),
    ),
    ...named.flatMap(({ type, name, element }) =>
      type === 'select' ? [optionChoices(page, name, optionsOf(page, element))] : [],
    ),
    form.controls
      .filter(isSubmit)
      .flatMap((button) =>
        withDeal({ button }, captionOf(page, button.element), button.element.attributes.value, button.name),
      ),
    ...tabChoices(page, form),
  ];
  const choices = groups.find((group) => uniqueBy(group, ({ deal }) => deal).length > 1) ?? [];
  return choices.slice(0, MAX_CHOICES);
}
