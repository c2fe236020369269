import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { packagePath } from '../package.js';
import { Phrases, readDataFile } from './data-file.js';

/** Each value with its synonyms, or a plain list of values. */
const Values = z
  .union([z.record(z.string(), Phrases), Phrases])
  .transform((values) =>
    Array.isArray(values) ? new Map(values.map((value) => [value, [] as string[]])) : new Map(Object.entries(values)),
  );

const AttributeFields = z.strictObject({
  name: z.string().optional(),
  type: z.enum(['text', 'number', 'choice']).default('text'),
  labels: Phrases,
  values: Values.prefault(null),
  gazetteer: z.string().optional(),
  asShown: z.boolean().default(false),
  follows: z.string().optional(),
  patterns: z.array(z.string().transform((source) => new RegExp(source, 'gu'))).default([]),
  nouns: Phrases,
  units: Phrases,
  unit: z.string().optional(),
  unitKey: z.string().optional(),
  unitByCurrency: z
    .record(z.string(), z.string())
    .transform((units) => new Map(Object.entries(units)))
    .prefault({}),
  range: z.tuple([z.number(), z.number()]).optional(),
  decimals: z.int().optional(),
});

const DomainFile = z.strictObject({
  recognisedBy: z.array(z.array(z.string())).default([]),
  ruledOutBy: Phrases,
  identity: z.array(z.string()).default([]),
  attributes: z.record(z.string(), AttributeFields),
});

/** docs/domains.md explains each field. */
export interface Attribute extends Omit<z.output<typeof AttributeFields>, 'gazetteer'> {
  key: string;
  name: string;
}

export interface Domain {
  name: string;
  recognisedBy: string[][];
  ruledOutBy: string[];
  /** The attributes that tell one thing from another, where a name does not. */
  identity: string[];
  attributes: Attribute[];
}

/** `fuelType` reads `Fuel type`. */
function nameOf(key: string): string {
  return key.charAt(0).toUpperCase() + key.slice(1).replace(/[A-Z]/g, (initial) => ` ${initial.toLowerCase()}`);
}

function readDomain(file: string): Domain {
  const { attributes, ...rules } = readDataFile(file, DomainFile);
  return {
    name: basename(file, '.yaml'),
    ...rules,
    attributes: Object.entries(attributes).map(([key, { gazetteer, name = nameOf(key), ...fields }]) => ({
      ...fields,
      key,
      name,
      labels: [key, name, ...fields.labels],
      values: gazetteer ? readDataFile(`gazetteers/${gazetteer}`, Values) : fields.values,
    })),
  };
}

/** The domain of every page that no other claims. Its attributes are the keys of all specifications. */
export const GENERAL_DOMAIN: Domain = readDomain('products.yaml');

export const SPECIAL_DOMAINS: Domain[] = readdirSync(packagePath('domains'))
  .filter((file) => file.endsWith('.yaml') && file !== `${GENERAL_DOMAIN.name}.yaml`)
  .sort()
  .map(readDomain);

export const DOMAINS: Domain[] = [GENERAL_DOMAIN, ...SPECIAL_DOMAINS];
