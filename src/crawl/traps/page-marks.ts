import type { Page } from '../../page/model.js';
import { contentHeading, textOf } from '../../page/tree.js';
import type { RecordContent } from '../../resolve/types.js';
import { pageKeyOf } from '../../values/url.js';
import { foldedWords } from '../../values/words.js';
import { listKeyOf } from '../link-rules.js';
import { fingerprintOf } from '../seen.js';

/** Fingerprints that tell whether a page has anything that the site's other pages have not. */
export interface PageMarks {
  /** Of its records, and of the words of its title. */
  things: number[];
  /** Of all that it says and links to, but for what merely echoes its address. Only for a page of a series. */
  gist?: number;
}

function gistOf(page: Page, links: string[]): number | undefined {
  const key = pageKeyOf(page.url);
  const list = listKeyOf(key);
  if (list === key && !key.includes('?')) return undefined;
  const ownNames = new Set(new URL(page.url).searchParams.keys());
  const withoutEchoes = (link: string): string =>
    listKeyOf(link).replace(/[?&]([^=&]*)=[^&]*/g, (parameter, name: string) => (ownNames.has(name) ? '' : parameter));
  const said = list === key ? page.text : page.text.replace(/\d+/g, '');
  return fingerprintOf(
    [list === key ? key.split('?')[0] : list, said, ...new Set(links.map(withoutEchoes))].join('\n'),
  );
}

/** A record is known by what it says, since a session id makes every address new. */
export function marksOf(page: Page, links: string[], records: RecordContent[]): PageMarks {
  const heading = contentHeading(page);
  const words = foldedWords(`${page.title} ${heading ? textOf(page, heading) : ''}`.slice(0, 300));
  const things = [
    ...records.map(({ name, sku, price, description }) => JSON.stringify([name, sku, price, description])),
    // Days and page numbers never run out.
    ...words.filter((word) => /\D/.test(word)),
  ];
  return { things: things.map(fingerprintOf), gist: gistOf(page, links) };
}
