import type { Page } from '../../page/model.js';
import { structuredItems } from '../../page/structured-data.js';
import { type Item, itemsOf } from '../../page/structured-item.js';

const COMPANY_TYPE = /(?:organization|corporation|business|store|dealer|agent)$/;

/** The structured item for the site's owner. A product's brand, maker or seller may be anyone. */
export function ownerItem(page: Page): Item | undefined {
  return structuredItems(page).find(
    (item) =>
      item.types.some((type) => COMPANY_TYPE.test(type)) &&
      item.properties.has('name') &&
      (!item.parent || item.parent.types.length === 0 || itemsOf(item.parent, 'publisher').includes(item)),
  );
}
