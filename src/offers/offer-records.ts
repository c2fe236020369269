import { countIn } from '../collections.js';
import { GENERAL_DOMAIN } from '../domains/definitions.js';
import { digestOf, idOf } from '../ids.js';
import { printable } from '../log.js';
import { comparableOf } from '../resolve/match/comparable.js';
import type { RecordContent } from '../resolve/types.js';
import { toAvailability } from '../values/availability.js';
import { toCurrency } from '../values/currency.js';
import { toCode, toGtin } from '../values/identifiers.js';
import { webUrl } from '../values/url.js';
import { fold } from '../values/words.js';
import type { Offer } from './offer.js';

export interface OfferRecord {
  id: string;
  seller?: { id: string; name: string };
  content: RecordContent;
}

/** A value that cannot be right, such as a GTIN with a wrong check digit, is left out. */
function contentOf(offer: Offer): RecordContent {
  const { id, name, description, brand, gtin, mpn, sku, category, price, currency, availability, url, image } = offer;
  const { domain = GENERAL_DOMAIN.name, specs } = comparableOf(offer);
  const imageUrl = image && webUrl(image);
  return {
    isImported: true,
    offerId: id,
    domain,
    name: printable(name).replace(/\s+/g, ' ').trim(),
    description,
    brand,
    gtin: gtin && toGtin(gtin),
    mpn: mpn && toCode(mpn),
    sku: sku && toCode(sku),
    category: category?.split('>').flatMap((part) => part.trim() || []),
    price,
    currency: toCurrency(currency?.normalize('NFKC').replace(/\.$/, '')),
    availability: availability === undefined ? undefined : toAvailability(availability),
    url: url && webUrl(url),
    images: imageUrl ? [imageUrl] : undefined,
    specs,
    evidence: [],
  };
}

/** The fields whose values were given, and left out. */
export function droppedFields(offer: Offer, content: RecordContent): string[] {
  const kept = { ...content, image: content.images?.[0] };
  return (['gtin', 'currency', 'availability', 'url', 'image'] as const).filter(
    (field) => offer[field] && !kept[field],
  );
}

/**
 * Turns the offers of one file into records. An offer is known by its source and id. One without an id is known by
 * its identifying values, and by how many before it in the file have the same.
 */
export function offerRecorder(): (offer: Offer) => OfferRecord {
  const seen = new Map<string, number>();
  function keyWithoutId({ source, name, brand, gtin, mpn, sku, url, attributes }: Offer): unknown[] {
    const values = digestOf(source && fold(source), name, brand, gtin, mpn, sku, url, attributes);
    countIn(seen, values);
    return [values, seen.get(values)];
  }
  return (offer) => {
    const seller = offer.source ? { id: idOf('company', 'source', fold(offer.source)), name: offer.source } : undefined;
    return {
      id: idOf('record', 'offer', seller?.id, offer.id ?? keyWithoutId(offer)),
      seller,
      content: contentOf(offer),
    };
  };
}
