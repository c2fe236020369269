import { readFileSync } from 'node:fs';
import { packagePath } from '../../package.js';

/** Line n holds the words that are in about one in 2^n of the names that the model was fitted on. */
export const RARITY_FILE: string = packagePath('models', 'match-words.txt');
/** The line of every word that is not listed. */
export const RAREST = 12;

let lineOf: Map<string, number> | undefined;

/** Near 0 for the commonest words, and 1 for an unknown one. */
export function rarityOf(word: string): number {
  lineOf ??= new Map(
    readFileSync(RARITY_FILE, 'utf8')
      .split(/\r?\n/)
      .flatMap((line, n) => line.split(' ').map((listed): [string, number] => [listed, n])),
  );
  return (lineOf.get(word) ?? RAREST) / RAREST;
}
