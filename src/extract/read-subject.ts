import { attributeValues, domainNamed } from '../domains/domains.js';
import type { Reading } from '../domains/read-attributes.js';
import type { Page } from '../page/model.js';
import { selectorOf } from '../page/tree.js';
import { attributeKey } from '../values/attribute-key.js';
import { currencyCluesOf } from '../values/currency.js';
import { contactScrubber, type Scrubber } from '../values/scrub-contacts.js';
import { readName } from './product/name/read-name.js';
import { productOf, readProduct } from './product/read-product.js';
import { readDomain } from './read-domain.js';
import type { Fact } from './specs/pair.js';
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

/** Unless it is given, the domain is decided from the page. `moreFacts` count where the page's own lack their keys. */
export function subjectOf(page: Page, product: ExtractedProduct, domainName?: string, moreFacts: Fact[] = []): Subject {
  const given = domainName === undefined ? undefined : domainNamed(domainName);
  const scrub = contactScrubber([product.name, product.brand, product.sku, product.mpn, product.gtin]);
  // What is left of a scrubbed value would be no use as a facet, so the whole of it goes.
  const isImpersonal = (text: string): boolean => scrub(text) === text;
  const ownFacts = readFacts(page, product.name);
  const isNew = ({ label }: Fact): boolean => !ownFacts.some((own) => attributeKey(own.label) === attributeKey(label));
  const facts = [...ownFacts, ...moreFacts.filter(isNew)].filter(({ label, text }) =>
    isImpersonal(`${label}: ${text}`),
  );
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

/** All that a product page says about its subject, read unaided. Undefined when it does not even name one. */
export async function readSubject(page: Page, domainName?: string): Promise<Subject | undefined> {
  const name = await readName(page);
  return name && subjectOf(page, productOf((await readProduct(page, name)).fields), domainName);
}
