import { codesOf } from './identifiers.js';
import type { Link, SourcedRecord, Tie } from './types.js';
import { Witnesses } from './witnesses.js';

export interface Cluster<R> {
  records: R[];
  /** The fewest links that explain the cluster. */
  links: Link[];
}

/** The codes that a cluster holds, by the scope in which they are unique. */
type Codes = Map<string, Set<string>>;

interface Part<R> extends Cluster<R> {
  codes: Codes;
  /** Made when first asked for: most records resemble no other. */
  witnesses?: Witnesses;
  /** The records that a person has kept apart from one of its own. */
  apartFrom: string[];
}

function ownCodes(record: SourcedRecord): Codes {
  const scopes: [string, string[]][] = [
    ['gtin', codesOf(record, 'gtin')],
    [record.source ?? record.id, codesOf(record, 'sku')],
  ];
  return new Map(scopes.filter(([, codes]) => codes.length > 0).map(([scope, codes]) => [scope, new Set(codes)]));
}

/** Records in clusters that only grow. It knows what keeps two clusters apart for good. */
export class Partition<R extends SourcedRecord> {
  readonly #parts = new Map<string, Part<R>>();

  constructor(records: R[], keptApart: Tie[]) {
    for (const record of records) {
      this.#parts.set(record.id, { records: [record], links: [], codes: ownCodes(record), apartFrom: [] });
    }
    for (const { from, to } of keptApart) {
      this.#parts.get(from)?.apartFrom.push(to);
      this.#parts.get(to)?.apartFrom.push(from);
    }
  }

  get clusters(): Cluster<R>[] {
    return [...new Set(this.#parts.values())];
  }

  sizeAround(id: string): number {
    return this.#partOf(id).records.length;
  }

  witnessesAround(id: string): Witnesses {
    const part = this.#partOf(id);
    part.witnesses ??= new Witnesses(part.records);
    return part.witnesses;
  }

  areTogether({ from, to }: Tie): boolean {
    return this.#parts.get(from) === this.#parts.get(to);
  }

  /** Whether a person, two GTINs or two SKUs of one source stand between the clusters of two records. */
  conflict(tie: Tie): boolean {
    const [small, large] = this.#bySize(tie);
    const isOtherCode = ([scope, codes]: [string, Set<string>]): boolean =>
      large.codes.has(scope) && ![...codes].some((code) => large.codes.get(scope)?.has(code));
    return small.apartFrom.some((id) => this.#parts.get(id) === large) || [...small.codes].some(isOtherCode);
  }

  join(link: Link): void {
    const [small, large] = this.#bySize(link);
    if (small === large) return;
    large.witnesses?.add(small.witnesses ?? new Witnesses(small.records));
    large.records.push(...small.records);
    large.links.push(...small.links, link);
    large.apartFrom = large.apartFrom.concat(small.apartFrom);
    for (const [scope, codes] of small.codes) {
      large.codes.set(scope, new Set([...(large.codes.get(scope) ?? []), ...codes]));
    }
    for (const { id } of small.records) this.#parts.set(id, large);
  }

  #partOf(id: string): Part<R> {
    return this.#parts.get(id) as Part<R>;
  }

  #bySize({ from, to }: Tie): [Part<R>, Part<R>] {
    const [a, b] = [this.#partOf(from), this.#partOf(to)];
    return a.records.length <= b.records.length ? [a, b] : [b, a];
  }
}
