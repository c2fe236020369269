import { GraphQLError, GraphQLScalarType } from 'graphql';
import { siteAddress } from '../../values/site-list.js';
import type { ApiResolvers } from '../generated.js';

export const scalars: ApiResolvers = {
  DateTime: new GraphQLScalarType({
    name: 'DateTime',
    description: 'A moment in UTC, such as `2027-01-02T08:30:00.000Z`.',
    coerceOutputValue: (millis) => new Date(millis as number).toISOString(),
  }),
  URL: new GraphQLScalarType({
    name: 'URL',
    description: 'An http or https address. As input, `example.com` means `https://example.com/`.',
    coerceInputValue(value) {
      const url = typeof value === 'string' ? siteAddress(value) : undefined;
      if (!url)
        throw new GraphQLError('It is not an http or https address.', { extensions: { code: 'BAD_USER_INPUT' } });
      return url;
    },
  }),
  PageKind: { PRODUCT: 'product', LISTING: 'listing', OTHER: 'other' },
  SieveStage: { PATH: 'path', URL: 'url', HTML: 'html', SITE: 'site' },
};
