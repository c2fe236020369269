import { findPrices } from '../../../values/price.js';
import { isUnseen } from '../area/zones.js';
import { likeness, shareIn } from '../overlap.js';
import { logScale, Ranker } from '../ranker.js';
import type { DescriptionCandidate } from './candidates.js';
import { isHeading, SHOP_TALK } from './passage.js';

const OPENING_CHARS = 250;
const MIN_SENTENCE_CHARS = 65;
const LABELLED_LINE = /^[^:\n]{2,25}:.{0,70}$/gm;

const isSummary = ({ method }: DescriptionCandidate): boolean => method === 'meta' || method === 'open-graph';

export const descriptionRanker: Ranker<DescriptionCandidate> = new Ranker('description', {
  shown: [0.5, ({ place }) => !!place],
  declared: [0.5, (candidate) => !candidate.place && !isSummary(candidate)],
  summary: [-2, isSummary],
  declaredSummary: [
    -2,
    (candidate) =>
      !candidate.place && !isSummary(candidate) && likeness(candidate.words, candidate.clues.summary) > 0.9,
  ],

  described: [1.5, ({ place }) => !!place?.described],
  descriptionCaption: [2, ({ place }) => place?.caption === 'description'],
  otherCaption: [-1.5, ({ place }) => place?.caption === 'other'],
  continues: [-0.3, ({ place }) => !!place?.continues],
  opensWithHeading: [-0.5, ({ place }) => !!place && isHeading(place.first)],
  unseen: [-0.1, ({ area, place }) => !!place && isUnseen(area.page, place.first.element)],
  aboveName: [-2.5, ({ area, place }) => !!place && area.linesBelowName(place.first.start) < 0],
  farFromName: [
    -1.5,
    ({ area, place }) => !!place && logScale(Math.abs(area.linesBelowName(place.first.start)) / 4, 100),
  ],
  order: [-2.5, ({ place }) => logScale(place?.order ?? 0, 20)],

  holdsDeclared: [2, ({ place, words, clues }) => !!place && shareIn(clues.declared, words)],
  holdsSummary: [2, ({ place, words, clues }) => !!place && shareIn(clues.summary, words)],
  holdsName: [2, ({ words, clues }) => shareIn(clues.name, words)],
  onlyName: [-4, ({ words, clues }) => shareIn(words, clues.name)],
  length: [3, ({ value }) => logScale((value.length - 40) / 40, 12)],
  sentences: [1, ({ value }) => /\p{L}[.!。](?:\s|$)/u.test(value)],
  shortLines: [-1, ({ value }) => Math.min(1, (20 * (value.split('\n').length - 1)) / value.length)],
  fragment: [-2, ({ value }) => value.length < MIN_SENTENCE_CHARS],
  labelledLines: [-2, ({ value }) => (value.match(LABELLED_LINE)?.join('').length ?? 0) / value.length],
  cutOff: [-1, ({ value }) => /(?:\.\.\.|…)\]?$/.test(value)],
  shopTalk: [-3.5, ({ value }) => SHOP_TALK.test(value.slice(0, OPENING_CHARS))],
  hasPrice: [-1.5, ({ value }) => findPrices(value.slice(0, OPENING_CHARS)).length > 0],
  template: [-5, ({ value }) => /\{\{|[{}].?[";]|<\/\w/.test(value)],
});
