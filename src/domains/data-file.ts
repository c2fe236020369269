import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { z } from 'zod';
import { messageOf, SluiceError } from '../errors.js';
import { packagePath } from '../package.js';

/** Words and phrases between commas. */
export const Phrases = z
  .string()
  .nullish()
  .transform((list) => list?.split(/,\s+/) ?? []);

/** Reads a YAML file under `domains/`. */
export function readDataFile<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  try {
    return schema.parse(parse(readFileSync(packagePath('domains', path), 'utf8')));
  } catch (error) {
    const reason = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new SluiceError('BAD_DOMAIN', `Cannot read domains/${path}: ${reason}`, { cause: error });
  }
}

/** Reads a file of `domains/vocabulary/` that holds nothing but the named lists of phrases. */
export function readVocabulary<Name extends string>(file: string, names: Name[]): Record<Name, string[]> {
  return readDataFile(`vocabulary/${file}.yaml`, z.record(z.enum(names), Phrases));
}
