import { fork } from 'node:child_process';
import { once } from 'node:events';
import { sumOf } from '../src/collections.js';

interface GeneratedShop {
  products: number;
  /** Without the scripts and pictures that make up most of a page's bytes. Its links stay. */
  isSmall?: boolean;
}

/** Every other page of a folder of real ones. */
interface SavedShop {
  folder: string;
  half: 0 | 1;
}

export type Shop = GeneratedShop | SavedShop;

let nextModel = 1000;

/** Serves shops while the work lasts, and gives it their addresses. */
export async function withShops(shops: Shop[], work: (urls: string[]) => Promise<unknown>): Promise<void> {
  const server = fork(new URL('shop-server.js', import.meta.url), { execArgv: [] });
  server.send([shops, nextModel]);
  nextModel += sumOf(shops, (shop) => ('products' in shop ? shop.products : 0));
  const [urls] = (await once(server, 'message')) as [string[]];
  await work(urls).finally(() => server.disconnect());
}
