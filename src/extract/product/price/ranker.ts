import { headingLevel, lineage } from '../../../page/tree.js';
import { logScale, Ranker } from '../ranker.js';
import { areAdjacent, isFormer, isPlain, type PriceCandidate, type Shown } from './candidates.js';

/** Beyond this ratio two prices are not one thing's, before and after a reduction. */
const MAX_REDUCTION = 5;
/** A periodic figure this far below a one-off price pays that price off. A deposit is nearer to its rent. */
const MIN_INSTALMENTS = 8;

const MAX_LABEL_CHARS = 35;
const MAX_LINES_FROM_NAME = 20;
const MAX_LINES_TO_BUTTON = 10;

/** The length of the rest of its line. */
function wordyChars(shown: Shown | undefined): number {
  return shown?.line ? shown.line.text.length - (shown.end - shown.start) : 0;
}

/** Nothing calls it a price. A company's page has many such sums: a turnover, a saving, a grant. */
function isUncalled({ shown, offer, amount, linesToBuyButton }: PriceCandidate): boolean {
  if (!shown || offer || shown.named || shown.current) return false;
  return Number.isInteger(amount) && linesToBuyButton > MAX_LINES_TO_BUTTON;
}

function undercuts(lower: Shown, higher: Shown): boolean {
  const isSameKind = lower.period === higher.period && lower.net === higher.net;
  return isSameKind && !isFormer(lower) && lower.amount < higher.amount && lower.amount * MAX_REDUCTION > higher.amount;
}

/** Structured data lags behind the page, and the page shows it: its amount is there only as the old price. */
function isOutdated({ amount, all }: PriceCandidate): boolean {
  const same = all.filter((price) => price.amount === amount && !price.unseen);
  const isReplaced = (price: Shown): boolean =>
    isFormer(price) ||
    all.some((other) => isPlain(other) && !other.unseen && areAdjacent(other, price) && undercuts(other, price));
  return same.length > 0 && same.every(isReplaced);
}

export const priceRanker: Ranker<PriceCandidate> = new Ranker('price', {
  shown: [4, ({ shown }) => !!shown],
  declaredOnly: [3, ({ shown }) => !shown],
  shownAndDeclared: [3, ({ shown, offer }) => !!shown && !!offer],
  outdated: [-4, (candidate) => !!candidate.offer && isOutdated(candidate)],

  named: [2, ({ shown }) => !!shown?.named],
  current: [1, ({ shown }) => !!shown?.current],
  struck: [-5, ({ shown }) => !!shown?.struck],
  former: [-3, ({ shown }) => !!shown?.former],
  extra: [-5, ({ shown }) => !!shown?.extra],
  multiBuy: [-2, ({ shown }) => !!shown?.multiBuy],
  perUnit: [-2, ({ shown }) => !!shown?.perUnit],
  bare: [-2, ({ shown }) => !!shown?.bare],
  unseen: [-1.5, ({ shown }) => !!shown?.unseen],
  inSideColumn: [-2, ({ shown, area }) => !!shown && !area.owns(shown.element)],
  inHeading: [1, ({ shown }) => lineage(shown?.element, 3).some(headingLevel)],
  inLink: [-1.5, ({ shown }) => !!shown?.line?.clickable],
  inSentence: [-4, ({ shown }) => logScale(wordyChars(shown) / 15, 12)],
  uncalledInProse: [-5, (candidate) => isUncalled(candidate) && wordyChars(candidate.shown) > MAX_LABEL_CHARS],
  strayFigure: [
    -7,
    (candidate) => isUncalled(candidate) && Math.abs(candidate.shown?.linesBelowName ?? 0) > MAX_LINES_FROM_NAME,
  ],
  netBesideGross: [
    -4,
    ({ shown, neighbours }) => !!shown?.net && neighbours.some(({ net, amount }) => !net && amount > shown.amount),
  ],
  undercut: [-2, ({ shown, neighbours }) => !!shown && neighbours.some((other) => undercuts(other, shown))],
  reduced: [
    1,
    ({ shown, neighbours }) => !!shown && neighbours.some((other) => isFormer(other) && undercuts(shown, other)),
  ],
  instalment: [
    -5,
    ({ shown, all }) =>
      !!shown?.period &&
      all.some((other) => !other.period && isPlain(other) && other.amount > MIN_INSTALMENTS * shown.amount),
  ],
  repeated: [0.5, ({ shown, all }) => !!shown && all.some((other) => other !== shown && other.amount === shown.amount)],

  aboveName: [-1.5, ({ shown }) => !!shown && shown.linesBelowName < 0],
  farFromName: [-3, ({ shown }) => !!shown && logScale(Math.abs(shown.linesBelowName) / 4, 100)],
  sharedBox: [-1.5, ({ shown, area }) => !!shown && logScale(area.sharedBoxChars(shown.element) / 200, 100)],
  place: [-3, ({ place }) => logScale(place, 10)],
  nearBuyButton: [1, ({ linesToBuyButton }) => 1 - logScale(linesToBuyButton, 40)],
});
