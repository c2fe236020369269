import type { Changes } from '../graph/changes.js';
import type { Company, Product } from '../graph/projections.js';
import { companyDocument, type Document, INHERITED_KEYS, productDocument, tokenOf } from './documents.js';
import { Collection } from './index/collection.js';
import { endScratchTurn } from './index/scratch.js';

/** What search knows of the graph: companies, and the products that are on offer. It can be thrown away and rebuilt. */
export class Catalogue {
  readonly savedAs = 'Catalogue';
  readonly companies = new Map<string, Company>();
  /** Every attribute key in use, with its label and how many products have it. */
  readonly attributeKeys = new Map<string, { label: string; products: number }>();
  private readonly products = new Collection();
  /** By a company's id and a key: how many of its products have each text. */
  private readonly offered = new Map<string, Map<string, number>>();
  /** Brought up to date only when companies are searched. */
  #companyIndex: { collection: Collection; staleIds: Set<string> } | undefined;
  #companiesByName: Map<string, Company[]> | undefined;

  apply({ products = [], companies = [], removedIds = [] }: Partial<Changes>): void {
    endScratchTurn();
    for (const id of removedIds) {
      if (this.companies.delete(id)) this.#noteCompany(id);
      this.#removeProduct(id);
    }
    for (const company of companies) {
      this.companies.set(company.id, company);
      this.#noteCompany(company.id);
    }
    for (const product of products) {
      this.#removeProduct(product.id);
      if (product.offers.length === 0) continue;
      const document = productDocument(product);
      this.products.add(document);
      this.#count(document, 1);
    }
  }

  collection(type: 'PRODUCT' | 'COMPANY'): Collection {
    if (type === 'PRODUCT') return this.products;
    this.#companyIndex ??= { collection: new Collection(), staleIds: new Set(this.companies.keys()) };
    const { collection, staleIds } = this.#companyIndex;
    for (const id of staleIds) {
      const company = this.companies.get(id);
      const inherited = (key: string): string[] => [...(this.offered.get(`${id} ${key}`)?.keys() ?? [])].sort();
      collection.remove(id);
      if (company) collection.add(companyDocument(company, inherited));
    }
    staleIds.clear();
    return collection;
  }

  companiesNamed(name: string): Company[] {
    this.#companiesByName ??= Map.groupBy(this.companies.values(), (company) => tokenOf(company.name));
    return this.#companiesByName.get(tokenOf(name)) ?? [];
  }

  #noteCompany(id: string): void {
    this.#companiesByName = undefined;
    this.#companyIndex?.staleIds.add(id);
  }

  #removeProduct(id: string): void {
    const row = this.products.rowsById.get(id);
    if (row === undefined) return;
    this.#count(productDocument(this.products.entities.get(row) as Product), -1);
    this.products.remove(id);
  }

  #count({ entity, terms }: Document, change: number): void {
    const { attributes, offers } = entity as Product;
    for (const [key, label] of new Map(attributes.map((attribute) => [attribute.key, attribute.label]))) {
      const use = this.attributeKeys.get(key) ?? { label, products: 0 };
      use.products += change;
      // Of several spellings, the same one after every restart.
      if (label < use.label) use.label = label;
      if (use.products > 0) this.attributeKeys.set(key, use);
      else this.attributeKeys.delete(key);
    }
    for (const id of new Set(offers.flatMap(({ companyId }) => companyId ?? []))) {
      for (const key of INHERITED_KEYS) {
        const counts = this.offered.get(`${id} ${key}`) ?? new Map<string, number>();
        this.offered.set(`${id} ${key}`, counts);
        for (const { text } of terms.get(key) ?? []) {
          const before = counts.get(text) ?? 0;
          if (before + change > 0) counts.set(text, before + change);
          else counts.delete(text);
          if (before * (before + change) === 0) this.#companyIndex?.staleIds.add(id);
        }
      }
    }
  }
}
