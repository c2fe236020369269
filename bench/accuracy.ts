// Scores `extract` on labelled pages: npm run bench:accuracy -- [--misses] FOLDER…
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { UsageError } from '../src/errors.js';
import { type Extraction, inspectPage } from '../src/extract/extract.js';
import type { ExtractedProduct, Spec } from '../src/extract/types.js';
import { type LabelledPage, labelledPages } from '../training/labelled-pages.js';
import { scoreRecords } from './record-scores.js';
import { runBench } from './run-bench.js';
import { Scorecard, wordOverlap } from './scorecard.js';

/** A label and a text count as the same as the labelled ones from this much overlap of words. */
const SAME_TEXT = 0.8;

/** A label is one right value, or a list of equally right ones. */
const anyOf = <T extends z.ZodType>(value: T): z.ZodType<z.output<T>[]> =>
  z.preprocess((given) => [given ?? []].flat(), z.array(value));

const productLabel = z.object({
  name: anyOf(z.string()),
  description: anyOf(z.string()),
  price: anyOf(z.number()),
  sku: anyOf(z.string()),
  availability: anyOf(z.string()),
  specs: z.record(z.string(), anyOf(z.string())).default({}),
});
const label = z.object({
  product: productLabel.optional(),
  scored: z.array(z.string()).optional(),
  tags: z.array(z.string()).default([]),
});

const bestOverlap = (right: string[], given = ''): number =>
  Math.max(0, ...right.map((text) => wordOverlap(text, given)));

function scoreSpecs(
  card: Scorecard,
  id: string,
  labelled: Record<string, string[]>,
  given: Spec[],
  isPartial: boolean,
): void {
  const found = Object.entries(labelled).filter(([name, texts]) =>
    given.some((spec) => wordOverlap(name, spec.label) >= SAME_TEXT && bestOverlap(texts, spec.text) >= SAME_TEXT),
  ).length;
  const wanted = Object.keys(labelled).length;
  card.tally('specs', { wanted, given: isPartial ? found : Math.max(found, given.length), right: found }, id);
}

function scoreProduct(card: Scorecard, { id, gold }: LabelledPage, given: Partial<ExtractedProduct>): void {
  const { product, tags, scored = Object.keys(gold.product ?? {}) } = label.parse(gold);
  if (!product) return;
  const exact = {
    price: given.price,
    sku: given.sku,
    // A page that says nothing counts as in stock.
    availability: given.availability === 'OUT_OF_STOCK' ? 'OutOfStock' : 'InStock',
  };
  for (const field of ['price', 'sku', 'availability'] as const) {
    if (!scored.includes(field)) continue;
    const [right, value]: [unknown[], unknown] = [product[field], exact[field]];
    const counts = {
      wanted: Number(right.length > 0),
      given: Number(value !== undefined),
      right: Number(right.includes(value)),
    };
    card.tally(field, counts, `${id}: ${JSON.stringify(value)} for ${JSON.stringify(right)}`);
  }
  for (const field of ['name', 'description'] as const) {
    if (scored.includes(field) && product[field].length > 0)
      card.average(`${field} ROUGE-1`, bestOverlap(product[field], given[field]));
  }
  if (scored.includes('specs'))
    scoreSpecs(card, id, product.specs, given.specs ?? [], tags.includes('specs-truncated'));
}

function scoreKind(card: Scorecard, { id, kinds }: LabelledPage, result: Extraction): void {
  for (const kind of ['product', 'listing'] as const) {
    // Where either answer is right, neither is judged.
    if (kinds.length > 1 && kinds.includes(kind)) continue;
    const [wanted, given] = [Number(kinds.includes(kind)), Number(result.kind === kind)];
    card.tally(
      `${kind} pages`,
      { wanted, given, right: wanted * given },
      `${id}: ${result.kind} for ${kinds.join(' or ')}`,
    );
  }
}

await runBench(async () => {
  const { values, positionals } = parseArgs({ options: { misses: { type: 'boolean' } }, allowPositionals: true });
  if (positionals.length === 0) throw new UsageError('Give one or more labelled folders.');
  for (const folder of positionals) {
    const card = new Scorecard();
    for (const labelled of labelledPages(folder)) {
      const { extraction: result } = await inspectPage(labelled.page);
      scoreKind(card, labelled, result);
      scoreProduct(card, labelled, result.product ?? {});
      scoreRecords(card, labelled, result.records ?? []);
    }
    console.log(folder);
    if (values.misses) console.log(card.misses.join('\n'));
    console.table(card.figures());
  }
});
