import { fork } from 'node:child_process';
import { once } from 'node:events';

export interface Shop {
  products: number;
  /** Without the scripts and pictures that make up most of a page's bytes. Its links stay. */
  isSmall?: boolean;
}

let nextModel = 1000;

/** Serves generated shops while the work lasts, and gives it their addresses. */
export async function withShops(shops: Shop[], work: (urls: string[]) => Promise<unknown>): Promise<void> {
  const server = fork(new URL('shop-server.js', import.meta.url), { execArgv: [] });
  server.send([shops, nextModel]);
  nextModel += shops.reduce((sum, { products }) => sum + products, 0);
  const [urls] = (await once(server, 'message')) as [string[]];
  await work(urls).finally(() => server.disconnect());
}
