import { isScalarType, isSpecifiedScalarType, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { isOwnName } from '../../src/api/access.js';
import { createSchema } from '../../src/api/schema.js';
import { readSettings } from '../../src/settings.js';

const schema = createSchema();
const roots = {
  query: schema.getQueryType(),
  mutation: schema.getMutationType(),
  subscription: schema.getSubscriptionType(),
};

test.each(
  Object.entries(roots).flatMap(([operation, type]) =>
    Object.values(type.getFields()).map((field) => [field.name, operation, field]),
  ),
)('the description of %s holds a valid example', (name: any, operation: any, field: any) => {
  const example = new RegExp(`\`(${name}[( ][^\`]+)\``).exec(field.description)[1];
  expect(validate(schema, parse(`${operation} { ${example} }`))).toEqual([]);
});

test('every type is described', () => {
  const own = Object.values(schema.getTypeMap()).filter((type) => !(isScalarType(type) && isSpecifiedScalarType(type)));
  expect(
    own
      .filter(({ description }) => !description)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Mutation', 'Query']);
});

test.each([
  ['127.0.0.1', 'localhost:4000', true],
  ['127.0.0.1', '[::1]:4000', true],
  ['127.0.0.1', 'Graph.Example', true],
  ['127.0.0.1', 'api', false],
  ['127.0.0.1', undefined, false],
  ['0.0.0.0', 'api:4000', true],
  ['0.0.0.0', '192.0.2.7:4000', true],
  ['0.0.0.0', 'localhost.other.example', false],
])('listening on %s, the name %s is our own: %s', (HOST, name, isOwn) => {
  expect(isOwnName(name, readSettings({ HOST, SLUICE_SERVER_NAMES: 'graph.example' }))).toBe(isOwn);
});
