// Asks a list for more, and keeps the rows that it takes away again: those scrolled past, or on an earlier page.

const PRICE = /[$€£¥₹]\s?\d|\d\s?(?:[$€£]|zł|kr|Kč|EUR|CHF)/;
const PAGE_FRAME = 'nav, body > header, body > footer, aside';

const rowsSeen = new Map<string, { text: string; copy: Node }>();
const linksSeen = new Set<string>();
const pressedInVain = new WeakSet<Element>();
let list: Element | undefined;
let pressed: HTMLElement | undefined;

function promiseOf(row: Element): number {
  return 10 * Number(PRICE.test(row.textContent)) + 3 * Number(!!row.querySelector('img')) + Number(!!linkOf(row));
}

function linkOf(row: Element): string | undefined {
  const selector = 'a[href]:not([href^="#"], [href^="javascript"])';
  return (row.matches(selector) ? row : row.querySelector(selector))?.getAttribute('href') ?? undefined;
}

function rowsOf(holder: Element | undefined): Element[] {
  return [...(holder?.children ?? [])].filter((row) => isShown(row) && promiseOf(row) > 0);
}

/** The element with the most children that have a price, a picture or a link. */
function findList(): Element | undefined {
  let best: { holder?: Element; score: number } = { score: 0 };
  for (const holder of document.querySelectorAll('body, body *')) {
    if (holder.childElementCount < 2 || holder.closest(PAGE_FRAME)) continue;
    const score = rowsOf(holder).reduce((sum, row) => sum + promiseOf(row), 0);
    if (score >= best.score && score > 0) best = { holder, score };
  }
  return best.holder;
}

function keyOf(row: Element): string {
  return linkOf(row) ?? row.textContent;
}

/** Takes note of what the page shows now. `extent` grows for as long as it shows anything new. */
function surveyList(): { extent: number; rows: number } {
  if (!list?.isConnected || list.childElementCount === 0) list = findList();
  for (const row of rowsOf(list)) {
    const [key, text] = [keyOf(row), row.textContent];
    if (rowsSeen.get(key)?.text !== text) rowsSeen.set(key, { text, copy: row.cloneNode(true) });
  }
  for (const link of document.links) if (isShown(link)) linksSeen.add(link.href);
  return { extent: rowsSeen.size + linksSeen.size, rows: rowsSeen.size };
}

/** What stands in a row opens that row, and what stands before the list belongs to its filters. */
function controlsAfterList(words: RegExp): HTMLElement[] {
  const last = rowsOf(list).at(-1);
  const isAfter = (control: Element): boolean =>
    !last ||
    control.getRootNode() !== document ||
    last.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_FOLLOWING;
  return controlsCaptioned(words).filter((control) => isAfter(control) && !control.closest('aside, body > footer'));
}

/** Presses the next control that may bring more. One that brought nothing the last time is passed over. */
function pressForMore(hasGrown: boolean): boolean {
  if (pressed && !hasGrown) pressedInVain.add(pressed);
  pressed = [WORDS.more, WORDS.next].flatMap(controlsAfterList).find((control) => !pressedInVain.has(control));
  if (pressed) press(pressed);
  return Boolean(pressed);
}

function offersMore(): boolean {
  return controlsAfterList(WORDS.more).length > 0;
}

/** Goes no further than the last row, so that a list that draws only what is in view skips none. */
function scrollToLastRow(): void {
  const tops = rowsOf(list).map((row) => ({ row, top: row.getBoundingClientRect().top }));
  tops.sort((a, b) => b.top - a.top)[0]?.row.scrollIntoView({ block: 'start', behavior: 'instant' });
}

async function scrollToEnd(): Promise<void> {
  // What watches the end of the list must see it leave before it can see it come.
  window.scrollTo({ top: 0, behavior: 'instant' });
  await new Promise(requestAnimationFrame);
  await new Promise(requestAnimationFrame);
  for (const box of ancestorsOf(list ?? document.body)) box.scrollTo({ top: box.scrollHeight, behavior: 'instant' });
  // A page that fits its window cannot move.
  document.dispatchEvent(new Event('scroll', { bubbles: true }));
}

function restoreRows(): void {
  if (!list?.isConnected) return;
  const present = new Set([...list.children].map(keyOf));
  list.prepend(...[...rowsSeen].filter(([key]) => !present.has(key)).map(([, { copy }]) => copy));
}
