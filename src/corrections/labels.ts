import { type Correction, SPECS_PREFIX, typedValue } from './types.js';

const STOCK: Record<string, string> = { IN_STOCK: 'InStock', OUT_OF_STOCK: 'OutOfStock', PRE_ORDER: 'InStock' };

/** One page's corrections as a line of `gold.jsonl`. Only what a person said is a label. */
export function goldLineOf(corrections: [Correction, ...Correction[]]): object {
  const [{ pageId: id, url }] = corrections;
  const kind = corrections.find(({ field }) => field === 'kind')?.value ?? 'product';
  const specs = corrections.flatMap(({ field, value }) =>
    field.startsWith(SPECS_PREFIX) && value ? [[field.slice(SPECS_PREFIX.length), value]] : [],
  );
  const values = corrections.filter(({ field }) => field !== 'kind' && !field.startsWith(SPECS_PREFIX));
  if (kind !== 'product' || values.length + specs.length === 0) return { id, url, kind };
  const product = Object.fromEntries([
    ...values.map((one) => [one.field, one.field === 'availability' ? STOCK[one.value ?? ''] : typedValue(one)]),
    ...(specs.length > 0 ? [['specs', Object.fromEntries(specs)]] : []),
  ]) as object;
  // The corrected specifications are not all that the page has, so they are given and not scored.
  return { id, url, kind, product, scored: values.map(({ field }) => field) };
}
