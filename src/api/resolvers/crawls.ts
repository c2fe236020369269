import { z } from 'zod';
import { NO_STATS } from '../../crawl/types.js';
import { checkRange, UsageError } from '../../errors.js';
import {
  type Crawl,
  cancelCrawl,
  isFinished,
  isRecrawlKind,
  listCrawls,
  queueCrawls,
  recrawlOptions,
} from '../../graph/crawls.js';
import { readProblems } from '../../graph/problems.js';
import { kindOf } from '../../ids.js';
import { checkedOptions } from '../../jobs/crawl-options.js';
import { cursorOf, readCursor } from '../../search/cursors.js';
import { MAX_PAGE_SIZE } from '../../search/search.js';
import type { Context } from '../context.js';
import type { ApiResolvers } from '../generated.js';

/** Whoever hears that a crawl has finished can find what it found, in the same answer too. */
async function untilSearchable(crawl: Crawl, context: Context): Promise<void> {
  if (isFinished(crawl)) await context.indexed(crawl.id);
}

export const crawlResolvers: ApiResolvers = {
  Query: {
    crawl: (_, { id }, context) => context.find('crawl', id),
    async crawls(_, { first, after }, { graph }) {
      checkRange('first', first, 0, MAX_PAGE_SIZE);
      const crawls = await listCrawls(graph.read, first + 1, after ? readCursor(after, z.int()) : undefined);
      const nodes = crawls.slice(0, first);
      const last = nodes.at(-1);
      return { nodes, pageInfo: { hasNextPage: crawls.length > first, endCursor: last && cursorOf(last.number) } };
    },
  },
  Mutation: {
    async startCrawl(_, { input }, context) {
      const companyId = input.companyId ? (await context.get('company', input.companyId)).id : undefined;
      const { url, maxPages, maxDepth } = input;
      const options = checkedOptions({ url, maxPages, maxDepth, companyId, domain: input.domain ?? undefined });
      const [crawl] = await queueCrawls(context.graph, [options]);
      return crawl as Crawl;
    },
    async recrawl(_, { id }, context) {
      const kind = kindOf(id);
      if (!isRecrawlKind(kind)) throw new UsageError('Give the id of a company, a site, a product or a page.');
      const { graph } = context;
      const crawls = await recrawlOptions(graph.read, kind, (await context.get(kind, id)).id);
      return queueCrawls(graph, crawls);
    },
    async cancelCrawl(_, { id }, context) {
      await cancelCrawl(context.graph, id);
      return context.get('crawl', id);
    },
  },
  Subscription: {
    crawlProgress: {
      subscribe: async (_, { id }, context) =>
        context.progress.follow(await context.get('crawl', id), context.startAfresh),
      resolve: (crawl: Crawl) => crawl,
    },
  },

  Crawl: {
    async status(crawl, _, context) {
      await untilSearchable(crawl, context);
      return crawl.status;
    },
    async company(crawl, _, context) {
      await untilSearchable(crawl, context);
      const id = crawl.ownerId ?? crawl.companyId;
      return id ? context.find('company', id) : null;
    },
    stats: ({ report }) => ({ ...NO_STATS, ...report?.stats }),
    async problems(crawl, { first, offset, code }, context) {
      checkRange('first', first, 0, MAX_PAGE_SIZE);
      if (offset < 0) throw new UsageError('offset must not be negative.');
      const problems = await readProblems(context.graph.read, crawl, { first, offset, code: code ?? undefined });
      context.spend(problems.length);
      return problems;
    },
  },
};
