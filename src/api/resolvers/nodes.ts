import { checkRange } from '../../errors.js';
import type { Company, Product } from '../../graph/projections.js';
import { nodeKindOf } from '../../graph/reads.js';
import { kindOf } from '../../ids.js';
import { attributesOf } from '../../resolve/attributes.js';
import { moneyOf } from '../../resolve/money.js';
import { MAX_PAGE_SIZE } from '../../search/search.js';
import { attributeKey } from '../../values/attribute-key.js';
import { capitalised } from '../../values/words.js';
import type { Context } from '../context.js';
import type { ApiResolvers } from '../generated.js';
import { searchWithin } from './search.js';

/** An id starts with the name of its type. */
function typeNameOf<Name>({ id }: { id: string }): Name {
  return capitalised(kindOf(id)) as Name;
}

export function companyOf(context: Context, id: string): Company | Promise<Company> {
  return context.follower.catalogue.companies.get(id) ?? context.get('company', id);
}

export const nodeResolvers: ApiResolvers = {
  Query: {
    node(_, { id }, context) {
      const kind = nodeKindOf(id);
      return kind ? context.find(kind, id) : null;
    },
    product: (_, { id }, context) => context.find('product', id),
    company: (_, { id }, context) => context.find('company', id),
  },
  Node: { __resolveType: typeNameOf },
  Entity: { __resolveType: typeNameOf },
  Site: { company: ({ companyId }, _, context) => companyOf(context, companyId) },
  Company: {
    products({ id }, { first, after }, context) {
      const { totalCount, edges, pageInfo } = searchWithin(context, {
        type: 'PRODUCT',
        filters: [{ key: 'company', values: [id] }],
        sort: { key: 'name', descending: false },
        first,
        after,
      });
      return { totalCount, pageInfo, nodes: edges.map(({ node }) => node as Product) };
    },
  },
  Product: {
    price: moneyOf,
    attributes({ attributes }, { keys }) {
      const wanted = keys && new Set([...keys, ...keys.map(attributeKey)]);
      return wanted ? attributes.filter(({ key }) => wanted.has(key)) : attributes;
    },
    manufacturer: ({ makerId }, _, context) => (makerId ? companyOf(context, makerId) : null),
    companies: ({ offers }, _, context) =>
      [...new Set(offers.flatMap(({ companyId }) => companyId ?? []))].map((id) => companyOf(context, id)),
    records({ id }, { first }, context) {
      checkRange('first', first, 0, MAX_PAGE_SIZE);
      return context.recordsOf(id, first);
    },
  },
  Record: {
    product: ({ productId }, _, context) => context.get('product', productId),
    company: ({ companyId }, _, context) => (companyId ? companyOf(context, companyId) : null),
    isRow: ({ isRow }) => isRow === true,
    category: ({ category = [] }) => category,
    images: ({ images = [] }) => images,
    price: moneyOf,
    regularPrice: (record) => moneyOf({ ...record, price: record.regularPrice }),
    attributes: ({ specs }) => attributesOf(specs),
    specs: ({ specs = [] }) => specs,
    variants: ({ variants = [], currency }) => variants.map((variant) => ({ currency, ...variant })),
  },
  Variant: { price: moneyOf, attributes: ({ specs }) => attributesOf(specs) },
  PricePoint: { price: ({ price, currency, period }) => ({ amount: price, currency, period }) },
};
