// What one operation may ask for, whether it comes over HTTP or a WebSocket.
import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  GraphQLError,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  getNamedType,
  getNullableType,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionSetNode,
  valueFromASTUntyped,
} from 'graphql';

export const MAX_BODY_BYTES = 2 ** 20;
export const PARSE_OPTIONS = { maxTokens: 5000 };
/** Lists inside lists multiply. One answer may hold this many products and records in all. */
export const MAX_ROWS = 50_000;

const MAX_DEPTH = 15;
const MOST = { aliases: 500, fields: 5000, values: 5_000_000 };
/** Taken as the length of a list that has no page size, such as a product's attributes. */
const USUAL_LENGTH = 10;
const PAGE_SIZES = ['first', 'limit'];

export interface Operation {
  schema: GraphQLSchema;
  document: DocumentNode;
  operation: OperationDefinitionNode;
  variables: Record<string, unknown> | null | undefined;
}

/** How deep a selection lies, how many times it is answered, and the page size that its next list has. */
interface Scale {
  depth: number;
  times: number;
  pageSize?: number;
}

function refuse(message: string, code = 'TOO_COSTLY'): never {
  throw new GraphQLError(message, { extensions: { code, http: { status: 400 } } });
}

/** Refuses an operation whose answer could be too large, before any of it runs. Fragments count each time they are used. */
export function checkCost({ schema, document, operation, variables }: Operation): void {
  const fragments = new Map(
    document.definitions.flatMap((node): [string, FragmentDefinitionNode][] =>
      node.kind === Kind.FRAGMENT_DEFINITION ? [[node.name.value, node]] : [],
    ),
  );
  const defaults = (operation.variableDefinitions ?? []).map(({ variable, defaultValue }) => [
    variable.name.value,
    defaultValue && valueFromASTUntyped(defaultValue),
  ]);
  const values = { ...(Object.fromEntries(defaults) as object), ...variables };
  const used = { aliases: 0, fields: 0, values: 0 };

  function pageSizeOf(node: FieldNode, field: GraphQLField<unknown, unknown>): number | undefined {
    const argument = field.args.find(({ name }) => PAGE_SIZES.includes(name));
    const written = node.arguments?.find(({ name }) => name.value === argument?.name);
    const fallback = argument?.default?.literal;
    const size = (written && valueFromASTUntyped(written.value, values)) ?? (fallback && valueFromASTUntyped(fallback));
    return typeof size === 'number' ? Math.max(size, 0) : undefined;
  }

  function visitField(node: FieldNode, parent: GraphQLNamedType | undefined, { depth, times, pageSize }: Scale): void {
    used.aliases += Number(node.alias !== undefined);
    used.values += times;
    if (used.aliases > MOST.aliases) refuse(`The query has more than ${MOST.aliases} aliases.`);
    if (used.values > MOST.values)
      refuse(`The answer could hold more than ${MOST.values} values. Use smaller pages, or ask for fewer fields.`);
    if (!node.selectionSet) return;
    // Introspection's fields belong to no type of ours, and its size is fixed.
    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[node.name.value] : undefined;
    if (field && depth === MAX_DEPTH)
      refuse(`The query passes the depth limit of ${MAX_DEPTH} levels.`, 'GRAPHQL_VALIDATION_FAILED');
    const size = (field && pageSizeOf(node, field)) ?? pageSize;
    const isList = !!field && isListType(getNullableType(field.type));
    // Pages are also counted as they are loaded, and cannot pass MAX_ROWS together.
    const inList = size === undefined ? times * USUAL_LENGTH : Math.min(times * size, Math.max(times, MAX_ROWS));
    const scale = isList ? { times: inList } : { times, pageSize: size };
    visit(node.selectionSet, field && getNamedType(field.type), { ...scale, depth: depth + 1 });
  }

  function visit({ selections }: SelectionSetNode, parent: GraphQLNamedType | undefined, scale: Scale): void {
    for (const node of selections) {
      if (++used.fields > MOST.fields)
        refuse(`The query has more than ${MOST.fields} fields, with its fragments written out.`);
      if (node.kind === Kind.FIELD) {
        visitField(node, parent, scale);
        continue;
      }
      const fragment = node.kind === Kind.FRAGMENT_SPREAD ? fragments.get(node.name.value) : node;
      const condition = fragment?.typeCondition?.name.value;
      const type = parent && condition ? (schema.getType(condition) ?? undefined) : parent;
      if (fragment) visit(fragment.selectionSet, type, scale);
    }
  }
  visit(operation.selectionSet, schema.getRootType(operation.operation) ?? undefined, { depth: 1, times: 1 });
}
