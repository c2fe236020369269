// Which of the records that share an identifier are one product because of it.
import { compareText, countIn } from '../collections.js';
import { pageKeyOf } from '../values/url.js';
import { foldedWords } from '../values/words.js';
import { type Identifier, identifiersOf, MAX_HOLDERS } from './identifiers.js';
import { languageOf } from './languages.js';
import { IDENTIFIER_KINDS, type IdentifierKind, roleOf, type SourcedRecord } from './types.js';

export interface Trust<R> {
  /** Strongest first. */
  groups: { kind: IdentifierKind; records: R[] }[];
  /** By the record's id, the codes that its source prints on different things. */
  placeholders: Map<string, string[]>;
}

/** The share of the shorter name's words that the other must have, for one source to mean one product by both. */
const LEAST_NAME_OVERLAP = { gtin: 0.55, other: 0.7 };
const LONGEST_NAME = 300;

const wordsOf = ({ name }: SourcedRecord): string[] => foldedWords(name.slice(0, LONGEST_NAME));
const isCurrent = ({ isGone }: SourcedRecord): boolean => !isGone;
const hasDigit = (word: string): boolean => /\d/.test(word);

/** The words of one name that the other lacks. `WH1000` is not missing from `WH-1000`. */
function missingWords(words: string[], other: string[]): string[] {
  const pairs = other.slice(1).map((word, i) => `${other[i]}${word}`);
  const isPart = (word: string, i: number): boolean =>
    other.includes(`${words[i - 1]}${word}`) || other.includes(`${word}${words[i + 1]}`);
  return words.filter((word, i) => !other.includes(word) && !pairs.includes(word) && !isPart(word, i));
}

function numbersDiffer(a: string[], b: string[]): boolean {
  return missingWords(a, b).some(hasDigit) && missingWords(b, a).some(hasDigit);
}

function namesAgree(records: SourcedRecord[], leastOverlap: number = LEAST_NAME_OVERLAP.other): boolean {
  const [shortest = [], ...others] = records.map(wordsOf).sort((a, b) => a.length - b.length);
  return others.every((other) => {
    const missing = missingWords(shortest, other);
    return !missing.some(hasDigit) && missing.length <= shortest.length * (1 - leastOverlap);
  });
}

/** Offers that name no source may come from many sellers, each with words of its own. Still, most would share one. */
function areUnrelated(records: SourcedRecord[]): boolean {
  const counts = new Map<string, number>();
  for (const record of records) for (const word of new Set(wordsOf(record))) countIn(counts, word);
  return records.length > 2 && [...counts.values()].every((count) => count <= records.length / 2);
}

/** A code that one source, in one language, prints under different names is a placeholder there. */
function placeholderHolders<R extends SourcedRecord>(holders: R[], kind: IdentifierKind): R[] {
  const named = holders.filter((record) => isCurrent(record) && !record.isRow);
  const leastOverlap = LEAST_NAME_OVERLAP[kind === 'gtin' ? kind : 'other'];
  const sources = new Set(
    [...Map.groupBy(named, ({ source, language }) => `${source} ${language}`).values()]
      .filter((records) => (records[0]?.source ? !namesAgree(records, leastOverlap) : areUnrelated(records)))
      .map(([first]) => first?.source),
  );
  return holders.filter(({ source }) => sources.has(source));
}

/** Rows and imported offers belong to the page that they link to, or else to those that call that address canonical. */
function linkedRecords<R extends SourcedRecord>(holders: R[], address: string): R[] {
  const roles = Map.groupBy(holders, roleOf);
  const [subjects = [], rows = [], offers = []] = [roles.get('subject'), roles.get('row'), roles.get('offer')];
  // An address that one seller gives to several offers is that of a list, or of its home page.
  const ownAddresses = [...Map.groupBy(offers, ({ source }) => source).values()].filter(({ length }) => length === 1);
  const linking = [...rows, ...ownAddresses.flat()];
  if (linking.length === 0) return [];
  const own = subjects.filter(({ url }) => url && pageKeyOf(url) === address);
  return [...(own.length > 0 || !namesAgree(subjects) ? own : subjects), ...linking];
}

function areTranslations(holders: SourcedRecord[], kind: 'path' | 'image'): boolean {
  const current = holders.filter(isCurrent);
  const [first = [], ...others] = holders.map(wordsOf);
  if (others.some((other) => numbersDiffer(first, other))) return false;
  if (kind === 'path') return true;
  // A picture that stands for one product is on one page of each language.
  const languages = new Set(current.map(languageOf));
  return current.length > 1 && languages.size === current.length && !languages.has(undefined);
}

function sharedIdentifiers<R extends SourcedRecord>(records: R[]): (Identifier & { holders: R[] })[] {
  const byId = new Map<string, Identifier & { holders: R[] }>();
  for (const record of records) {
    for (const identifier of identifiersOf(record)) {
      const known = byId.get(identifier.id);
      if (known) known.holders.push(record);
      else byId.set(identifier.id, { ...identifier, holders: [record] });
    }
  }
  return [...byId.values()];
}

/** `overused` holds the ids of identifiers that have too many holders beyond these records. */
export function trustIdentifiers<R extends SourcedRecord>(records: R[], overused: ReadonlySet<string>): Trust<R> {
  const strength = ({ kind }: Identifier): number => IDENTIFIER_KINDS.indexOf(kind);
  const shared = sharedIdentifiers(records)
    .filter(({ id, holders }) => holders.length > 1 || overused.has(id))
    .sort((a, b) => strength(a) - strength(b) || compareText(a.id, b.id));
  const trust: Trust<R> = { groups: [], placeholders: new Map() };

  for (const { id, kind, value, holders } of shared) {
    const isOverused = overused.has(id) || holders.length > MAX_HOLDERS[kind === 'image' ? kind : 'other'];
    if (kind === 'gtin' || kind === 'mpn' || kind === 'sku') {
      const misled = new Set(isOverused ? holders : placeholderHolders(holders, kind));
      for (const record of misled) trust.placeholders.getOrInsert(record.id, []).push(value);
      trust.groups.push({ kind, records: holders.filter((record) => !misled.has(record)) });
    } else if (isOverused) continue;
    else if (kind === 'link') trust.groups.push({ kind, records: linkedRecords(holders, value) });
    else if (kind === 'export' || kind === 'hreflang' || kind === 'canonical' || areTranslations(holders, kind)) {
      trust.groups.push({ kind, records: holders });
    }
  }
  return trust;
}
