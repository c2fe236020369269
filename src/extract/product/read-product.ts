import type { Page } from '../../page/model.js';
import type { ExtractedProduct } from '../types.js';
import { ProductArea } from './area/product-area.js';
import { readDeclared } from './declared/read-declared.js';
import { readDescription } from './description/read-description.js';
import { evidenceOf, type Found } from './found.js';
import { readIdentifiers } from './identifiers/read-identifiers.js';
import { readName } from './name/read-name.js';
import { readPrice } from './price/read-price.js';
import { readAvailability } from './read-availability.js';
import { readBrand } from './read-brand.js';
import { readCategory } from './read-category.js';
import { readImages } from './read-images.js';
import { readVariants } from './read-variants.js';

type Fields = { [Field in keyof ExtractedProduct]?: Found<ExtractedProduct[Field]> };

/** The page's subject. Undefined when the page does not even name one. */
export async function readProduct(page: Page): Promise<ExtractedProduct | undefined> {
  const name = await readName(page);
  if (!name) return undefined;
  const area = new ProductArea(page, name.value, name.element);
  const declared = readDeclared(page, name.value);
  const prices = await readPrice(area, declared);
  const isForSale = prices.price !== undefined;
  const fields: Fields = {
    name,
    description: await readDescription(area, declared),
    brand: readBrand(area, declared),
    ...readIdentifiers(area, declared, isForSale),
    ...prices,
    availability: readAvailability(area, declared, isForSale),
    images: readImages(area, declared),
    category: readCategory(area, declared),
    variants: readVariants(area, declared, isForSale),
  };
  const found = Object.entries(fields).filter(([, value]) => value !== undefined);
  return {
    name: name.value,
    ...Object.fromEntries(found.map(([field, { value }]) => [field, value])),
    evidence: found.map(([field, value]) => evidenceOf(field, value)),
  };
}
