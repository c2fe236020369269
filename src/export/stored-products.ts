import type { Run } from '../graph/graph.js';
import type { Company, Product, ProductRecord } from '../graph/projections.js';
import { companiesById, MOST_SORTED_RECORDS, recordsOfProducts } from '../graph/reads.js';
import { idsOf } from '../ids.js';
import { attributesOf } from '../resolve/attributes.js';
import { moneyOf } from '../resolve/money.js';
import type { SourceProduct, SourceRecord } from './source.js';

function sourceRecord(record: ProductRecord, companies: Map<string | undefined, Company>): SourceRecord {
  const { companyId, specs, regularPrice, currency, variants = [] } = record;
  return {
    ...record,
    company: companies.get(companyId),
    price: moneyOf(record),
    regularPrice: moneyOf({ price: regularPrice }),
    attributes: attributesOf(specs),
    variants: variants.map((variant) => ({
      ...variant,
      price: moneyOf({ currency, ...variant }),
      attributes: attributesOf(variant.specs),
    })),
  };
}

/** Products of the graph with their records, as the API would give them. */
export async function* withRecords(run: Run, batches: AsyncIterable<Product[]>): AsyncGenerator<SourceProduct[]> {
  for await (const products of batches) {
    if (products.length === 0) continue;
    const records = await recordsOfProducts(run, idsOf(products), MOST_SORTED_RECORDS);
    const sellerIds = records.flat().map(({ companyId }) => companyId);
    const companies = new Map((await companiesById(run, sellerIds)).map((company) => [company.id, company]));
    yield products
      .map((product, at) => ({
        ...product,
        price: moneyOf(product),
        records: (records[at] ?? []).map((record) => sourceRecord(record, companies)),
      }))
      // One may have been merged into another since it was read.
      .filter((product) => product.records.length > 0);
  }
}
