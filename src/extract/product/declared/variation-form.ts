import { z } from 'zod';
import type { Page } from '../../../page/model.js';
import { addValue, type Item, itemOf } from '../../../page/structured-item.js';
import { zoneOf } from '../area/zones.js';
import { jsonObjectsIn } from './embedded-json.js';

const ATTRIBUTE = 'data-product_variations';
const variationList = z.array(
  z.object({
    attributes: z.record(z.string(), z.string()).catch({}),
    sku: z.string().catch(''),
    display_price: z.coerce.string(),
    display_regular_price: z.coerce.string(),
    is_in_stock: z.boolean(),
  }),
);

/** WooCommerce keeps its variants in an attribute of the order form, and only their range in structured data. */
export function variationFormItem(page: Page): Item | undefined {
  const form = page.elements.find(
    (element) => element.tag === 'form' && ATTRIBUTE in element.attributes && !zoneOf(page, element),
  );
  const { data } = variationList.safeParse(jsonObjectsIn(form?.attributes[ATTRIBUTE] ?? '')[0]);
  if (!form || !data) return undefined;
  const group = itemOf('app-state', form, {});
  for (const { attributes, sku, display_price, display_regular_price, is_in_stock } of data) {
    const choices = Object.entries(attributes).filter(([, choice]) => choice !== '');
    const variant = itemOf('app-state', form, {
      name: choices.map(([, choice]) => choice).join(' / '),
      sku,
      price: display_price,
      listprice: display_regular_price,
      availability: is_in_stock ? 'InStock' : 'OutOfStock',
      url: `${page.url.split('?', 1)[0]}?${new URLSearchParams(choices).toString()}`,
    });
    for (const [key, value] of choices) {
      const name = key.replace(/^attribute_(?:pa_)?/, '');
      addValue(variant, 'additionalproperty', itemOf('app-state', form, { name, value }));
    }
    addValue(group, 'hasvariant', variant);
  }
  return group;
}
