// Serves generated shops, each on a port of its own, from a process that the measured one forks.
import { once } from 'node:events';
import { type Pages, serveSite } from '../demo/site.js';
import { originOf } from '../src/api/http-server.js';
import { generatedShop } from './generated-shop.js';

export interface ShopOrders {
  sites: number;
  products: number;
  /** Without the scripts and pictures that make up most of a page's bytes. Its links stay. */
  isSmall?: boolean;
}

const [{ sites, products, isSmall }] = (await once(process, 'message')) as [ShopOrders];
const shop = generatedShop(products);

/** Each shop has model numbers of its own, as different sellers mostly do. */
function pagesOf(site: number): Pages {
  function get(pages: Pages, path: string): string | undefined {
    const html = isSmall ? pages[path]?.replace(/<footer>.*/s, '') : pages[path];
    return sites === 1 ? html : html?.replaceAll('X1', `Y${1000 + site}`);
  }
  return new Proxy(shop, { get });
}

const servers = await Promise.all(Array.from({ length: sites }, (_, site) => serveSite(pagesOf(site), 0)));
process.send?.(servers.map((server) => `${originOf(server)}/`));
process.once('disconnect', () => process.exit());
