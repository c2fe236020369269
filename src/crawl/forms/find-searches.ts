import { uniqueBy } from '../../collections.js';
import type { Page } from '../../page/model.js';
import { type Form, formsOf } from './controls.js';
import { type Deal, dealChoices, dealOf } from './deals.js';
import { descriptionOf, fieldsOf, weighForm } from './judge-form.js';
import { type Choice, submissionOf } from './submission.js';

/** One way to submit a search form. */
export interface Search {
  url: string;
  needsPost: boolean;
  deal?: Deal;
  /** How much the form asks about stock. The site's main form asks most. */
  weight: number;
}

const MAX_FORMS = 20;

/** For a form that offers no choice. */
function fixedDeal(page: Page, form: Form): Deal | undefined {
  const hidden = form.controls.filter(({ type }) => type === 'hidden').map(({ element }) => element.attributes.value);
  return dealOf(...hidden, descriptionOf(page, form), new URL(page.url).pathname);
}

function searchesBy(page: Page, form: Form, encoding: string): Search[] {
  const choices = dealChoices(page, form);
  const weight = weighForm(page, form, choices.length > 0);
  if (weight === undefined) return [];
  const ways: (Choice & { deal?: Deal })[] = choices.length > 0 ? choices : [{ deal: fixedDeal(page, form) }];
  return ways.flatMap((way) => {
    const submission = submissionOf(page, form, way, encoding);
    return submission ? [{ ...submission, deal: way.deal, weight }] : [];
  });
}

/** The page's searches for stock. `encoding` is the page's own, which a browser sends a form in. */
export function findSearches(page: Page, encoding: string): Search[] {
  const forms = formsOf(page).filter((form) => fieldsOf(form).length > 0);
  const searches = forms.slice(0, MAX_FORMS).flatMap((form) => searchesBy(page, form, encoding));
  return uniqueBy(searches, ({ url }) => url);
}
