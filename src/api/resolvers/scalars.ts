import { GraphQLError, GraphQLScalarType } from 'graphql';
import { siteAddress } from '../../jobs/crawl-options.js';
import type { ApiResolvers } from '../generated.js';

export const scalars: ApiResolvers = {
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    serialize: (millis) => new Date(millis as number).toISOString(),
  }),
  URL: new GraphQLScalarType({
    name: 'URL',
    parseValue(value) {
      const url = typeof value === 'string' ? siteAddress(value) : undefined;
      if (!url)
        throw new GraphQLError('It is not an http or https address.', { extensions: { code: 'BAD_USER_INPUT' } });
      return url;
    },
  }),
  PageKind: { PRODUCT: 'product', LISTING: 'listing', OTHER: 'other' },
  SieveStage: { PATH: 'path', URL: 'url', HTML: 'html', SITE: 'site' },
};
