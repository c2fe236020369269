import type { Element, Page } from '../../../page/model.js';
import { counterOf, textLength } from '../../../page/tree.js';
import { type Run, sizeOf } from '../run.js';
import { onePerRecord, segment, unclosedRuns } from '../segment.js';
import { judgeList, type ListTraits } from './judge-list.js';
import { pictureCounter } from './pictures.js';
import { areAlike, shapeLikeness } from './shapes.js';

const MAX_RECORD_ELEMENTS = 3000;
const MAX_FORMS = 8;
const PEER = { leastSize: 0.3, likeness: 0.4, unpicturedLikeness: 0.6 };
/** What makes a member a row of a grid or a section of the page, and not a record that lists its variants. */
const HOLDER = { textShare: 0.6, pivotShare: 0.75, leastCards: 3, oversize: 1.8, mostAmongRecords: 0.25 };

/** With no pivot to vouch for it, an element must be much like a record, and about as large. */
export function isPeer(page: Page, element: Element, record: Element): boolean {
  if (element.tag !== record.tag || sizeOf(element) < PEER.leastSize * sizeOf(record) || textLength(element) === 0)
    return false;
  const picturesIn = pictureCounter(page);
  const least = picturesIn(element) === 0 && picturesIn(record) > 0 ? PEER.unpicturedLikeness : PEER.likeness;
  return areAlike(page, element, record) && shapeLikeness(page, element, record) >= least;
}

/** The places of the siblings that hold a pivot, grouped by form, with the like siblings that hold none. */
function formsAmong(page: Page, siblings: Element[], holdsPivot: (element: Element) => boolean): number[][] {
  const at = (place = 0): Element => siblings[place] as Element;
  const forms: number[][] = [];
  for (const [place, sibling] of siblings.entries()) {
    if (!holdsPivot(sibling) || sizeOf(sibling) > MAX_RECORD_ELEMENTS) continue;
    const form = forms.find((other) => [other[0], other.at(-1)].some((known) => areAlike(page, sibling, at(known))));
    if (form) form.push(place);
    else if (forms.length < MAX_FORMS) forms.push([place]);
  }
  // A single price makes a list only of siblings that have its very class.
  const joins = (place: number, [first, second]: number[]): boolean =>
    (second !== undefined || at(place).attributes.class === (at(first).attributes.class ?? null)) &&
    isPeer(page, at(place), at(first));
  const peers = Map.groupBy(siblings.keys(), (place) =>
    holdsPivot(at(place)) ? undefined : forms.find((form) => joins(place, form)),
  );
  return forms.map((form) => onePerRecord(page, siblings, form, peers.get(form) ?? []));
}

/** What the lists found so far inside an element add up to. A card is a record with a link and a picture; with no picture it is half of one. */
interface Listed {
  text: number;
  cards: number;
  cardPivots: number;
}

/** Works from the leaves up, so that each group of siblings is judged knowing which lists its members hold. */
class ListFinder {
  readonly lists: Run[][] = [];
  readonly #listed = new Map<Element, Listed>();
  readonly #pivotsIn: ReturnType<typeof counterOf>;

  constructor(
    private readonly page: Page,
    pivots: Element[],
  ) {
    this.#pivotsIn = counterOf(page, pivots);
  }

  visit(parent: Element): void {
    if (this.#pivotsIn(parent) === 0) return;
    const { children } = parent;
    const forms = children.length > 1 ? formsAmong(this.page, children, (child) => this.#pivotsIn(child) > 0) : [];
    for (const places of forms) if (places.length > 1) this.#consider(segment(this.page, children, places));
    const nested = children.at(-1)?.hints === parent.hints ? unclosedRuns(parent) : [];
    if (nested.length > 2 && judgeList(this.page, nested, this.#pivotsIn)) this.lists.push(nested);
    if (this.lists.length > 0) this.#listed.set(parent, this.#listedIn(children));
  }

  #consider(members: Run[]): void {
    const holders = new Set(members.filter((run) => this.#holdsRecords(run, members.length)));
    if (holders.size >= HOLDER.mostAmongRecords * members.length) return;
    const usualSize = members.map(sizeOf).sort((a, b) => a - b)[members.length >> 1] ?? 0;
    const runs = members.filter((run) => !holders.has(run) || sizeOf(run) < HOLDER.oversize * usualSize);
    const traits = judgeList(this.page, runs, this.#pivotsIn);
    if (!traits) return;
    this.lists.push(runs);
    for (const run of runs) this.#note(run, traits);
  }

  #note({ siblings, anchor }: Run, { isLinked, isPictured }: ListTraits): void {
    // The lines of a price box repeat too. They must not stand in the way of the record around them.
    if (!isLinked && !isPictured) return;
    const cards = Number(isLinked) * (isPictured ? 1 : 0.5);
    for (const sibling of siblings) {
      const cardPivots = isPictured ? this.#pivotsIn(sibling) : 0;
      this.#listed.set(sibling, { text: textLength(sibling), cards: sibling === anchor ? cards : 0, cardPivots });
    }
  }

  #holdsRecords(run: Run, memberCount: number): boolean {
    const { text, cards, cardPivots } = this.#listedIn(run.siblings);
    return (
      text > HOLDER.textShare * (run.textEnd - run.textStart) ||
      cardPivots > HOLDER.pivotShare * this.#pivotsIn(run) ||
      cards >= Math.max(HOLDER.leastCards, memberCount)
    );
  }

  #listedIn(elements: Element[]): Listed {
    const sum = { text: 0, cards: 0, cardPivots: 0 };
    for (const element of elements) {
      const listed = this.#listed.get(element);
      sum.text += listed?.text ?? 0;
      sum.cards += listed?.cards ?? 0;
      sum.cardPivots += listed?.cardPivots ?? 0;
    }
    return sum;
  }
}

/** The lists of sibling records, none inside another's record. */
export function findLists(page: Page, pivots: Element[]): Run[][] {
  const finder = new ListFinder(page, pivots);
  for (let index = page.elements.length - 1; index >= 0; index -= 1) finder.visit(page.elements[index] as Element);

  const taken = new Uint8Array(page.elements.length);
  return finder.lists.reverse().flatMap((runs) => {
    const free = runs.filter(({ anchor }) => !taken[anchor.index]);
    for (const run of free) taken.fill(1, run.index, run.endIndex);
    return free.length > 0 ? [free] : [];
  });
}
