// What each kind of node looks like once read. Every projection is of a variable named `node`; times are in milliseconds.
import type { PricePeriod } from '../extract/types.js';
import { withoutCodes } from '../resolve/placeholders.js';
import type { Offer, ProductView, RecordContent } from '../resolve/types.js';
import type { PageKind } from '../sieve/types.js';
import { RECORD_CONTENT, recordFrom, withoutNulls } from './properties.js';

export interface Product extends ProductView {
  id: string;
  makerId?: string;
  firstSeen: number;
}

export const PRODUCT = `node {
  .id, .name, .description, .domain, .brand, .category, .image, .price, .currency, .period, .codes, .offers,
  firstSeen: node.firstSeen.epochMillis,
  makerId: head([(node)<-[:MAKES]-(maker) | maker.id]),
  attributes: COLLECT { MATCH (node)-[has:HAS_ATTRIBUTE]->(attribute) RETURN attribute {.*} ORDER BY has.position }
}`;

export function productFrom(row: object): Product {
  const product = withoutNulls<Omit<Product, 'offers'> & { offers: string }>(row);
  return { ...product, offers: JSON.parse(product.offers) as Offer[] };
}

export interface Company {
  id: string;
  name: string;
  description?: string;
  logo?: string;
  country?: string;
  sites: string[];
  recrawlEveryHours?: number;
  nextRecrawlAt?: number;
  firstSeen: number;
}

export const COMPANY = `node {
  .id, .name, .description, .logo, .country, firstSeen: node.firstSeen.epochMillis,
  .recrawlEveryHours, nextRecrawlAt: node.nextRecrawlAt.epochMillis,
  sites: COLLECT { MATCH (node)-[:OWNS]->(site) RETURN site.url ORDER BY site.url }
}`;

export interface PricePoint {
  price: number;
  currency: string | null;
  period: PricePeriod | null;
  seenAt: number;
}

export interface ProductRecord extends RecordContent {
  id: string;
  productId: string;
  companyId?: string;
  page?: Page;
  priceHistory: PricePoint[];
  firstSeen: number;
  lastSeen: number;
  goneAt?: number;
}

export interface Page {
  id: string;
  url: string;
  kind: PageKind;
  fetchedAt: number;
}

const pageProjection = (variable: string): string =>
  `${variable} {.id, .url, .kind, fetchedAt: ${variable}.fetchedAt.epochMillis}`;

export const PAGE: string = pageProjection('node');

export const RECORD = `node {
  .id, ${RECORD_CONTENT},
  firstSeen: node.firstSeen.epochMillis, lastSeen: node.lastSeen.epochMillis, goneAt: node.goneAt.epochMillis,
  productId: head([(node)-[:DESCRIBES]->(product) | product.id]),
  placeholders: head([(node)-[:DESCRIBES]->(product) | product.placeholders]),
  companyId: coalesce(
    head([(node)<-[:LISTS]-(company) | company.id]),
    head([(node)<-[:SHOWS]-()<-[:HAS_PAGE]-()<-[:OWNS]-(company) | company.id])
  ),
  page: head(COLLECT {
    MATCH (node)<-[shows:SHOWS]-(page)
    RETURN ${pageProjection('page')} ORDER BY shows.until IS NOT NULL, page.goneAt IS NOT NULL, page.url LIMIT 1
  }),
  priceHistory: COLLECT {
    MATCH (node)-[:HAD_PRICE]->(point)
    RETURN point {.price, .currency, .period, seenAt: point.seenAt.epochMillis} ORDER BY point.seenAt
  }
}`;

/** A code that its site prints on everything is not shown as the product's. */
export function productRecordFrom(row: object): ProductRecord {
  const record = recordFrom<ProductRecord & { placeholders?: string[] }>(row);
  return withoutCodes(record, record.placeholders);
}

export interface Site {
  id: string;
  url: string;
  companyId: string;
}

export const SITE = 'node {.id, .url, companyId: head([(node)<-[:OWNS]-(company) | company.id])}';

export interface Category {
  id: string;
  path: string[];
}
