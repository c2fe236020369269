import { attributesOf } from '../../src/resolve/attributes.js';
import { Catalogue } from '../../src/search/catalogue.js';
import { search } from '../../src/search/search.js';
import { toSpec } from '../../src/values/spec.js';

export function product(name, { specs = [], offers = [{}], ...fields } = {}) {
  return {
    id: `product_${name}`,
    name,
    domain: 'products',
    category: [],
    codes: [],
    firstSeen: 0,
    attributes: attributesOf(specs.map(([label, text]) => toSpec(label, text, 'en'))),
    offers: offers.map((offer) => ({ companyId: 'company_a', ...offer })),
    ...fields,
  };
}

export function searchOver(products) {
  const catalogue = new Catalogue();
  const companies = ['a', 'b'].map((letter) => ({
    id: `company_${letter}`,
    name: `Shop ${letter}`,
    sites: [],
    firstSeen: 0,
  }));
  catalogue.apply({ products, companies, removedIds: [] });
  const find = (request) => search(catalogue, { type: 'PRODUCT', first: 100, ...request });
  return {
    catalogue,
    find,
    names: (request) => find(request).edges.map(({ node }) => node.name),
    facet: (key, request = {}) => find({ ...request, facets: [{ key, first: 10 }] }).facets()[0],
  };
}

export const countsOf = (facet) => Object.fromEntries(facet.values.map(({ label, count }) => [label, count]));
