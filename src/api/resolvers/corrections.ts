import { z } from 'zod';
import { correctPage, undoCorrection } from '../../corrections/correct.js';
import { checkRange, UsageError } from '../../errors.js';
import { listCorrections } from '../../graph/corrections.js';
import { idOf } from '../../ids.js';
import { cursorOf, readCursor } from '../../search/cursors.js';
import { MAX_PAGE_SIZE } from '../../search/search.js';
import { pageKeyOf } from '../../values/url.js';
import type { ApiResolvers } from '../generated.js';

export const correctionResolvers: ApiResolvers = {
  Query: {
    async corrections(_, { companyId, first, after }, { graph }) {
      checkRange('first', first, 0, MAX_PAGE_SIZE);
      const skip = after ? readCursor(after, z.int().nonnegative()) : 0;
      const found = await listCorrections(graph.read, { companyId: companyId ?? undefined, skip, limit: first + 1 });
      const nodes = found.slice(0, first);
      const endCursor = nodes.length > 0 ? cursorOf(skip + nodes.length) : undefined;
      return { nodes, pageInfo: { hasNextPage: found.length > first, endCursor } };
    },
  },
  Mutation: {
    async correctPage(_, { pageId, url, field, value }, context) {
      if (Boolean(pageId) === Boolean(url)) throw new UsageError('Give either a pageId or a url.');
      const id = pageId || idOf('page', pageKeyOf(url as string));
      const correction = await correctPage(context.graph, id, field, value ?? undefined);
      await context.refresh();
      return correction;
    },
    async undoCorrection(_, { id }, context) {
      const wasThere = await undoCorrection(context.graph, id);
      await context.refresh();
      return wasThere;
    },
  },
  Page: { corrections: ({ id }, _, context) => context.correctionsOf(id) },
  Correction: {
    page: ({ pageId }, _, context) => context.find('page', pageId),
    value: ({ field, value }) => (field === 'kind' ? value?.toUpperCase() : value),
  },
};
