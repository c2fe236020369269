// Reads each value across the records of one area, so that they can speak for one another.
import { commonest, shareOf } from '../../../collections.js';
import { type Attribute, type Domain, GENERAL_DOMAIN } from '../../../domains/definitions.js';
import type { Page } from '../../../page/model.js';
import { toAvailability } from '../../../values/availability.js';
import { currencyCluesOf } from '../../../values/currency.js';
import type { Availability } from '../../types.js';
import { type RecordText, readFields } from '../annotation/fields.js';
import type { SearchValue } from '../annotation/search-context.js';
import type { Area } from '../areas/data-areas.js';
import type { RecordTemplate } from '../templates.js';
import { type Mention, usualSlot } from './align.js';
import { assembleRecord, type ReadRecord } from './assemble-record.js';
import { alignAttributes } from './read-attributes.js';
import { readNames } from './read-names.js';
import { readPrices } from './read-prices.js';

export interface AreaReading {
  records: ReadRecord[];
  slots: RecordTemplate['slots'];
}

const MAX_BADGE_CHARS = 25;
const BADGE_STRENGTH = 0.6;
const MOST_SOLD_OUT = 0.8;

function readAvailability(records: RecordText[]): (Mention<Availability> | undefined)[] {
  const badges = records.map(({ cells }) =>
    cells.flatMap((field) => {
      const value = !field.isUnseen && field.text.length <= MAX_BADGE_CHARS && toAvailability(field.text);
      return value ? [{ value, field, strength: BADGE_STRENGTH }] : [];
    }),
  );
  // Shops leave a "Sold out" badge in every card, and hide it with a style sheet that only a browser has read.
  const isGuess = ({ value, field }: Mention<Availability>): boolean =>
    value === 'OUT_OF_STOCK' && !field.element.layout;
  const isTemplateText = shareOf(badges, (own) => own.some(isGuess)) > MOST_SOLD_OUT;
  return badges.map((own) => own.find((badge) => !(isTemplateText && isGuess(badge))));
}

export function readArea(
  page: Page,
  { runs, links }: Area,
  domain: Domain,
  search: Map<Attribute, SearchValue>,
  learned: RecordTemplate['slots'] = {},
): AreaReading {
  const texts = runs.map((run) => readFields(page, run));
  const names = readNames(page, texts, links, learned.name);
  const prices = readPrices(page, texts, domain, learned.price);
  const titles = names.map((name) => name?.field);
  const attributes = domain === GENERAL_DOMAIN ? [] : alignAttributes(page, texts, titles, domain, learned);
  const badges = readAvailability(texts);
  const shared = {
    search,
    period: commonest(prices.map((price) => price?.value.current.period)),
    currency: commonest(prices.map((price) => price?.value.current.currency)) ?? currencyCluesOf(page)[0],
  };
  const records = runs.map((run, i) =>
    assembleRecord(
      page,
      {
        run,
        link: links[i],
        name: names[i],
        price: prices[i],
        availability: badges[i],
        attributes: attributes[i] ?? new Map(),
      },
      shared,
    ),
  );

  const ofAttributes =
    domain === GENERAL_DOMAIN
      ? []
      : domain.attributes.map(
          (attribute) => [attribute.key, usualSlot(attributes.map((own) => own.get(attribute)))] as const,
        );
  return { records, slots: { ...Object.fromEntries(ofAttributes), name: usualSlot(names), price: usualSlot(prices) } };
}
