import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { countIn } from '../../src/collections.js';
import { messageOf, UsageError } from '../../src/errors.js';
import { gunzipIfNeeded } from '../../src/gunzip.js';
import { numberedLines } from '../../src/lines.js';
import { Offer } from '../../src/offers/offer.js';
import { codesIn } from '../../src/resolve/match/codes.js';
import { RAREST, RARITY_FILE } from '../../src/resolve/match/rarity.js';
import { tokensOf } from '../../src/resolve/match/tokens.js';

const MAX_BYTES = 500 * 2 ** 20;

const Example = z.object({ left: Offer, right: Offer, match: z.boolean() });
export type Example = z.output<typeof Example>;

/** A folder's labelled pairs. Only its train file is ever opened. */
export function readExamples(folder: string): Example[] {
  const file = join(folder, 'train.jsonl.gz');
  try {
    const text = gunzipIfNeeded(readFileSync(file), MAX_BYTES).toString();
    return numberedLines(text).map((line) => Example.parse(JSON.parse(line.text)));
  } catch (error) {
    throw new UsageError(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** It must be written before the first profile is made, which reads it. */
export function writeRarities(examples: Example[]): void {
  const names = new Set(examples.flatMap(({ left, right }) => [left.name, right.name]));
  const counts = new Map<string, number>();
  for (const name of names)
    for (const word of new Set([...tokensOf(name).map(({ text }) => text), ...codesIn(tokensOf(name))]))
      countIn(counts, word);
  const lines = Array.from({ length: RAREST }, (): string[] => []);
  for (const [word, count] of counts) lines[Math.round(Math.log2(names.size / count))]?.push(word);
  writeFileSync(RARITY_FILE, lines.map((words) => `${words.sort().join(' ')}\n`).join(''));
}
