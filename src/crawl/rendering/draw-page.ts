import { SluiceError } from '../../errors.js';
import { siteOf } from '../../values/url.js';
import { mayBePage } from '../link-rules.js';
import type { PageReading } from '../read-page.js';
import { expandList } from './expand-list.js';
import type { Loss } from './losses.js';
import type { Tab } from './tab.js';

/** A page as the browser showed it. */
export interface Drawing {
  reading: PageReading;
  /** What it asked for while it loaded, and did not get. */
  losses: Loss[];
  /** Whether its scripts fetched data. */
  hasData: boolean;
  /** Set where its list has more than was read. */
  partialList?: SluiceError;
}

export function partialList(cause: string): SluiceError {
  return new SluiceError('PARTIAL_LIST', `Only a part of this list was read. ${cause}`);
}

/** Reads an open page. A list that no link leads through is followed to its end first. */
export async function drawPage(tab: Tab, url: string, read: (html: string) => Promise<PageReading>): Promise<Drawing> {
  const snapshot = async (): Promise<PageReading> => read(await tab.ask('snapshot'));
  let reading = await snapshot();
  const losses = [...tab.traffic.losses];
  const isProduct = reading.verdict.kind === 'product' && reading.subject && !reading.listing;
  const expansion = isProduct || reading.listing?.notes.paging.length ? undefined : await expandList(tab);
  if (expansion?.hasGrown) reading = await snapshot();

  const { listing, verdict, scriptSign, links } = reading;
  const destinations = tab.traffic.destinations.filter((to) => siteOf(to) === siteOf(url) && mayBePage(new URL(to)));
  const total = destinations.length === 0 && scriptSign?.statedTotal;
  const shortfall =
    expansion?.shortfall ?? (total && `It says that it has ${total} records, and shows ${listing?.rows.length}.`);
  return {
    reading: { ...reading, links: [...new Set([...links, ...destinations])] },
    losses,
    hasData: tab.traffic.hasData,
    partialList: shortfall && (listing || verdict.kind === 'listing') ? partialList(shortfall) : undefined,
  };
}
