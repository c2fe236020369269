import { type AttributeReader, readersOf } from '../../../domains/attribute-reader.js';
import type { Attribute, Domain } from '../../../domains/definitions.js';
import type { Page } from '../../../page/model.js';
import { annotateRecord, STRENGTH, type Value } from '../annotation/annotate-record.js';
import { type Field, isWithin, type RecordText } from '../annotation/fields.js';
import type { RecordTemplate } from '../templates.js';
import { align, type Mention, supportOf } from './align.js';
import { FreeText } from './free-text.js';

export type AttributeMentions = Map<Attribute, Mention<Value>>;

const MAX_FILLED_CHARS = 30;

/** `House` in the list of facts, and `semi-detached` in the description. */
function narrowed({ narrower }: Attribute, chosen: Mention<Value>, all: Mention<Value>[]): Mention<Value> {
  const options = narrower.get(String(chosen.value.value));
  return (options && all.find(({ value }) => options.includes(String(value.value)))) || chosen;
}

/** An address that is already read holds the record's own postcode, and no kind of home: `Rose Cottage, Mill Lane`. */
function besideFreeText(
  reader: AttributeReader,
  mentions: Mention<Value>[],
  known: AttributeMentions,
): Mention<Value>[] {
  const { type, partOf } = reader.attribute;
  return [...known].reduce((rest, [{ key, guesses }, whole]) => {
    if (guesses.length === 0) return rest;
    const inside = reader.findAll(String(whole.value.value));
    if (key === partOf)
      return [...rest, ...inside.map((value) => ({ value, field: whole.field, strength: STRENGTH.clued }))];
    const isPartOfName = ({ value, field }: Mention<Value>): boolean =>
      isWithin(field, whole.field) && inside.some((word) => word.value === value.value);
    return type === 'choice' ? rest.filter((mention) => !isPartOfName(mention)) : rest;
  }, mentions);
}

/** The values of a domain's attributes in the records of one area. */
export function alignAttributes(
  page: Page,
  records: RecordText[],
  titles: (Field | undefined)[],
  domain: Domain,
  learned: RecordTemplate['slots'],
): AttributeMentions[] {
  const annotated = records.map((record, i) => annotateRecord(page, record, domain, titles[i]));
  const results = records.map((): AttributeMentions => new Map());

  for (const reader of readersOf(domain)) {
    const { attribute } = reader;
    const freeText = attribute.guesses.length > 0 ? new FreeText(page, reader, domain) : undefined;
    const found = annotated.map((own, i) => besideFreeText(reader, own.get(reader) ?? [], results[i] ?? new Map()));
    const mentions = freeText?.mentions(records, titles, found) ?? found;
    const learnedSlot = learned[attribute.key];
    const isMandatory = domain.mandatory.includes(attribute.key);
    const ownsSlot = supportOf(
      mentions.map((own) => own.filter(({ value }) => value.fillsField)),
      learnedSlot,
    );

    function fill(field: Field, i: number): Value | undefined {
      if (freeText) return isMandatory ? freeText.readWhole(field) : undefined;
      // A record that lacks one fact has the next in its place.
      const isAnother = [...(annotated[i]?.values() ?? [])].flat().some((mention) => mention.field === field);
      const isOwn = (isMandatory || ownsSlot(field.slot) > 0.5) && !isAnother && field.text.length <= MAX_FILLED_CHARS;
      return isOwn && !attribute.follows ? reader.readLabelled('', field.text, page.language) : undefined;
    }
    const standsAlone = ({ strength }: Mention<Value>): boolean =>
      strength >= STRENGTH[attribute.inProse ? 'prose' : 'line'];
    const aligned = align(records, mentions, { learnedSlot, standsAlone, fill });
    for (const [i, mention] of (freeText?.evenOut(records, aligned) ?? aligned).entries()) {
      if (mention) results[i]?.set(attribute, narrowed(attribute, mention, mentions[i] ?? []));
    }
  }
  return results;
}
