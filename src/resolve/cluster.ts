import { compareText, groupBy } from '../collections.js';
import { foldedWords } from '../values/words.js';
import { codesOf, type Identifier, type IdentifierKind, identifiersOf } from './identifiers.js';
import type { StoredRecord } from './types.js';

export interface Cluster<R> {
  records: R[];
  /** The fewest links that explain the cluster. */
  links: { from: string; to: string; by: IdentifierKind }[];
}

/** Where evidence conflicts, the earlier kind wins. */
const STRONGEST_FIRST: IdentifierKind[] = ['link', 'gtin', 'mpn', 'sku', 'hreflang', 'canonical'];
/** The share of the shorter name's words that the other must have, for one site to mean one product by both. */
const LEAST_NAME_OVERLAP = 0.7;

function namesAgree(a: string[], b: string[]): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  const missing = shorter.filter((word) => !longer.includes(word));
  const hasOtherNumber = missing.some((word) => /\d/.test(word));
  return !hasOtherNumber && missing.length <= shorter.length * (1 - LEAST_NAME_OVERLAP);
}

/** A code that one site, in one language, prints under different names is a placeholder, and identifies nothing. */
function isPlaceholder(holders: StoredRecord[]): boolean {
  const current = holders.filter(({ isGone }) => !isGone);
  return [...groupBy(current, ({ siteId, language }) => `${siteId} ${language}`).values()].some((ofOneSite) => {
    const [first = [], ...others] = ofOneSite.map(({ name }) => foldedWords(name));
    return others.some((name) => !namesAgree(first, name));
  });
}

/** The codes that a cluster holds, by the scope in which they are unique. */
type Codes = Map<string, Set<string>>;

function ownCodes(record: StoredRecord): Codes {
  const scopes: [string, string[]][] = [
    ['gtin', codesOf(record, 'gtin')],
    [record.siteId, codesOf(record, 'sku')],
  ];
  return new Map(scopes.filter(([, codes]) => codes.length > 0).map(([scope, codes]) => [scope, new Set(codes)]));
}

function conflict(a: Codes, b: Codes): boolean {
  return [...b].some(([scope, codes]) => a.has(scope) && ![...codes].some((code) => a.get(scope)?.has(code)));
}

function holdersByIdentifier<R extends StoredRecord>(records: R[]): { identifier: Identifier; holders: R[] }[] {
  const held = records.flatMap((record) => identifiersOf(record).map((identifier) => ({ identifier, record })));
  const strength = ({ kind }: Identifier): number => STRONGEST_FIRST.indexOf(kind);
  return [...groupBy(held, ({ identifier }) => identifier.id).values()]
    .flatMap((group) =>
      group[0] && group[1] ? [{ identifier: group[0].identifier, holders: group.map(({ record }) => record) }] : [],
    )
    .sort((a, b) => strength(a.identifier) - strength(b.identifier) || compareText(a.identifier.id, b.identifier.id));
}

/**
 * Groups the records that share a trustworthy identifier, whatever their order. Two GTINs, or two SKUs of one site,
 * keep records apart, also along a chain of links.
 */
export function clusterRecords<R extends StoredRecord>(records: R[], ignored: ReadonlySet<string>): Cluster<R>[] {
  const sorted = records.toSorted((a, b) => compareText(a.id, b.id));
  const clusterOf = new Map<R, Cluster<R> & { codes: Codes }>(
    sorted.map((record) => [record, { records: [record], links: [], codes: ownCodes(record) }]),
  );

  function join(from: R, to: R, by: IdentifierKind): boolean {
    const [kept, absorbed] = [clusterOf.get(to), clusterOf.get(from)];
    if (!kept || !absorbed || kept === absorbed) return true;
    if (conflict(kept.codes, absorbed.codes)) return false;
    kept.records.push(...absorbed.records);
    kept.links.push(...absorbed.links, { from: from.id, to: to.id, by });
    for (const [scope, codes] of absorbed.codes) {
      kept.codes.set(scope, new Set([...(kept.codes.get(scope) ?? []), ...codes]));
    }
    for (const record of absorbed.records) clusterOf.set(record, kept);
    return true;
  }

  for (const { identifier, holders } of holdersByIdentifier(sorted)) {
    if (ignored.has(identifier.id) || (!['hreflang', 'link'].includes(identifier.kind) && isPlaceholder(holders)))
      continue;
    const unjoined: R[] = [];
    for (const record of holders) {
      if (!unjoined.some((earlier) => join(record, earlier, identifier.kind))) unjoined.push(record);
    }
  }
  return [...new Set(clusterOf.values())].map(({ records: members, links }) => ({ records: members, links }));
}
