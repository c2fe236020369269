import { attributeValues, domainNamed } from '../domains/domains.js';
import type { Reading } from '../domains/read-attributes.js';
import type { Page } from '../page/model.js';
import { selectorOf } from '../page/tree.js';
import { currencyCluesOf } from '../values/currency.js';
import { contactScrubber, type Scrubber } from '../values/scrub-contacts.js';
import { readProduct } from './product/read-product.js';
import { readDomain } from './read-domain.js';
import { readFacts } from './specs/read-facts.js';
import { readSpecs } from './specs/read-specs.js';
import type { Evidence, ExtractedProduct, Variant } from './types.js';

export interface Subject {
  domain: string;
  product: ExtractedProduct;
}

function evidenceOf({ attribute, statement: { label, text, element, method, confidence } }: Reading): Evidence {
  return {
    field: `attributes.${attribute.key}`,
    method,
    text: label ? `${label}: ${text}` : text,
    ...(element && { selector: selectorOf(element) }),
    confidence,
  };
}

function withoutContacts({ name, specs, ...terms }: Variant, scrub: Scrubber): Variant {
  return {
    ...(name !== undefined && { name: scrub(name) }),
    ...terms,
    ...(specs && { specs: specs.filter(({ text }) => scrub(text) === text) }),
  };
}

/** All that a product page says about its subject. Unless it is given, the domain is decided from the page. */
export async function readSubject(page: Page, domainName?: string): Promise<Subject | undefined> {
  const given = domainName === undefined ? undefined : domainNamed(domainName);
  const product = await readProduct(page);
  if (!product) return undefined;

  const scrub = contactScrubber([product.name, product.brand, product.sku, product.mpn, product.gtin]);
  // What is left of a scrubbed value would be no use as a facet, so the whole of it goes.
  const isImpersonal = (text: string): boolean => scrub(text) === text;
  const facts = readFacts(page, product.name).filter(({ label, text }) => isImpersonal(`${label}: ${text}`));
  const found = readDomain(page, product, facts, given);
  const readings = found.readings.filter(({ value }) => isImpersonal(String(value)));
  const { specs, models, evidence } = readSpecs(page, facts, readings);
  const variants = !product.variants?.length && models.length > 1 ? models : product.variants;

  return {
    domain: found.domain.name,
    product: {
      ...product,
      name: scrub(product.name),
      ...(product.description && { description: scrub(product.description) }),
      ...(product.brand && !isImpersonal(product.brand) && { brand: undefined }),
      ...(product.category && { category: product.category.filter(isImpersonal) }),
      ...(variants && { variants: variants.map((variant) => withoutContacts(variant, scrub)) }),
      ...(specs.length > 0 && { specs }),
      ...(readings.length > 0 && {
        attributes: attributeValues(readings, product.currency ?? currencyCluesOf(page)[0]),
      }),
      evidence: [...product.evidence, ...evidence, ...readings.map(evidenceOf)].map((entry) => ({
        ...entry,
        text: scrub(entry.text),
      })),
    },
  };
}
