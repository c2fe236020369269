import type { PageReading } from '../read-page.js';
import type { KnownPage } from '../types.js';

/** One may be that of a banner or a widget. */
const LEAST_NEW_LINKS = 2;

const rowCountOf = ({ listing }: PageReading): number => listing?.rows.length ?? 0;

function priceCountOf({ subject, listing }: PageReading): number {
  return [subject, ...(listing?.rows ?? []).map(({ content }) => content)].filter((record) => record?.price).length;
}

export function hasRecords(reading: PageReading): boolean {
  return rowCountOf(reading) + priceCountOf(reading) > 0;
}

/** Whether the browser showed anything that a crawl is after, and that the HTML lacks. */
export function gainsOver(plain: PageReading, drawn: PageReading): boolean {
  if (rowCountOf(drawn) > rowCountOf(plain) || priceCountOf(drawn) > priceCountOf(plain)) return true;
  if (rowCountOf(drawn) < rowCountOf(plain)) return false;
  const isShell = plain.scriptSign?.kind === 'shell';
  if (isShell && drawn.scriptSign?.kind !== 'shell') return true;
  if (drawn.verdict.kind === 'product' && drawn.subject) {
    const [before, after] = [plain.subject, drawn.subject];
    const hasMoreSpecs = (after.specs?.length ?? 0) > (before?.specs?.length ?? 0);
    return (
      plain.verdict.kind !== 'product' || !before || (after.price ?? before.price) !== before.price || hasMoreSpecs
    );
  }
  const links = new Set(plain.links);
  const newLinks = new Set(drawn.links.filter((link) => !links.has(link)));
  return newLinks.size >= (plain.scriptSign?.kind === 'hint' ? LEAST_NEW_LINKS : 1);
}

/** Whether the list or the product that the page showed to the last crawl is missing. */
export function hasLost(known: KnownPage, { listing, subject }: PageReading): boolean {
  if (!known.listing) return known.kind === 'product' && !subject;
  return !listing || Boolean(listing.notes.isUnpriced && !known.listing.isUnpriced);
}
