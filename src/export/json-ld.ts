import type { Attributes, ExportedOffer, ExportedProduct, ExportedVariant } from './products.js';

const AVAILABILITIES = { IN_STOCK: 'InStock', OUT_OF_STOCK: 'OutOfStock', PRE_ORDER: 'PreOrder' };
/** UN/CEFACT's codes. */
const PERIOD_UNITS = { DAY: 'DAY', WEEK: 'WEE', MONTH: 'MON', YEAR: 'ANN' };

function propertiesOf(attributes: Attributes | undefined): object[] | undefined {
  return attributes && Object.entries(attributes).map(([name, value]) => ({ '@type': 'PropertyValue', name, value }));
}

function offerItem(offer: ExportedOffer, variant?: ExportedVariant): object {
  const { name, price, currency: priceCurrency, period, availability, url, source, mpn } = { ...offer, ...variant };
  const { sku, gtin } = variant ?? offer;
  return {
    '@type': 'Offer',
    name,
    url,
    seller: source && { '@type': 'Organization', name: source },
    price,
    priceCurrency,
    priceSpecification: period && {
      '@type': 'UnitPriceSpecification',
      price,
      priceCurrency,
      unitCode: PERIOD_UNITS[period],
    },
    availability: availability && `https://schema.org/${AVAILABILITIES[availability]}`,
    sku,
    gtin,
    mpn,
    additionalProperty: propertiesOf(variant?.attributes),
  };
}

/** A code is the product's if no offer gives another. */
function agreedCode(offers: ExportedOffer[], field: 'gtin' | 'mpn'): string | undefined {
  const [code, other] = new Set(offers.flatMap((offer) => offer[field] ?? []));
  return other ? undefined : code;
}

function productItem({ id, name, description, brand, category, image, attributes, offers }: ExportedProduct): object {
  return {
    '@type': 'Product',
    productID: id,
    name,
    description,
    brand: brand && { '@type': 'Brand', name: brand },
    category,
    image,
    gtin: agreedCode(offers, 'gtin'),
    mpn: agreedCode(offers, 'mpn'),
    additionalProperty: propertiesOf(attributes),
    offers: offers.flatMap((offer) => offer.variants?.map((variant) => offerItem(offer, variant)) ?? offerItem(offer)),
  };
}

/** One document, with a product on each line. It has no `<`, so it can stand in a `<script>` as it is. */
export async function* jsonLd(batches: AsyncIterable<ExportedProduct[]>): AsyncGenerator<string> {
  let separator = '';
  yield '{"@context":"https://schema.org","@graph":[';
  for await (const products of batches) {
    const items = products.map((product) => JSON.stringify(productItem(product)).replaceAll('<', '\\u003c'));
    yield `${separator}\n${items.join(',\n')}`;
    separator = ',';
  }
  yield '\n]}\n';
}
