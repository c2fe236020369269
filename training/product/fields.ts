import { z } from 'zod';
import { wordOverlap } from '../../bench/scorecard.js';
import { ProductArea } from '../../src/extract/product/area/product-area.js';
import { readDeclared } from '../../src/extract/product/declared/read-declared.js';
import { descriptionCandidates } from '../../src/extract/product/description/candidates.js';
import { descriptionRanker } from '../../src/extract/product/description/ranker.js';
import { nameCandidates } from '../../src/extract/product/name/candidates.js';
import { nameRanker } from '../../src/extract/product/name/ranker.js';
import { readName } from '../../src/extract/product/name/read-name.js';
import { priceCandidates } from '../../src/extract/product/price/candidates.js';
import { priceRanker } from '../../src/extract/product/price/ranker.js';
import type { Ranker } from '../../src/extract/product/ranker.js';
import type { Page } from '../../src/page/model.js';

export type Value = string | number;

/** A page's candidates for a field: their values, and their rows of features. */
export interface Candidates {
  values: Value[];
  rows: number[];
}

export interface Field {
  ranker: Pick<Ranker<never>, 'field' | 'file' | 'features'>;
  candidatesOf: (page: Page) => Promise<Candidates>;
  /** What a page's structured data says and its text confirms. It stands in for a label once that data is hidden. */
  confirmedValue: (page: Page) => Promise<Value | undefined>;
}

const MIN_CONFIRMING_SCORE = 0.9;
/** A shorter one is a tagline. */
const MIN_FULL_DESCRIPTION_CHARS = 150;

/** ROUGE-1 F for texts; 1 or 0 for amounts. */
export function scoreOf(given: Value, expected: Value): number {
  return typeof given === 'string' && typeof expected === 'string'
    ? wordOverlap(given, expected)
    : Number(given === expected);
}

const accepted = z.union([z.string(), z.number()]).array();
const productLabel = z.object({ product: z.record(z.string(), z.unknown()), scored: z.array(z.string()) });

/** The values that a label accepts: none where the page shows none, and undefined where it is not labelled. */
export function labelOf(gold: Record<string, unknown>, field: string): Value[] | undefined {
  const { data } = productLabel.safeParse(gold);
  const isLabelled = data ? data.scored.includes(field) : field in gold;
  return isLabelled ? accepted.parse([(data?.product ?? gold)[field] ?? []].flat()) : undefined;
}

function field<Candidate>(
  ranker: Ranker<Candidate>,
  find: (page: Page) => Promise<Candidate[]>,
  read: (candidate: Candidate) => { value: Value; isShown: boolean; isDeclared: boolean },
): Field {
  return {
    ranker,
    async candidatesOf(page) {
      const candidates = await find(page);
      return { values: candidates.map((candidate) => read(candidate).value), rows: [...ranker.rowsOf(candidates)] };
    },
    async confirmedValue(page) {
      const candidates = (await find(page)).map(read);
      const declared = candidates.find(({ isDeclared }) => isDeclared)?.value;
      if (declared === undefined) return undefined;
      return candidates.find(({ value, isShown }) => isShown && scoreOf(value, declared) >= MIN_CONFIRMING_SCORE)
        ?.value;
    },
  };
}

async function areaOf(page: Page): Promise<[ProductArea, ReturnType<typeof readDeclared>]> {
  const { value = '', element } = (await readName(page)) ?? {};
  return [new ProductArea(page, value, element), readDeclared(page, value)];
}

const isStructured = (method: string): boolean => ['json-ld', 'microdata', 'rdfa'].includes(method);

/** The name comes first, because the other fields are measured from it. */
export const FIELDS: Field[] = [
  field(
    nameRanker,
    async (page) => nameCandidates(page),
    ({ text, method }) => ({ value: text, isShown: method === 'markup', isDeclared: isStructured(method) }),
  ),
  field(
    descriptionRanker,
    (page) => areaOf(page).then(([area, { items }]) => descriptionCandidates(area, items)),
    ({ value, method }) => ({
      value,
      isShown: method === 'markup',
      isDeclared: isStructured(method) && value.length >= MIN_FULL_DESCRIPTION_CHARS,
    }),
  ),
  field(
    priceRanker,
    (page) => areaOf(page).then(([area, { offers }]) => priceCandidates(area, offers)),
    ({ amount, shown }) => ({ value: amount, isShown: !!shown, isDeclared: !shown }),
  ),
];
