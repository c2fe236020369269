// The shapes of address that a site can make without end. A shape alone condemns nothing: see `Traps`.
import { listKeyOf } from '../link-rules.js';
import { Seen } from '../seen.js';

const DATE = [
  String.raw`(?<!\d)(?:19|20)\d\d[-/_](?:0?[1-9]|1[0-2])(?:[-/_]\d\d?)?(?!\d)|(?<==)20\d{6}(?!\d)`,
  String.raw`(?<=(?:year|month|week|day|date|jahr|monat|datum)(?:\]|%5D)?=)[\d-]+`,
].join('|');
const TOKEN = String.raw`(?<=[/=(])(?:[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{16,})`;
/** Such as the one that a login page is told to return to. */
const CARRIED_ADDRESS = '(?<==)(?:/|%2F|https?(?::|%3A))[^&]*';
const EVER_CHANGING = new RegExp(`${DATE}|${TOKEN}|${CARRIED_ADDRESS}`, 'gi');
const ENDS_WITH_DATE = new RegExp(`(?<=[/=])(?:${DATE})/?$`, 'i');
/** `colour=red,blue` chooses two values. */
const BETWEEN_VALUES = /[,|;~]|%2C|%7C/i;
const SHORTEST_PERMUTED_PATH = 3;

/** An address is cut off once its series has spent its budget, or all its variations have. */
export interface Patterns {
  /** Addresses that are made of others, which must show something new. */
  variations: string[];
  /** The pages of one list, or the queries of one path, which must merely differ. */
  series?: string;
}

export function isCalendarPage(url: string): boolean {
  return ENDS_WITH_DATE.test(url);
}

function piecesOf(parameter: string): string[] {
  const [name, value = ''] = parameter.split('=');
  return value.split(BETWEEN_VALUES).map((part) => `${name}=${part}`);
}

const nameOf = (parameter: string): string => parameter.split('=', 1)[0] as string;

/** Finds the patterns of one site's addresses, by how each relates to those that came before. */
export class PatternFinder {
  readonly #shapes = new Seen();
  readonly #lists = new Seen();
  readonly #pieces = new Seen();
  readonly #permutedLists = new Map<string, string[]>();

  /** Once for each page key. */
  patternsOf(key: string): Patterns {
    const masked: string[] = [];
    const shape = key.replace(EVER_CHANGING, (_, at: number) => {
      masked.push(`${/[^/?&]*\/?$/.exec(key.slice(Math.max(0, at - 40), at))?.[0]}*`);
      return '*';
    });
    const list = listKeyOf(shape);
    const [path = '', query] = shape.split('?');
    const series = list === shape ? query && `${path}?${query.split('&').map(nameOf).join('&')}` : list;
    const isRepeat = masked.length > 0 && !this.#shapes.add(shape);
    return { variations: isRepeat ? masked : this.#permutationsOf(list), series };
  }

  /** Filters, sort orders and links that grow bring no segment and no value that the site has not shown already. */
  #permutationsOf(list: string): string[] {
    if (!this.#lists.add(list)) return this.#permutedLists.get(list) ?? [];
    const [path = '', ...parameters] = list.split(/[?&]/);
    const segments = path.split('/').slice(1);
    if (this.#pieces.addAll([...segments, ...parameters.flatMap(piecesOf)])) return [];

    const names = [...new Set(parameters.map(nameOf))];
    let patterns: string[] = [];
    // A filter is the same on every category, so what one has shown counts for all.
    if (names.length > 0 && this.#lists.has(path)) patterns = names.map((name) => `?${name}`);
    else if (names.length > 1) patterns = names.map((name) => `${path}?${name}`);
    else if (names.length === 0 && segments.length >= SHORTEST_PERMUTED_PATH) patterns = [`/${segments[0]}/`];
    if (patterns.length > 0) this.#permutedLists.set(list, patterns);
    return patterns;
  }
}
