// Scores the records of a labelled result page.
import { z } from 'zod';
import type { ExtractedRecord } from '../src/extract/types.js';
import { pageKeyOf, webUrl } from '../src/values/url.js';
import { squash } from '../src/values/words.js';
import type { LabelledPage } from '../training/labelled-pages.js';
import { type Scorecard, wordOverlap } from './scorecard.js';

type Values = Record<string, unknown>;

const label = z.object({
  records: z.array(z.looseObject({ optional: z.array(z.string()).default([]) })).optional(),
  vertical: z.string().optional(),
  /** Only the main list's links are labelled. */
  linksOnly: z.boolean().default(false),
});

const SCORED: Record<string, string[] | undefined> = {
  products: 'name price currency url'.split(' '),
  'real-estate': 'price url location postcode bedrooms bathrooms receptions propertyType legalStatus'.split(' '),
  'used-cars':
    'price url make model year mileage fuelType transmission bodyType colour doors engineSize location'.split(' '),
};
const SAME_TEXT = 0.8;
const LINK_WEIGHT = 3;

const rightValues = (wanted: Values, key: string): unknown[] => [wanted[key] ?? []].flat();

function isRight(key: string, wanted: Values, given: Values | undefined): boolean {
  const value = given?.[key];
  return rightValues(wanted, key).some((right) => {
    if (typeof right !== 'string' || typeof value !== 'string') return right === value;
    if (key === 'url') return pageKeyOf(webUrl(right) ?? value) === pageKeyOf(value);
    return (
      squash(right) === squash(value) || (['name', 'location'].includes(key) && wordOverlap(right, value) >= SAME_TEXT)
    );
  });
}

/** One to one, the best agreement first. A pair needs the same link, or two other values in common. */
function pairUp(wanted: Values[], given: Values[], keys: string[]): Map<Values, Values> {
  const telling = keys.filter((key) => key !== 'currency');
  const candidates = wanted.flatMap((one) => {
    const least = Math.max(1, Math.min(2, telling.filter((key) => one[key] != null).length));
    return given
      .map((other) => ({
        one,
        other,
        weight: telling.reduce(
          (sum, key) => sum + Number(isRight(key, one, other)) * (key === 'url' ? LINK_WEIGHT : 1),
          0,
        ),
      }))
      .filter(({ weight }) => weight >= least);
  });
  const [pairs, taken] = [new Map<Values, Values>(), new Set<Values>()];
  for (const { one, other } of candidates.sort((a, b) => b.weight - a.weight)) {
    if (pairs.has(one) || taken.has(other)) continue;
    pairs.set(one, other);
    taken.add(other);
  }
  return pairs;
}

export function scoreRecords(card: Scorecard, { id, gold }: LabelledPage, records: ExtractedRecord[]): void {
  const { records: wanted, vertical = '', linksOnly } = label.parse(gold);
  if (!wanted) return;
  const keys = linksOnly ? ['url'] : (SCORED[vertical] ?? []);
  const given: Values[] = records.map(({ attributes, ...fields }) => ({ ...attributes, ...fields }));
  const pairs = pairUp(wanted, given, keys);
  const paired = new Set(pairs.values());
  const areas = new Set([...paired].map(({ area }) => area));
  const extra = given.filter(
    (record) => !paired.has(record) && (!linksOnly || areas.size === 0 || areas.has(record.area)),
  );
  card.tally('records', { wanted: wanted.length, given: paired.size + extra.length, right: paired.size }, id);
  if (linksOnly) return;

  const rows = [
    ...wanted.map((one) => [one, pairs.get(one)] as const),
    ...extra.map((other) => [{ optional: [] as string[] }, other] as const),
  ];
  for (const [one, other] of rows) {
    for (const key of keys.filter((name) => other?.[name] !== undefined || !one.optional.includes(name))) {
      const counts = {
        wanted: Number(rightValues(one, key).length > 0),
        given: Number(other?.[key] !== undefined),
        right: Number(isRight(key, one, other)),
      };
      card.tally(
        'attributes',
        counts,
        `${id} ${key}: ${JSON.stringify(other?.[key])} for ${JSON.stringify(rightValues(one, key))}`,
      );
    }
  }
}
