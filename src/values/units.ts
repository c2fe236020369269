import { convert, type Length } from 'convert';
import { z } from 'zod';
import { Phrases, readDataFile } from '../domains/data-file.js';

export interface Unit {
  symbol: string;
  /** The symbol of its measure's standard unit. Units that share it convert to each other. */
  standard: string;
}

export const UNIT_WORDS = readDataFile(
  'vocabulary/units.yaml',
  z.strictObject({
    measures: z.record(z.string(), z.record(z.string(), Phrases)),
    factors: z.record(z.string(), z.number()).transform((factors) => new Map(Object.entries(factors))),
    qualifiers: Phrases,
    ranges: Phrases,
  }),
);

const BY_SPELLING = new Map<string, Unit>();
const BY_LOWER_CASE = new Map<string, Unit>();
for (const units of Object.values(UNIT_WORDS.measures)) {
  const [standard = ''] = Object.keys(units);
  for (const [symbol, synonyms] of Object.entries(units)) {
    for (const spelling of [symbol, ...synonyms].flatMap(withPlainPowers)) {
      BY_SPELLING.set(spelling, { symbol, standard });
      // `5G` is no weight and `3M` no length.
      if (spelling.length > 1) BY_LOWER_CASE.set(spelling.toLowerCase(), { symbol, standard });
    }
  }
}

function withPlainPowers(spelling: string): string[] {
  return [spelling, spelling.replace('²', '2').replace('³', '3')];
}

export function unitNamed(spelling: string): Unit | undefined {
  return BY_SPELLING.get(spelling) ?? BY_LOWER_CASE.get(spelling.toLowerCase());
}

const LONGEST_SPELLING = Math.max(...[...BY_SPELLING.keys()].map(({ length }) => length));
/** A unit cannot end before a letter, or before the slash of a rate such as `kg/h`. */
const UNIT_GOES_ON = /^(?:[\p{L}\d²³]|\/\p{L})/u;

/** The unit that the text starts with, and how many characters it takes. */
export function leadingUnit(text: string): { unit: Unit; length: number } | undefined {
  // `2 in 1` and `3 in stock` are no lengths.
  if (/^in (?:\d|(?!to)\p{Ll}{2})/u.test(text)) return undefined;
  for (let length = Math.min(text.length, LONGEST_SPELLING); length > 0; length--) {
    const unit = UNIT_GOES_ON.test(text.slice(length, length + 2)) ? undefined : unitNamed(text.slice(0, length));
    if (unit) return { unit, length };
  }
  return undefined;
}

/** Both units must be of one measure. */
export function rescale(number: number, from: Unit, to: Unit): number {
  const [fromFactor, toFactor] = [UNIT_WORDS.factors.get(from.symbol), UNIT_WORDS.factors.get(to.symbol)];
  const [source, target] = [fromFactor ? from.standard : from.symbol, toFactor ? to.standard : to.symbol];
  const scaled = (number * (fromFactor ?? 1)) / (toFactor ?? 1);
  // The package's types want the measure to be known when compiling.
  return source === target ? scaled : convert(scaled, source as Length).to(target as Length);
}
