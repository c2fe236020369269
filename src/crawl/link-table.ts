import type { KnownPage } from './types.js';

/** A page's links as runs of numbers: the first of each run, and its length. */
class PackedLinks {
  readonly #urls: string[];
  readonly #runs: number[];

  constructor(urls: string[], runs: number[]) {
    this.#urls = urls;
    this.#runs = runs;
  }

  get links(): string[] {
    const links: string[] = [];
    for (let at = 0; at < this.#runs.length; at += 2) {
      const [first = 0, length = 0] = [this.#runs[at], this.#runs[at + 1]];
      for (const url of this.#urls.slice(first, first + length)) links.push(url);
    }
    return links;
  }
}

/**
 * Keeps the links of a site's pages in little memory. Addresses are numbered as they are first seen, so the menu that
 * every page repeats is one run of numbers.
 */
export class LinkTable {
  readonly #urls: string[] = [];
  readonly #numbers = new Map<string, number>();

  /** The same addresses, as the strings that the table holds. */
  intern(links: string[]): string[] {
    return links.map((url) => this.#urls[this.#numberOf(url)] as string);
  }

  /** Its `links` are unpacked whenever they are asked for, and are not among the properties that a spread copies. */
  pack({ links, ...page }: KnownPage): KnownPage {
    const runs: number[] = [];
    let next = -1;
    for (const url of links) {
      const number = this.#numberOf(url);
      if (number === next) runs.push((runs.pop() ?? 0) + 1);
      else runs.push(number, 1);
      next = number + 1;
    }
    // An array that has grown has room to spare, and its copy has none.
    return Object.assign(new PackedLinks(this.#urls, runs.slice()), page);
  }

  #numberOf(url: string): number {
    let number = this.#numbers.get(url);
    if (number === undefined) {
      number = this.#urls.push(url) - 1;
      this.#numbers.set(url, number);
    }
    return number;
  }
}
