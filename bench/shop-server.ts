// Serves shops, each on a port of its own, from a process that the measured one forks.
import { once } from 'node:events';
import { type Pages, serveSite } from '../demo/site.js';
import { originOf } from '../src/api/http-server.js';
import { generatedShop } from './generated-shop.js';
import { savedPages, siteOfSaved } from './saved-pages.js';
import type { Shop } from './shops.js';

const [shops, firstModel] = (await once(process, 'message'))[0] as [Shop[], number];
let models = firstModel;

function pagesOf(shop: Shop): Pages {
  if ('folder' in shop) return siteOfSaved(savedPages(shop.folder).filter((_, index) => index % 2 === shop.half));
  const { products, isSmall } = shop;
  // Each shop has model numbers of its own, as different sellers mostly do.
  models += products;
  return generatedShop(products, models - products, isSmall);
}

const servers = await Promise.all(shops.map((shop) => serveSite(pagesOf(shop), 0)));
process.send?.(servers.map((server) => `${originOf(server)}/`));
process.once('disconnect', () => process.exit());
