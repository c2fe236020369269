import { withoutUndefined } from '../../../collections.js';
import type { Attribute } from '../../../domains/definitions.js';
import { attributeValues } from '../../../domains/domains.js';
import type { Page } from '../../../page/model.js';
import { selectorOf } from '../../../page/tree.js';
import { contactScrubber } from '../../../values/scrub-contacts.js';
import { webUrl } from '../../../values/url.js';
import type { Availability, Evidence, ExtractedRecord, PricePeriod } from '../../types.js';
import type { Field } from '../annotation/fields.js';
import type { SearchValue } from '../annotation/search-context.js';
import { pictureOf } from '../areas/pictures.js';
import type { RecordLink } from '../areas/record-links.js';
import type { Run } from '../run.js';
import type { Mention } from './align.js';
import type { AttributeMentions } from './read-attributes.js';
import type { RecordPrice } from './read-prices.js';

/** What alignment chose for one record. */
interface Chosen {
  run: Run;
  link: RecordLink | undefined;
  name: Mention<string> | undefined;
  price: Mention<RecordPrice> | undefined;
  availability: Mention<Availability> | undefined;
  attributes: AttributeMentions;
}

/** What holds for the records of an area, unless one says otherwise. */
interface Shared {
  search: Map<Attribute, SearchValue>;
  period: PricePeriod | undefined;
  currency: string | undefined;
}

export interface ReadRecord {
  run: Run;
  values: Omit<ExtractedRecord, 'area'>;
  /** Where each value stands, by the name that its evidence has. */
  places: Map<string, Field>;
}

const MAX_EVIDENCE_CHARS = 200;
const SEARCH_CONFIDENCE = 0.7;

const confidenceOf = (strength: number): number => Math.round(50 + 50 * Math.min(1, Math.max(0, strength))) / 100;

/** The values that the search implies. A weekly price is no sale, whatever was searched for. */
function impliedBy({ search }: Shared, { attributes, price }: Chosen): [Attribute, SearchValue][] {
  const isRent = price?.value.current.period !== undefined;
  return [...search].filter(
    ([attribute, { value }]) =>
      !attributes.has(attribute) && !(isRent && attribute.periods.size > 0 && !attribute.periods.has(String(value))),
  );
}

export function assembleRecord(page: Page, chosen: Chosen, shared: Shared): ReadRecord {
  const { run, link, name, price, availability } = chosen;
  const { current, former } = price?.value ?? {};
  const scrub = contactScrubber([name?.value]);
  const own = [...chosen.attributes].filter(([, { value }]) => scrub(String(value.value)) === String(value.value));
  const implied = impliedBy(shared, chosen);
  const readings = [
    ...own.map(([attribute, { value }]) => ({ attribute, ...value })),
    ...implied.map(([attribute, { value }]) => ({ attribute, value })),
  ];
  const rentPeriod = readings.map(({ attribute, value }) => attribute.periods.get(String(value))).find(Boolean);
  const impliedPeriod = current?.monthlyRent ? 'MONTH' : rentPeriod && (shared.period ?? rentPeriod);

  const mentions = new Map<string, Mention<unknown>>();
  for (const [field, mention] of Object.entries({ name, price, availability }))
    if (mention) mentions.set(field, mention);
  for (const [{ key }, mention] of own) mentions.set(`attributes.${key}`, mention);
  const evidence = [...mentions].map(([field, { field: place, strength }]): Evidence => {
    const text =
      field === 'price' && current
        ? page.text.slice(current.start, current.end)
        : scrub(place.text).slice(0, MAX_EVIDENCE_CHARS);
    return { field, method: 'list', text, selector: selectorOf(place.element), confidence: confidenceOf(strength) };
  });
  for (const [{ key }, { text, element }] of implied) {
    const where = element && { selector: selectorOf(element) };
    evidence.push({
      field: `attributes.${key}`,
      method: 'search',
      text: scrub(text),
      ...where,
      confidence: SEARCH_CONFIDENCE,
    });
  }

  const image = pictureOf(page, run);
  const values = {
    url: link && webUrl(link.reference, page.baseUrl),
    name: name && scrub(name.value),
    price: current?.amount,
    regularPrice: former?.amount,
    currency: current?.currency,
    period: current && (current.period ?? impliedPeriod),
    availability: availability?.value,
    images: image ? [image] : undefined,
    attributes: readings.length > 0 ? attributeValues(readings, current?.currency ?? shared.currency) : undefined,
  };
  return {
    run,
    values: withoutUndefined({ ...values, evidence }),
    places: new Map([...mentions].map(([field, mention]) => [field, mention.field])),
  };
}
