import type { Page } from '../../page/model.js';
import type { ExtractedProduct } from '../types.js';
import { ProductArea } from './area/product-area.js';
import { readDeclared } from './declared/read-declared.js';
import { readDescription } from './description/read-description.js';
import { evidenceOf, type Found } from './found.js';
import { readIdentifiers } from './identifiers/read-identifiers.js';
import { readPrice } from './price/read-price.js';
import { readAvailability } from './read-availability.js';
import { readBrand } from './read-brand.js';
import { readCategory } from './read-category.js';
import { readImages } from './read-images.js';
import { readVariants } from './read-variants.js';

export type Fields = { [Field in keyof ExtractedProduct]?: Found<NonNullable<ExtractedProduct[Field]>> };

/** What a page says of its subject, with where it says it. */
export interface ProductReading {
  area: ProductArea;
  fields: Fields & { name: Found<string> };
}

/** The other fields are measured from the name. */
export async function readProduct(page: Page, name: Found<string>): Promise<ProductReading> {
  const area = new ProductArea(page, name.value, name.element);
  const declared = readDeclared(page, name.value);
  const prices = await readPrice(area, declared);
  const isForSale = prices.price !== undefined;
  const fields = {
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
  return { area, fields };
}

export function productOf(fields: ProductReading['fields']): ExtractedProduct {
  const found = Object.entries(fields).filter(([, value]) => value !== undefined);
  return {
    name: fields.name.value,
    ...Object.fromEntries(found.map(([field, { value }]) => [field, value])),
    evidence: found.map(([field, value]) => evidenceOf(field, value)),
  };
}
