import { type ApolloServerPlugin, HeaderMap } from '@apollo/server';
import { Kind, type OperationDefinitionNode } from 'graphql';
import { type CompiledQuery, compileQuery, isCompiledQuery } from 'graphql-jit';
import { formatError } from './client-errors.js';
import type { Context } from './context.js';

/** Compiling takes as long as some ten answers. */
const USES_BEFORE_COMPILING = 10;

const isSearch = ({ selectionSet }: OperationDefinitionNode): boolean =>
  selectionSet.selections.every((node) => node.kind === Kind.FIELD && node.name.value === 'search');

/** Walking a query for every hit and facet value takes longer than the search, so a text that recurs is compiled. */
export function compiledSearches(): ApolloServerPlugin<Context> {
  // An entry lasts while Apollo keeps its document.
  const known = new WeakMap<OperationDefinitionNode, { uses: number; compiled?: CompiledQuery }>();
  return {
    requestDidStart: async () => ({
      async responseForOperation({ schema, document, operation, request, contextValue }) {
        if (!operation || !isSearch(operation)) return null;
        const entry = known.getOrInsert(operation, { uses: 0 });
        if (++entry.uses === USES_BEFORE_COMPILING) {
          const compiled = compileQuery(schema, document, operation.name?.value);
          if (isCompiledQuery(compiled)) entry.compiled = compiled;
        }
        const result = await entry.compiled?.query(undefined, contextValue, request.variables);
        // With bad variables nothing has run, and Apollo says what is wrong in its own words.
        if (result?.data === undefined) return null;
        const errors = result.errors?.map((error) => {
          const { message, locations, path, extensions } = error;
          return formatError({ message, locations, path, extensions }, error);
        });
        return {
          http: { headers: new HeaderMap() },
          body: { kind: 'single', singleResult: { ...(errors && { errors }), data: result.data } },
        };
      },
    }),
  };
}
