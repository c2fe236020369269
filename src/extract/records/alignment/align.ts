// Alignment: what stands at one place in most records is the same attribute in all of them.
import { commonest, countIn } from '../../../collections.js';
import type { Field, RecordText } from '../annotation/fields.js';

/** A value that a record may have for one attribute. */
export interface Mention<T> {
  value: T;
  field: Field;
  /** From 0 to 1: how sure the record alone makes it. */
  strength: number;
}

export interface Repairs<T> {
  /** Where the site's other result pages have the attribute. */
  learnedSlot: number | undefined;
  /** Reads a field in which no annotator found anything. Given for an attribute that a record should have. */
  fill?: (field: Field, record: number) => T | undefined;
  /** Whether a mention can stand although few records have one in its place. */
  standsAlone: (mention: Mention<T>) => boolean;
}

/** The share of records above which a place is the attribute's own. */
const WELL_SUPPORTED = 0.4;
/** So much strength is worth the support of every record. */
const SUPPORT_WEIGHT = 0.25;

const FILLED_STRENGTH = 0.5;
/** A site's template speaks for so many records. */
const TEMPLATE_WITNESSES = 4;

/** For each slot, the share of a record's fellows that mention the attribute there. */
export function supportOf(mentions: { field: Field }[][], learnedSlot?: number): (slot: number) => number {
  const counts = new Map<number, number>();
  for (const own of mentions) for (const slot of new Set(own.map(({ field }) => field.slot))) countIn(counts, slot);
  const witnesses = learnedSlot === undefined ? 0 : TEMPLATE_WITNESSES;
  const others = Math.max(1, mentions.length - 1 + witnesses);
  return (slot) => (Math.max(0, (counts.get(slot) ?? 0) - 1) + (slot === learnedSlot ? witnesses : 0)) / others;
}

/** The sum of the weights of the traits that hold; a trait may also hold in part. */
export function weigh<Trait extends string>(
  weights: Record<Trait, number>,
  traits: Record<Trait, number | boolean>,
): number {
  let sum = 0;
  for (const trait in weights) sum += weights[trait] * Number(traits[trait]);
  return sum;
}

/** The item with the highest score; of equals, the first. */
export function bestOf<T>(items: Iterable<T>, scoreOf: (item: T) => number): T | undefined {
  let [best, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const item of items) {
    const score = scoreOf(item);
    if (score > highest) [best, highest] = [item, score];
  }
  return best;
}

/** Where the records have an attribute, if enough of them agree. */
export function usualSlot(chosen: ({ field: Field } | undefined)[]): number | undefined {
  const slot = commonest(chosen.map((mention) => mention?.field.slot));
  const support = supportOf(chosen.map((mention) => (mention ? [mention] : [])));
  return slot !== undefined && support(slot) >= WELL_SUPPORTED ? slot : undefined;
}

/** Each record's value of one attribute, after the three repairs. */
export function align<T>(
  records: RecordText[],
  mentions: Mention<T>[][],
  repairs: Repairs<T>,
): (Mention<T> | undefined)[] {
  const support = supportOf(mentions, repairs.learnedSlot);
  const isSupported = ({ field }: Mention<T>): boolean => support(field.slot) >= WELL_SUPPORTED;
  // Replace: a mention in a well-supported place wins over one that is as strong elsewhere.
  const chosen = mentions.map((own) =>
    bestOf(
      // Drop: a mention in an unusual place is chance, unless it speaks for itself.
      own.filter((mention) => isSupported(mention) || repairs.standsAlone(mention)),
      ({ field, strength }) => strength + SUPPORT_WEIGHT * support(field.slot),
    ),
  );
  const { fill } = repairs;
  if (!fill) return chosen;

  // Fill: where most records have the attribute, the others have it too.
  const usual = usualSlot(chosen) ?? repairs.learnedSlot;
  return chosen.map((mention, i) => {
    if (mention) return mention;
    const field = records[i]?.fields.find(({ slot }) => slot === usual);
    const value = field && fill(field, i);
    return field && value !== undefined ? { value, field, strength: FILLED_STRENGTH } : undefined;
  });
}
