import { readFileSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import { z } from 'zod';
import { messageOf, SluiceError } from '../errors.js';
import { packagePath } from '../package.js';

const Phrase = z.union([z.string(), z.number()]).transform(String);

/** Words and phrases between commas, or a YAML list of them. */
export const Phrases = z
  .union([Phrase, z.array(Phrase)], { error: 'expected words or phrases between commas' })
  .nullish()
  .transform((list) => (typeof list === 'string' ? list.trim().split(/,\s+|,(?=\D)/) : (list ?? [])).filter(Boolean));

/** Where the value at a path is written; for a missing value, where its nearest holder is. */
function offsetOf(document: Document, path: PropertyKey[]): number {
  if (path.length === 0) return 0;
  const holder = document.getIn(path.slice(0, -1), true);
  const pair = isMap(holder) && holder.items.find(({ key }) => isScalar(key) && String(key.value) === path.at(-1));
  const node = pair ? pair.key : document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}

function readText(file: string): string {
  try {
    return decodeBuffer(readFileSync(file), { defaultEncoding: 'utf-8' });
  } catch (error) {
    throw new SluiceError('BAD_DOMAIN', `Cannot read ${file}: ${messageOf(error)}`, { cause: error });
  }
}

/** Reads a YAML file. Each mistake in it is reported with its line. */
export function readYaml<Schema extends z.ZodType>(file: string, schema: Schema): z.output<Schema> {
  const lineCounter = new LineCounter();
  const document = parseDocument(readText(file).replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false });
  const at = (offset: number): string => `${file}, line ${lineCounter.linePos(offset).line}`;
  const [syntaxError] = document.errors;
  if (syntaxError) throw new SluiceError('BAD_DOMAIN', `${at(syntaxError.pos[0])}: ${syntaxError.message}.`);
  if (!document.contents) throw new SluiceError('BAD_DOMAIN', `${file} is empty.`);
  visit(document, {
    Alias(_, alias) {
      if (alias.resolve(document)) return;
      throw new SluiceError(
        'BAD_DOMAIN',
        `${at(alias.range?.[0] ?? 0)}: a text that starts with * needs quotes around it.`,
      );
    },
  });

  const parsed = schema.safeParse(document.toJS());
  if (parsed.success) return parsed.data;
  const mistakes = parsed.error.issues.map((issue) => {
    const path = issue.code === 'unrecognized_keys' ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return `${at(offsetOf(document, path))}: ${path.join('.') || 'the file'}: ${issue.message}`;
  });
  throw new SluiceError('BAD_DOMAIN', mistakes.join('\n'));
}

/** Reads a YAML file under `domains/`. */
export function readDataFile<Schema extends z.ZodType>(path: string, schema: Schema): z.output<Schema> {
  return readYaml(packagePath('domains', path), schema);
}

/** Reads a file of `domains/vocabulary/` that holds nothing but the named lists of phrases. */
export function readVocabulary<Name extends string>(file: string, names: Name[]): Record<Name, string[]> {
  return readDataFile(`vocabulary/${file}.yaml`, z.record(z.enum(names), Phrases));
}
