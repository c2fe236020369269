import { groupBy } from '../collections.js';
import type { Changes } from '../graph/changes.js';
import type { Company, Product } from '../graph/projections.js';
import { companyDocument, type Document, productDocument } from './documents.js';
import { TextIndex } from './text-index.js';

/** The entities of one type. */
export interface Collection {
  documents: Document[];
  text: TextIndex;
}

/** What search knows of the graph: companies, and the products that are on offer. It can be thrown away and rebuilt. */
export class Catalogue {
  readonly companies = new Map<string, Company>();
  /** Every attribute key in use, with its label and how many products have it. */
  readonly attributeKeys = new Map<string, { label: string; products: number }>();
  readonly #products = new Map<string, Document>();
  readonly #productText = new TextIndex();
  readonly #companyText = new TextIndex();
  #companyDocuments: Document[] | undefined;

  apply({ products, companies, removedIds }: Changes): void {
    this.#companyDocuments = undefined;
    for (const id of [...removedIds, ...[...products, ...companies].map((entity) => entity.id)]) this.#remove(id);
    for (const company of companies) {
      this.companies.set(company.id, company);
      this.#companyText.add(company);
    }
    for (const product of products.filter(({ offers }) => offers.length > 0)) {
      this.#products.set(product.id, productDocument(product));
      this.#productText.add(product);
      this.#countKeys(product, 1);
    }
  }

  collection(type: 'PRODUCT' | 'COMPANY'): Collection {
    if (type === 'PRODUCT') return { documents: [...this.#products.values()], text: this.#productText };
    this.#companyDocuments ??= this.#buildCompanyDocuments();
    return { documents: this.#companyDocuments, text: this.#companyText };
  }

  #buildCompanyDocuments(): Document[] {
    const offered = groupBy(
      [...this.#products.values()].flatMap((document) =>
        (document.entity as Product).offers.map(({ companyId }) => ({ companyId, document })),
      ),
      ({ companyId }) => companyId,
    );
    return [...this.companies.values()].map((company) =>
      companyDocument(company, offered.get(company.id)?.map(({ document }) => document) ?? []),
    );
  }

  #remove(id: string): void {
    const company = this.companies.get(id);
    if (company) this.#companyText.remove(company);
    this.companies.delete(id);

    const product = this.#products.get(id)?.entity as Product | undefined;
    if (!product) return;
    this.#productText.remove(product);
    this.#countKeys(product, -1);
    this.#products.delete(id);
  }

  #countKeys({ attributes }: Product, change: number): void {
    for (const [key, label] of new Map(attributes.map((attribute) => [attribute.key, attribute.label]))) {
      const use = this.attributeKeys.get(key) ?? { label, products: 0 };
      use.products += change;
      // Of several spellings, the same one after every restart.
      if (label < use.label) use.label = label;
      if (use.products > 0) this.attributeKeys.set(key, use);
      else this.attributeKeys.delete(key);
    }
  }
}
