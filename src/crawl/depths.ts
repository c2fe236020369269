import { pageKeyOf } from '../values/url.js';
import { listKeyOf } from './link-rules.js';

/** One page of the site, whichever way its address is spelt. */
export interface Place {
  readonly key: string;
  readonly listKey: string;
  /** The fewest links that lead to it from the start. */
  depth: number;
  /** Those that would come nearer if it did. */
  links: Address[];
  /** Those of its links that turn the page of its list. */
  paging?: Set<string>;
}

export interface Address {
  readonly url: string;
  readonly place: Place;
}

function turnsPage({ listKey, paging }: Place, { url, place }: Address): boolean {
  return place.listKey === listKey || paging?.has(url) === true;
}

/**
 * How far each page is from the start. Likely product pages are fetched first, so a page is often found by a long way
 * before a short one; the short one then counts, for all that lies behind it too. Thus the order of fetching does
 * not change which pages are within reach.
 */
export class Depths {
  readonly #addresses = new Map<string, Address>();
  readonly #places = new Map<string, Place>();

  get addresses(): Iterable<Address> {
    return this.#addresses.values();
  }

  addressOf(url: string): Address {
    let address = this.#addresses.get(url);
    if (!address) {
      const key = pageKeyOf(url);
      const place = this.#places.getOrInsertComputed(key, () => ({
        key,
        listKey: listKeyOf(key),
        depth: Infinity,
        links: [],
      }));
      address = { url, place };
      this.#addresses.set(url, address);
    }
    return address;
  }

  /** Gives the addresses that were reached: this one, and any that it brought nearer. */
  reach(url: string, depth: number): Address[] {
    return this.#spread([[this.addressOf(url), depth]]);
  }

  link(from: Place, urls: string[], paging?: string[]): Address[] {
    from.paging = paging && new Set(paging);
    from.links = urls.map((url) => this.addressOf(url));
    const reached = this.#spread(this.#stepsFrom(from));
    // A menu is one link from the start already, so its links need not be kept for each page.
    // The copy is smaller than the filtered list, which has room to grow.
    from.links = from.links.filter((address) => address.place.depth > (turnsPage(from, address) ? 0 : 1)).slice();
    return reached;
  }

  #stepsFrom(from: Place): [Address, number][] {
    return from.links.map((address) => [address, from.depth + (turnsPage(from, address) ? 0 : 1)]);
  }

  #spread(steps: [Address, number][]): Address[] {
    // The loop also visits the steps that it adds.
    for (const [{ place }, depth] of steps) {
      if (depth >= place.depth) continue;
      place.depth = depth;
      for (const step of this.#stepsFrom(place)) steps.push(step);
    }
    return steps.map(([address]) => address);
  }
}
