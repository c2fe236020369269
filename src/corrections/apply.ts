import { evidenceOf } from '../extract/product/found.js';
import type { RecordContent } from '../resolve/types.js';
import { attributeKey } from '../values/attribute-key.js';
import { toSpec } from '../values/spec.js';
import { BY_CORRECTION, type Correction, SPECS_PREFIX, typedValue } from './types.js';

/** Gives the record with one value replaced, and the fields of the evidence that is outdated by it. */
function withValue(record: RecordContent, correction: Correction): [RecordContent, string, ...string[]] {
  const { field, value } = correction;
  if (!field.startsWith(SPECS_PREFIX)) {
    // Variants mostly repeat the record's terms, and would keep the wrong ones on offer.
    const isTerm = field === 'price' || field === 'currency' || field === 'availability';
    const variants = record.variants?.map((one) =>
      isTerm && one[field] === record[field] ? { ...one, [field]: undefined } : one,
    );
    return [{ ...record, variants, [field]: typedValue(correction) }, field];
  }
  const label = field.slice(SPECS_PREFIX.length);
  const { specs = [] } = record;
  const old = specs.find((spec) => [spec.key, spec.label].includes(label) || spec.key === attributeKey(label));
  const spec = toSpec(old?.label ?? label, value ?? '', record.language);
  const { key } = old ?? spec;
  const corrected = [...specs.filter((other) => other.key !== key), ...(value ? [{ ...spec, key }] : [])];
  return [{ ...record, specs: corrected }, SPECS_PREFIX + key, `attributes.${key}`];
}

/** A page's subject as people say that it is. */
export function applyCorrections(subject: RecordContent, corrections: Correction[]): RecordContent {
  return corrections
    .filter(({ field }) => field !== 'kind')
    .reduce((before, correction) => {
      const [record, ...fields] = withValue(before, correction);
      const { value } = correction;
      const own = value ? [evidenceOf(fields[0], { value, text: value, method: BY_CORRECTION, confidence: 1 })] : [];
      return { ...record, evidence: [...record.evidence.filter(({ field }) => !fields.includes(field)), ...own] };
    }, subject);
}
