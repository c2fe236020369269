import { countIn } from '../collections.js';
import { GENERAL_DOMAIN } from '../domains/definitions.js';
import type { PricePeriod, Spec, Variant } from '../extract/types.js';
import { digestOf, idOf } from '../ids.js';
import { printable } from '../log.js';
import { comparableOf, specsOf } from '../resolve/match/comparable.js';
import type { RecordContent } from '../resolve/types.js';
import { toAvailability } from '../values/availability.js';
import { toCurrency } from '../values/currency.js';
import { toCode, toGtin } from '../values/identifiers.js';
import { webUrl } from '../values/url.js';
import { fold } from '../values/words.js';
import { mergedEvidenceOf, mergedIdOf, withReadableLabel } from './exported-offers.js';
import type { Offer, OfferVariant } from './offer.js';

export interface OfferRecord {
  id: string;
  seller?: { id: string; name: string };
  content: RecordContent;
}

const PERIODS: PricePeriod[] = ['DAY', 'WEEK', 'MONTH', 'YEAR'];

/** What an offer and a variant both state. */
function termsOf({ gtin, sku, price, currency, availability }: OfferVariant): Omit<Variant, 'name' | 'specs'> {
  return {
    gtin: gtin && toGtin(gtin),
    sku: sku && toCode(sku),
    price,
    currency: toCurrency(currency?.normalize('NFKC').replace(/\.$/, '')),
    availability: availability === undefined ? undefined : toAvailability(availability),
  };
}

/** A value that cannot be right, such as a GTIN with a wrong check digit, is left out. */
function contentOf(offer: Offer): RecordContent {
  const { id, name, description, brand, mpn, category, regularPrice, period, url, image, variants } = offer;
  const { domain = GENERAL_DOMAIN.name, specs = [] } = comparableOf(offer);
  const imageUrl = image && webUrl(image);
  const mergedId = mergedIdOf(offer);
  const labelled = (given: Spec[]): Spec[] => (mergedId ? given.map(withReadableLabel) : given);
  return {
    isImported: true,
    offerId: id,
    mergedId,
    domain,
    name: printable(name).replace(/\s+/g, ' ').trim(),
    description,
    brand,
    mpn: mpn && toCode(mpn),
    category: category?.split('>').flatMap((part) => part.trim() || []),
    ...termsOf(offer),
    regularPrice,
    period: PERIODS.find((known) => known === period?.toUpperCase()),
    url: url && webUrl(url),
    images: imageUrl ? [imageUrl] : undefined,
    specs: labelled(specs),
    variants: variants?.map((variant) => ({
      name: variant.name,
      ...termsOf(variant),
      specs: labelled(specsOf(variant)),
    })),
    evidence: mergedEvidenceOf(offer),
  };
}

/** The fields whose values were given, and left out. */
export function droppedFields(offer: Offer, content: RecordContent): string[] {
  const kept = { ...content, image: content.images?.[0] };
  return (['gtin', 'currency', 'availability', 'period', 'url', 'image', 'mergedId'] as const).filter(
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
