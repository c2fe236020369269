import { sumOf } from '../../collections.js';
import type { Element, Page } from '../../page/model.js';
import { lineage } from '../../page/tree.js';
import { attributeKey } from '../../values/attribute-key.js';
import { measurementsIn } from '../../values/quantity.js';
import { squash } from '../../values/words.js';
import { endsWithKnownLabel, type Fact, type Form, isKnownLabel, LONGEST_LABEL, type Pair } from './pair.js';
import { SPEC_HEADINGS, statesProperty } from './states-property.js';
import { subjectArea } from './subject-area.js';

const SPEC_HINT =
  /spec(?!ial|t)|attributes|techn|propert(?:ies|y-)|param|ch?ara[ck]ter|eigenschaft|merkmal|data-?sheet|facts/;
const COMPARISON_HINT = /compar(?:e|ison)|vergleich/;
/** Shops show them beside the price, so they alone make no list of specifications. */
const SHOP_KEYS = new Set(['sku', 'mpn', 'gtin', 'brand', 'condition']);
/** Sales talk is full of percentages and days. */
const WEAK_UNITS = new Set(['%', 'h']);

const MOST_WORDS_IN_FACT = 12;
const LONGEST_HEADING = 40;
const LEVELS_TO_SECTION = 4;
const LONGEST_PICKER = 2;
const MOST_REPEATS = 2;

/** What the form says for a list before its content is read. */
const FORM_WEIGHT: Record<Form, number> = { table: 0.25, 'definition-list': 0.25, line: 0.15, blocks: 0 };
const SECTION_WEIGHT = 0.35;
/** A long run of terse pairs is a specification in any language. */
const LENGTH_WEIGHT = { each: 0.035, most: 0.28 };
const LEAST_SCORE = 0.55;
const MOST_CONFIDENCE = 0.95;

function isProse({ text }: Pair): boolean {
  const plainWords = text.split(' ').filter((word) => /^\p{L}+[.!]?$/u.test(word)).length;
  return plainWords > MOST_WORDS_IN_FACT || (plainWords > MOST_WORDS_IN_FACT / 2 && /[.!]$/.test(text));
}

function isMeasured({ text }: Pair): boolean {
  return measurementsIn(text).some(({ unit }) => !WEAK_UNITS.has(unit.standard));
}

/** From 0 to 1: how sure it is from the pair alone that it is a specification. */
function technicality(pair: Pair): number {
  const isKnown = isKnownLabel(pair.label);
  if (isProse(pair)) return isKnown ? 0.5 : 0;
  if (isKnown) return SHOP_KEYS.has(attributeKey(pair.label)) ? 0.5 : 1;
  return 0.1 + (isMeasured(pair) ? 0.55 : 0) + (endsWithKnownLabel(pair.label) ? 0.35 : 0);
}

function isCalled(list: Element, name: RegExp): boolean {
  return lineage(list, LEVELS_TO_SECTION).some(({ tag, hints }) => tag !== 'body' && name.test(hints));
}

/** Whether a heading or a class name calls the list specifications. */
function isInSpecSection(page: Page, { list, start }: Pair): boolean {
  if (isCalled(list, SPEC_HINT)) return true;
  const linesBefore = page.text
    .slice(Math.max(0, start - 2 * LONGEST_LABEL), start)
    .trim()
    .split('\n');
  return linesBefore.slice(-2).some((line) => line.length <= LONGEST_HEADING && SPEC_HEADINGS.occursIn(line));
}

/** `Colour: red` over a row of swatches names the choice of the moment. */
function isPicker(page: Page, pairs: Pair[]): boolean {
  const { withControls } = subjectArea(page);
  return (
    pairs.length <= LONGEST_PICKER &&
    pairs.every((pair) => withControls.has(pair.list) && (!isMeasured(pair) || attributeKey(pair.label) === 'size'))
  );
}

/** Cards of other products, or a grid that sets them beside this one, repeat their labels. */
function isComparison({ form, list }: Pair, pairs: Pair[]): boolean {
  const labels = new Set(pairs.map(({ label }) => label));
  return pairs.length > MOST_REPEATS * labels.size || (form !== 'table' && isCalled(list, COMPARISON_HINT));
}

/** Pairs stand or fall with their list: beside `Weight: 2 kg`, `Tremolo: yes` is a specification too. */
function scoreOf(page: Page, first: Pair, pairs: Pair[], listLength: number): number {
  if (pairs.every(({ label }) => SHOP_KEYS.has(attributeKey(label))) || isPicker(page, pairs)) return 0;
  if (first.model === undefined && isComparison(first, pairs)) return 0;
  // The added pair keeps a list of one or two from seeming sure.
  const content = sumOf(pairs, technicality) / ((pairs.length + listLength) / 2 + 1);
  const section = isInSpecSection(page, first) ? SECTION_WEIGHT : 0;
  // Grids of ticks and prices have the shape of a table of models, so only its content can speak for one.
  if (first.model !== undefined) return content + FORM_WEIGHT.table + section;
  const terseLabels = new Set(pairs.filter((pair) => !isProse(pair)).map(({ label }) => label));
  const length = Math.min(terseLabels.size * LENGTH_WEIGHT.each, LENGTH_WEIGHT.most) * (pairs.length / listLength);
  const form = sumOf(pairs, (pair) => FORM_WEIGHT[pair.form]) / pairs.length;
  return content + length + form + section;
}

function judgeList(page: Page, list: Pair[]): (Pair & Fact)[] {
  const pairs = list.filter(statesProperty);
  const score = list[0] ? scoreOf(page, list[0], pairs, list.length) : 0;
  if (score < LEAST_SCORE) return [];
  const confidence = Number(Math.min(score, MOST_CONFIDENCE).toFixed(2));
  // In a list of selling points, each a sentence, only the facts count.
  const isMostlyProse = pairs.filter(isProse).length > pairs.length / 2;
  return pairs
    .filter((pair) => !isMostlyProse || technicality(pair) > 0)
    .map((pair) => ({ ...pair, method: 'markup', confidence }));
}

/** Tables and definition lists come first, and then inner lists before outer ones. */
function listsOf(pairs: Pair[]): Pair[][] {
  const rank = ({ form }: Pair): number => (form === 'table' ? 0 : form === 'definition-list' ? 1 : 2);
  const lists = new Map<string, Pair[]>();
  for (const pair of pairs.toSorted((a, b) => rank(a) - rank(b) || b.list.depth - a.list.depth || a.start - b.start)) {
    const id = `${rank(pair)} ${pair.list.index}`;
    const list = lists.getOrInsert(id, []);
    // Two readers can find one pair. In a table, one cell can be the value of several models.
    if (pair.form === 'table' || pair.start >= (list.at(-1)?.end ?? 0)) list.push(pair);
  }
  return [...lists.values()];
}

/** A label that comes again in a less sure list repeats itself, or describes an accessory. Tables may each be a model's. */
function withoutRestatements(facts: (Pair & Fact)[]): (Pair & Fact)[] {
  const owners = new Map<string, Element>();
  return facts
    .sort((a, b) => b.confidence - a.confidence || a.start - b.start)
    .filter(({ label, list, form }) => {
      const name = squash(label);
      if (!owners.has(name)) owners.set(name, list);
      return form === 'table' || owners.get(name) === list;
    });
}

/** The pairs that are specifications, in the page's order. No text is used twice. */
export function specsAmong(page: Page, pairs: Pair[]): Fact[] {
  const taken = new Uint8Array(page.text.length);
  const facts = listsOf(pairs).flatMap((list) => {
    const accepted = judgeList(
      page,
      list.filter(({ start, end }) => !taken.subarray(start, end).includes(1)),
    );
    for (const { start, end, head } of accepted) {
      taken.fill(1, start, end);
      if (head) taken.fill(1, head.textStart, head.textEnd);
    }
    return accepted;
  });
  return withoutRestatements(facts).sort((a, b) => a.start - b.start);
}
