import type { Pages } from '../site.js';
import { carDealer } from './car-dealer.js';
import { estateAgent } from './estate-agent.js';
import { gardenShop } from './garden-shop.js';
import { manufacturer } from './manufacturer.js';
import { pondShop } from './pond-shop.js';

/** Every company and product here is invented. */
export const DEMO_SITES: Pages[] = [manufacturer, gardenShop, pondShop, estateAgent, carDealer];
