import { once } from 'node:events';
import { z } from 'zod';
import { batchesOf } from '../collections.js';
import { type Line, linesOf } from '../lines.js';
import { log } from '../log.js';
import { Offer, problemsOf } from '../offers/offer.js';
import { comparableOf } from '../resolve/match/comparable.js';
import { judgePairs, type Pair } from '../resolve/match/judge.js';
import { profileOf } from '../resolve/match/profile.js';
import { reasonsFor } from '../resolve/match/reasons.js';
import type { Judgement } from '../resolve/match/types.js';
import type { OfferFlags } from './offer-file.js';
import { readText } from './read-text.js';

const LINES_AT_ONCE = 500;
const SCORE_DECIMALS = 4;

const OfferPair = z.object({ left: Offer, right: Offer }, 'must be {"left": OFFER, "right": OFFER}');

function pairIn(file: string, { number, text }: Line): Pair | { error: string } {
  const failure = (problem: string): { error: string } => ({ error: `${file}, line ${number}: ${problem}.` });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    return failure('it is not JSON. Each line must hold one whole pair');
  }
  const { data, error } = OfferPair.safeParse(value);
  if (error) return failure(problemsOf(error, 'the line'));
  return [profileOf(comparableOf(data.left)), profileOf(comparableOf(data.right))];
}

/** Writes one line for each line read. A bad one is reported, and makes the exit status 1. */
export async function match(file: string, { encoding }: OfferFlags): Promise<void> {
  for (const lines of batchesOf(linesOf(await readText(file, encoding)), LINES_AT_ONCE)) {
    const inputs = lines.map((line) => pairIn(file, line));
    const judgements = await judgePairs(inputs.filter((input): input is Pair => !('error' in input)));
    const results = inputs.map((input) => {
      if ('error' in input) {
        log(input.error);
        process.exitCode = 1;
        return input;
      }
      const judgement = judgements.shift() as Judgement;
      const score = Number(judgement.score.toFixed(SCORE_DECIMALS));
      return { ...judgement, score, reasons: reasonsFor(...input, judgement) };
    });
    const output = results.map((result) => `${JSON.stringify(result)}\n`).join('');
    if (!process.stdout.write(output)) await once(process.stdout, 'drain');
  }
}
