import type { Page } from '../../../page/model.js';
import type { Item } from '../../../page/structured-item.js';
import { appStateItem } from './app-state.js';
import { type DeclaredOffer, offersOf, selectedOffer } from './offers.js';
import { openGraphItem } from './open-graph.js';
import { looseOffers, subjectItems } from './subject.js';
import { variationFormItem } from './variation-form.js';

/** What a page tells machines about its product. */
export interface Declared {
  /** The most trusted first. */
  items: Item[];
  offers: DeclaredOffer[];
  /** The offer that the page's address asks for. */
  selected?: DeclaredOffer;
}

export function readDeclared(page: Page, name: string): Declared {
  const subjects = subjectItems(page);
  // Application state can be megabytes of JSON, so it is read only where schema.org leaves a gap.
  const state = subjects.some(({ properties }) => properties.has('offers') || properties.has('hasvariant'))
    ? undefined
    : appStateItem(page, name);
  const items = [...subjects, ...looseOffers(page), ...(state ? [state] : []), openGraphItem(page)];
  const variations = variationFormItem(page);
  const offers = offersOf(page, variations ? [variations, ...items] : items);
  return { items, offers, selected: selectedOffer(page, offers) };
}
