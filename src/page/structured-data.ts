import { jsonLdItems } from './json-ld.js';
import { markupItems } from './microdata.js';
import type { Page } from './model.js';
import { perPage } from './per-page.js';
import type { Item } from './structured-item.js';

/** Every schema.org item of the page, nested ones too, whichever syntax it is written in. */
export const structuredItems: (page: Page) => Item[] = perPage((page) => [...jsonLdItems(page), ...markupItems(page)]);
