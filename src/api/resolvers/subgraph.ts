import { checkRange, notFound } from '../../errors.js';
import { type Nodes, nodeKindOf } from '../../graph/reads.js';
import { subgraphAround } from '../../graph/subgraph.js';
import type { ApiResolvers } from '../generated.js';

const MAX_DEPTH = 5;
const MAX_NODES = 1000;
/** What one step costs beyond its nodes, in rows. */
const STEP_COST = 200;

export const subgraphResolvers: ApiResolvers = {
  Query: {
    async neighborhood(_, { id, depth, limit }, context) {
      checkRange('depth', depth, 0, MAX_DEPTH);
      checkRange('limit', limit, 1, MAX_NODES);
      context.spend(limit + depth * STEP_COST);
      const kind = nodeKindOf(id);
      if (!kind) throw notFound('node', id);
      return subgraphAround(context.graph.read, kind, (await context.get(kind, id)).id, depth, limit);
    },
  },
  GraphNode: { node: ({ id }, _, context) => context.get(nodeKindOf(id) as keyof Nodes, id) },
};
