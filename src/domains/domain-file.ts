// The format of a domain's file. docs/domains.md explains each field.

import { existsSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { z } from 'zod';
import { messageOf } from '../errors.js';
import { unitNamed } from '../values/units.js';
import { inWords } from '../values/words.js';
import { Phrases, readDataFile, readYaml } from './data-file.js';

/** Every domain has these without declaring them. */
const OWN_FIELDS = ['price'];

const toMap = <T>(entries: Record<string, T>): Map<string, T> => new Map(Object.entries(entries));

/** Each value with its synonyms, or a plain list of values. */
const Values = z
  .union([z.record(z.string(), Phrases), Phrases], { error: 'expected values, each with its synonyms, or a list' })
  .transform((values) =>
    Array.isArray(values) ? new Map(values.map((value) => [value, [] as string[]])) : toMap(values),
  );

const Pattern = z.string().transform((source, context) => {
  try {
    return new RegExp(source, 'gu');
  } catch (error) {
    context.addIssue(messageOf(error));
    return z.NEVER;
  }
});

const isUnit = (spelling: string): boolean => unitNamed(spelling) !== undefined;
const Range = z.tuple([z.number(), z.number()]).refine(([least, most]) => least <= most, 'the least comes first');

const AttributeFields = z.strictObject({
  name: z.string().optional(),
  type: z
    .string()
    .toLowerCase()
    .pipe(z.enum(['text', 'number', 'choice', 'place']))
    .default('text'),
  labels: Phrases,
  icons: Phrases,
  values: Values.prefault(null),
  gazetteer: z.string().optional(),
  narrower: z.record(z.string(), Phrases).transform(toMap).prefault({}),
  vague: Phrases,
  unlessBefore: Phrases,
  asShown: z.boolean().default(false),
  follows: z.string().optional(),
  partOf: z.string().optional(),
  patterns: z.array(Pattern).default([]),
  guesses: z.array(Pattern).default([]),
  nouns: Phrases,
  inProse: z.boolean().default(false),
  inSearch: z.union([z.literal(true).transform(() => new Map<string, string[]>()), Values]).optional(),
  periods: z
    .record(z.string(), z.enum(['DAY', 'WEEK', 'MONTH', 'YEAR']))
    .transform(toMap)
    .prefault({}),
  units: Phrases.refine((units) => units.every(isUnit), 'one of these is no known unit'),
  unit: z.string().refine(isUnit, 'no such unit is known').optional(),
  unitKey: z.string().optional(),
  unitByCurrency: z.record(z.string(), z.string()).transform(toMap).prefault({}),
  range: Range.optional(),
  decimals: z.int().min(0).max(10).optional(),
});

const DomainFields = z.strictObject({
  mandatory: Phrases.prefault('price'),
  identity: Phrases,
  priceRange: Range.optional(),
  recognisedBy: z.array(Phrases).default([]),
  siteWords: Phrases,
  nouns: Phrases,
  ruledOutBy: Phrases,
  attributes: z.record(
    z.string().regex(/^[a-z][a-zA-Z\d]*$/),
    z.preprocess((fields) => fields ?? {}, AttributeFields),
    {
      error: ({ code }) => (code === 'invalid_key' ? 'a key is one word in camel case, such as fuelType' : undefined),
    },
  ),
});

export interface Attribute extends Omit<z.output<typeof AttributeFields>, 'gazetteer' | 'type'> {
  type: 'text' | 'number' | 'choice';
  key: string;
  name: string;
}

export interface Domain extends Omit<z.output<typeof DomainFields>, 'attributes'> {
  name: string;
  attributes: Attribute[];
}

const gazetteerBeside = (file: string, name: string): string => join(dirname(file), 'gazetteers', name);

/** The mistakes that no single field shows. */
function checkReferences(file: string, fields: z.output<typeof DomainFields>, context: z.RefinementCtx): void {
  const complain = (path: (string | number)[], message: string): void =>
    context.addIssue({ code: 'custom', path, message });
  const checkKeys = (path: (string | number)[], keys: string[], others: string[] = []): void => {
    const unknown = keys.find((key) => !Object.hasOwn(fields.attributes, key) && !others.includes(key));
    if (unknown) complain(path, `"${unknown}" is not among the attributes`);
  };
  checkKeys(['mandatory'], fields.mandatory, OWN_FIELDS);
  checkKeys(['identity'], fields.identity);
  for (const [i, keys] of fields.recognisedBy.entries()) checkKeys(['recognisedBy', i], keys);
  for (const [key, { type, values, gazetteer, follows, partOf }] of Object.entries(fields.attributes)) {
    if (follows) checkKeys(['attributes', key, 'follows'], [follows]);
    if (partOf) checkKeys(['attributes', key, 'partOf'], [partOf]);
    if (type === 'choice' && !gazetteer && values.size === 0) complain(['attributes', key], 'a choice needs values');
    if (gazetteer && !existsSync(gazetteerBeside(file, gazetteer))) {
      complain(['attributes', key, 'gazetteer'], `there is no file ${gazetteerBeside(file, gazetteer)}`);
    }
  }
}

const PLACES = readDataFile('vocabulary/places.yaml', AttributeFields);

function attributeOf(file: string, key: string, written: z.output<typeof AttributeFields>): Attribute {
  const { gazetteer, name = inWords(key), type, ...fields } = written;
  const general = type === 'place' ? PLACES : undefined;
  return {
    ...fields,
    key,
    name,
    type: type === 'place' ? 'text' : type,
    asShown: fields.asShown || type === 'place',
    labels: [key, name, ...fields.labels, ...(general?.labels ?? [])],
    icons: [...fields.icons, ...(general?.icons ?? [])],
    patterns: [...fields.patterns, ...(general?.patterns ?? [])],
    guesses: [...fields.guesses, ...(general?.guesses ?? [])],
    units: fields.units.map((spelling) => unitNamed(spelling)?.symbol ?? spelling),
    values: gazetteer ? readYaml(gazetteerBeside(file, gazetteer), Values) : fields.values,
  };
}

export function readDomainFile(file: string): Domain {
  const schema = DomainFields.superRefine((fields, context) => checkReferences(file, fields, context), {
    when: ({ issues }) => issues.length === 0,
  });
  const { attributes, ...rules } = readYaml(file, schema);
  return {
    name: parse(file).name.toLowerCase(),
    ...rules,
    attributes: Object.entries(attributes).map(([key, fields]) => attributeOf(file, key, fields)),
  };
}
