import { checkRange } from '../../errors.js';
import { closeCalls } from '../../graph/decisions.js';
import type { Product } from '../../graph/projections.js';
import { MOST_SIMILAR } from '../../graph/similar.js';
import type { ProductComparison } from '../../resolve/compare.js';
import { keepApart, mergeProducts, splitProduct } from '../../resolve/decisions.js';
import type { Context } from '../context.js';
import type { ApiResolvers } from '../generated.js';
import { companyOf } from './nodes.js';

const MAX_MATCHES = 100;
const MAX_MERGED = 100;
/** What each costs, in rows. */
const COST = { match: 100, similar: 20, competitors: 500 };

async function matchOf(
  context: Context,
  ...ids: [string, string]
): Promise<ProductComparison & { a: Product; b: Product }> {
  context.spend(COST.match);
  const [a, b] = await Promise.all([context.get('product', ids[0]), context.get('product', ids[1])]);
  return { a, b, ...(await context.compare(a.id, b.id)) };
}

export const mergeResolvers: ApiResolvers = {
  Query: {
    compareProducts: (_, { a, b }, context) => matchOf(context, a, b),
    async mergeCandidates(_, { first }, context) {
      checkRange('first', first, 0, MAX_MATCHES);
      const pairs = await closeCalls(context.graph.read, first);
      const matches = await Promise.all(pairs.map((ids) => matchOf(context, ...ids)));
      return matches.sort((x, y) => y.score - x.score);
    },
  },
  Mutation: {
    async mergeProducts(_, { ids }, context) {
      checkRange('The number of ids', ids.length, 2, MAX_MERGED);
      await mergeProducts(context.graph, ids);
      await context.refresh();
      return context.get('product', ids[0] as string);
    },
    async splitProduct(_, { id, recordIds }, context) {
      const ids = await splitProduct(context.graph, id, recordIds);
      await context.refresh();
      return ids.map((productId) => context.get('product', productId));
    },
    async keepApart(_, { a, b }, context) {
      await keepApart(context.graph, a, b);
      await context.refresh();
      return matchOf(context, a, b);
    },
  },
  Product: {
    async similar({ id }, { first }, context) {
      checkRange('first', first, 0, MOST_SIMILAR);
      context.spend(COST.similar + first);
      return (await context.similarTo(id)).slice(0, first).map((other) => context.get('product', other));
    },
  },
  Company: {
    async competitors({ id }, { first }, context) {
      checkRange('first', first, 0, MOST_SIMILAR);
      context.spend(COST.competitors);
      return (await context.competitorsOf(id)).slice(0, first).map((other) => companyOf(context, other));
    },
  },
};
