import { once } from 'node:events';
import { z } from 'zod';
import { batchesOf } from '../collections.js';
import { type NumberedLine, numberedLines } from '../lines.js';
import { log } from '../log.js';
import { Offer, problemsOf } from '../offers/offer.js';
import { matchOffers, type OfferPair } from '../resolve/match/match-offers.js';
import type { OfferFlags } from './offer-file.js';
import { readText } from './read-text.js';

const LINES_AT_ONCE = 500;

const PairLine = z.object({ left: Offer, right: Offer }, 'must be {"left": OFFER, "right": OFFER}');

function pairIn(file: string, { number, text }: NumberedLine): OfferPair | { error: string } {
  const failure = (problem: string): { error: string } => ({ error: `${file}, line ${number}: ${problem}.` });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return failure('it is not JSON. Each line must hold one whole pair');
  }
  const { data, error } = PairLine.safeParse(value);
  return error ? failure(problemsOf(error, 'the line')) : data;
}

/** Writes one line for each line read. A bad one is reported, and makes the exit status 1. */
export async function match(file: string, { encoding }: OfferFlags): Promise<void> {
  for (const lines of batchesOf(numberedLines(await readText(file, encoding)), LINES_AT_ONCE)) {
    const inputs = lines.map((line) => pairIn(file, line));
    const verdicts = await matchOffers(inputs.filter((input) => 'left' in input));
    const results = inputs.map((input) => {
      if ('left' in input) return verdicts.shift();
      log(input.error);
      process.exitCode = 1;
      return input;
    });
    const output = results.map((result) => `${JSON.stringify(result)}\n`).join('');
    if (!process.stdout.write(output)) await once(process.stdout, 'drain');
  }
}
